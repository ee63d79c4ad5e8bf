import { expect } from "@playwright/test";
import { test } from "./harness.js";

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

test("the editor says why a position is illegal", async ({ local }) => {
  await local.press("Set up a position");
  await local.reads("is legal");
  await local.press("Clear");
  await local.reads("there is no white king");
  await local.press("white king");
  await local.tap("i8");
  await local.press("black");
  await local.tap("a16");
  await local.reads("the piece on i8 stands on its own color");
  await expect(local.button("Analyze it")).toBeDisabled();
  await local.shoot("editor");
  await local.drag("i8", "a1");
  await local.reads("is legal");
  await local.press("Analyze it");
  await local.reads("is drawn");
  await local.choose("Copy the position");
  expect(await clipboard(local)).toBe(`bk15/${"16/".repeat(14)}wk15 1 w b - 0`);
});

test("a position outlasts a reload and the way back, and nothing of it changes unasked @desktop", async ({
  local,
}) => {
  const start = "4br3bk7/16/16/16/16/16/16/16/16/16/16/4wp11/16/16/16/4wr3wk2wr4 2 w b L 37";
  const fen = local.page.getByLabel("FEN");
  await local.page.goto(`${local.url}#${new URLSearchParams({ view: "editor", start })}`);
  await expect(fen).toHaveValue(start);
  await local.tap("c3");
  await local.press("Sides");
  await local.page.getByLabel("e1", { exact: true }).check();
  await local.shoot("editor-sides");
  await local.page.keyboard.press("Escape");
  await expect(fen).toHaveValue(/2wp13.* 2 w b EL 37$/);
  const built = await fen.inputValue();
  await local.page.reload();
  await expect(fen).toHaveValue(built);
  await local.press("Analyze it");
  await local.reads("to move");
  await local.page.goBack();
  await expect(fen).toHaveValue(built);
  await local.press("Clear");
  await local.reads("there is no white king");
  await local.page.reload();
  await local.press("Undo");
  await expect(fen).toHaveValue(built);
  await fen.fill("royale");
  await fen.press("Enter");
  await local.sees("a9", "ak");
  await local.shoot("editor-four");
});
