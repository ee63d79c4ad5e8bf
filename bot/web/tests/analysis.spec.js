import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./harness.js";
import { vectors } from "./program.js";

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

const RECORD = `[White "Alice"]\n[Black "Bob"]\n[Result "1-0"]\n\n1. e4 e13?! {Too slow. [%cal Ge4e5]} (1... i13 2. i4) 2. e5 1-0`;

async function paste(player, text) {
  await player.choose("Paste or open…");
  await player.page.locator("textarea").fill(text);
  await player.press("Load");
}

async function copied(player) {
  await player.page.evaluate(() => navigator.clipboard.writeText(""));
  await player.choose("Copy the record");
  await expect.poll(() => clipboard(player)).not.toBe("");
  return (await clipboard(player)).replaceAll("\n", " ");
}

async function sharedLink(player) {
  await player.choose("Share");
  await player.reads("The link is copied", "dialog");
  await player.press("Close");
  return clipboard(player);
}

test("a record keeps its variations, comments and names, through a reload, a link and a file @sizes @desktop", async ({
  local,
  newPlayer,
}) => {
  await local.press("Analysis");
  await paste(local, "1. e6");
  await local.reads("move 1, e6", "dialog");
  await local.page.locator("textarea").fill(RECORD);
  await local.press("Load");
  await local.sees("e5", "wp");
  await local.reads("Alice");
  await local.press("Back");
  await local.sees("e4", "wp");
  await expect(local.page.locator(".arrow.ink-G")).toHaveCount(1);
  await local.move("f1", "g3");
  await local.sees("g3", "wn");
  await local.reads("Saved");
  await local.page.reload();
  await expect(local.page.locator(".variation")).toHaveCount(2);
  await local.press("Engine");
  await expect(local.page.locator(".evaluation button")).toHaveCount(3);
  await local.shoot("analysis");
  const record = await copied(local);
  for (const part of ['[White "Alice"]', "e13?!", "Too slow.", "[%cal Ge4e5]", "wPi2-i4", "wNf1-g3", "1-0"])
    expect(record).toContain(part);

  const friend = await newPlayer(await sharedLink(local), { isStranger: true });
  await friend.sees("e5", "wp");
  await friend.reads("Too slow.", ".moves");
  await expect(friend.page.locator(".variation")).toHaveCount(2);

  const [download] = await Promise.all([local.page.waitForEvent("download"), local.choose("Save as a file")]);
  expect(readFileSync(await download.path(), "utf8").replaceAll("\n", " ")).toBe(record);
  await local.page.goto(local.url);
  await local.reads("Alice – Bob");
  await local.shoot("home-with-analysis");
  await local.page.getByRole("link", { name: "Alice – Bob" }).click();
  await local.sees("e5", "wp");
  await local.page.goBack();
  await local.press("Analysis");
  await local.choose("Paste or open…");
  await local.page.locator("input[type=file]").setInputFiles(await download.path());
  await local.sees("e5", "wp");
  expect(await copied(local)).toBe(record);
});

test("every edit can be undone", async ({ local }) => {
  await local.press("Analysis");
  await paste(local, RECORD);
  await local.sees("e5", "wp");
  const records = [await copied(local)];
  const edits = [
    async () => {
      await local.press("black ♙i15–i13");
      await local.press("Edit");
      await local.shoot("edit");
      await local.press("Make it the main line");
    },
    async () => {
      await local.press("Edit");
      await local.page.locator("textarea").pressSequentially("A {new} idea");
      await local.press("Done");
    },
    async () => {
      await local.press("Edit");
      await local.press("!?");
      await local.press("Done");
    },
    async () => {
      await local.press("Edit");
      await local.press("Draw on the board");
      await local.drag("c3", "f6");
      await local.shoot("pen");
      await local.press("Done");
    },
    async () => {
      await local.press("Edit");
      await local.press("Delete from here");
      await local.press("Delete");
      await local.reads("Undo brings it back");
    },
  ];
  for (const edit of edits) {
    await edit();
    const record = await copied(local);
    expect(records).not.toContain(record);
    records.push(record);
  }
  for (const record of records.reverse().slice(1)) {
    await local.press("Undo");
    expect(await copied(local)).toBe(record);
  }
});

test("a file of several games asks which", async ({ local }) => {
  await local.press("Analysis");
  await paste(local, `${RECORD}\n\n[White "Carol"]\n\n1. h4 {${"A long thought. ".repeat(200)}} *`);
  await local.shoot("which-game");
  await local.press(/^2\. Carol/);
  await local.sees("h4", "wp");
});

