// The page's own hand, given the taps of a simulated finger. No browser is needed.
import { expect, test } from "@playwright/test";
import { middleOf } from "../page/board/geometry.js";
import { FINGER } from "../page/board/aim.js";
import { Hand } from "../page/board/hand.js";
import { Chance } from "./chance.js";
import { Program, post } from "./program.js";

/** A board of 390 pixels, less its coordinates. */
const PIXELS_A_SQUARE = (390 * 72) / (16 * 72 + 34);
const MISS = 7;
const COLORED = "e5 l5 e12 l12 f6 k6 f11 k11 g7 j7 g10 j10 h8 i8 h9 i9 h6 i6 h11 i11 f8 f9 k8 k9".split(" ");
const isColored = (square) => COLORED.includes(square);

/** The first twelve positions of ten seeded games. */
async function openings(chance) {
  const program = new Program();
  const url = (await program.startLocal()).split("#")[0];
  const frames = [];
  for (let game = 0; game < 10; game++) {
    for (const acts = []; acts.length < 12; acts.push(chance.pick(frames.at(-1).moves).text))
      frames.push((await post(`${url}api/line`, { acts })).frame);
  }
  await program.remove();
  return frames;
}

/** Returns what comes of two taps. The player does not look at the board between them. */
function outcome(frame, meant, aimAt) {
  const situation = { key: "", frame, side: frame.turn, choices: frame.moves, purpose: "move" };
  const hand = new Hand(situation, {
    changed() {},
    missed() {},
    send() {},
    confirmsAll: () => false,
    isColored,
  });
  hand.tap(aimAt(meant.from));
  hand.tap(aimAt(meant.to));
  if (hand.state.kind === "sending") return hand.state.choice === meant ? "right" : "wrong";
  // A king's step and castling can join the same two squares, and then even an exact tap is asked about.
  if (hand.state.question === "which" && hand.state.choices.includes(meant)) return "right";
  return hand.state.kind === "choosing" ? "asked" : "nothing";
}

test("a finger that misses by 7 pixels is seldom misread or asked, and a mouse never", async () => {
  const chance = new Chance(22);
  const frames = await openings(chance);
  const shares = (tries, offset, spread) => {
    const counts = { right: 0, wrong: 0, asked: 0, nothing: 0 };
    const aimAt = (square) => ({
      x: middleOf(square).x + offset(),
      y: middleOf(square).y + offset(),
      spread,
    });
    for (let made = 0; made < tries; made++) {
      const frame = chance.pick(frames);
      counts[outcome(frame, chance.pick(frame.moves.filter((move) => !move.kind)), aimAt)]++;
    }
    return Object.fromEntries(Object.entries(counts).map(([kind, count]) => [kind, count / tries]));
  };
  const finger = shares(30_000, () => (MISS * chance.normal()) / PIXELS_A_SQUARE, FINGER / PIXELS_A_SQUARE);
  console.log("The finger's moves:", finger);
  expect(finger.wrong).toBeLessThan(0.003);
  expect(finger.right).toBeGreaterThanOrEqual(0.65);
  expect(shares(2_000, () => chance.fraction() - 0.5, 0).right).toBe(1);
});
