/** A square's width in the drawings' units. */
export const UNIT = 72;

export const SQUARES = Array.from({ length: 256 }, (_, index) => nameOf(index % 16, index >> 4));

/** @param {number} file @param {number} rank */
function nameOf(file, rank) {
  return `${String.fromCharCode(97 + file)}${rank + 1}`;
}

/**
 * A square's column and row, with the board turned by so many quarters.
 * @param {Square} square
 * @param {number} quarterTurns
 * @returns {Point}
 */
export function placeOf(square, quarterTurns) {
  let place = { x: square.charCodeAt(0) - 97, y: 16 - Number(square.slice(1)) };
  for (let turn = 0; turn < quarterTurns; turn++) place = { x: place.y, y: 15 - place.x };
  return place;
}

/** @param {Point} point @param {number} quarterTurns */
export function squareAt(point, quarterTurns) {
  let { x, y } = { x: Math.floor(point.x), y: Math.floor(point.y) };
  for (let turn = 0; turn < quarterTurns; turn++) [x, y] = [15 - y, x];
  return Math.min(x, y) >= 0 && Math.max(x, y) < 16 ? nameOf(x, 15 - y) : null;
}

/** Where a point on a turned board would be with rank 1 below. @param {Point} point @param {number} quarterTurns @returns {Point} */
export function unturned({ x, y }, quarterTurns) {
  for (let turn = 0; turn < quarterTurns; turn++) [x, y] = [16 - y, x];
  return { x, y };
}

/** @param {Square} square @returns {Aim} */
export function middleOf(square) {
  const { x, y } = placeOf(square, 0);
  return { x: x + 0.5, y: y + 0.5, spread: 0 };
}

/** @param {Square[]} arrow */
export function lengthOf(arrow) {
  const [from, to] = arrow.map((square) => middleOf(square));
  return Math.hypot(to.x - from.x, to.y - from.y);
}
