import { expect } from "@playwright/test";
import { test } from "./harness.js";

test("a near miss snaps, a doubtful one plays nothing, and an illegal try names its rule", async ({
  local,
}) => {
  await local.begin({});
  await local.tap("f1");
  await expect(local.page.locator(".target")).toHaveCount(2);
  await local.tap("f3");
  await local.reads("A knight cannot go from f1 to f3");
  await local.tap("e2");
  await local.tap("f3", -0.45, -0.5);
  await local.reads("between two squares");
  await local.shoot("doubtful");
  await local.hasPlayed(0);
  await local.tap("f4", -0.3);
  await local.sees("e4", "wp");
  await local.reads("take over White");
  await local.press("Swap sides");
  await local.reads("Player 1", ".seat.to-move");
  await local.press("Zoom");
  await local.move("e15", "e13");
  await local.sees("e13", "bp");
  await local.shoot("zoom");
});

test("promotion, castling and a defection with its step", async ({ local }) => {
  await local.begin({ fen: "8bk7/16/16/16/16/16/16/16/16/5wp10/16/16/16/16/16/4wr3wk2wr4 1 w b EL 0" });
  await local.tap("i1");
  await local.reads("To castle");
  await local.shoot("castling");
  await local.tap("j1");
  await local.press("Castle, king to j1");
  await local.sees("i1", "wr");
  await local.move("i16", "h16");
  await local.sees("h16", "bk");
  await local.move("f7", "g7");
  await local.shoot("promotion");
  await local.press(/becomes king$/);
  await local.reads("in place of the one that you have", "dialog");
  await local.press("Cancel");
  await local.hasPlayed(2);

  await local.begin({ fen: "8bk7/16/16/16/16/16/16/16/16/16/7wk8/16/16/16/15vr/16 1 w b - 0" });
  await local.press("Defect…");
  await local.press("violet king");
  await local.reads("must step off");
  await local.tap("h5");
  await local.press("Confirm");
  await local.sees("h5", "vk");
});

test("a risky turn is marked and confirmed, and threats and chains are shown", async ({ local }) => {
  await local.begin({
    fen: "royale 7bk8/16/16/16/15rr/16/16/ak15/15sk/16/9br6/4wp6nn4/16/16/16/8wk7 1 w a s b - 0",
  });
  await local.tap("p12");
  await local.reads("Red is controlled by Player 1, through the navy knight on l5 ← the white pawn on e5");
  await expect(local.page.locator(".arrow.chain")).toHaveCount(2);
  await local.tap("i1");
  await expect(local.page.locator(".target.risky")).toHaveCount(2);
  await local.tap("j1");
  await local.reads("leaves your king in check from the black rook on j6", "dialog");
  await local.shoot("risky");
  await local.press("Confirm");
  await local.reads("the king of Player 1 is attacked");
  await local.page.getByRole("textbox").fill("a9a10");
  await local.press("Play");
  await local.sees("a10", "ak");
  await local.press("Threats");
  await local.reads("Your slate king on p8 is in check from the red rook on p12");
});

test("it all works by keyboard, aloud, in Japanese, dark and lettered", async ({ local }) => {
  const { page } = local;
  await local.begin({ level: 1 });
  await local.press("Settings");
  await page.getByLabel("Theme").selectOption("dark");
  await local.press("Color-blind letters");
  await local.press("Confirm every move");
  await page.getByLabel("Language").selectOption("ja");
  await local.button("投了").waitFor();
  while (!(await page.locator(".board:focus").count())) await page.keyboard.press("Tab");
  await local.reads("h2: 白のポーン", "#spoken");
  for (const key of ["Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await local.reads("移動できます", "#spoken");
  await expect(local.piece("h2").locator(".letter")).toBeVisible();
  await local.shoot("japanese");
  await page.keyboard.press("Enter");
  await expect(local.button("確定")).toBeFocused();
  await page.keyboard.press("Enter");
  await local.hasPlayed(2);
  await expect(page.getByRole("log")).toContainText("コンピューター");
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
});

test("a lesson", async ({ local }) => {
  await local.page.getByRole("link", { name: /How far pieces go/ }).click();
  await local.move("c3", "c12");
  await local.reads("goes at most eight");
  await local.move("c3", "c4");
  await local.reads("That captures nothing");
  await local.press("Try again");
  await local.move("c3", "k3");
  await local.reads("Right!");
  await local.shoot("lesson");
  await local.press("Next exercise");
  await local.reads("Pawns head for the center");
});

test("a puzzle", async ({ local }) => {
  await local.page.getByRole("link", { name: "Cutting a chain" }).click();
  await local.reads("Find the best move");
  await local.shoot("puzzle");
  await local.press("Show the solution");
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.reads("Your puzzle rating");
  await local.press("Next puzzle");
  await local.reads("Find the best move");
});
