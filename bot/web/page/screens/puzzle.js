import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button, fill, html } from "../dom.js";
import { preference } from "../preferences.js";
import { ExerciseTable } from "../study/exercise.js";
import { keepPlace, loadKit } from "../study/kit.js";
import { t } from "../words.js";

/** @typedef {{ verdict: Exclude<PuzzleVerdict, { next: Puzzle }>, hasGivenUp: boolean }} Ending */

/** @param {Stage} stage */
export async function show(stage) {
  const { route, signal } = stage;
  let theme = route.get("puzzle") || "any";
  const draw = () => /** @type {Promise<Puzzle>} */ (ask("puzzles", { theme }, signal));
  const askSolver = () => /** @type {Promise<Solver>} */ (ask("solver", null, signal));
  const kept = Number(route.get("id"));
  const language = preference("language");
  /** The browser's history holds how far it got, for a reload and the way back. @type {{ puzzle: Puzzle, ending?: Ending } | null} */
  const reached = history.state?.language === language ? history.state : null;
  const [first, solver] = await Promise.all([
    reached
      ? reached.puzzle
      : kept
        ? /** @type {Promise<Puzzle>} */ (ask(`puzzles/${kept}`, null, signal))
        : draw(),
    askSolver(),
    loadKit(),
  ]);
  let puzzle = first;
  const table = new ExerciseTable(stage);
  const standing = html("div", { className: "solver" });
  const giveUp = () => table.run(() => answer(null));
  const next = () => {
    if (theme === "daily") theme = "any";
    return table.run(() => draw().then(pose));
  };

  const showSolver = (/** @type {Solver} */ { rating, streak }) => {
    const figure = (/** @type {string} */ name, /** @type {number} */ value) =>
      html("span", {}, `${t(name)} `, html("b", {}, String(value)));
    fill(standing, figure("rating", rating), theme !== "daily" && figure("streak", streak));
  };
  /** @param {Ending} [ending] */
  const keep = (ending) =>
    keepPlace({ puzzle: theme, id: String(puzzle.id) }, stage, { language, puzzle, ending });
  const pose = (/** @type {Puzzle} */ posed) => {
    puzzle = posed;
    keep();
    table.turnTo(posed.frame.sides[posed.frame.turn - 1].quarterTurns);
    const task = theme === "daily" ? `${posed.task}\n${t("daily-terms")}` : posed.task;
    table.pose(posed.frame, { status: t("your-move"), task }, answer);
  };
  /** @param {string | null} tried With none, it gives up. @returns {Promise<void>} */
  const answer = async (tried) => {
    const asked = puzzle;
    /** @type {PuzzleVerdict} */
    const verdict = await ask(`puzzles/${asked.id}`, { step: asked.step, text: tried }, signal);
    if (puzzle !== asked) return;
    if ("next" in verdict) return pose(verdict.next);
    showEnding({ verdict, hasGivenUp: tried === null });
    showSolver(await askSolver());
  };
  const showEnding = (/** @type {Ending} */ ending) => {
    const { verdict, hasGivenUp } = ending;
    keep(ending);
    table.judged({
      ...verdict,
      outcome: hasGivenUp ? "shown" : verdict.isOver ? "right" : "wrong",
      text: verdict.note.text,
      buttons: verdict.isOver
        ? [primaryButton(t("next-puzzle"), next)]
        : [button(t("solution"), giveUp), primaryButton(t("try-again"), () => pose(puzzle))],
    });
  };

  // Threats would give the solution away.
  table.hasAssist = false;
  table.element.append(standing);
  table.controls = [
    table.homeControl,
    table.flipControl,
    { icon: "hint", label: t("solution"), act: giveUp },
    { icon: "forward", label: t("skip"), act: next },
  ];
  showSolver(solver);
  pose(puzzle);
  if (reached?.ending) showEnding(reached.ending);
}
