// Slow lines, sleeping phones, many tabs and long games.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";
import { test } from "./harness.js";
import { post, signedIn } from "./program.js";

test("a first game costs under 60 KB, and a second visit under 15", async ({ local, browser }) => {
  const { game } = await post(`${local.url}api/games`, { level: 1 });
  let bytes = 0;
  const relay = createServer((client) => {
    const server = connect(new URL(local.url).port, "127.0.0.1");
    server.on("data", (chunk) => (bytes += chunk.length));
    for (const [from, to] of [
      [client, server],
      [server, client],
    ])
      from.on("error", () => {}).pipe(to);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const context = await browser.newContext({ proxy: { server: `http://127.0.0.1:${relay.address().port}` } });
  const [name, value] = signedIn.cookie.split("=");
  await context.addCookies([{ name, value, url: local.url }]);
  const visit = async () => {
    const page = await context.newPage();
    bytes = 0;
    await page.goto(`${local.url}#game=${game}`);
    await expect(page.locator(".status")).toContainText("Your move");
    await page.close();
    return bytes;
  };
  const [first, second] = [await visit(), await visit()];
  await context.close();
  relay.close();
  console.log(`A first game: ${first} bytes. A second visit: ${second} bytes.`);
  expect(second).toBeGreaterThan(0);
  expect(first).toBeLessThan(60_000);
  expect(second).toBeLessThan(15_000);
});

test("seven open tabs do not hang a move, and all of them see it", async ({ local, newPlayer }) => {
  await local.begin({});
  const tabs = [local];
  while (tabs.length < 7) {
    tabs.push(await newPlayer(local.page.url()));
    await tabs.at(-1).mayMake("move");
  }
  await local.move("e2", "e4");
  for (const tab of tabs) await tab.sees("e4", "wp");
});

test("a phone that wakes up connects anew, without waiting to find its line dead", async ({ local }) => {
  await local.begin({});
  const connected = local.page.waitForRequest("**/events", { timeout: 10_000 });
  await local.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await connected;
  await local.move("e2", "e4");
  await local.sees("e4", "wp");
});

test("a clock does not read zero until the server says so", async ({ local }) => {
  await local.page.clock.install();
  await local.begin({ clock: "5+5" });
  await local.program.kill();
  await expect(local.page.locator("#offline")).toBeVisible();
  await local.page.clock.fastForward("06:00");
  await local.reads("0:01", ".seat.to-move .clock");
});

test("a page from before an upgrade loads itself anew", async ({ local }) => {
  await local.begin({});
  await local.page.evaluate(() => (document.documentElement.dataset.version = "earlier"));
  await local.page.goto(`${local.url}#view=rules`);
  await expect(local.page.locator("html")).not.toHaveAttribute("data-version", "earlier");
  await local.reads("Rules", "h1");
});

test("stepping through 10,000 turns asks nothing of the server", async ({ local }) => {
  const game = await local.begin({});
  const api = `${local.url}api/games/${game}`;
  for (const [revision, text] of ["f1g3", "f16g14", "g3f1", "g14f16"].entries())
    await post(api, { revision, command: "move", text });
  await local.hasPlayed(4);
  // The server's side of a game this long is in the Rust tests. Here the four turns are told over and over.
  const told = await (await fetch(`${api}/steps/0`, { headers: signedIn })).json();
  const steps = Array.from({ length: 10_000 }, (_, index) => told.steps[index % 4]);
  await local.page.route("**/steps/0", (route) => route.fulfill({ json: { ...told, steps } }));
  await local.page.addInitScript(() => {
    const { parse } = JSON;
    JSON.parse = (text) => parse(text.replace('"turns":4,', '"turns":10000,'));
  });
  await local.page.reload();
  await local.mayMake("move");

  const asked = [];
  local.page.on("request", (request) => /presence$|\.svg$/.test(request.url()) || asked.push(request.url()));
  await local.press("Back");
  await local.sees("g14", "bn");
  await expect(local.table).toHaveAttribute("data-position", "past 9999");
  await local.page.keyboard.press("Home");
  await local.press("Forward");
  await local.sees("g3", "wn");
  expect(asked).toEqual([]);
});
