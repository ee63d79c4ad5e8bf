import { ask, attempt, childOf } from "../api.js";
import { Board, EMPTY_FRAME } from "../board/board.js";
import { Hand } from "../board/hand.js";
import { listen } from "../board/input.js";
import { controlButton } from "../controls.js";
import { button, fill, html, part, speak, write } from "../dom.js";
import { prefer, preference } from "../preferences.js";
import { groundOf, prose, t, words } from "../words.js";
import { Card } from "./card.js";
import { MoveList } from "./move-list.js";
import { question } from "./question.js";
import { Seats } from "./seats.js";

const CONFIRMATION_SHOWN = 4_000;
/** After so many milliseconds, a move that has no answer yet says so. */
const SLOW_ANSWER = 500;

/** A position in which nothing can be moved. @param {string} key @param {Frame} frame @returns {Situation} */
export function onlyShown(key, frame) {
  return { key, frame, side: null, choices: [], purpose: "explore", deliver: async () => {} };
}

/** @param {string} key @param {Frame} frame @param {Situation["purpose"]} purpose @param {Situation["deliver"]} deliver @returns {Situation} */
export function toMove(key, frame, purpose, deliver) {
  return {
    key,
    frame,
    side: frame.moves.length > 0 ? frame.turn : null,
    choices: frame.moves,
    purpose,
    deliver,
  };
}

/** A board with all that goes around it, on any screen where pieces move. No part of it ever changes place or size. */
export class Table {
  board = new Board();
  seats = new Seats();
  moves = new MoveList();
  status = html("p", { className: "status", role: "status" });
  /** One button beside the status, for what this position has to offer beyond moving. */
  chip = button("", () => this.chipAction?.act(), { className: "chip", hidden: true });
  /** What a tapped piece belongs to, or else the threats. */
  aside = html("p", { className: "aside" });
  /** The screen's own words. */
  log = html("div", { className: "log" });
  card = new Card();
  questionCard = new Card();
  bar = html("nav", { className: "bar" });
  element = html(
    "div",
    { className: "table" },
    this.seats.above,
    this.board.element,
    this.seats.below,
    html(
      "div",
      { className: "talk" },
      html("div", { className: "headline" }, this.status, this.chip),
      this.aside,
      this.log,
      this.card.element,
      this.questionCard.element,
    ),
    this.moves.element,
    this.bar,
  );

  /** What the status says when nothing has just happened. */
  standing = "";
  /** @type {Pick<Control, "label" | "act"> | null} */
  chipAction = null;
  /** Whose threats are shown, if not those of the side to move. @type {number | null} */
  standpoint = null;
  /** The turns that have led to the position. @type {Step[]} */
  steps = [];
  threats = "";
  /** Whether Threats may be shown. */
  hasAssist = true;
  isZoomed = false;
  questionsAsked = 0;
  nextSaying = 0;
  askingThreats = new AbortController();

  /** @type {Control} */
  flipControl = {
    icon: "flip",
    label: t("flip"),
    act: () => this.turnTo((this.board.quarterTurns + 4 / this.board.frame.sides.length) % 4),
  };
  /** @type {Control} */
  threatsControl = { icon: "threats", label: t("threats"), act: () => this.toggleThreats() };

  /** @param {Stage} stage @param {() => (Control | false | null)[][]} menuItems */
  constructor(stage, menuItems = () => []) {
    this.stage = stage;
    /** @type {Control} */
    this.menuControl = {
      icon: "menu",
      label: t("menu"),
      act: async () => (await import("./tools.js")).showMenu(this, menuItems()),
    };
    const hand = (this.hand = new Hand(onlyShown("", EMPTY_FRAME), {
      changed: (state) => this.showHand(state),
      missed: (from, to) => void this.explainMiss(from, to),
      send: (choice) => void this.send(choice),
      isColored: (square) => groundOf(square) !== undefined,
      confirmsAll: () => preference("confirm") === "on",
    }));
    listen(this.board, {
      position: () => hand.situation.key,
      tap: (aim) => (hand.state.kind === "sending" ? this.say(t("still-sending")) : hand.tap(aim)),
      grab: (aim) => this.grab(aim),
      drop: (aim, isDeliberate) => hand.drop(aim, isDeliberate),
      cancel: () => hand.cancel(),
      point: (square) => this.point(square),
    });
    fill(part("main"), this.element);
  }

  /** Returns the buttons, in order. @param {Control[]} controls */
  setBar(...controls) {
    const buttons = controls.map((control) => controlButton(control, "bare"));
    this.threatsButton = buttons[controls.indexOf(this.threatsControl)];
    fill(this.bar, ...buttons);
    return buttons;
  }

  /** @param {Situation} situation @param {string} standing @param {typeof this.chipAction} chip By default, it is for defecting. */
  show(situation, standing, chip = null) {
    const isNew = situation.key !== this.hand.situation.key;
    const hasNewStanding = standing !== this.standing;
    this.standing = standing;
    if (isNew) this.board.show(situation.frame);
    this.hand.enter(situation);
    if (!isNew && hasNewStanding && this.hand.state.kind === "empty") this.say(standing);
    this.seats.show(situation.frame, this.board.quarterTurns, this.steps);
    const defect =
      this.hand.defections.length > 0 ? { label: t("defect"), act: () => this.hand.beginDefection() } : null;
    this.chipAction = chip ?? defect;
    this.chip.hidden = this.chipAction === null;
    write(this.chip, this.chipAction?.label ?? "");
    Object.assign(this.element.dataset, {
      sides: situation.frame.sides.length,
      purpose: situation.purpose,
      position: situation.key,
    });
    if (isNew) void this.showThreats();
  }

