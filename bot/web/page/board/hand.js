import { judge, nearest } from "./aim.js";
import { middleOf, squareAt } from "./geometry.js";

/** @type {HandState} */
const EMPTY = { kind: "empty" };

/**
 * @typedef {object} Listener
 * @property {(state: HandState) => void} changed
 * @property {(from: Square, to: Square) => void} missed A piece was taken to a square that it cannot go to.
 * @property {(choice: Choice) => void} send
 * @property {() => boolean} confirmsAll
 */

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
    const isNew = situation.key !== this.situation.key;
    this.situation = situation;
    if (isNew) this.set(EMPTY);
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
    this.set(EMPTY);
  }

  /** @param {Aim} aim */
  takeUp(aim) {
    const square = this.pieceAt(aim);
    if (!square) return this.set(EMPTY);
    this.set({
      kind: "holding",
      square,
      aim,
      choices: this.moves.filter((move) => move.from === square),
      isDefecting: false,
    });
  }

  /** @param {HandState & { kind: "holding" }} held @param {Aim} aim */
  tapAgain(held, aim) {
    const under = squareAt(aim, 0);
    const verdict = judge(held.aim, aim, held.isDefecting ? held.choices : this.moves);
    const isOnOwn =
      under !== null && this.ownSquares.includes(under) && !held.choices.some((move) => move.to === under);
    if (isOnOwn && !held.isDefecting) return under === held.square ? this.set(EMPTY) : this.takeUp(aim);
    this.put(held, under, verdict);
  }

  /** The piece in hand has been dragged. @param {Aim} aim @param {boolean} isDeliberate A swipe may look like a drag. */
  drop(aim, isDeliberate) {
    const held = this.state;
    if (held.kind !== "holding" || squareAt(aim, 0) === held.square) return;
    const { likely, isSure } = judge(middleOf(held.square), aim, held.choices);
    this.put(held, squareAt(aim, 0), { likely, isSure: isSure && isDeliberate });
  }

  /** @param {HandState & { kind: "holding" }} held @param {Square | null} under @param {ReturnType<typeof judge>} verdict */
  put(held, under, { likely, isSure }) {
    if (isSure) return this.choose(likely);
    if (likely.length > 0) return this.set({ kind: "choosing", question: "doubt", choices: likely });
    // A defection waits for its step, and never turns into another move.
    if (held.isDefecting) return;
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
