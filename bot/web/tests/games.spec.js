import { expect } from "@playwright/test";
import { test, vectors } from "./harness.js";

const ROLES = { q: "queen", r: "rook", b: "bishop", n: "knight", k: "king" };

/** Plays canonical acts by tapping, and answers whatever the board asks on the way. */
async function playOut(player, acts) {
  const { page } = player;
  for (const [index, act] of acts.entries()) {
    if (act === "pass" || act === "escape") continue;
    const [kind, color, step] = act.split(":");
    const [, from, to, role] = act.match(/^([a-p]\d+)([a-p]\d+)([a-z]?)$/) ?? [];
    if (kind === "defect") {
      await player.press("Defect…");
      await player.press(`${color} king`);
      if (step) await player.tap(step);
    } else if (kind === "castle") {
      await page.getByRole("textbox").fill(act);
      await player.press("Play");
    } else await player.move(from, to);
    if (role) await player.press(new RegExp(`becomes ${ROLES[role]}$`));
    const played = page.locator(".moves button").nth(index);
    while (
      await expect(played.or(page.locator("dialog[open]")).first())
        .toBeVisible()
        .then(() => page.locator("dialog[open]").count())
    ) {
      const step = page.locator("dialog[open] .option").filter({ hasNotText: "Castle" });
      await ((await step.count()) ? step.first().click() : player.press("Confirm"));
    }
    let forced = 0;
    while (["pass", "escape"].includes(acts[index + 1 + forced])) forced++;
    await player.hasPlayed(index + 1 + forced);
    if (index === 70) await player.shoot(`game-of-${await page.locator(".seat").count()}`);
  }
}

test("a whole game for two at one screen, reviewed, stepped through and played again", async ({ local }) => {
  await local.button("Play at one screen").waitFor();
  await local.shoot("home");
  await local.press("Play at one screen");
  await local.button("Resign").waitFor();
  await playOut(local, vectors("games")[0].moves);
  await local.reads("Checkmate! Player 2 wins");
  await local.press("Review");
  await expect(local.page.getByRole("img", { name: /graph of the evaluation/ })).toBeVisible({
    timeout: 60_000,
  });
  await local.press(/^Show 1/);
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.shoot("review");
  await local.press("To the start");
  await local.sees("i1", "wk");
  await local.press("Rematch");
  await local.hasPlayed(0);
});

test("a whole game for four at one screen", async ({ local }) => {
  const whole = vectors("royale/games").filter(
    (game) => game.status === "over" && !game.moves.some((act) => act.startsWith("leave")),
  );
  const [game] = whole.sort((one, other) => one.moves.length - other.moves.length);
  await local.page.getByLabel("Game").selectOption("royale");
  await local.press("Play at one screen");
  await local.button("Resign").waitFor();
  await playOut(local, game.moves);
  await local.reads(`Player ${game.results.indexOf("win") + 1} wins, with the last king`);
  await local.shoot("royale-end");
});

test("against the computer: a hint, a premove, undo, the tab, and a restart", async ({ local }) => {
  await local.begin({ level: 5, clock: "15+10", fen: "royale" });
  await expect(local.page).toHaveTitle(/Your move/);
  await local.reads(/14:5\d/, ".seat.to-move");
  await local.press("Hint");
  await local.reads("The idea");
  await expect(local.page.locator(".arrow.best")).toHaveCount(0);
  await local.press("Show the move");
  await local.reads("Try White");
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.drag("h2", "h4");
  await expect(local.page).toHaveTitle("Sovereign Chess");
  await local.move("i2", "i3");
  await local.reads("when your turn comes");
  await local.sees("i3", "wp");
  await local.hasPlayed(8);
  await local.press("Undo");
  await local.hasPlayed(4);

  await local.program.kill();
  await local.reads("connection is lost", "#offline");
  await local.move("j2", "j3");
  await local.program.start(["web", "--port", new URL(local.url).port]);
  await local.sees("j3", "wp");
  await expect(local.page.locator("#offline")).toBeHidden();
  await local.press("Resign");
  await local.press("Confirm");
  await local.reads("Only computers are left");
});
