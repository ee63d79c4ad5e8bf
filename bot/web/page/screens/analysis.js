import { Branch } from "../analysis/tree.js";
import { ask, attempt, childOf, pause } from "../api.js";
import { copy } from "../clipboard.js";
import { primaryButton } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { fetchReview, showReview } from "../review/review.js";
import { analysisOf, go, hrefOf, isBackForReview } from "../route.js";
import { sheet } from "../sheet.js";
import { stepping } from "../table/move-list.js";
import { Table, toMove } from "../table/table.js";
import { prose, t } from "../words.js";
import { showNewGame } from "./new-game.js";

/** Stepping on within this time asks the engine nothing. */
const SETTLING = 250;

/** @param {Stage} stage */
export async function show(stage) {
  const start = stage.route.get("start") ?? "";
  const acts = stage.route.get("acts") ?? "";
  /** @type {MoveList} */
  const routed = acts
    ? await ask("read", { text: `${start && `[FEN "${start}"]`}\n${acts}` }, stage.signal)
    : { start, entries: [] };
  const opening = stage.route.has("of") && stage.session?.opening;
  const screen = new AnalysisScreen(stage);
  await screen.load(opening || routed, history.state ?? []);
  if (isBackForReview()) void screen.review();
}

class AnalysisScreen {
  start = "";
  root = new Branch(null, null);
  current = this.root;
  hasEngine = false;
  thinking = new AbortController();
  positionsShown = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    const { session, signal } = stage;
    this.signal = signal;
    const fen = () => this.current.end?.frame.fen ?? "";
    const copying = (/** @type {string} */ text, /** @type {string} */ done) => async () =>
      (await copy(text)) && this.table.say(done);
    const table = (this.table = new Table(stage, () => [
      [
        { icon: "download", label: t("paste"), act: () => this.paste() },
        { icon: "copy", label: t("copy-record"), act: copying(this.current.end?.record ?? "", t("copied")) },
        { icon: "share", label: t("share"), act: copying(location.href, t("shared")) },
        session &&
          !session.isSharedLink &&
          this.root.children.length > 0 &&
          this.table.board.frame.sides.length === 2 && {
            icon: "search",
            label: t("review"),
            act: () => this.review(),
          },
        { icon: "edit", label: t("editor"), act: () => go({ view: "editor", start: fen() }) },
        this.current.parent && {
          icon: "close",
          label: t("delete-line"),
          act: () => this.run(() => this.open(this.current.remove())),
        },
        Boolean(session?.home || session?.isSignedIn) && {
          icon: "play",
          label: t("play-on"),
          act: () => showNewGame(false, fen()),
        },
        session?.game
          ? { icon: "back", label: t("back-to-game"), act: () => go({ game: String(session.game) }) }
          : null,
      ],
    ]));
    const toggleEngine = () => {
      this.hasEngine = !this.hasEngine;
      bar[1].setAttribute("aria-pressed", String(this.hasEngine));
      void this.evaluate();
    };
    /** @type {Control} */
    const engine = { icon: "graph", label: t("engine"), act: toggleEngine };
    const steps = stepping((turns) => this.run(() => this.open(this.current.step(turns))), signal);
    const bar = table.setBar(
      table.menuControl,
      session && !session.isSharedLink ? engine : table.threatsControl,
      table.flipControl,
      ...steps,
    );
    table.element.classList.add("analysis");
  }

  /** @param {MoveList} line @param {MoveEntry[][]} variations Those from before a reload. */
  async load({ start, entries }, variations = []) {
    this.start = start;
    this.root = new Branch(null, null);
    variations.forEach((variation) => this.root.along(variation));
    await this.open(this.root.along(entries));
  }

  /** @param {string[]} acts @returns {Promise<LineEnd>} */
  describe(acts) {
    return ask("line", { start: this.start, acts }, this.signal);
  }

  /** @param {Branch} branch */
  async open(branch) {
    this.current = branch;
    this.table.card.hide();
    this.table.moves.show(this.root.listing(branch, (chosen) => this.run(() => this.open(chosen))));
    const { frame, news } = (branch.end ??= await this.describe(branch.acts));
    if (this.current !== branch) return;
    this.table.show(
      toMove(String(++this.positionsShown), frame, "explore", (choice) => this.play(branch, choice.text)),
      news,
    );
    history.replaceState(this.root.lines, "", hrefOf(analysisOf(this.start, branch.acts)));
    void this.evaluate();
  }

  /** Also plays any forced turns that follow. @param {Branch} branch @param {string} text */
  async play(branch, text) {
    for (let next = /** @type {string | null} */ (text); next; next = branch.end?.forced ?? null) {
      const end = await this.describe([...branch.acts, next]);
      branch = branch.child(/** @type {MoveEntry} */ (end.last));
      branch.end = end;
    }
    await this.open(branch);
  }

  async evaluate() {
    this.thinking.abort();
    const { signal } = (this.thinking = childOf(this.signal));
    const { board, log } = this.table;
    const isWanted = this.hasEngine && board.frame.moves.length > 0;
    const tell = (/** @type {string} */ text) =>
      fill(log, html("p", { className: "evaluation", role: "status" }, ...prose(text)));
    board.annotate("advice", null);
    if (!isWanted) return this.showBook();
    tell(t("thinking"));
    const think = async () => {
      await pause(SETTLING);
      const note = /** @type {Note} */ (
        await ask("engine", { start: this.start, acts: this.current.acts }, signal)
      );
      board.annotate("advice", note);
      tell(note.text);
    };
    await attempt(think, (text, { status }) =>
      status === 429 ? pause(1000).then(() => (signal.aborted ? undefined : this.evaluate())) : tell(text),
    );
  }

  showBook() {
    const branch = this.current;
    const book = branch.end?.book ?? [];
    const entries = book.map(({ act, text }) =>
      button(text, () => this.run(() => this.play(branch, act)), { className: "entry" }),
    );
    fill(this.table.log, book.length > 0 && html("p", { className: "faint" }, t("book")), ...entries);
  }

  /** Reviews the line that goes through the present position, to its end. */
  review() {
    const last = this.current.step(Infinity);
    const showEntry = (/** @type {FollowUp} */ { note, turns }, /** @type {() => Child[]} */ buttons) =>
      this.run(async () => {
        await this.open(last.step((turns ?? 0) - last.acts.length));
        this.table.board.annotate("advice", note);
        this.table.card.show(`mistake ${turns}`, () => [
          html("p", { role: "status" }, ...prose(note.text)),
          ...buttons(),
        ]);
      });
    return this.run(async () => {
      this.table.say(t("thinking"));
      const found = await fetchReview("review", { start: this.start, acts: last.acts }, this.signal);
      this.table.say(this.table.standing);
      await showReview(found, showEntry);
    });
  }

  paste() {
    const field = html("textarea", { rows: 6, ariaLabel: t("paste-here") });
    const problem = html("p", { role: "alert" });
    return sheet(t("paste-here"), (close) => {
      const load = async () => {
        await this.load(await ask("read", { text: field.value }, this.signal));
        close(null);
      };
      return [
        field,
        problem,
        row(primaryButton(t("load"), () => attempt(load, (text) => fill(problem, text)))),
      ];
    });
  }

  /** @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text) => this.table.say(text));
  }
}
