import { svg } from "../dom.js";
import { words } from "../words.js";
import { SQUARES, UNIT, placeOf } from "./geometry.js";
import { Shapes, use } from "./shapes.js";

const DARK_SQUARES = SQUARES.map((square) => placeOf(square, 0))
  .filter(({ x, y }) => (x + y) % 2)
  .map(({ x, y }) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`)
  .join("");

/**
 * A board that is only looked at.
 * @param {Diagram} diagram
 * @param {Square[]} marked
 * @param {Square[]} focus With some, only the part around them is shown, with its coordinates.
 */
export function drawDiagram({ pieces, movers, closed, last, quarterTurns }, marked = [], focus = []) {
  const shapes = new Shapes(quarterTurns);
  const sides = new Map(movers);
  const { x, y, size } = partAround(focus.map((square) => placeOf(square, quarterTurns)));
  const names = focus.length > 0 ? SQUARES.flatMap((square) => nameAtEdge(square, x, y + size - 1)) : [];
  return svg(
    "svg",
    {
      class: "diagram",
      viewBox: [x, y, size, size].map((length) => length * UNIT).join(" "),
      "aria-hidden": "true",
    },
    svg("rect", { class: "light", width: 16 * UNIT, height: 16 * UNIT }),
    svg("path", { class: "dark", d: DARK_SQUARES }),
    ...words.colors.flatMap(({ id, squares }) =>
      squares.map((square) => shapes.at(square, "", use(`ground-${id}`))),
    ),
    ...shapes.lines(),
    ...closed.map((square) => shapes.at(square, "closed", use("padlock"))),
    ...pieces.map(([square, code]) => shapes.piece(square, code, sides.get(code[0]) ?? null, false)),
    ...marked.map((to) =>
      shapes.target(
        { text: "", from: to, to },
        pieces.some(([square]) => square === to),
      ),
    ),
    last && shapes.arrow(last, "played"),
    ...names,
  );
}

/** The smallest square of squares that holds these places and their neighbors. @param {Point[]} places */
function partAround(places) {
  if (places.length === 0) return { x: 0, y: 0, size: 16 };
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const size = Math.min(
    16,
    3 + Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)),
  );
  const start = (/** @type {number[]} */ lines) => Math.max(0, Math.min(16 - size, Math.min(...lines) - 1));
  return { x: start(xs), y: start(ys), size };
}

/** @param {Square} square @param {number} left @param {number} bottom */
function nameAtEdge(square, left, bottom) {
  const { x, y } = placeOf(square, 0);
  return [
    x === left && svg("text", { class: "name", x: x * UNIT + 13, y: y * UNIT + 20 }, square.slice(1)),
    y === bottom && svg("text", { class: "name", x: x * UNIT + 61, y: y * UNIT + 66 }, square[0]),
  ];
}
