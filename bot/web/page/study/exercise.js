import { ask, attempt } from "../api.js";
import { fill, html, row } from "../dom.js";
import { icon } from "../icons.js";
import { analysisOf, go } from "../route.js";
import { cue } from "../sound.js";
import { stepping } from "../table/move-list.js";
import { Table, onlyShown, toMove } from "../table/table.js";
import { prose, t } from "../words.js";

/**
 * @typedef {object} Judgment
 * @property {"right" | "wrong" | "shown"} outcome "shown" is for a solution that was asked for.
 * @property {Frame} frame
 * @property {string} text
 * @property {Note} [note] Its arrows are drawn.
 * @property {Walkthrough | null} [walkthrough]
 * @property {Child[]} buttons
 */

/** @type {Record<Judgment["outcome"], IconName>} */
const ICONS = { right: "check", wrong: "close", shown: "hint" };

/** The table of a puzzle, a lesson or a second try: it poses a position, and shows how a move there was judged. */
export class ExerciseTable extends Table {
  positionsShown = 0;
  /** The bar's controls while there is a move to find. @type {Control[]} */
  controls = [];
  /** @type {Walkthrough | null} */
  walkthrough = null;
  /** @type {Control} */
  homeControl = { icon: "home", label: t("home"), act: () => go({}) };

  /** @param {Stage} stage */
  constructor(stage) {
    super(stage);
    this.element.classList.add("exercise");
    this.stepControls = stepping((turns) => this.run(() => this.step(turns)), stage.signal);
  }

  /** @param {() => Promise<unknown>} work */
  run(work) {
    return attempt(work, (text) => {
      this.card.hide();
      this.say(text);
    });
  }

  /**
   * @param {Frame} frame
   * @param {{ status: string, task?: string, chip?: Table["chipAction"] }} words
   * @param {(text: string) => Promise<unknown>} judge
   */
  pose(frame, { status, task = "", chip = null }, judge) {
    this.walkthrough = null;
    this.element.dataset.outcome = "";
    this.card.hide();
    this.setBar(this.menuControl, ...this.controls);
    this.show(
      toMove(String(++this.positionsShown), frame, "move", ({ text }) => judge(text)),
      status,
      chip,
    );
    fill(this.log, html("p", {}, ...prose(task)));
  }

  /** @param {Judgment} judgment */
  judged({ outcome, frame, text, note, walkthrough = null, buttons }) {
    const key = String(++this.positionsShown);
    cue(outcome === "right" ? "end" : "capture");
    this.element.dataset.outcome = outcome;
    this.walkthrough = walkthrough;
    this.show(onlyShown(key, frame), "");
    // A wrong move is not to be drawn as the best one.
    if (note) this.board.annotate("advice", outcome === "wrong" ? { ...note, best: null } : note);
    this.card.show(key, () => [
      html(
        "div",
        { className: "judgment" },
        icon(ICONS[outcome]),
        html("p", { role: "status" }, ...prose(text)),
      ),
      row(...buttons),
    ]);
    if (!walkthrough) return;
    /** @type {Control} */
    const analyze = { icon: "search", label: t("analysis"), act: () => this.analyze(walkthrough) };
    this.setBar(this.menuControl, this.homeControl, analyze, ...this.stepControls);
  }

  /** @param {number} turns */
  async step(turns) {
    const { walkthrough } = this;
    if (!walkthrough) return;
    const { start, entries } = walkthrough;
    walkthrough.at = Math.max(0, Math.min(entries.length, walkthrough.at + turns));
    const key = ++this.positionsShown;
    const acts = entries.slice(0, walkthrough.at).map(({ act }) => act);
    const { frame } = /** @type {LineEnd} */ (await ask("line", { start, acts }, this.stage.signal));
    if (key === this.positionsShown) this.show(onlyShown(String(key), frame), "");
  }

  /** @param {Walkthrough} walkthrough */
  analyze({ start, entries, at }) {
    const acts = entries.map(({ act }) => act);
    go({ ...analysisOf(start, acts), turns: String(at), turned: String(this.board.quarterTurns) });
  }
}
