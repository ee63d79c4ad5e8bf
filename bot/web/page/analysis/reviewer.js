import { fill, html } from "../dom.js";
import { Graph } from "../review/graph.js";
import { fetchReview, showReview } from "../review/review.js";
import { prose, t } from "../words.js";
import { MARKS } from "./listing.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */
/** @typedef {import("./tree.js").Branch} Branch */

/** The review of one line of an analysis: its graph, and the marks that it puts on the moves. */
export class Reviewer {
  element = html("div");
  /** The line's positions. @type {Branch[]} */
  positions = [];
  /** @type {number[]} */
  shares = [];
  /** @type {Graph | null} */
  graph = null;
  isBusy = false;

  /** @param {AnalysisScreen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {Branch} branch @returns {number | null} */
  shareAt(branch) {
    return this.shares[this.positions.indexOf(branch)] ?? null;
  }

  /** The graph is shown for as long as its line is part of the analysis. @param {Branch} branch */
  select(branch) {
    const { root } = this.screen.notebook;
    const path = this.positions.at(-1)?.path ?? [];
    this.element.hidden =
      path[0] !== root || path.some((each) => each.parent?.children.includes(each) === false);
    this.graph?.point(this.positions.indexOf(branch));
  }

  /** Reviews the line that goes through the present position, to its end. */
  async review() {
    const { notebook, keeper, table, signal } = this.screen;
    const last = notebook.current.step(Infinity);
    const kept = keeper.stored?.review;
    if (this.isBusy) return;
    this.isBusy = true;
    fill(this.element, html("p", { role: "status" }, t("reviewing")));
    this.element.hidden = false;
    const fetch = async () => {
      if (kept && String(kept.acts) === String(last.acts)) return kept.note;
      await keeper.save();
      return fetchReview("review", { start: notebook.start, acts: last.acts, study: keeper.id }, signal);
    };
    const found = await fetch().finally(() => {
      this.isBusy = false;
      fill(this.element, this.graph?.element);
    });
    if (!notebook.root.all.includes(last)) return;
    const open = (/** @type {number} */ turns) => this.screen.open(this.positions[turns]);
    this.showGraph(last, found);
    this.mark(found.further);
    await this.screen.open(notebook.current);
    const showEntry = (/** @type {FollowUp} */ { note, turns }, /** @type {() => Child[]} */ buttons) =>
      this.screen.run(async () => {
        await open(turns ?? 0);
        table.board.annotate("advice", note);
        table.card.show(`mistake ${turns}`, () => [
          html("p", { role: "status" }, ...prose(note.text)),
          ...buttons(),
        ]);
      });
    await showReview(found, showEntry, (turns) => this.screen.run(() => open(turns)));
  }

  /** Shows the graph of the review that the study has kept, if its line is still there. */
  restore() {
    const { notebook, keeper } = this.screen;
    const kept = keeper.stored?.review;
    const last =
      kept &&
      notebook.root.all.find(
        (branch) => branch.entry?.act === kept.acts.at(-1) && String(branch.acts) === String(kept.acts),
      );
    if (last) this.showGraph(last, kept.note);
  }

  /** @param {Branch} last @param {Note} review */
  showGraph(last, review) {
    const { screen } = this;
    this.positions = last.positions;
    this.shares = review.shares;
    screen.table.element.classList.add("with-graph");
    this.graph = new Graph(review, (turns) => screen.run(() => screen.open(this.positions[turns])));
    fill(this.element, this.graph.element);
  }

  /** A move that the player has judged keeps their mark. @param {FollowUp[]} mistakes */
  mark(mistakes) {
    const marks = mistakes
      .map(({ turns, glyph }) => ({ branch: this.positions[(turns ?? 0) + 1], glyph: glyph ?? "?" }))
      .filter(({ branch }) => !branch.notes.glyphs.some((glyph) => MARKS.includes(glyph)));
    if (marks.length === 0) return;
    this.screen.notebook.note(
      marks.map(({ branch, glyph }) => [branch, { glyphs: [glyph, ...branch.notes.glyphs] }]),
    );
  }
}
