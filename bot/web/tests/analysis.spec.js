import { expect } from "@playwright/test";
import { test } from "./harness.js";

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

test("variations, the engine, pasting, copying, sharing and playing on", async ({ local, newPlayer }) => {
  await local.press("Analysis");
  await local.choose("Paste…");
  await local.page.locator("textarea").fill("1. e4 e13 2. e6");
  await local.press("Load");
  await local.reads("move 2, e6", "dialog");
  await local.page.locator("textarea").fill("1. e4 e13 2. e5");
  await local.press("Load");
  await local.sees("e5", "wp");
  await local.press("Back");
  await local.sees("e4", "wp");
  await local.move("f1", "g3");
  await local.reads("2. wNf1-g3", ".variation");
  await local.page.reload();
  await expect(local.page.locator(".variation")).toHaveCount(1);
  await local.press("Engine");
  await local.reads(/Black/, ".evaluation");
  await local.shoot("analysis");
  await local.choose("Copy the moves");
  expect(await clipboard(local)).toBe("1. wPe2-e4 bPe15-e13 2. wNf1-g3 *\n");
  await local.choose("Share");
  await (await newPlayer(await clipboard(local))).sees("g3", "wn");
  await local.page.bringToFront();
  await local.choose("Play on against the computer");
  await local.press("Play the computer");
  await local.reads("Your move");
  await local.sees("g3", "wn");
});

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
  await local.press("Analyze it");
  await local.choose("Copy the position");
  expect(await clipboard(local)).toBe(`bk15/${"16/".repeat(14)}wk15 1 w b - 0`);
});
