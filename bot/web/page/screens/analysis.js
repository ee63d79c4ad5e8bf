import { keeperAt, placeOf } from "../analysis/address.js";
import { showEditing } from "../analysis/editing.js";
import { EnginePanel } from "../analysis/engine.js";
import { Listing, commentOf } from "../analysis/listing.js";
import { Pen } from "../analysis/pen.js";
import { copyRecord, rename, saveFile, share, showOpening, stopSharing } from "../analysis/records.js";
import { Reviewer } from "../analysis/reviewer.js";
import { playersOf, resultOf } from "../analysis/tree.js";
import { ask, attempt } from "../api.js";
import { button, fill, html, write } from "../dom.js";
import { go, isBackForReview } from "../route.js";
import { inform } from "../sheet.js";
import { keepPlace, loadKit, undoByKeys } from "../study/kit.js";
import { stepping } from "../table/move-list.js";
import { Table, toMove } from "../table/table.js";
import { t } from "../words.js";
import { showNewGame } from "./new-game.js";

/** @typedef {import("../analysis/tree.js").Branch} Branch */
/** @typedef {import("../analysis/keeper.js").Keeper} Keeper */

/** @param {Stage} stage */
export async function show(stage) {
  const [keeper] = await Promise.all([keeperAt(stage), loadKit()]);
  const { start, current } = keeper.notebook;
  current.end = await ask("line", { start, acts: current.acts }, stage.signal);
  const screen = new AnalysisScreen(stage, keeper);
  screen.reviewer.restore();
  await screen.open(current);
  if (isBackForReview()) void screen.run(() => screen.reviewer.review());
}

export class AnalysisScreen {
  positionsShown = 0;
  listedRevision = -1;
  /** The position on the board. @type {Branch | null} */
  shown = null;
  lastRefusal = "";
  saving = html("p", { className: "faint saving", role: "status" });
  comment = html("p", { className: "comment" });
  book = html("div", { className: "book" });

  /** @param {Stage} stage @param {Keeper} keeper */
  constructor(stage, keeper) {
    const { notebook } = keeper;
    const { session, signal, route } = stage;
    this.signal = signal;
    this.notebook = notebook;
    this.keeper = keeper;
    this.mayAskEngine = session !== null;
    keeper.onChange = () =>
      this.shown === notebook.current ? this.showWork() : this.run(() => this.open(notebook.current));
    keeper.onRefusal = (text) =>
      text !== this.lastRefusal && void inform(t("analysis"), (this.lastRefusal = text));
    /** @type {Table} */
    const table = (this.table = new Table(stage, () => this.menuItems()));
    this.listing = new Listing(table.moves.element, (branch) => this.run(() => this.open(branch)));
    /** @type {EnginePanel} */
    this.engine = new EnginePanel(this);
    /** @type {Reviewer} */
    this.reviewer = new Reviewer(this);
    /** @type {Pen} */
    this.pen = new Pen(this);
    const toggleEngine = () => {
      this.engine.isOn = !this.engine.isOn;
      bar[1].setAttribute("aria-pressed", String(this.engine.isOn));
      table.element.classList.toggle("with-engine", this.engine.isOn);
      this.listing.select(notebook.current);
      this.showBook();
      void this.engine.evaluate();
    };
    const bar = table.setBar(
      table.menuControl,
      this.mayAskEngine ? { icon: "graph", label: t("engine"), act: toggleEngine } : table.threatsControl,
      { icon: "edit", label: t("edit"), act: () => showEditing(this) },
      { icon: "undo", label: t("take-back"), act: () => this.undo() },
      ...stepping((steps) => this.run(() => this.open(notebook.current.step(steps))), signal),
    );
    this.undoButton = bar[3];
    undoByKeys(this, signal);
    fill(table.log, this.saving, this.engine.lines, this.reviewer.element, this.comment, this.book);
    if (this.mayAskEngine) table.log.after(this.engine.gauge);
    table.element.classList.add("analysis");
    table.board.turnTo(Number(route.get("turned")) & 3);
  }

