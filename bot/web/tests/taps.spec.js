// Ways in which a board could play a move that was not meant.
import { expect } from "@playwright/test";
import { test } from "./harness.js";

const PAWN_ON_H6 = "8bk7/16/16/16/16/16/16/16/16/16/7wp8/16/16/16/16/4wr3wk2wr4 1 w b EL 0";
const KING_ON_VIOLET = "8bk7/16/16/16/16/16/16/16/16/16/7wk8/16/16/16/15vr/16 1 w b - 0";
const ROOK_ON_J6 = "royale 7bk8/16/16/16/15rr/16/16/ak15/15sk/16/9br6/4wp6nn4/16/16/16/8wk7 1 w a s b - 0";

test("the tap that raises a question never answers it @sizes", async ({ local }) => {
  const commands = local.noteCommands();
  for (const [fen, from, to, question] of [
    [PAWN_ON_H6, "h6", "h7", "What does the pawn become?"],
    [PAWN_ON_H6, "i1", "j1", "Which move?"],
    [ROOK_ON_J6, "i1", "j1", "leaves your king in check from the black rook on j6"],
  ]) {
    await local.begin({ fen });
    await local.move(from, to);
    await local.reads(question);
    await local.shoot(`question-${question.split(" ")[0].toLowerCase()}`);
    await local.press("Cancel");
  }
  expect(commands).toEqual([]);
});

test("a line that is being laid out never turns into a move", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const alice = await club.open(one);
  await alice.choose("Conditional moves");
  await alice.press("Add a line");
  await alice.mayMake("plan");
  await alice.move("e15", "e13");
  await alice.sees("e13", "bp");
  await alice.tap("h4");
  const commands = alice.noteCommands();
  await other.slash("move", { move: "k15k13" });
  await alice.reads("this line was not saved");
  await alice.tap("h5");
  await alice.move("h4", "h5");
  await alice.press("Back to the game");
  await alice.sees("k13", "bp");
  expect(commands).toEqual([]);
});

test("the late answer to a saved line does not end the line that was begun since", async ({ club }) => {
  const [one] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const alice = await club.open(one);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await alice.page.route(/api\/games\/\d+$/, (route) => held.then(() => route.continue()));
  const beginLine = async () => {
    await alice.choose("Conditional moves");
    await alice.press("Add a line");
    await alice.sees("e15", "bp");
    await alice.mayMake("plan");
    await alice.move("e15", "e13");
    await alice.reads("(1/");
  };
  await beginLine();
  await alice.move("h4", "h5");
  await alice.press("Save the line");
  await beginLine();
  release();
  await alice.reads("The line is saved");
  await alice.sees("e13", "bp");
  await alice.mayMake("plan");
});

test("a takeback drops a premove, and says so", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin();
  for (const [person, move] of [
    [one, "h2h4"],
    [other, "e15e13"],
    [one, "g2g4"],
  ])
    await person.slash("move", { move });
  const [alice, bob] = [await club.open(one), await club.open(other)];
  await alice.move("k2", "k4");
  await alice.hasInHand("premove");
  await alice.press("Undo");
  await alice.press("Undo");
  await bob.press("Accept");
  await alice.reads("set in advance was not played");
  await alice.reads("taken back");
  await alice.hasPlayed(2);
  await alice.hasInHand("empty");
});

test("a premove can promote and castle, and an impossible one is not promised", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin({ position: PAWN_ON_H6 });
  await one.slash("move", { move: "e1e2" });
  const alice = await club.open(one);
  await alice.move("i1", "i5");
  await alice.reads("cannot become legal");
  await alice.move("h6", "h7");
  await alice.press(/becomes knight$/);
  await alice.hasInHand("premove");
  await alice.shoot("premove");
  await other.slash("move", { move: "i16j16" });
  await alice.sees("h7", "wn");
  await alice.move("i1", "k1");
  await alice.hasInHand("premove");
  await other.slash("move", { move: "j16k16" });
  await alice.sees("j1", "wr");
});

test("a defection that waits for its step never becomes a king's move", async ({ local }) => {
  await local.begin({ fen: KING_ON_VIOLET });
  await local.press("Defect…");
  await local.press("violet king");
  await local.choose("Turn board");
  await local.tap("c12");
  await local.reads("must step off");
  await local.tap("h5");
  await local.press("Confirm");
  await local.sees("h5", "vk");
});

