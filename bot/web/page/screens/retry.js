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
  const after = (/** @type {string[]} */ acts) =>
    /** @type {Promise<LineEnd>} */ (ask("line", { start: fen, acts }, signal));
  const [{ frame }, { last }] = await Promise.all([after([]), after([route.get("played") ?? ""]), loadKit()]);
  const table = new ExerciseTable(stage);
  const back = () => history.back();
  // A mistake that has come due is opened from the home page.
  const isDue = !sessionStorage.getItem("review");
  const wayBack = t(isDue ? "go-back" : "back-to-review");

  const begin = () =>
    table.pose(
      frame,
      { status: t("retry-task", { move: last?.notation ?? "" }), task: isDue ? t("retry-due") : "" },
      judge,
    );
  /** @param {string | null} text With none, it shows the solution. */
  const judge = async (text) => {
    const verdict = /** @type {RetryVerdict} */ (await ask("retry", { fen, better, text }, signal));
    table.judged({
      ...verdict,
      outcome: text === null ? "shown" : verdict.isGood ? "right" : "wrong",
      text: verdict.note.text,
      buttons: verdict.isGood
        ? [await onward()]
        : [button(wayBack, back), primaryButton(t("try-again"), begin)],
    });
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
    { icon: "hint", label: t("solution"), act: () => table.run(() => judge(null)) },
  ];
  table.turnTo(frame.sides[frame.turn - 1].quarterTurns);
  begin();
}
