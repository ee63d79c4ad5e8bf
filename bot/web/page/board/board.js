import { fill, html, svg } from "../dom.js";
import { groundOf, t, words } from "../words.js";
import { UNIT, lengthOf, placeOf, squareAt } from "./geometry.js";
import { Shapes, use } from "./shapes.js";

const MARGIN = 34;
const GLIDE = { duration: 180, easing: "ease-out" };

/** @type {Frame} */
export const EMPTY_FRAME = {
  fen: "",
  pieces: [],
  armies: [],
  sides: [],
  turn: 0,
  closed: [],
  last: null,
  checks: [],
  moves: [],
};

/** The picture of a position. It decides nothing. */
export class Board {
  frame = EMPTY_FRAME;
  /** A player's own arrows and circles, as a record writes them. @type {string[]} */
  drawings = [];
  shapes = new Shapes(0);
  layers = {
    ground: svg("g"),
    last: svg("g"),
    selection: svg("g"),
    pieces: svg("g"),
    earlier: svg("g"),
    trail: svg("g"),
    checks: svg("g"),
    threats: svg("g"),
    drawings: svg("g"),
    advice: svg("g"),
    chain: svg("g"),
    targets: svg("g"),
    cursor: svg("g"),
  };
  picture = svg(
    "svg",
    { viewBox: `${-MARGIN} 0 ${16 * UNIT + MARGIN} ${16 * UNIT + MARGIN}`, "aria-hidden": "true" },
    ...Object.values(this.layers),
  );
  element = html(
    "div",
    { className: "board", tabIndex: 0, role: "application", ariaLabel: t("board") },
    this.picture,
  );

  constructor() {
    this.turnTo(0);
  }

  get quarterTurns() {
    return this.shapes.quarterTurns;
  }

  /** @param {number} quarterTurns */
  turnTo(quarterTurns) {
    this.shapes = new Shapes(quarterTurns);
    Object.values(this.layers).forEach((layer) => fill(layer));
    fill(this.layers.ground, ...this.shapes.ground());
    this.show(this.frame);
    this.showDrawings(this.drawings);
  }

  /** @param {string[]} drawings */
  showDrawings(drawings) {
    const shape = (/** @type {string} */ drawing) => {
      const [from = "", to = from] = drawing.match(/[a-p]\d+/g) ?? [];
      return this.shapes.arrow([from, to], `ink-${drawing[0]}`);
    };
    fill(this.layers.drawings, ...(this.drawings = drawings).map(shape));
  }

  /** @param {boolean} isOn @param {Square | null} focus */
  zoom(isOn, focus) {
    this.element.classList.toggle("zoomed", isOn);
    this.center(focus ? placeOf(focus, this.quarterTurns) : { x: 7.5, y: 11 });
  }

  /** @param {Point} place */
  center({ x, y }) {
    const { scrollWidth, clientWidth } = this.element;
    const offset = (/** @type {number} */ line) => ((line + 0.75) / 16.5) * scrollWidth - clientWidth / 2;
    this.element.scrollTo(offset(x), offset(y));
  }

  /** @param {Frame} frame */
  show(frame) {
    const [before, { shapes, layers }] = [this.frame, this];
    const wasInPlace = frame.last && this.body(frame.last[0])?.style.transform;
    this.frame = frame;
    const checked = frame.sides.filter((camp) => camp.state === "check").map((camp) => camp.king);
    const piece = (/** @type {[Square, string]} */ [square, code]) =>
      shapes.piece(
        square,
        code,
        frame.armies.length > 0 ? (this.armyOf(code)?.side ?? null) : 0,
        checked.includes(square),
      );
    fill(
      layers.pieces,
      ...frame.closed.map((square) => shapes.at(square, "closed", use("padlock"))),
      ...frame.pieces.map(piece),
    );
    fill(
      layers.last,
      ...(frame.last ?? []).map((square) => shapes.tile(square, groundOf(square) ? "last-on-color" : "last")),
    );
    fill(layers.trail, frame.last && shapes.arrow(frame.last, "played"));
    fill(layers.checks, ...frame.checks.map((arrow) => shapes.arrow(arrow, "attack")));
    [layers.chain, layers.advice, layers.earlier].forEach((layer) => fill(layer));
    if (
      before.pieces.length > 0 &&
      String(before.pieces) !== String(frame.pieces) &&
      !matchMedia("(prefers-reduced-motion)").matches
    ) {
      this.animate(before, Boolean(wasInPlace));
    }
  }

  /** Draws the moves before the last one more faintly. With four, three come between one's own. @param {Step[]} steps */
  showEarlier(steps) {
    const shown = this.frame.sides.length > 2 ? steps : [];
    fill(this.layers.earlier, ...shown.map(({ last }) => last && this.shapes.arrow(last, "played earlier")));
  }

