// A second try at a position in which a review has found a mistake.

import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button } from "../dom.js";
import { hrefOf } from "../route.js";
import { ExerciseTable } from "../study/exercise.js";
import { loadKit } from "../study/kit.js";
import { t } from "../words.js";

/** @param {Stage} stage */
export async function show(stage) {
  const { route, signal } = stage;
  const [fen, better] = [route.get("fen") ?? "", route.get("better") ?? ""];
  const [{ frame }] = await Promise.all([
    /** @type {Promise<LineEnd>} */ (ask("line", { start: fen }, signal)),
    loadKit(),
  ]);
  const table = new ExerciseTable(stage);
  const back = () => history.back();
  // A mistake that has come due is opened from the home page.
  const isDue = !sessionStorage.getItem("review");
  const wayBack = t(isDue ? "go-back" : "back-to-review");

  const begin = () =>
    table.pose(frame, { status: t("retry-task"), task: isDue ? t("retry-due") : "" }, judge);
  const judge = async (/** @type {string} */ text) => {
    const verdict = /** @type {RetryVerdict} */ (await ask("retry", { fen, better, text }, signal));
    table.judged({
      ...verdict,
      outcome: verdict.isGood ? "right" : "wrong",
      text: verdict.note.text,
      buttons: verdict.isGood
        ? [await onward()]
        : [button(wayBack, back), primaryButton(t("try-again"), begin)],
    });
  };
  const showSolution = async () => {
    const end = /** @type {LineEnd} */ (await ask("line", { start: fen, acts: [better] }, signal));
    table.judged({ outcome: "shown", frame: end.frame, text: end.news, buttons: [await onward()] });
  };
  /** To the next mistake that is due, or else back. */
  const onward = async () => {
    const due = isDue && /** @type {Solver} */ (await ask("solver", null, signal)).due;
    if (!due || due[1].fen === fen) return primaryButton(wayBack, back);
    return primaryButton(due[0], () => location.replace(hrefOf({ view: "retry", ...due[1] })));
  };

  table.hasAssist = false;
  table.controls = [
    { icon: "back", label: t("go-back"), act: back },
    table.flipControl,
    { icon: "hint", label: t("solution"), act: () => table.run(showSolution) },
  ];
  table.turnTo(frame.sides[frame.turn - 1].quarterTurns);
  begin();
}
