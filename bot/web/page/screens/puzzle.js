import { ask, attempt } from "../api.js";
import { button, fill, html, row } from "../dom.js";
import { Table } from "../table.js";
import { t } from "../words.js";

/** @param {Stage} stage */
export async function showPuzzle({ route, signal }) {
  const [text, onward] = [html("p", { role: "status" }), html("div")];
  const draw = () => /** @type {Promise<Puzzle>} */ (ask("puzzles", { theme: route.get("puzzle") }, signal));
  let puzzle = await draw();

  const run = (/** @type {() => Promise<unknown>} */ work) =>
    attempt(work, (refusal) => table.refuse(refusal));
  const solution = () => button(t("solution"), () => run(() => answer(null)));
  const pose = (/** @type {Puzzle} */ posed) => {
    puzzle = posed;
    table.board.turnTo(posed.frame.sides[posed.frame.turn - 1].quarterTurns);
    table.show(posed.frame, posed.frame.turn);
    fill(text, posed.task);
    fill(onward, row(solution()));
  };
  /** @param {string | null} tried With none, it gives up. */
  const answer = async (tried) => {
    /** @type {PuzzleVerdict} */
    const verdict = await ask(`puzzles/${puzzle.id}`, { step: puzzle.step, text: tried }, signal);
    if ("next" in verdict) return pose(verdict.next);
    table.show(verdict.frame, null);
    table.board.annotate("advice", verdict.note);
    fill(text, verdict.note.text);
    const next = button(t("next-puzzle"), () => run(() => draw().then(pose)), {
      className: verdict.isOver ? "primary" : "",
    });
    const again = button(t("try-again"), () => pose(puzzle), { className: "primary" });
    fill(onward, verdict.isOver ? row(next) : row(again, solution(), next));
    onward.querySelector("button")?.focus();
  };
  /** @type {Table} */
  const table = new Table((tried) => run(() => answer(tried)));
  table.status.before(html("div", { className: "task stack" }, text, onward));
  pose(puzzle);
}
