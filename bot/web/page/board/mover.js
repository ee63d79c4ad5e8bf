import { confirmed, dialog } from "../dialog.js";
import { button, drawing, html, speak } from "../dom.js";
import { preference } from "../preferences.js";
import { t, words } from "../words.js";
import { placeOf } from "./geometry.js";
import { snap } from "./snap.js";

/**
 * @typedef {object} Listener
 * @property {(text: string, isRisked: boolean) => void} play The server judges it, and so explains an illegal try.
 * @property {(text: string) => void} say
 */

/** Turns taps and drags into one of the moves that the server has listed. */
export class Mover {
  /** The side whose pieces can be taken up. @type {number | null} */
  side = null;
  /** Whether a move is for real, and so may need confirming. */
  isInEarnest = false;
  /** @type {Square | null} */
  selected = null;
  /** The moves that are on offer for it. @type {Choice[]} */
  choices = [];
  /** @type {Arrow | null} */
  premove = null;
  hasJustGrabbed = false;

  /** @param {import("./board.js").Board} board @param {Listener} listener */
  constructor(board, listener) {
    this.board = board;
    this.listener = listener;
  }

  get isEarly() {
    return this.side !== this.board.frame.turn;
  }

  /** Takes up the board's new frame. A piece that is in hand stays there. @param {number | null} side */
  offer(side) {
    const { selected, premove } = this;
    this.side = side;
    this.select(selected && this.isOwn(selected) ? selected : null);
    if (!premove || side === null) return;
    if (this.isEarly) return this.setPremove(premove);
    const fitting = this.board.frame.moves.filter(({ from, to }) => from === premove[0] && to === premove[1]);
    const plain = fitting.find((choice) => !choice.kind);
    if (plain) this.send(plain);
    else this.listener.say(t("premove-dropped"));
  }

  /** @param {Square} square */
  isOwn(square) {
    const code = this.board.pieceAt(square);
    return code !== undefined && this.side !== null && this.board.armyOf(code)?.side === this.side;
  }

  /** @param {Square | null} square */
  select(
    square,
    choices = this.board.frame.moves.filter((move) => move.from === square && move.kind !== "defect"),
  ) {
    [this.selected, this.choices, this.premove] = [square, choices, null];
    this.board.select(square ? [square] : [], choices);
  }

  /** @param {Square} square */
  grab(square) {
    const isOwn = this.isOwn(square) && !this.choices.some((choice) => choice.to === square);
    this.hasJustGrabbed = isOwn && this.selected !== square;
    if (this.hasJustGrabbed) this.takeUp(square);
    return isOwn;
  }

  /** @param {Square} square */
  takeUp(square) {
    this.select(square);
    this.listener.say(this.choices.some((choice) => choice.kind === "castle") ? t("castle-tip") : "");
    const targets = new Set(this.choices.map((choice) => choice.to));
    speak(
      `${t("selected")}: ${words.pieces[this.board.pieceAt(square) ?? ""]} ${square}. ${[...targets].join(", ")}`,
    );
  }

  /** @param {Point} point @param {boolean} isFinger */
  tap(point, isFinger) {
    const square = this.board.squareAt(point);
    if (this.hasJustGrabbed) this.hasJustGrabbed = false;
    else if (this.selected && this.selected !== square) this.drop(point, isFinger);
    else if (this.selected || this.premove) this.cancel();
    else if (!this.board.pieceAt(square)) {
      const near = snap(
        point,
        this.board.frame.moves.map((move) => move.from),
        this.board.quarterTurns,
        isFinger,
      ).square;
      if (near && this.isOwn(near)) this.takeUp(near);
    }
  }

  /** @param {Point} point @param {boolean} isFinger */
  drop(point, isFinger) {
    const [from, under] = [this.selected, this.board.squareAt(point)];
    const targets = this.choices.flatMap((choice) => choice.to ?? []);
    const { square, isDoubtful } = snap(point, targets, this.board.quarterTurns, isFinger);
    const to = square ?? under;
    this.hasJustGrabbed = false;
    if (isDoubtful) return this.listener.say(t("doubtful"));
    const fitting = this.choices.filter((choice) => choice.to === to);
    this.cancel();
    if (!from || !to) return;
    if (this.isEarly) this.setPremove([from, to]);
    else if (fitting.length > 0)
      void this.choose(t("choose"), fitting).then((chosen) => chosen && this.confirm(chosen));
    else this.listener.play(`${from}${to}`, false);
  }

  cancel() {
    this.select(null);
    this.listener.say("");
  }

  /** @param {Arrow} squares */
  setPremove(squares) {
    this.premove = squares;
    this.board.select(squares, [], "premove");
    this.listener.say(t("premove"));
  }

  /** One for each color. Any other for that color differs only in its step. */
  get defections() {
    const all = this.isEarly ? [] : this.board.frame.moves.filter((move) => move.kind === "defect");
    return all.filter((move, index) => all.findIndex((other) => other.becomes === move.becomes) === index);
  }

  async defect() {
    const colors = this.defections.map((move) => ({ ...move, label: words.pieces[move.becomes ?? ""] }));
    const chosen = await this.choose(t("defect-to"), colors, true);
    const ways = this.board.frame.moves.filter(
      (move) => move.kind === "defect" && move.becomes === chosen?.becomes,
    );
    if (!chosen) return;
    if (chosen.to === null) return this.confirm(ways[0]);
    this.select(chosen.from, ways);
    this.listener.say(t("defect-step"));
    this.board.element.focus();
  }

  /** @param {string} question @param {Choice[]} choices @returns {Promise<Choice | null>} */
  async choose(question, choices, asksForOne = false) {
    if (choices.length === 1 && !asksForOne) return choices[0];
    return dialog(question, (close) => [
      html("p", {}, question),
      ...choices.map((choice) => {
        const face = html(
          "span",
          {},
          drawing(choice.becomes ?? this.board.pieceAt(choice.from) ?? ""),
          this.labelOf(choice),
        );
        return button(face, () => close(choice), { className: "option" });
      }),
      button(t("cancel"), () => close(null)),
    ]);
  }

  /** @param {Choice} choice */
  labelOf({ label, from, to }) {
    return label ?? `${words.pieces[this.board.pieceAt(from) ?? ""]} ${from} → ${to}`;
  }

  /** @param {Choice} choice */
  async confirm(choice) {
    const { frame } = this.board;
    if (this.isInEarnest && (choice.warning || preference("confirm") === "on")) {
      this.showMoved(choice);
      const isMeant = await confirmed([this.labelOf(choice), choice.warning].filter(Boolean).join("\n"));
      this.board.lift(choice.from, null);
      if (!isMeant || this.board.frame.fen !== frame.fen) return;
    }
    this.send(choice);
  }

  /** @param {Choice} choice */
  send(choice) {
    this.select(null);
    this.showMoved(choice);
    this.listener.play(choice.text, choice.risky ?? false);
  }

  /** @param {Choice} choice */
  showMoved({ from, to }) {
    this.board.lift(from, placeOf(to ?? from, this.board.quarterTurns));
  }
}
