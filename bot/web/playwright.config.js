import { defineConfig } from "@playwright/test";

const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
  hasTouch: true,
  isMobile: true,
});

const morePhones = [
  [375, 553],
  [390, 720],
  [640, 360],
].map(([width, height]) => ({ name: `${width}x${height}`, use: phone(width, height), grep: /@sizes/ }));

export default defineConfig({
  testDir: "tests",
  testIgnore: process.env.WITH_CADDY ? [] : "caddy.spec.js",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-US",
    actionTimeout: 15_000,
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  // The first size runs every test. The others run those that are marked for them, and only the soak has every phone.
  projects: [
    { name: "360x640", use: phone(360, 640) },
    ...(process.env.ALL_SIZES ? morePhones : []),
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grep: /@desktop/ },
  ],
});
