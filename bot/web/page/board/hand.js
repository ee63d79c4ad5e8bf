import { grazes, judge, nearest } from "./aim.js";
import { middleOf, squareAt } from "./geometry.js";

/** @type {HandState} */
const EMPTY = { kind: "empty" };

/**
 * @typedef {object} Listener
 * @property {(state: HandState) => void} changed
 * @property {(from: Square, to: Square) => void} missed A piece was taken to a square that it cannot go to.
 * @property {(choice: Choice) => void} send
 * @property {() => boolean} confirmsAll
 * @property {(square: Square) => boolean} isColored
 */

/** @typedef {HandState & { kind: "holding" }} Held */

/** @param {Frame} frame @param {Square} square */
function codeAt({ pieces }, square) {
  return pieces.find(([at]) => at === square)?.[1];
}

/** What the finger is doing. Each state belongs to one situation, and ends with it. It knows nothing of the page. */
export class Hand {
  /** @type {HandState} */
  state = EMPTY;

  /** @param {Situation} situation @param {Listener} listener */
  constructor(situation, listener) {
    this.situation = situation;
    this.listener = listener;
  }

  /** @param {Situation} situation */
  enter(situation) {
    const { state, situation: before } = this;
    this.situation = situation;
    if (situation.key === before.key) return;
    // A piece that was taken up while the other side was thinking stays in hand.
    const stays =
      state.kind === "holding" &&
      before.purpose === "premove" &&
      this.ownSquares.includes(state.square) &&
      codeAt(before.frame, state.square) === codeAt(situation.frame, state.square);
    if (stays) this.hold(state.square, state.aim);
    else this.set(EMPTY);
  }

  /** @param {HandState} state */
  set(state) {
    this.state = state;
    this.listener.changed(state);
  }

  /** A move that is on its way cannot be called back. */
  cancel() {
    if (this.state.kind !== "sending") this.set(EMPTY);
  }

  get ownSquares() {
    const { frame, side } = this.situation;
    const colors = frame.armies
      .filter((army) => side !== null && army.side === side)
      .map((army) => army.color);
    return frame.pieces.filter(([, code]) => colors.includes(code[0])).map(([square]) => square);
  }

  /** The moves that begin by taking up a piece. */
  get moves() {
    return this.situation.choices.filter((choice) => choice.kind !== "defect");
  }

  get defections() {
    return this.situation.choices.filter((choice) => choice.kind === "defect");
  }

  /** A near miss of a piece that can move counts, unless it lands on another of one's own. @param {Aim} aim */
  pieceAt(aim) {
    const under = squareAt(aim, 0);
    if (under && this.ownSquares.includes(under)) return under;
    return nearest(
      aim,
      this.moves.map((move) => move.from),
    );
  }

  /** @param {Aim} aim */
  tap(aim) {
    const { state } = this;
    if (state.kind === "sending") return;
    if (state.kind === "holding") return this.tapAgain(state, aim);
    if (state.kind === "empty") return this.takeUp(aim);
    if (state.kind === "choosing" && state.held?.isDefecting) return this.tapAgain(state.held, aim);
    this.set(EMPTY);
  }

  /** @param {Aim} aim */
  takeUp(aim) {
    const square = this.pieceAt(aim);
    if (square) this.hold(square, aim);
    else this.set(EMPTY);
  }

  /** @param {Square} square @param {Aim} aim */
  hold(square, aim) {
    this.set({
      kind: "holding",
      square,
      aim,
      choices: this.moves.filter((move) => move.from === square),
      isDefecting: false,
    });
  }

  /** @param {Held} held @param {Aim} aim */
  tapAgain(held, aim) {
    const under = squareAt(aim, 0);
    if (under === held.square) return this.set(held.isDefecting ? held : EMPTY);
    if (
      under &&
      !held.isDefecting &&
      this.ownSquares.includes(under) &&
      !held.choices.some((move) => move.to === under)
    ) {
      const castlings = this.castlingsWith(held, under);
      return castlings.length > 0 ? this.choose(castlings) : this.takeUp(aim);
    }
    this.put(held, aim, judge(held.aim, aim, held.isDefecting ? held.choices : this.moves), true);
  }