  /** @returns {(Control | false)[][]} */
  menuItems() {
    const { session } = this.table.stage;
    const { tags, root, future } = this.notebook;
    const { stored, canKeep, state } = this.keeper;
    const { fen, sides } = this.table.board.frame;
    const running = (/** @type {(screen: AnalysisScreen) => Promise<unknown>} */ work) => () =>
      this.run(() => work(this));
    const details = tags.map(([name, value]) => `${name}: ${value}`).join("\n");
    const mayReview = this.mayAskEngine && root.children.length > 0 && sides.length === 2;
    return [
      [
        { icon: "plus", label: t("open-record"), act: () => showOpening(this) },
        state === "shared" && { icon: "copy", label: t("keep-copy"), act: () => this.keeper.save() },
        canKeep && { icon: "edit", label: t("rename"), act: running(rename) },
        canKeep && { icon: "share", label: t("share"), act: running(share) },
        Boolean(stored?.share) && { icon: "close", label: t("stop-sharing"), act: running(stopSharing) },
        { icon: "download", label: t("save-file"), act: running(saveFile) },
        { icon: "copy", label: t("copy-record"), act: running(copyRecord) },
        mayReview && { icon: "search", label: t("review"), act: running(() => this.reviewer.review()) },
        future.length > 0 && { icon: "again", label: t("redo"), act: () => this.redo() },
        details !== "" && { icon: "person", label: t("details"), act: () => inform(t("details"), details) },
        {
          icon: "edit",
          label: t("editor"),
          act: () => go({ view: "editor", start: fen, turned: this.turned }),
        },
        session !== null && {
          icon: "play",
          label: t("play-on"),
          act: () => showNewGame(false, fen),
        },
        Boolean(stored?.game) && {
          icon: "back",
          label: t("back-to-game"),
          act: () => go({ game: String(stored?.game) }),
        },
      ],
    ];
  }

  get turned() {
    return String(this.table.board.quarterTurns || "");
  }

  async undo() {
    if (this.notebook.past.length === 0) return;
    this.notebook.undo();
    await this.run(() => this.open(this.notebook.current));
    this.table.confirm(t("undone"));
  }

  redo() {
    this.notebook.redo();
    return this.run(() => this.open(this.notebook.current));
  }

  /** @param {string[]} acts @returns {Promise<LineEnd>} */
  describe(acts) {
    return ask("line", { start: this.notebook.start, acts }, this.signal);
  }

  /** Shows all that an edit can change, short of the position. */
  showWork() {
    const { tags, current, revision, past } = this.notebook;
    const { state, stored } = this.keeper;
    write(this.saving, [stored?.title, t(`state-${state}`)].filter(Boolean).join(" · "));
    this.saving.dataset.state = state;
    if (this.listedRevision !== revision) this.listing.show(this.notebook, resultOf(tags));
    this.listedRevision = revision;
    this.listing.select(current);
    if (!this.reviewer.isBusy) this.reviewer.select(current);
    this.undoButton.disabled = past.length === 0;
    this.table.board.showDrawings(current.notes.drawings);
    fill(this.comment, commentOf(current));
    keepPlace({ ...placeOf(this.keeper, this.table.stage.route), turned: this.turned }, this.table.stage);
  }

  /** @param {Branch} branch */
  async open(branch) {
    const { notebook, table } = this;
    notebook.current = this.shown = branch;
    if (table.card.key !== "pen") table.card.hide();
    this.showWork();
    const { frame, news } = (branch.end ??= await this.describe(branch.acts));
    if (notebook.current !== branch) return;
    table.seats.names = playersOf(notebook.tags, frame.sides.length > 2);
    table.show(
      toMove(String(++this.positionsShown), frame, "explore", ({ text }) => this.play(branch, text)),
      news,
    );
    this.showBook();
    void this.engine.evaluate();
    // On a slow line, Forward is then as quick as Back.
    const [next] = branch.children;
    if (next)
      void attempt(
        async () => (next.end ??= await this.describe(next.acts)),
        () => {},
      );
  }

  /**
   * Plays a move, and any forced turns that follow it.
   * @param {Branch} from @param {string} text @param {MoveEntry[]} later The rest of a line, to step through.
   */
  async play(from, text, later = []) {
    /** @type {LineEnd[]} */
    const ends = [];
    const played = () => ends.flatMap(({ last }) => last ?? []);
    for (let next = /** @type {string | null} */ (text); next; next = ends[ends.length - 1].forced)
      ends.push(await this.describe([...from.acts, ...played().map(({ act }) => act), next]));
    const { notebook } = this;
    if (!notebook.root.all.includes(from)) return;
    const branches = notebook.add(from, [...played(), ...later]);
    ends.forEach((end, index) => (branches[index].end = end));
    await this.open(notebook.current === from ? branches[ends.length - 1] : notebook.current);
  }

  showBook() {
    const { current } = this.notebook;
    const book = this.engine.isOn ? [] : (current.end?.book ?? []);
    const entries = book.map(({ act, text }) =>
      button(text, () => this.run(() => this.play(current, act)), { className: "entry" }),
    );
    fill(this.book, book.length > 0 && html("p", { className: "faint" }, t("book")), ...entries);
  }

  /** @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text) => inform(t("analysis"), text));
  }
}
