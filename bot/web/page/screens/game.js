import { Refusal, ask, attempt, once, pause, watchKey } from "../api.js";
import { fill, html } from "../dom.js";
import { offerCard, resultCard } from "../game/cards.js";
import { follow, reportPresence } from "../game/connection.js";
import { History, isOnward } from "../game/history.js";
import { listedMoves, recentLines, recentSteps, toldStep } from "../game/log.js";
import { menuItems, perform } from "../game/menu.js";
import { cueOf, premoveChoices, sideInPlay, standing } from "../game/turn.js";
import { go, isBackForReview } from "../route.js";
import { inform } from "../sheet.js";
import { cue } from "../sound.js";
import { showTurnInTab } from "../tab.js";
import { stepping } from "../table/move-list.js";
import { LOW_TIME } from "../table/seats.js";
import { Table, onlyShown } from "../table/table.js";
import { t } from "../words.js";

/** Another's move is shown at least this many milliseconds after the move before it, for the last few that were missed. */
const PACE = 700;
const MOST_PACED = 3;
const COMMAND_PATIENCE = 8_000;
const FLAG_PAUSE = 3_000;
const TIME_TO_READ = 3_000;

/** @param {Stage} stage */
export async function show(stage) {
  /** @type {GameScreen | undefined} */
  let screen;
  await follow(Number(stage.route.get("game")), stage.signal, (state) =>
    (screen ??= new GameScreen(stage, state)).receive(state),
  );
}

export class GameScreen {
  /** The states that have arrived and are still to be shown. Only the newest is kept. @type {GameState | null} */
  arrived = null;
  isCatchingUp = false;
  /** How many turns lead to the position on the board, or `null` for the present one. @type {number | null} */
  viewed = null;
  /** @type {import("../game/planner.js").Planner | null} */
  planner = null;
  /** @type {{ key: string, content: () => Child[] } | null} */
  advice = null;
  showsResult = true;
  /** Words of the page's own for the log, which stay until the reader's next move. @type {{ text: string, at: number }[]} */
  notices = [];
  /** Which turns the list of moves shows. */
  listed = "";
  lastStepAt = 0;
  lastFlagAt = 0;
  hasWarnedOfTime = false;

  /** @param {Stage} stage @param {GameState} state */
  constructor(stage, state) {
    this.stage = stage;
    /** The state that is shown. */
    this.state = state;
    this.history = new History(state.frame);
    const table = (this.table = new Table(stage, () => menuItems(this)));
    /** @type {Control} */
    const hint = { icon: "hint", label: t("hint"), act: () => this.advise("hint") };
    /** @type {Control} */
    const undo = { icon: "undo", label: t("undo"), act: () => perform(this, "undo") };
    const [back, forward] = stepping(
      (turns) => this.view((this.viewed ?? this.state.turns) + turns),
      stage.signal,
    );
    const bar = table.setBar(
      table.menuControl,
      state.isSolo ? hint : state.hasAssist ? table.threatsControl : table.flipControl,
      state.own.length > 0 ? undo : table.flipControl,
      back,
      forward,
    );
    this.enableControls = () => {
      const { actions, isSolo, own, turns } = this.state;
      bar[1].disabled = isSolo && !actions.includes("hint");
      bar[2].disabled = own.length > 0 && !actions.includes("undo");
      bar[3].disabled = (this.viewed ?? turns) === 0;
      bar[4].disabled = this.viewed === null;
    };
    table.hasAssist = state.hasAssist;
    table.log.setAttribute("role", "log");
    table.seats.showPlayers(state);
    this.faceOwnSide();
    table.show(onlyShown("loading", state.frame), "");
    const ticking = setInterval(() => this.tick(), 200);
    stage.signal.addEventListener("abort", () => clearInterval(ticking));
    if (state.own.length > 0 && state.isLive && !state.isVoter) reportPresence(state.id, stage.signal);
  }

  /** @param {string} text */
  notify(text) {
    this.notices.push({ text, at: performance.now() });
  }

  faceOwnSide() {
    const { frame, own } = this.state;
    this.table.standpoint = own.length === 1 ? own[0] : null;
    this.table.turnTo(frame.sides[(own[0] ?? 1) - 1].quarterTurns);
  }

  /** The clocks follow at once. The board follows in order, and at its own pace. @param {GameState} state */
  receive(state) {
    this.arrived = state;
    this.table.seats.showPlayers(state);
    if (this.isCatchingUp) return;
    this.isCatchingUp = true;
    void this.run(() => this.catchUp());
  }

  async catchUp() {
    try {
      for (let next = this.arrived; next; next = this.arrived) {
        this.arrived = null;
        await this.history.catchUp(next, this.stage.signal);
        // If the history is already further, the state for that is on its way.
        if (this.history.revision === next.revision) await this.advance(next);
      }
    } finally {
      // With no await since the last look at `arrived`, or a state could come in between and never be shown.
      this.isCatchingUp = false;
    }
  }

