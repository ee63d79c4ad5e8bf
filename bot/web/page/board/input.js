import { fill, speak } from "../dom.js";
import { placeOf } from "./geometry.js";

/** A press that wanders less than this, in squares, is a tap. */
const TAP = 0.5;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @typedef {object} Hand What a screen does with the board's input.
 * @property {(square: Square) => boolean} grab A press begins here. Says whether it has taken up a piece.
 * @property {(point: Point, isFinger: boolean) => void} tap
 * @property {(point: Point, isFinger: boolean) => void} drop
 * @property {() => void} cancel
 * @property {(square: Square | null) => string} point Shows and returns what there is to say about a square.
 */

/** @param {import("./board.js").Board} board @param {Hand} hand */
export function listen(board, hand) {
  listenToPointer(board, hand);
  listenToKeys(board, hand);
}

/** @param {import("./board.js").Board} board @param {Hand} hand */
function listenToPointer(board, hand) {
  /** @type {{ start: Point, held: Square | null, hasWandered: boolean } | null} */
  let press = null;
  /** @type {Square | null} */
  let hovered = null;
  const { picture } = board;
  picture.onpointerdown = (event) => {
    if (!event.isPrimary) return;
    if (event.button !== 0) return hand.cancel();
    const start = board.pointOf(event);
    const square = board.squareAt(start);
    hand.point(square);
    press = { start, held: square && hand.grab(square) ? square : null, hasWandered: false };
    picture.setPointerCapture(event.pointerId);
  };
  picture.onpointermove = (event) => {
    const point = board.pointOf(event);
    if (!press) {
      if (hovered !== board.squareAt(point)) hand.point((hovered = board.squareAt(point)));
      return;
    }
    press.hasWandered ||= Math.hypot(point.x - press.start.x, point.y - press.start.y) > TAP;
    if (press.held && press.hasWandered) board.lift(press.held, { x: point.x - 0.5, y: point.y - 0.5 });
  };
  picture.onpointerup = picture.onpointercancel = (event) => {
    if (!press || !event.isPrimary) return;
    const { start, held, hasWandered } = press;
    const [point, isFinger] = [board.pointOf(event), event.pointerType === "touch"];
    press = null;
    if (held) board.lift(held, null);
    if (event.type === "pointercancel") return;
    if (!hasWandered) hand.tap(start, isFinger);
    else if (held && board.squareAt(point) !== held) hand.drop(point, isFinger);
  };
  picture.onpointerleave = (event) => event.pointerType === "mouse" && hand.point((hovered = null));
  picture.oncontextmenu = (event) => event.preventDefault();
}

/** @param {import("./board.js").Board} board @param {Hand} hand */
function listenToKeys(board, hand) {
  let place = { x: 7, y: 14 };
  const showCursor = () => {
    const square = /** @type {Square} */ (board.squareAt(place));
    fill(board.layers.cursor, board.shapes.tile(square, "cursor"));
    board.center(placeOf(square, board.quarterTurns));
    speak(hand.point(square));
    return square;
  };
  board.element.onfocus = () => board.element.matches(":focus-visible") && showCursor();
  board.element.onblur = () => fill(board.layers.cursor);
  board.element.onkeydown = (event) => {
    const step = ARROWS[event.key];
    const isMousing = board.layers.cursor.childElementCount === 0;
    // After a move with the mouse, left and right go on stepping through the game.
    if (isMousing && step?.y === 0) return;
    if (step) {
      const next = { x: place.x + step.x, y: place.y + step.y };
      if (board.squareAt(next)) place = next;
      showCursor();
    } else if (event.key === "Enter" || event.key === " ") {
      hand.grab(showCursor());
      hand.tap({ x: place.x + 0.5, y: place.y + 0.5 }, false);
    } else if (event.key === "Escape") hand.cancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
