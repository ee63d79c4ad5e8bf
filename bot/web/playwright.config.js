import { defineConfig } from "@playwright/test";

const phone = (width, height) => ({
  viewport: { width, height },
  deviceScaleFactor: process.env.SCREENSHOTS ? 2 : 1,
  hasTouch: true,
  isMobile: true,
});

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
  // The first size runs every test. The others run those that are marked for them.
  projects: [
    { name: "360x640", use: phone(360, 640) },
    { name: "375x553", use: phone(375, 553), grep: /@sizes/ },
    { name: "390x720", use: phone(390, 720), grep: /@sizes/ },
    { name: "640x360", use: phone(640, 360), grep: /@sizes/ },
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grep: /@desktop/ },
  ],
});
