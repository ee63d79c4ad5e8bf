// Which move two taps mean. A finger's misses are taken to be spread normally, so the odds between two readings of the
// taps follow from their squared distances.

import { middleOf, squareAt } from "./geometry.js";

/** A finger usually misses by this many pixels, each way. */
export const FINGER = 7;
/** A move is played unasked only if it is e to the power of this times as likely as any other. */
const CLEAR_LEAD = 3.3;
/** Beyond this distance from a square's middle, in squares, a tap is not meant for it. */
const REACH = 1;
/** A piece is taken up only from nearer than this, so never by a tap in the middle of the next square. */
const SNAP = 0.9;
/** By so many pixels a tap may miss its square, if it lands on one that is empty and has no color. */
const SLACK = 4;

/** @param {Aim} aim @param {Square} square */
function distance(aim, square) {
  const middle = middleOf(square);
  return Math.hypot(aim.x - middle.x, aim.y - middle.y);
}

/** How unlikely it is that a tap was meant for a square. @param {Aim} aim @param {Square} square */
function cost(aim, square) {
  const isOnIt = squareAt(aim, 0) === square;
  if (aim.spread === 0) return isOnIt ? 0 : Infinity;
  return isOnIt || distance(aim, square) < REACH ? (distance(aim, square) / aim.spread) ** 2 / 2 : Infinity;
}

/** @param {Aim} aim @param {Square[]} squares @returns {Square | undefined} */
export function nearest(aim, squares) {
  return squares
    .filter((square) => cost(aim, square) < Infinity && distance(aim, square) < SNAP)
    .sort((one, other) => cost(aim, one) - cost(aim, other))[0];
}

/** Whether a tap is on a square, or only just beside it. @param {Aim} aim @param {Square} square */
export function grazes(aim, square) {
  const middle = middleOf(square);
  const beyond = (/** @type {number} */ offset) => Math.max(0, Math.abs(offset) - 0.5);
  return Math.hypot(beyond(aim.x - middle.x), beyond(aim.y - middle.y)) <= (aim.spread * SLACK) / FINGER;
}

/**
 * @param {Aim} first
 * @param {Aim} second
 * @param {Choice[]} choices
 * @returns {Choice[]} The moves that the taps may mean, the likeliest first.
 */
export function judge(first, second, choices) {
  const ranked = choices
    .map((choice) => ({
      choice,
      cost: cost(first, choice.from) + (choice.to ? cost(second, choice.to) : Infinity),
    }))
    .filter((each) => each.cost < Infinity)
    .sort((one, other) => one.cost - other.cost);
  return ranked.filter((each) => each.cost < ranked[0].cost + CLEAR_LEAD).map((each) => each.choice);
}