test("two tabs keep each other's work, and what is typed offline is sent later", async ({
  local,
  newPlayer,
  context,
}) => {
  await local.press("Analysis");
  await paste(local, "1. e4 e13");
  await local.sees("e13", "bp");
  const other = await newPlayer(local.page.url());
  await local.page.bringToFront();
  await local.move("h2", "h4");
  await other.hasPlayed(3);
  await other.page.bringToFront();
  await other.move("k2", "k4");
  await local.hasPlayed(4);
  await local.press("Undo");
  await expect(other.page.locator(".moves button")).toHaveText([/e4/, /e13/, /k4/]);

  await context.setOffline(true);
  await local.press("Edit");
  await local.page.locator("textarea").fill("On the train");
  await local.press("Done");
  await local.reads("Not saved yet");
  await context.setOffline(false);
  await other.reads("On the train", ".moves");
});

test("what the third release kept in a browser moves into its user's studies, whole and once", async ({
  local,
}) => {
  const storage = JSON.parse(readFileSync(new URL("third-release-storage.json", import.meta.url), "utf8"));
  for (let visit = 0; visit < 2; visit++) {
    await local.page.evaluate((items) => Object.assign(localStorage, items), storage);
    await local.page.reload();
    await expect(local.page.locator(".kept a")).toHaveText([/Alice – Bob/]);
    await expect(local.page.locator(".kept a")).toHaveAttribute("href", "#study=1");
  }
  await local.page.goto(`${local.url}#view=analysis&kept=${Object.keys(storage)[0].split(" ")[1]}`);
  const record = await copied(local);
  for (const part of ["e13?!", "Too slow.", "[%cal Ge4e5]", "wPi2-i4", "1-0"]) expect(record).toContain(part);
});

test("no control moves while one steps through a game with the engine on @sizes @desktop", async ({
  local,
}) => {
  await local.press("Analysis");
  await paste(local, vectors("games")[0].moves.slice(0, 30).join(" "));
  await local.hasPlayed(30);
  await local.press("Engine");
  await local.page.locator(".moves button").first().click();
  const { x, y, width, height } = await local.button("Forward").boundingBox();
  for (let step = 0; step < 5; step++) await local.page.mouse.click(x + width / 2, y + height / 2);
  await expect(local.page.locator(".moves button").nth(5)).toHaveAttribute("aria-current", "step");
  for (const part of [".board", ".moves [aria-current]", ".bar"])
    await expect(local.page.locator(part)).toBeInViewport({ ratio: 0.95 });
  await expect(local.page.locator(".evaluation button")).toHaveCount(3);
  await local.shoot("long-analysis");
  await local.page.locator(".evaluation button").last().click();
  await expect(local.page.locator(".variation")).toHaveCount(1);
});

test("a finished game opens whole at the move that was shown, and can be played on from", async ({
  local,
}) => {
  await local.begin({ level: 1, first: "me" });
  await local.move("e2", "e4");
  await local.hasPlayed(2);
  await local.choose("Resign");
  await local.page.locator("dialog .primary, dialog .danger").last().click();
  await expect(local.button("Review")).toBeVisible();
  await local.press("Back");
  await local.choose("Analysis");
  await expect(local.page.locator(".analysis .moves button").first()).toHaveAttribute("aria-current", "step");
  await local.hasPlayed(2);
  await local.press("Edit");
  await local.page.locator("textarea").fill("My idea");
  await local.press("Done");
  await local.page.goBack();
  await expect(local.button("Review")).toBeVisible();
  await local.choose("Analysis");
  await local.reads("My idea", ".analysis .moves");
  await local.choose("Play on against the computer");
  await local.press("Play the computer");
  await local.reads("Your move");
  await local.sees("e4", "wp");
});

test("a deletion can be undone after a reload, and a shared link can be pasted", async ({ local }) => {
  await local.press("Analysis");
  await paste(local, RECORD);
  await local.sees("e5", "wp");
  const [record, link] = [await copied(local), await sharedLink(local)];
  await local.press("Edit");
  await local.press("Delete from here");
  await local.sees("e4", "wp");
  await local.reads("Saved");
  await local.page.reload();
  await local.press("Undo");
  expect(await copied(local)).toBe(record);
  await paste(local, "1. h4");
  await local.sees("h4", "wp");
  await paste(local, link);
  await local.sees("e5", "wp");
});

test("a review that ends while one writes a comment waits its turn", async ({ local }) => {
  await local.press("Analysis");
  await paste(local, RECORD);
  await local.reads("Too slow.");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await local.page.route("**/api/review", (route) => held.then(() => route.continue()));
  await local.choose("Review");
  await local.press("Edit");
  const reviewed = local.page.waitForResponse("**/api/review", { timeout: 120_000 });
  await local.page.locator("textarea").focus();
  release();
  await (await reviewed).finished();
  await local.page.keyboard.type("after the review came", { delay: 30 });
  await expect(local.page.locator("textarea")).toHaveValue("after the review came");
  await local.press("Close");
  await local.reads("Accuracy", "dialog[open]");
});

test("an address that changes while the board is busy is the one that opens", async ({ local }) => {
  await local.page.goto(`${local.url}#view=analysis&acts=e2e4`);
  await local.sees("e4", "wp");
  await local.page.evaluate(() => {
    location.hash = "view=analysis&acts=h2h4";
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
  });
  await local.sees("h4", "wp");
});
