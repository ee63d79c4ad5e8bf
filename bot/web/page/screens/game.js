import { ask, attempt } from "../api.js";
import { confirmed } from "../dialog.js";
import { button, fill, html, row } from "../dom.js";
import { follow, reportPresence } from "../game/connection.js";
import { History } from "../game/history.js";
import { Planner } from "../game/planner.js";
import { analysisOf, go } from "../route.js";
import { Stepper, moveButton } from "../stepper.js";
import { showTurnInTab } from "../tab.js";
import { Table } from "../table.js";
import { t } from "../words.js";

/** @param {Stage} stage @param {number} id */
export async function showGame({ signal }, id) {
  /** @type {GameScreen | undefined} */
  let screen;
  await follow(id, signal, (state) => (screen ??= new GameScreen(state, signal)).update(state));
}

class GameScreen {
  table = new Table((text, risked) => this.play(text, risked));
  history = new History();
  planner = new Planner(
    this.table,
    (deed) => this.send(deed),
    () => this.showPresent(),
  );
  news = html("p", { className: "news", role: "log" });
  offers = html("div", { className: "stack" });
  controls = html("div", { className: "stack" });
  note = html("div", { className: "stack", role: "status" });
  /** How many turns lead to the position on the board; `null` for the present one. @type {number | null} */
  viewed = null;
  lastFlag = 0;

  /** @param {GameState} state @param {AbortSignal} signal */
  constructor(state, signal) {
    this.state = state;
    this.signal = signal;
    this.stepper = new Stepper((turns) => this.view((this.viewed ?? this.state.turns) + turns), signal);
    fill(this.table.notices, this.planner.draft, this.offers, this.note, this.news);
    fill(this.table.panel, this.controls, this.planner.element, this.stepper.arrows, this.stepper.list);
    this.table.typing.hidden = state.own.length === 0;
    const ticking = setInterval(() => this.tick(), 200);
    signal.addEventListener("abort", () => clearInterval(ticking));
    if (state.own.length > 0 && state.isLive) reportPresence(state.id, signal);
  }

  /** @param {GameState} state */
  update(state) {
    const [before, { table }] = [this.state, this];
    const isFirst = table.board.frame.fen === "";
    this.state = state;
    table.seats.players = state.seats;
    table.seats.running =
      state.isLive && !state.isPaused ? { side: state.frame.turn, since: performance.now() } : null;
    table.standpoint = state.own.length === 1 ? state.own[0] : null;
    // After a swap one has the other side.
    if (isFirst || state.own[0] !== before.own[0])
      table.board.turnTo(state.frame.sides[(state.own[0] ?? 1) - 1].quarterTurns);
    if (state.revision !== before.revision) {
      this.planner.line = null;
      fill(this.note);
      if (this.viewed !== null && this.viewed >= state.turns) this.viewed = null;
    }
    // A position that is merely sent again is not to disturb the piece in hand.
    if (this.viewed === null && !this.planner.line && (isFirst || state.revision !== before.revision))
      this.showPresent();
    else table.seats.show(table.board.frame, table.board.quarterTurns);
    this.news.classList.toggle("status", !state.isLive);
    if (this.news.textContent !== state.news) fill(this.news, state.news);
    showTurnInTab(state.isLive && state.own.includes(state.frame.turn));
    this.showControls();
    void this.run(() => this.history.catchUp(state, this.signal).then(() => this.showMoves()));
  }

  showPresent() {
    const { frame, own, isLive, actions } = this.state;
    const playing = own.filter((side) => isLive && frame.sides[side - 1].state !== "left");
    const isOwnTurn = playing.includes(frame.turn);
    this.viewed = null;
    this.table.mover.isInEarnest = true;
    const whose =
      own.length === 1 ? t("your-move") : `${this.state.seats[frame.turn - 1].name}: ${t("to-move")}`;
    const standing = isOwnTurn ? whose : own.length === 0 ? t("watching") : "";
    this.table.say(actions.includes("swap") ? t("swap-tip") : standing);
    this.table.show(frame, isOwnTurn ? frame.turn : (playing[0] ?? null));
    this.planner.show(this.state);
  }