test("no second move is shown while the first is on its way", async ({ local }) => {
  await local.begin({});
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await local.page.route(/api\/games\/\d+$/, (route) => held.then(() => route.continue()));
  const commands = local.noteCommands();
  await local.move("e2", "e4");
  await local.move("k2", "k4");
  await local.reads("still on its way");
  release();
  await local.hasPlayed(1);
  expect(commands.map(({ text }) => text)).toEqual(["e2e4"]);
});

test("nothing changes place when the connection is lost or the computer thinks @sizes", async ({ local }) => {
  await local.begin({ level: 5, clock: "15+10" });
  const places = () =>
    local.page
      .locator(".board, .bar button")
      .evaluateAll((all) =>
        all.map((each) => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect().toJSON()]),
      );
  const before = await places();
  await local.move("e2", "e4");
  await local.mayMake("premove");
  expect(await places()).toEqual(before);
  await local.program.kill();
  await expect(local.page.locator("#offline")).toBeVisible();
  await local.shoot("offline");
  expect(await places()).toEqual(before);
});

test("a swipe moves nothing unasked, and a drag does", async ({ local }) => {
  await local.begin({});
  await local.drag("e2", "e4", { rest: 0 });
  await local.hasInHand("choosing");
  await local.press("Cancel");
  await local.drag("k2", "k4");
  await local.sees("k4", "wp");
  await local.hasPlayed(1);
});

test("two taps are judged together, and an illegal try names its rule", async ({ local }) => {
  await local.begin({});
  await local.move("f1", "f6");
  await local.reads("A knight cannot go from f1 to f6");
  await local.tap("e2", 0.5, 0);
  await local.tap("e4", 0.45);
  await local.reads("Did you mean");
  await local.shoot("doubt");
  await local.press("Cancel");
  await local.tap("e2", 0.2);
  await local.tap("f4");
  await local.hasInHand("choosing");
  await local.hasPlayed(0);
});

test("a tap on a piece that cannot be taken gives the rule, and not the square before it", async ({
  local,
}) => {
  await local.begin({});
  for (const act of "h2h3 i15i14 i2i3 j15j14 h1l5 k15k14".split(" ")) await local.play(act);
  await local.hasPlayed(6);
  await local.tap("l5");
  await local.tap("o5", -0.17);
  await local.reads("neutral");
  await local.hasPlayed(6);
});

test("a defection outlasts a tap on its king, and the king and then its rook castles", async ({ local }) => {
  await local.begin({ fen: "8bk7/7bpbpbp6/16/16/16/16/16/16/16/16/7wp8/4wk11/16/nr15/15vr/16 1 w b - 20" });
  await local.press("Defect…");
  await local.press("navy king");
  await local.tap("e5", 0.2);
  await local.tap("d6");
  await local.press("Confirm");
  await local.sees("d6", "nk");

  await local.begin({ fen: PAWN_ON_H6 });
  await local.move("i1", "l1");
  await local.press(/k1/);
  await local.sees("j1", "wr");
});

test("a piece in hand stays there when the reply arrives", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const alice = await club.open(one);
  await alice.tap("h4");
  await other.slash("move", { move: "k15k13" });
  await alice.mayMake("move");
  await alice.tap("h5");
  await alice.sees("h5", "wp");
});

test("Confirm every move holds in a puzzle too", async ({ local }) => {
  await local.press("Settings");
  await local.page.getByLabel("Confirm every move").check();
  const posed = local.page.waitForResponse("**/api/puzzles");
  await local.page.goto(`${local.url}#puzzle=any`);
  const { from, to } = (await (await posed).json()).frame.moves.find((move) => !move.kind);
  await local.move(from, to);
  await expect(local.button("Confirm")).toBeVisible();
});

test("a takeback puts down a piece in hand", async ({ club }) => {
  const [one, other] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const [alice, bob] = [await club.open(one), await club.open(other)];
  await alice.tap("k2");
  await alice.hasInHand("holding");
  await one.slash("undo");
  await bob.press("Accept");
  await alice.hasPlayed(0);
  await alice.hasInHand("empty");
});

test("a tap near the middle of an empty square takes up no piece beside it", async ({ local }) => {
  await local.begin({ level: 1 });
  await local.tap("h3", 0, 0.04);
  await local.tap("h3", 0, 0.04);
  await local.move("k2", "k4");
  await local.sees("k4", "wp");
  await local.sees("h2", "wp");
});
