import { expect } from "@playwright/test";
import { test } from "./harness.js";

test("a swap is asked about and told, and the board can be enlarged", async ({ local }) => {
  await local.begin({});
  await local.tap("f1");
  await expect(local.page.locator(".target")).toHaveCount(2);
  await local.move("e2", "e4");
  await local.press("Swap sides");
  await local.reads("Take over White", "dialog");
  await local.press("Swap sides");
  await local.reads("Player 1", ".seat.to-move");
  await local.reads("swapped", ".log");
  await local.choose("Zoom");
  await local.move("e15", "e13");
  await local.sees("e13", "bp");
  await local.shoot("zoom");
});

test("castling, and a promotion to king", async ({ local }) => {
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
  await local.press(/becomes king$/);
  await local.reads("A new king replaces yours");
  await local.press("Confirm");
  await local.sees("g7", "wk");
});

test("a risky turn is marked, threats and chains are shown, and a lost king is explained", async ({
  local,
}) => {
  await local.begin({
    fen: "royale 7bk8/16/16/16/15rr/16/16/ak15/15sk/16/9br6/4wp6nn4/16/16/16/8wk7 1 w a s b - 0",
  });
  await local.tap("p12");
  await local.reads("Red is controlled by Player 1, through the navy knight on l5");
  await expect(local.page.locator(".arrow.chain")).toHaveCount(2);
  await local.tap("i1");
  await expect(local.page.locator(".target.risky")).toHaveCount(2);
  await local.tap("j1");
  await local.press("Confirm");
  await local.reads("the king of Player 1 is attacked");
  await local.type("a9a10");
  await local.sees("a10", "ak");
  await local.press("Threats");
  await local.reads("Your slate king on p8 is in check from the red rook on p12");
  await local.shoot("threats");
  await local.move("p8", "o8");
  await local.sees("o8", "sk");
  await local.move("j6", "j1");
  await local.reads("You have no king");
  await local.shoot("no-king");
});

test("it all works by keyboard, aloud, in Japanese, dark and lettered @desktop", async ({ local }) => {
  const { page } = local;
  await local.begin({ level: 1 });
  await local.choose("Settings");
  await local.press("Dark");
  await page.getByLabel("Color-blind letters").check();
  await page.getByLabel("Confirm every move").check();
  await local.press("日本語");
  await local.button("メニュー").waitFor();
  await local.mayMake("move");
  while (!(await page.locator(".board:focus").count())) await page.keyboard.press("Tab");
  await local.reads("h2: 白のポーン", "#spoken");
  for (const key of ["Enter", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await local.reads("移動できます", "#spoken");
  await expect(local.piece("h2").locator(".letter")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(local.button("確定")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("白のポーン");
});

test("a newcomer's first step is a lesson", async ({ local }) => {
  await local.press("Learn it in ten moves");
  await local.tap("c3");
  // Nearer to c11, a finger would be taken to have missed that square.
  await local.tap("c12", 0, -0.2);
  await local.reads("goes at most eight");
  await local.move("c3", "c4");
  await local.reads("That captures nothing");
  await local.press("Try again");
  await local.move("c3", "k3");
  await local.reads("Right!");
  await local.shoot("lesson-solved");
  await local.press("Next exercise");
  await local.reads("Pawns head for the center");
});

test("a puzzle", async ({ local }) => {
  await local.press("Puzzles");
  await local.press("Cutting a chain");
  await local.reads("Find the best move");
  await local.reads(/Rating 1500.*Right in a row 0/, ".solver");
  const address = local.page.url();
  await local.page.reload();
  await local.reads("Find the best move");
  expect(local.page.url()).toBe(address);
  await local.shoot("puzzle");
  await local.press("Solution");
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.reads("Your puzzle rating");
  await local.shoot("puzzle-solution");
  await local.press("Next puzzle");
  await expect(local.page.locator(".arrow.best")).toHaveCount(0);
});

test("a wrong answer to a puzzle looks wrong, and a solved one can be stepped through and analyzed @sizes @desktop", async ({
  local,
}) => {
  const posed = local.page.waitForResponse(/api\/puzzles\/\d+$/);
  await local.page.goto(`${local.url}#puzzle=any&id=2042649343`);
  const { from, to } = (await (await posed).json()).frame.moves.find((move) => !move.kind);
  await local.move(from, to);
  await expect(local.table).toHaveAttribute("data-outcome", "wrong");
  await expect(local.page.locator(".arrow.best")).toHaveCount(0);
  await local.shoot("puzzle-wrong");
  await local.press("Solution");
  await expect(local.table).toHaveAttribute("data-outcome", "shown");
  await local.shoot("puzzle-shown");
  const position = await local.table.getAttribute("data-position");
  await local.press("Forward");
  await expect(local.table).not.toHaveAttribute("data-position", position);
  await local.press("Analysis");
  await expect(local.page.locator(".analysis .moves button").first()).toBeVisible();
  await local.page.goBack();
  await expect(local.button("Next puzzle")).toBeVisible();
});
