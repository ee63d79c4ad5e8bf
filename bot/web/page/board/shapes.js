import { svg } from "../dom.js";
import { colorOf, groundOf, words } from "../words.js";
import { SQUARES, UNIT, placeOf } from "./geometry.js";

/** Draws things at their squares, on a board that is turned by so many quarters. */
export class Shapes {
  /** @param {number} quarterTurns */
  constructor(quarterTurns) {
    this.quarterTurns = quarterTurns;
  }

  /** @param {Square} square @param {string} kind @param {Child[]} children */
  at(square, kind, ...children) {
    const { x, y } = placeOf(square, this.quarterTurns);
    const attributes = {
      class: kind,
      transform: `translate(${x * UNIT} ${y * UNIT})`,
      "data-square": square,
    };
    return svg("g", attributes, ...children);
  }

  /** @param {Square} square @param {string} kind */
  tile(square, kind) {
    return this.at(square, kind, svg("rect", { width: UNIT, height: UNIT }));
  }

  /** The squares, the lines and the coordinates. */
  ground() {
    const squares = SQUARES.map((square, index) => {
      const color = groundOf(square);
      if (!color) return this.tile(square, (index + (index >> 4)) % 2 ? "square light" : "square dark");
      return this.at(square, "square", use(`ground-${color.id}`), use(`letter-${color.id}`, "letter"));
    });
    return [...squares, ...this.lines(), ...SQUARES.flatMap((square) => this.coordinates(square))];
  }

  /** The center lines, and the box in which pawns are promoted. */
  lines() {
    const zone = words.zone.map((square) => placeOf(square, this.quarterTurns).x * UNIT);
    const corner = Math.min(...zone);
    const width = Math.max(...zone) + UNIT - corner;
    return [
      svg("path", { class: "center-line", d: `M${8 * UNIT} 0V${16 * UNIT}M0 ${8 * UNIT}H${16 * UNIT}` }),
      svg("rect", { class: "zone", x: corner, y: corner, width, height: width }),
    ];
  }

  /** @param {Square} square */
  coordinates(square) {
    const { x, y } = placeOf(square, this.quarterTurns);
    const [beside, below] =
      this.quarterTurns % 2 ? [square[0], square.slice(1)] : [square.slice(1), square[0]];
    return [
      x === 0 && svg("text", { class: "coordinate", x: -17, y: y * UNIT + 46 }, beside),
      y === 15 && svg("text", { class: "coordinate", x: x * UNIT + 36, y: 16 * UNIT + 28 }, below),
    ];
  }

  /** @param {Square} square @param {string} code @param {number | null} side Who moves it. It is 0 where that is not known. @param {boolean} isInCheck */
  piece(square, code, side, isInCheck) {
    const ground = groundOf(square);
    const body = svg(
      "g",
      {},
      ground && use(`plate-${ground.id}`),
      Boolean(side) && use(`side-${side}`, "emblem"),
      isInCheck && svg("path", { class: "alarm", d: "M0 0L36 16L72 0L56 36L72 72L36 56L0 72L16 36Z" }),
      use(side === null ? `neutral-${code}` : code),
      use(`letter-${colorOf(code[0])?.id}`, "letter"),
    );
    const piece = this.at(square, "piece", body);
    piece.dataset.piece = code;
    return piece;
  }

  /** Where a piece can go. @param {Choice} choice @param {boolean} isOccupied */
  target(choice, isOccupied) {
    const kind = `target${choice.risky ? " risky" : ""}${isOccupied ? " capture" : ""}`;
    const rook =
      choice.kind === "castle" && svg("use", { href: "#wr", transform: "translate(32 0) scale(.6)" });
    const warning = choice.risky && !isOccupied && svg("text", { x: 36, y: 46 }, "!");
    return this.at(
      choice.to ?? choice.from,
      kind,
      svg("circle", { cx: 36, cy: 36, r: isOccupied ? 33 : 15 }),
      warning,
      rook,
    );
  }

  /** @param {Arrow} squares @param {string} kind */
  arrow([from, to], kind) {
    const [start, end] = [placeOf(from, this.quarterTurns), placeOf(to, this.quarterTurns)];
    if (from === to)
      return this.at(from, `arrow ${kind}`, svg("circle", { cx: 36, cy: 36, r: 40, "fill-opacity": 0.4 }));
    const tip = Math.hypot(end.x - start.x, end.y - start.y) * UNIT - 20;
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    const outline = `M18 -6H${tip - 26}V-17L${tip} 0L${tip - 26} 17V6H18Z`;
    return this.at(
      from,
      `arrow ${kind}`,
      svg("path", { d: outline, transform: `translate(36 36) rotate(${degrees})` }),
    );
  }
}

/** @param {string} id */
export function use(id, kind = "") {
  return svg("use", { href: `#${id}`, class: kind });
}