  /** @param {GameState} next */
  async advance(next) {
    const before = this.state;
    const added = this.history.steps.slice(before.turns);
    if (next.turns > before.turns) await this.playThrough(added.slice(-MOST_PACED), next);
    const { state: hand } = this.table.hand;
    this.state = next;
    if (next.own[0] !== before.own[0]) this.faceOwnSide();
    if (added.some((step) => next.own.includes(step.side)))
      this.notices = this.notices.filter(({ at }) => performance.now() - at < TIME_TO_READ);
    if (next.serverRun !== before.serverRun && next.isLive && next.seats[0].millisLeft !== null)
      this.notify(t("time-given-back"));
    if (next.revision !== before.revision) {
      this.advice = null;
      if (!next.isLive || (this.viewed ?? 0) >= next.turns) this.viewed = null;
      if (hand.kind === "sending" && !this.planner && added[0]?.act !== hand.choice.text)
        this.notify(t("move-overtaken"));
    }
    if (before.isLive && !next.isLive) cue("end");
    if (next.wantingRematch.length > before.wantingRematch.length) this.showsResult = true;
    const isOthersOnly = isOnward(before, next) && !added.some((step) => next.own.includes(step.side));
    if (hand.kind === "holding" && !isOthersOnly) this.table.hand.cancel();
    this.draw();
    if (hand.kind === "premove" && next.revision !== before.revision)
      this.carryPremove(hand.choice, isOthersOnly);
    if (isBackForReview() && !next.isLive) void this.advise("review");
    if (next.rematch !== before.rematch) await this.followRematch();
  }

  /** Shows each of the new turns for a moment, but for the last, which the state itself will show.
   * @param {Step[]} steps @param {GameState} next */
  async playThrough(steps, next) {
    const { table, history } = this;
    // A player who has a move in hand is not kept waiting, as their clock is running.
    const hasMoveInHand = () => ["holding", "premove"].includes(table.hand.state.kind);
    const isHurried = () =>
      document.hidden ||
      hasMoveInHand() ||
      next.own.some((side) => (table.seats.timeLeft(side) ?? Infinity) < LOW_TIME);
    for (const [index, step] of steps.entries()) {
      while (performance.now() < this.lastStepAt + PACE && !next.own.includes(step.side) && !isHurried())
        await pause(20);
      this.lastStepAt = performance.now();
      cue(cueOf(step));
      const turns = next.turns - (steps.length - 1 - index);
      if (turns === next.turns || this.viewed !== null || this.planner || hasMoveInHand()) continue;
      table.show(onlyShown(`passing ${turns}`, history.frameAt(turns)), "");
      this.drawLog(recentLines(next, history.steps.slice(0, turns)));
    }
  }

  /** @param {Choice} premove @param {boolean} stands Whether only other players have moved since it was set. */
  carryPremove(premove, stands) {
    const { hand } = this.table;
    const choice = stands && hand.situation.choices.find(({ text }) => text === premove.text);
    if (choice && !(choice.risky && hand.situation.purpose === "move")) return hand.play(choice);
    if (!this.state.isLive) return;
    this.notify(t("premove-dropped"));
    this.draw();
  }

  draw() {
    const { state, table, history } = this;
    const turns = this.viewed ?? state.turns;
    showTurnInTab(sideInPlay(state) === state.frame.turn && !state.isPaused);
    this.enableControls();
    table.steps = history.steps.slice(0, turns);
    const listed = `${history.revision} ${turns}`;
    if (listed !== this.listed)
      table.moves.show(listedMoves(history.steps, turns, (wanted) => this.view(wanted)));
    this.listed = listed;
    if (this.planner) return this.planner.draw();
    if (this.viewed === null) {
      table.show(this.present(), standing(state), this.chip());
      table.board.showEarlier(
        recentSteps(state, table.steps)
          .slice(0, -1)
          .filter((step) => !state.own.includes(step.side)),
      );
      const awaited = state.offers
        .filter((offer) => !offer.canAnswer && state.own.length > 0)
        .map((offer) => t(`awaiting-${offer.kind}`));
      this.drawLog([
        ...recentLines(state, table.steps),
        ...[...this.notices.map(({ text }) => text), ...awaited].map((text) =>
          html("p", {}, html("b", {}, text)),
        ),
      ]);
    } else {
      table.show(onlyShown(`past ${turns}`, history.frameAt(turns)), t("past"), {
        label: t("to-present"),
        act: () => this.view(Infinity),
      });
      this.drawLog(table.steps.slice(-1).map(toldStep));
    }
    this.drawCard();
  }

  /** @param {HTMLElement[]} lines */
  drawLog(lines) {
    const { log } = this.table;
    // Lines that are there already stay, so that a screen reader tells only the new ones.
    const isKept = [...log.children].every((line, index) => line.textContent === lines[index]?.textContent);
    if (isKept) log.append(...lines.slice(log.children.length));
    else fill(log, ...lines);
    log.scrollTop = log.scrollHeight;
  }