  /** The king's ways to castle toward the rook on a square. @param {Held} king @param {Square} square */
  castlingsWith(king, square) {
    const from = middleOf(king.square);
    const bearing = (/** @type {Square} */ to) =>
      Math.atan2(middleOf(to).y - from.y, middleOf(to).x - from.x);
    if (codeAt(this.situation.frame, square)?.[1] !== "r") return [];
    return king.choices.filter(({ kind, to }) => kind === "castle" && to && bearing(to) === bearing(square));
  }

  /** The piece in hand has been dragged. @param {Aim} aim @param {boolean} isDeliberate A swipe may look like a drag. */
  drop(aim, isDeliberate) {
    const held = this.state;
    if (held.kind !== "holding" || squareAt(aim, 0) === held.square) return;
    this.put(held, aim, judge(middleOf(held.square), aim, held.choices), isDeliberate);
  }

  /**
   * Only the piece in hand moves unasked, and only to the square that was touched. Anything else asks, or gives the rule.
   * @param {Held} held @param {Aim} aim @param {Choice[]} likely @param {boolean} isDeliberate
   */
  put(held, aim, likely, isDeliberate) {
    const under = squareAt(aim, 0);
    const isBare = under === null || !(codeAt(this.situation.frame, under) || this.listener.isColored(under));
    const isAt = (/** @type {Choice} */ { to }) => to === under || (to !== null && isBare && grazes(aim, to));
    const [first] = likely;
    const isOneWay = likely.every(({ from, to }) => from === held.square && to === first.to);
    if (first && isOneWay && isAt(first) && isDeliberate) return this.choose(likely);
    const meant = likely.filter(({ to }) => to !== null && (isBare || grazes(aim, to)));
    if (meant.length > 0) return this.set({ kind: "choosing", question: "doubt", choices: meant, held });
    // A defection waits for its step, and never turns into another move.
    if (held.isDefecting) return this.set(held);
    this.set(EMPTY);
    if (under) this.listener.missed(held.square, under);
  }

  /** @param {Choice[]} ways Moves between the same two squares. @param {boolean} isConfirmed */
  choose(ways, isConfirmed = false) {
    const [choice] = ways;
    if (ways.length > 1) return this.set({ kind: "choosing", question: "which", choices: ways });
    const counts = ["move", "premove"].includes(this.situation.purpose);
    const asks = counts && (Boolean(choice.warning) || (!isConfirmed && this.listener.confirmsAll()));
    if (asks) this.set({ kind: "choosing", question: "confirm", choices: ways });
    else this.play(choice);
  }

  /** Answers the question that is being asked. @param {Choice} picked */
  answer(picked) {
    const { state } = this;
    if (state.kind !== "choosing" || !state.choices.includes(picked)) return;
    if (state.question === "confirm") return this.play(picked);
    if (state.question === "which") return this.choose([picked], true);
    if (state.question === "doubt")
      return this.choose(
        state.choices.filter(({ from, to }) => from === picked.from && to === picked.to),
        true,
      );
    const steps = this.defections.filter((move) => move.becomes === picked.becomes);
    if (picked.to === null) this.choose([picked]);
    else
      this.set({
        kind: "holding",
        square: picked.from,
        aim: middleOf(picked.from),
        choices: steps,
        isDefecting: true,
      });
  }

  beginDefection() {
    const colors = this.defections.filter(
      (move, index, all) => all.findIndex((other) => other.becomes === move.becomes) === index,
    );
    if (this.state.kind !== "sending" && colors.length > 0)
      this.set({ kind: "choosing", question: "color", choices: colors });
  }

  /** @param {Choice} choice */
  play(choice) {
    if (this.situation.purpose === "premove") return this.set({ kind: "premove", choice });
    this.set({ kind: "sending", choice });
    this.listener.send(choice);
  }

  /** Puts back a move that was refused. */
  release() {
    this.set(EMPTY);
  }
}
