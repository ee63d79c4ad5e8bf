import { expect } from "@playwright/test";
import { test } from "./harness.js";
import { vectors } from "./program.js";

async function playOut(player, acts) {
  const { page } = player;
  for (const [index, act] of acts.entries()) {
    if (act === "pass" || act === "escape") continue;
    await player.play(act);
    let forced = 0;
    while (["pass", "escape"].includes(acts[index + 1 + forced])) forced++;
    await player.hasPlayed(index + 1 + forced);
    if (index === 70) await player.shoot(`middle-of-${await page.locator(".seat").count()}`);
  }
}

test("a whole game for two at one screen, reviewed, stepped through and played again @desktop", async ({
  local,
}) => {
  await local.press("New game");
  await local.press("Play at one screen");
  await local.mayMake("move");
  await playOut(local, vectors("games")[0].moves);
  await local.reads("Checkmate! Player 2 wins");
  await local.press("Review");
  await expect(local.page.getByRole("img", { name: /winning chances/ })).toBeVisible({
    timeout: 120_000,
  });
  await local.shoot("review");
  await local.page.locator(".entry").first().click();
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.shoot("review-entry");
  await local.press("Try again");
  await local.reads("Find a better move");
  await local.press("Go back");
  await local.page.locator(".entry").first().click();
  await local.press("Close");
  await local.page.keyboard.press("Home");
  await local.sees("i1", "wk");
  await local.press("To the latest move");
  await local.press("Rematch");
  await local.hasPlayed(0);
});

test("a whole game for four at one screen", async ({ local }) => {
  const whole = vectors("royale/games").filter(
    (game) => game.status === "over" && !game.moves.some((act) => act.startsWith("leave")),
  );
  const [game] = whole.sort((one, other) => one.moves.length - other.moves.length);
  await local.press("New game");
  await local.press("Royale, for four");
  await local.press("Play at one screen");
  await local.mayMake("move");
  await playOut(local, game.moves);
  await local.reads(`Player ${game.results.indexOf("win") + 1} wins, with the last king`);
});

test("against the computer: a hint, a premove, undo, the tab, and a restart", async ({ local }) => {
  await local.begin({ level: 3, clock: "15+10", fen: "royale" });
  await expect(local.page).toHaveTitle(/Your move/);
  await local.reads(/You.*14:5\d/, ".seat.to-move");
  await local.press("Hint");
  await local.reads("The idea");
  await expect(local.page.locator(".arrow.best")).toHaveCount(0);
  await local.press("Show the move");
  await local.reads("Try White");
  await expect(local.page.locator(".arrow.best")).toHaveCount(1);
  await local.shoot("hint");

  await local.drag("h2", "h4");
  await expect(local.page).toHaveTitle("Sovereign Chess");
  await local.move("i2", "i3");
  // The computers may answer before the notice of a premove can be read, so only its result is checked.
  await local.sees("i3", "wp");
  await local.hasPlayed(8);
  await expect(local.page.locator(".log p"), "one's own move, and all three since").toHaveCount(4);
  await local.press("Undo");
  await local.hasPlayed(4);

  await local.program.kill();
  await local.reads("connection is lost", "#offline");
  await local.move("j2", "j3");
  await local.program.start(["web", "--port", new URL(local.url).port]);
  await local.sees("j3", "wp");
  await local.reads("has been given back");
  await expect(local.page.locator("#offline")).toBeHidden();
  await local.choose("Resign");
  await local.press("Resign");
  await local.reads("Only computers are left");
});

test("a reply that arrives together with one's own move is shown", async ({ local }) => {
  // The page gets its events late and in one piece, as it may on any line.
  await local.page.addInitScript(() => {
    const { read } = ReadableStreamDefaultReader.prototype;
    ReadableStreamDefaultReader.prototype.read = async function () {
      const chunk = await read.call(this);
      if (!String(chunk.value).includes('"turns":1,') || chunk.value.includes('"turns":2,')) return chunk;
      while (!chunk.value.includes('"turns":2,')) chunk.value += (await read.call(this)).value;
      return chunk;
    };
  });
  await local.begin({ level: 1, fen: "8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/4wp11/8wk7 1 w b - 0" });
  await local.move("e2", "e3");
  await local.hasPlayed(2);
  await local.mayMake("move");
});

test("a move, an army, a capture, a check and the end each have a sound and a buzz, unless turned off", async ({
  local,
}) => {
  await local.page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.heard = [];
    navigator.vibrate = () => window.heard.push("buzz");
    OscillatorNode.prototype.start = function (when) {
      window.heard.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await local.begin({ fen: "16/16/16/16/16/16/16/16/16/16/16/16/4wp7bk3/15nr/br14wr/8wk7 1 w b - 0" });
  const heard = () => local.page.evaluate(() => window.heard.splice(0).join());
  const cues = new Set();
  for (const [index, move] of ["e4 e5", "m4 n4", "p2 n2", "n4 m4", "n2 h2", "a2 h2"].entries()) {
    await local.move(...move.split(" "));
    await local.hasPlayed(index + 1);
    cues.add(await heard());
  }
  await local.choose("Resign");
  await local.press("Resign");
  await local.button("Rematch").waitFor();
  expect([...cues.add(await heard())]).toEqual(Array(5).fill(expect.stringMatching(/^buzz,\d/)));

  await local.choose("Settings");
  for (const name of ["Sounds", "Vibration"]) await local.page.getByLabel(name).uncheck();
  await local.begin({});
  await local.move("e2", "e4");
  await local.hasPlayed(1);
  expect(await heard()).toBe("");
});

test("a premove says that it waits, and is played on the reply", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const player = await club.open(one);
  await player.sees("h4", "wp");
  await player.move("i2", "i3");
  await player.reads("when your turn comes");
  await other.slash("move", { move: "e15e13" });
  await player.hasPlayed(3);
  await player.sees("i3", "wp");
});