  drawCard() {
    const { offers, result, wantingRematch, rematch, remarks } = this.state;
    const { card } = this.table;
    const offer = offers.find(({ canAnswer }) => canAnswer);
    if (offer) card.show(offer.text + offer.made, () => offerCard(this, offer));
    else if (this.advice) card.show(this.advice.key, this.advice.content);
    else if (result && this.showsResult && this.viewed === null)
      card.show(`result ${wantingRematch} ${rematch} ${remarks.at(-1)?.id}`, () => resultCard(this, result));
    else card.hide();
  }

  /** @returns {Situation} */
  present() {
    const { frame, revision, premoves, isPaused } = this.state;
    const side = sideInPlay(this.state);
    if (side === null || isPaused || (this.state.isVoter && side !== frame.turn))
      return onlyShown(`still ${revision}`, frame);
    const deliver = (/** @type {Choice} */ { text, risky }) =>
      this.send({ command: "move", text, risked: risky ?? false }, revision);
    const isOwnTurn = side === frame.turn;
    return {
      key: `revision ${revision}`,
      frame,
      side,
      choices: isOwnTurn ? frame.moves : premoveChoices(premoves),
      purpose: isOwnTurn ? "move" : "premove",
      deliver,
    };
  }

  chip() {
    const { actions, alsoWaiting, result, frame } = this.state;
    if (actions.includes("ready") && this.state.beginBy !== null)
      return { label: t("ready"), act: () => this.command({ command: "ready" }) };
    if (actions.includes("swap")) return { label: t("swap"), act: () => perform(this, "swap") };
    if (alsoWaiting && sideInPlay(this.state) !== frame.turn)
      return { label: t("next-waiting"), act: () => go({ game: String(alsoWaiting) }) };
    return (
      result && {
        label: t("result"),
        act: () => {
          this.showsResult = true;
          this.draw();
        },
      }
    );
  }

  /** @param {number} turns */
  view(turns) {
    if (this.planner || this.table.hand.state.kind === "sending") return;
    const wanted = turns < this.state.turns && this.state.turns > 0 ? Math.max(0, turns) : null;
    if (wanted !== this.viewed && this.table.hand.state.kind === "premove") this.notify(t("premove-dropped"));
    // A mistake's words and arrows are about one position.
    if (wanted !== this.viewed && this.advice?.key.startsWith("mistake")) {
      this.advice = null;
      this.table.board.annotate("advice", null);
    }
    this.viewed = wanted;
    this.draw();
  }

  /** @param {GameCommand} command @param {number} revision That of the position, or of the offer, that it is meant for. */
  async send(command, revision) {
    try {
      const { game, voted } = /** @type {CommandResult} */ (
        await ask(`games/${this.state.id}`, { revision, ...command }, this.stage.signal, COMMAND_PATIENCE)
      );
      if (voted) this.table.hand.release();
      if (voted) this.table.say(voted);
      if (command.command === "block") this.table.confirm(t("blocked"));
      if (game) go({ game: String(game), watch: watchKey() });
    } catch (error) {
      // A move that meets a newer revision was sent twice, or overtaken. The next state shows which.
      if (!(command.command === "move" && error instanceof Refusal && error.status === 409)) throw error;
    }
  }

  /** @param {GameCommand} command */
  command(command, revision = (this.table.seats.game ?? this.state).revision) {
    return once(JSON.stringify(command), () => this.run(() => this.send(command, revision)));
  }

  followRematch() {
    return this.run(async () => {
      const { game } = /** @type {CommandResult} */ (
        await ask(`games/${this.state.id}/rematch`, {}, this.stage.signal)
      );
      go({ game: String(game), watch: watchKey() });
    });
  }

  /** @param {"hint" | "review"} kind */
  advise(kind) {
    return this.run(async () => (await import("../game/advice.js")).advise(this, kind));
  }

  /** A card would hide the status, so then a refusal gets a sheet. @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text) => (this.table.card.key ? inform(t("title"), text) : this.table.say(text)));
  }

  tick() {
    const { seats } = this.table;
    const { own, isLive, frame } = seats.game ?? this.state;
    seats.tick();
    const left = isLive && own.length > 0 ? (seats.timeLeft(frame.turn) ?? Infinity) : Infinity;
    if (own.includes(frame.turn)) {
      if (left < LOW_TIME && !this.hasWarnedOfTime) cue("lowTime");
      this.hasWarnedOfTime = left < LOW_TIME;
    }
    if (
      left > 0 ||
      document.body.classList.contains("offline") ||
      performance.now() - this.lastFlagAt < FLAG_PAUSE
    )
      return;
    this.lastFlagAt = performance.now();
    void this.command({ command: "flag" });
  }
}
