import { ask, attempt, childOf, pause } from "../api.js";
import { button, fill, html, write } from "../dom.js";
import { sideMark, t } from "../words.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */

/** Stepping on within this time asks the engine nothing. */
const SETTLING = 250;
/** The rest of a line is guesswork. */
const LONGEST_LINE = 6;

/** The engine's best lines, and the bar that shows how side 1 stands. */
export class EnginePanel {
  isOn = false;
  thinking = new AbortController();
  lines = html("div", { className: "evaluation", hidden: true });
  figure = html("b");
  level = html("div");
  gauge = html(
    "div",
    { className: "gauge", role: "img" },
    this.level,
    html("span", {}, sideMark(1), this.figure),
  );

  /** @param {AnalysisScreen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {number | null} share Side 1's, if it is known. */
  showShare(share, figure = "", verdict = t("engine-off")) {
    this.gauge.classList.toggle("idle", share === null);
    this.level.style.height = `${100 * (share ?? 0.5)}%`;
    this.gauge.ariaLabel = this.gauge.title = verdict;
    write(this.figure, figure);
  }

  /** @returns {Promise<void>} */
  async evaluate() {
    const { notebook, table, reviewer } = this.screen;
    const { current, start } = notebook;
    this.thinking.abort();
    const { signal } = (this.thinking = childOf(this.screen.signal));
    const isWanted = this.isOn && table.board.frame.moves.length > 0;
    const tell = (/** @type {string} */ text) => fill(this.lines, html("p", { role: "status" }, text));
    const share = reviewer.shareAt(current);
    this.lines.hidden = !this.isOn;
    table.board.annotate("advice", null);
    if (!isWanted) {
      fill(this.lines);
      const percent = `${Math.round(100 * (share ?? 0))}%`;
      return share === null
        ? this.showShare(null)
        : this.showShare(share, percent, t("share-of-point", { percent }));
    }
    const think = async () => {
      if (!current.evaluation) {
        tell(t("thinking"));
        write(this.figure, "…");
        await pause(SETTLING);
        current.evaluation = await ask("engine", { start, acts: current.acts }, signal);
      }
      if (current.evaluation && !signal.aborted) this.show(current.evaluation);
    };
    await attempt(think, async (text, { status }) => {
      if (status === 429) return pause(1000).then(() => (signal.aborted ? undefined : this.evaluate()));
      this.showShare(null);
      tell(text);
    });
  }

  /** @param {EngineView} view */
  show(view) {
    const { screen } = this;
    const { current } = screen.notebook;
    const line = (/** @type {BestLine} */ { score, entries: all }) => {
      const entries = all.slice(0, LONGEST_LINE);
      const moves = entries.map(({ shown, notation, side }, index) =>
        index > 0 && side > 1 ? notation : shown,
      );
      const play = () => screen.run(() => screen.play(current, entries[0].act, entries.slice(1)));
      return button(html("span", {}, score && html("b", {}, score), ` ${moves.join(" ")}`), play);
    };
    this.showShare(view.share, view.score, view.verdict);
    fill(this.lines, html("div", { className: "fresh" }, ...view.lines.map(line)));
    if (screen.table.card.key === "") screen.table.board.annotate("advice", view);
  }
}
