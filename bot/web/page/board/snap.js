import { placeOf, squareAt } from "./geometry.js";

// All are distances from a square's middle, in squares.
/** A tap nearer than this to a choice's middle may be meant for it. The next square's middle is not. */
const REACH = 0.85;
/** A miss must be this much nearer to one choice than to any other. */
const CLEAR_MISS = 0.3;
/** A finger on a choice must be this much nearer to it than to the next. */
const CLEAR_HIT = 0.16;

/**
 * The choice that a tap plainly means.
 * @param {Point} point
 * @param {Square[]} choices
 * @param {number} quarterTurns
 * @param {boolean} isFinger A mouse is exact.
 * @returns {{ square: Square | null, isDoubtful: boolean }}
 */
export function snap(point, choices, quarterTurns, isFinger) {
  const ranked = [...new Set(choices)].map((square) => {
    const { x, y } = placeOf(square, quarterTurns);
    return { square, distance: Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y) };
  });
  const [nearest, next] = ranked.sort((one, other) => one.distance - other.distance);
  if (!nearest || nearest.distance > REACH) return { square: null, isDoubtful: false };
  const isHit = nearest.square === squareAt(point, quarterTurns);
  const margin = !isHit ? CLEAR_MISS : isFinger ? CLEAR_HIT : 0;
  const isDoubtful = next !== undefined && next.distance - nearest.distance < margin;
  return { square: isDoubtful ? null : nearest.square, isDoubtful };
}
