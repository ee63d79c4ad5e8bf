import { Branch } from "../analysis/tree.js";
import { ask, attempt, pause } from "../api.js";
import { dialog } from "../dialog.js";
import { button, fill, html, row, toggle } from "../dom.js";
import { analysisOf, go, hrefOf } from "../route.js";
import { Stepper } from "../stepper.js";
import { Table } from "../table.js";
import { t } from "../words.js";
import { newGameForm } from "./new-game.js";

/** Stepping on within this time asks the engine nothing. */
const SETTLING = 250;

/** @param {Stage} stage @param {MoveList | null} opening */
export async function showAnalysis(stage, opening) {
  const [start, acts] = [stage.route.get("start") ?? "", stage.route.get("acts") ?? ""];
  const text = `${start && `[FEN "${start}"]`}\n${acts}`;
  /** @type {MoveList} */
  const routed = acts ? await ask("read", { text }, stage.signal) : { start, entries: [] };
  await new AnalysisScreen(stage).load(opening ?? routed, history.state ?? []);
}

class AnalysisScreen {
  table = new Table((text) => this.run(() => this.play(text)));
  evaluation = html("p", { className: "evaluation", role: "status" });
  start = "";
  root = new Branch(null, null);
  current = this.root;
  hasEngine = false;
  thinking = new AbortController();

  /** @param {Stage} stage */
  constructor({ session, signal }) {
    this.signal = signal;
    this.stepper = new Stepper((turns) => this.run(() => this.open(this.current.step(turns))), signal);
    const engine = toggle(t("engine"), false, (isOn) => {
      this.hasEngine = isOn;
      void this.evaluate();
    });
    const fen = () => this.current.end?.frame.fen ?? "";
    const playOn = () =>
      dialog(t("play-on"), (close) => [newGameForm(false, fen()), button(t("cancel"), () => close(null))]);
    fill(this.table.notices, this.stepper.arrows, this.evaluation);
    fill(
      this.table.panel,
      this.stepper.list,
      !session && html("p", { className: "faint" }, t("no-link")),
      session &&
        row(
          engine,
          session.home && button(t("play-on"), playOn),
          session.game ? button(t("back-to-game"), () => go({})) : null,
        ),
      row(
        button(t("paste"), () => this.paste()),
        button(t("copy-position"), () => this.copy(fen(), t("copied"))),
        button(t("copy-record"), () => this.copy(this.current.end?.record ?? "", t("copied"))),
        button(t("share"), () => this.copy(location.href, t("shared"))),
        button(t("editor"), () => go({ view: "editor", start: fen() })),
        button(t("delete-line"), () => this.run(() => this.open(this.current.remove()))),
      ),
    );
  }

  /** @param {MoveList} line @param {MoveEntry[][]} variations Those from before a reload. */
  async load({ start, entries }, variations = []) {
    [this.start, this.root] = [start, new Branch(null, null)];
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
    this.stepper.show(this.root.listing(branch, (chosen) => this.run(() => this.open(chosen))));
    const { frame, news } = (branch.end ??= await this.describe(branch.acts));
    if (this.current !== branch) return;
    this.table.show(frame, frame.turn);
    this.table.say(news);
    history.replaceState(this.root.lines, "", hrefOf(analysisOf(this.start, branch.acts)));
    void this.evaluate();
  }

  /** With any forced turns that follow. @param {string} text */
  async play(text) {
    let branch = this.current;
    for (let next = /** @type {string | null} */ (text); next; next = branch.end?.forced ?? null) {
      const end = await this.describe([...branch.acts, next]);
      branch = branch.child(/** @type {MoveEntry} */ (end.last));
      branch.end = end;
    }
    await this.open(branch);
  }

  async evaluate() {
    this.thinking.abort();
    this.thinking = new AbortController();
    const signal = AbortSignal.any([this.thinking.signal, this.signal]);
    const isWanted = this.hasEngine && this.table.board.frame.moves.length > 0;
    this.table.board.annotate("advice", null);
    fill(this.evaluation, isWanted && t("thinking"));
    if (!isWanted) return;
    const show = async () => {
      await pause(SETTLING);
      const note = /** @type {Note} */ (
        await ask("engine", { start: this.start, acts: this.current.acts }, signal)
      );
      this.table.board.annotate("advice", note);
      fill(this.evaluation, note.text);
    };
    await attempt(show, (text, { status }) => {
      if (status === 429) void pause(1000).then(() => (signal.aborted ? undefined : this.evaluate()));
      else fill(this.evaluation, text);
    });
  }

  paste() {
    const [field, problem] = [
      html("textarea", { rows: 6, ariaLabel: t("paste-here") }),
      html("p", { role: "alert" }),
    ];
    return dialog(t("paste-here"), (close) => {
      const load = async () => {
        await this.load(await ask("read", { text: field.value }, this.signal));
        close(null);
      };
      return [
        html("p", {}, t("paste-here")),
        field,
        problem,
        row(
          button(t("load"), () => attempt(load, (text) => fill(problem, text)), { className: "primary" }),
          button(t("cancel"), () => close(null)),
        ),
      ];
    });
  }

  /** Without HTTPS a page has no clipboard, and then the text is shown to copy by hand. @param {string} text @param {string} done */
  async copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      this.table.say(done);
    } catch {
      await dialog(t("share"), (close) => [
        html("textarea", { rows: 6, value: text, readOnly: true }),
        button(t("close"), () => close(null)),
      ]);
    }
  }

  /** @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text) => this.table.refuse(text));
  }
}
