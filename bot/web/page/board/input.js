import { fill, speak } from "../dom.js";
import { FINGER } from "./aim.js";
import { middleOf, placeOf, squareAt, unturned } from "./geometry.js";

/** A press that wanders less than this, in squares, is a tap. */
const TAP = 0.6;
/** A finger that rests for this many milliseconds before it moves means to drag. Any other may be swiping, so it is asked. */
const REST = 150;

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @typedef {object} Gestures What a screen does with the board's input.
 * @property {() => string} position A gesture counts only if this is the same at its end as at its start.
 * @property {(aim: Aim) => void} tap
 * @property {(aim: Aim) => { square: Square, wasInHand: boolean } | null} grab A drag begins here.
 * @property {(aim: Aim, isDeliberate: boolean) => void} drop
 * @property {() => void} cancel
 * @property {(square: Square | null) => string} point Shows and returns what there is to say about a square.
 */

/** @param {import("./board.js").Board} board @param {Gestures} gestures */
export function listen(board, gestures) {
  listenToPointer(board, gestures);
  listenToKeys(board, gestures);
}

/** @param {import("./board.js").Board} board @param {Gestures} gestures */
function listenToPointer(board, gestures) {
  const { picture } = board;
  /** @type {{ aim: Aim, position: string, began: number, drag?: { square: Square | null, isDeliberate: boolean } } | null} */
  let press = null;
  /** @type {Square | null} */
  let hovered = null;
  const position = () => `${gestures.position()} ${board.quarterTurns}`;
  const aimOf = (/** @type {PointerEvent} */ event) => ({
    ...unturned(board.pointOf(event), board.quarterTurns),
    spread: event.pointerType === "touch" ? FINGER / board.pixelsPerSquare : 0,
  });

  picture.onpointerdown = (event) => {
    if (press?.drag?.square) board.lift(press.drag.square, null);
    // A second finger means a pinch.
    press = null;
    if (!event.isPrimary) return;
    if (event.button !== 0) return gestures.cancel();
    press = { aim: aimOf(event), position: position(), began: event.timeStamp };
    picture.setPointerCapture(event.pointerId);
  };
  picture.onpointermove = (event) => {
    const aim = aimOf(event);
    if (!press && event.pointerType === "mouse" && hovered !== squareAt(aim, 0))
      gestures.point((hovered = squareAt(aim, 0)));
    if (!press || press.position !== position()) return;
    if (!press.drag && Math.hypot(aim.x - press.aim.x, aim.y - press.aim.y) > TAP) {
      const held = gestures.grab(press.aim);
      const isDeliberate = aim.spread === 0 || held?.wasInHand || event.timeStamp - press.began >= REST;
      press.drag = { square: held?.square ?? null, isDeliberate };
    }
    const { x, y } = board.pointOf(event);
    if (press.drag?.square) board.lift(press.drag.square, { x: x - 0.5, y: y - 0.5 });
  };
  picture.onpointerup = picture.onpointercancel = (event) => {
    const ended = press;
    press = null;
    if (!ended || ended.position !== position()) return;
    const { aim, drag } = ended;
    if (drag?.square) board.lift(drag.square, null);
    if (event.type === "pointercancel") return;
    if (!drag) {
      gestures.point(squareAt(aim, 0));
      return gestures.tap(aim);
    }
    if (drag.square) gestures.drop(aimOf(event), drag.isDeliberate);
  };
  picture.onpointerleave = (event) => event.pointerType === "mouse" && gestures.point((hovered = null));
  picture.oncontextmenu = (event) => event.preventDefault();
  // Or the browser would follow the tap with a click, on whatever the tap has just opened.
  picture.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

/** @param {import("./board.js").Board} board @param {Gestures} gestures */
function listenToKeys(board, gestures) {
  let place = { x: 7, y: 14 };
  const showCursor = () => {
    const square = /** @type {Square} */ (board.squareAt(place));
    fill(board.layers.cursor, board.shapes.tile(square, "cursor"));
    board.center(placeOf(square, board.quarterTurns));
    speak(gestures.point(square));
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
      gestures.tap(middleOf(showCursor()));
    } else if (event.key === "Escape") gestures.cancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
}