  /** Says something until the hand or the position changes. @param {string} text */
  say(text) {
    clearTimeout(this.nextSaying);
    fill(this.status, ...prose(text));
  }

  /** Changes the status after a while, unless something else is said first. @param {string} text @param {number} millis */
  sayLater(text, millis) {
    this.nextSaying = setTimeout(() => this.say(text), millis);
  }

  /** Says that something is done, and then goes back to how the game stands. @param {string} text */
  confirm(text) {
    this.say(text);
    this.sayLater(this.standing, CONFIRMATION_SHOWN);
  }

  /** @param {HandState} state */
  showHand(state) {
    this.board.showHand(state);
    this.element.dataset.hand = state.kind;
    this.say(this.tipFor(state) ?? this.standing);
    if (state.kind === "sending") this.sayLater(t("still-sending"), SLOW_ANSWER);
    if (state.kind === "holding") {
      const targets = new Set(state.choices.map((choice) => choice.to));
      speak(
        `${t("selected")}: ${words.pieces[this.board.pieceAt(state.square) ?? ""]} ${state.square}. ${[...targets].join(", ")}`,
      );
    }
    const isByKeyboard = this.element.querySelector(":focus-visible") !== null;
    if (state.kind === "choosing") {
      this.questionCard.show(String(++this.questionsAsked), () => question(state, this.hand));
      const answer =
        this.questionCard.element.querySelector(".primary") ??
        this.questionCard.element.querySelector("button");
      if (isByKeyboard && answer instanceof HTMLElement) answer.focus();
    } else if (this.questionCard.key) {
      this.questionCard.hide();
      if (isByKeyboard) this.board.element.focus();
    }
  }

  /** @param {HandState} state */
  tipFor(state) {
    if (state.kind === "premove") return t("premove");
    if (state.kind !== "holding") return null;
    if (state.isDefecting) return t("defect-step");
    return state.choices.some((choice) => choice.kind === "castle") ? t("castle-tip") : null;
  }

  /** @param {Aim} aim */
  grab(aim) {
    const { hand } = this;
    const square = hand.pieceAt(aim);
    const { state } = hand;
    if (!square || state.kind === "sending") return null;
    if (state.kind === "holding" && state.square === square) return { square, wasInHand: true };
    if (state.kind === "holding" && state.isDefecting) return null;
    hand.takeUp(aim);
    return { square, wasInHand: false };
  }

  /** @param {Choice} choice */
  send(choice) {
    const { key, deliver } = this.hand.situation;
    return attempt(
      () => deliver(choice),
      (text) => {
        if (this.hand.situation.key === key) this.hand.release();
        this.say(text);
      },
    );
  }

  /** The server knows which rule stands in the way. Asking it plays nothing. @param {Square} from @param {Square} to */
  async explainMiss(from, to) {
    const { key, frame, purpose } = this.hand.situation;
    if (purpose === "premove") return this.say(t("premove-impossible"));
    const tell = (/** @type {string} */ text) =>
      this.hand.situation.key === key && this.hand.state.kind === "empty" && this.say(text);
    await attempt(() => ask("line", { start: frame.fen, acts: [from + to] }, this.stage.signal), tell);
  }

  /** @param {Square | null} square */
  point(square) {
    const about = this.board.explain(square);
    const isOwned = this.board.frame.sides.some((camp) => camp.owned === this.board.pieceAt(square)?.[0]);
    const isOfInterest = this.board.pieceAt(square)
      ? !isOwned
      : square !== null && groundOf(square) !== undefined;
    fill(this.aside, ...prose(isOfInterest ? about : this.threats));
    const { state } = this.hand;
    return state.kind === "holding" && state.choices.some((choice) => choice.to === square)
      ? `${about} ${t("can-go")}`
      : about;
  }

  /** @param {number} quarterTurns */
  turnTo(quarterTurns) {
    if (quarterTurns === this.board.quarterTurns) return;
    this.board.turnTo(quarterTurns);
    this.board.showHand(this.hand.state);
    this.seats.show(this.board.frame, quarterTurns, this.steps);
    void this.showThreats();
  }

  toggleZoom() {
    this.isZoomed = !this.isZoomed;
    this.board.zoom(this.isZoomed, this.hand.state.kind === "holding" ? this.hand.state.square : null);
  }

  get showsThreats() {
    return this.hasAssist && preference("threats") === "on";
  }

  toggleThreats() {
    prefer("threats", this.showsThreats ? "off" : "on");
    return this.showThreats();
  }

  async showThreats() {
    this.askingThreats.abort();
    const { signal } = (this.askingThreats = childOf(this.stage.signal));
    const { fen, turn } = this.board.frame;
    const tell = (/** @type {string} */ text, /** @type {Note | null} */ note = null) => {
      this.board.annotate("threats", note);
      fill(this.aside, ...prose((this.threats = text)));
    };
    tell("");
    this.threatsButton?.setAttribute("aria-pressed", String(this.showsThreats));
    if (!this.showsThreats || !fen) return;
    const find = async () => {
      const note = /** @type {Note} */ (await ask("threats", { fen, side: this.standpoint ?? turn }, signal));
      tell(note.text, note);
    };
    await attempt(find, (text) => tell(text));
  }
}