  /** The piece glides, unless the hand has put it there. Armies that change hands swell. @param {Frame} before @param {boolean} wasInPlace */
  animate(before, wasInPlace) {
    const { last, pieces, armies } = this.frame;
    if (last && !wasInPlace)
      this.body(last[1])?.animate(
        { transform: [this.shift(last[1], placeOf(last[0], this.quarterTurns)), "none"] },
        GLIDE,
      );
    const changed = armies
      .filter((army, index) => army.side !== before.armies[index]?.side)
      .map((army) => army.color);
    for (const [square] of pieces.filter(([, code]) => changed.includes(code[0]))) {
      this.body(square)?.animate(
        { transform: ["none", "scale(1.5)", "none"] },
        { duration: 550, delay: GLIDE.duration, iterations: 2 },
      );
    }
  }

  /** @param {Square} square @param {Point} place */
  shift(square, place) {
    const home = placeOf(square, this.quarterTurns);
    return `translate(${(place.x - home.x) * UNIT}px, ${(place.y - home.y) * UNIT}px)`;
  }

  /** @param {Square} square */
  body(square) {
    return /** @type {SVGElement | null} */ (
      this.layers.pieces.querySelector(`.piece[data-square="${square}"] > g`)
    );
  }

  /** Shows a piece somewhere else, or with `null` back at home. @param {Square} square @param {Point | null} place */
  lift(square, place) {
    const body = this.body(square);
    if (!body?.parentNode) return;
    if (place && body.parentNode.nextSibling) this.layers.pieces.append(body.parentNode);
    body.style.transform = place ? this.shift(square, place) : "";
  }

  /** @param {HandState} state */
  showHand(state) {
    const { shapes, layers } = this;
    layers.pieces.querySelectorAll("g").forEach((body) => (body.style.transform = ""));
    fill(layers.selection);
    fill(layers.targets);
    if (state.kind === "holding") {
      fill(layers.selection, shapes.tile(state.square, "selected"));
      fill(
        layers.targets,
        ...state.choices.map((choice) => shapes.target(choice, this.pieceAt(choice.to) !== undefined)),
      );
    } else if (state.kind === "sending") {
      this.lift(state.choice.from, placeOf(state.choice.to ?? state.choice.from, this.quarterTurns));
    } else if (state.kind !== "empty") {
      const { from, to } = state.kind === "premove" ? state.choice : state.choices[0];
      const kind = state.kind === "premove" ? "premove" : "selected";
      fill(layers.selection, shapes.tile(from, kind), to && shapes.tile(to, kind));
      fill(layers.targets, to && shapes.arrow([from, to], "intended"));
    }
  }

  get pixelsPerSquare() {
    return (this.picture.getBoundingClientRect().width * UNIT) / (16 * UNIT + MARGIN);
  }

  /** @param {"threats" | "advice"} layer @param {Note | null} note */
  annotate(layer, note) {
    // The last move's arrow is green too, and would be taken for the advice.
    if (layer === "advice") this.layers.trail.style.display = note?.best ? "none" : "";
    fill(
      this.layers[layer],
      ...(note?.marked ?? []).flatMap((square) =>
        ["danger-edge", layer === "threats" ? "danger" : "pointed"].map((kind) =>
          this.shapes.tile(square, kind),
        ),
      ),
      // Of two arrows along one line, the shorter must lie on top.
      ...[...(note?.attacks ?? []), ...(note?.best ? [note.best] : [])]
        .sort((one, other) => lengthOf(other) - lengthOf(one))
        .map((arrow) => this.shapes.arrow(arrow, arrow === note?.best ? "best" : "attack")),
    );
  }

  /** Draws the chain by which the piece on a square is held, and says all about that square. @param {Square | null} square */
  explain(square) {
    const [code, ground] = [this.pieceAt(square), square && groundOf(square)];
    const army = this.armyOf(code ?? (ground ? ground.letter : ""));
    const links = code && square && army ? [square, ...army.chain] : [];
    fill(
      this.layers.chain,
      ...links.slice(1).map((link, index) => this.shapes.arrow([link, links[index]], "chain")),
    );
    if (!square) return "";
    const content = code ? words.pieces[code] : t(this.frame.closed.includes(square) ? "closed" : "empty");
    return `${square}${ground ? ` (${ground.name})` : ""}: ${content}. ${army?.about ?? ""}`.trim();
  }

  /** @param {Square | null} square */
  pieceAt(square) {
    return this.frame.pieces.find(([at]) => at === square)?.[1];
  }

  /** @param {string} code */
  armyOf(code) {
    return this.frame.armies.find((army) => army.color === code[0]);
  }

  /** @param {PointerEvent} event @returns {Point} */
  pointOf(event) {
    const { left, top } = this.picture.getBoundingClientRect();
    return {
      x: (event.clientX - left) / this.pixelsPerSquare - MARGIN / UNIT,
      y: (event.clientY - top) / this.pixelsPerSquare,
    };
  }

  /** @param {Point} point */
  squareAt(point) {
    return squareAt(point, this.quarterTurns);
  }
}