  showControls() {
    const { offers, actions } = this.state;
    const offer = (/** @type {Offer} */ { kind, made, text, canAnswer }) => {
      // It appears under a finger that was on its way to something else.
      const answer = async (/** @type {boolean} */ accept) => {
        if (accept && kind === "draw" && !(await confirmed(t("draw-question")))) return;
        await this.send({ deed: `answer-${kind}`, made, accept });
      };
      const buttons = row(
        button(t("accept"), () => answer(true), { className: "primary" }),
        button(t("decline"), () => answer(false)),
      );
      return html(
        "div",
        { className: "offer stack", role: "alert" },
        html("p", {}, text),
        canAnswer && buttons,
      );
    };
    const isUrged = (/** @type {string} */ action) => ["swap", "rematch", "next-game"].includes(action);
    const buttons = actions.map((action) =>
      button(t(action), () => this.act(action), { className: isUrged(action) ? "primary" : "" }),
    );
    const analyze = () => go(analysisOf(this.history.start, this.history.acts(this.viewed ?? Infinity)));
    fill(this.offers, ...offers.map(offer));
    fill(this.controls, row(...buttons, button(t("analysis"), analyze)));
    this.planner.show(this.state);
  }

  showMoves() {
    const current = this.viewed ?? this.history.entries.length;
    this.stepper.show(
      this.history.entries.map((entry, index) =>
        moveButton(entry, index + 1 === current, () => this.view(index + 1)),
      ),
    );
  }

  /** @param {number} wanted */
  async view(wanted) {
    const turns = Math.max(0, wanted);
    this.planner.line = null;
    this.viewed = turns < this.state.turns ? turns : null;
    this.showMoves();
    if (this.viewed === null) return this.showPresent();
    await this.run(async () => {
      const line = { start: this.history.start, acts: this.history.acts(turns) };
      const end = /** @type {LineEnd} */ (await ask("line", line, this.signal));
      if (this.viewed !== turns) return;
      this.table.show(end.frame, null);
      this.table.say(this.state.isLive ? `${end.news}\n${t("past")}` : end.news);
    });
  }

  /** @param {string} text @param {boolean} risked */
  play(text, risked) {
    if (this.planner.line) return this.run(() => this.planner.extend(this.state, [text]));
    return this.viewed === null ? this.send({ deed: "move", text, risked }) : this.table.say(t("past"));
  }

  /** @param {string} action */
  async act(action) {
    if (action === "hint" || action === "review") return this.study(action);
    const isAlone = this.state.own.length > 1;
    const question = {
      resign: this.state.resignQuestion,
      abort: t("abort-question"),
      draw: isAlone && t("draw-question"),
    }[action];
    if (question && !(await confirmed(question))) return;
    return this.send({ deed: { "claim-draw": "draw", "next-game": "rematch" }[action] ?? action });
  }

  /** @param {object} deed @returns {Promise<void>} */
  send(deed) {
    return this.run(async () => {
      const { id, revision } = this.state;
      const done = /** @type {CommandResult} */ (
        await ask(`games/${id}`, { revision, ...deed }, this.signal)
      );
      if (done.game) go({ game: String(done.game), key: done.key ?? "" });
      if (done.warning && (await confirmed(done.warning)))
        await this.send({ revision, deed: "move", text: done.risky, risked: true });
    });
  }

  /** @param {"hint" | "review"} kind */
  async study(kind) {
    const { id, revision } = this.state;
    fill(this.note, t("thinking"));
    const show = async () => {
      const note = /** @type {Note} */ (await ask(`games/${id}/${kind}`, {}, this.signal));
      if (revision !== this.state.revision) return;
      const tell = (/** @type {Note} */ told) => {
        this.table.board.annotate("advice", told);
        fill(text, told.text);
      };
      const open = (/** @type {Note["further"][0]} */ further) =>
        button(further.label, async () => {
          await this.view(further.turns ?? Infinity);
          tell(further.note);
        });
      const text = html("p");
      await this.view(Infinity);
      tell(note);
      fill(
        this.note,
        row(...note.further.map(open)),
        text,
        note.picture && html("img", { src: note.picture[0], alt: note.picture[1] }),
      );
    };
    await attempt(show, (text, { status }) => fill(this.note, status !== 409 && text));
  }

  /** A wish that met a newer revision was sent twice, or overtaken. The board shows which. @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text, { status }) =>
      this.table.refuse(status === 409 ? (this.table.status.textContent ?? "") : text),
    );
  }

  tick() {
    if (!this.table.seats.tick() || this.state.own.length === 0 || performance.now() - this.lastFlag < 3000)
      return;
    this.lastFlag = performance.now();
    void this.send({ deed: "flag" });
  }
}
