import { expect } from "@playwright/test";
import { test } from "./harness.js";

test("the ladder warns before help, and each result offers the next game", async ({ local }) => {
  await local.press("Play the ladder");
  await local.reads("You are on rung 3 of 18");
  await local.shoot("ladder");
  await local.press("Hint");
  await local.reads("does not move you up", "dialog");
  await local.press("Cancel");
  await local.move("e2", "e4");
  await local.hasPlayed(2);
  await local.choose("Resign");
  await local.page.locator("dialog .primary, dialog .danger").last().click();
  await local.reads("You step down to rung 1");
  await local.shoot("ladder-result");
  await local.press("Next game");
  await local.reads("Computer (rung 1)");
});

test("a strategy lesson goes on after each right move, and comes back to the step of a wrong one", async ({
  local,
}) => {
  await local.press("Strategy");
  await local.press(/When to swap/);
  await local.reads("Take the better side");
  await local.shoot("strategy");
  await local.press("Swap sides");
  await local.sees("i13", "bp");
  await local.page.reload();
  await local.sees("i13", "bp");
  await local.shoot("strategy-second");
  await local.move("f1", "e3");
  await local.reads("Not yet");
  await local.press("Try again");
  await local.move("h4", "h5");
  await local.reads("Right!");
  await local.shoot("strategy-solved");
});

test("the analysis board shows the book, reviews a line, and gives a mistake a second try", async ({
  local,
}) => {
  await local.press("Analysis");
  await local.reads("games against itself");
  await local.shoot("book");
  await local.press(/e2–e4 scored/);
  await local.sees("e4", "wp");
  const acts = "e2e3 h15h13 h2h4 h16h14 i2i4 l15l14 h1n7 e15e14 h4h5 h14g13 h5h6 g13h12 e3f3 h12h6";
  await local.page.goto(`${local.url}#${new URLSearchParams({ view: "analysis", acts })}`);
  await local.sees("h6", "bq");
  await local.choose("Review");
  const entry = local.page.locator("dialog .entry", { hasText: "e3 to f3" });
  await entry.waitFor({ timeout: 120_000 });
  await local.shoot("review-of-line");
  await entry.click();
  await expect(local.page.locator(".arrow.attack")).toHaveCount(2);
  await local.shoot("mistake");
  await local.press("Forward");
  await expect(local.page.getByText("The green one is the better move")).toBeHidden();
  await local.choose("Review");
  await entry.click();
  await local.press("Try again");
  await local.reads(/played was white ♙e3–f3/);
  await local.press("Solution");
  await local.reads("The solution: White pawn h6 to h7");
  await local.shoot("retry-solution");
  await local.press("Try again");
  await local.move("h6", "h7");
  await local.press(/becomes queen$/);
  await local.reads("Right!");
  await local.shoot("retry");
  await local.press("Back to the review");
  await expect(entry).toBeVisible();
});

test("the home page offers the daily puzzle, which is the same each time", async ({ local }) => {
  await local.press("Daily puzzle");
  await expect(local.page).toHaveURL(/id=\d+/);
  const address = local.page.url();
  await local.press("Home");
  await local.shoot("home-daily");
  await local.press("Daily puzzle");
  await expect(local.page).toHaveURL(address);
});
