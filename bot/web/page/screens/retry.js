// A second try at a position in which a review has found a mistake.

import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button } from "../dom.js";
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
  const wayBack = t(sessionStorage.getItem("review") ? "back-to-review" : "go-back");

  const begin = () => table.pose(frame, { status: t("retry-task") }, judge);
  const judge = async (/** @type {string} */ text) => {
    const verdict = /** @type {RetryVerdict} */ (await ask("retry", { fen, better, text }, signal));
    table.judged({
      ...verdict,
      outcome: verdict.isGood ? "right" : "wrong",
      text: verdict.note.text,
      buttons: verdict.isGood
        ? [primaryButton(wayBack, back)]
        : [button(wayBack, back), primaryButton(t("try-again"), begin)],
    });
  };

  table.hasAssist = false;
  table.controls = [{ icon: "back", label: t("go-back"), act: back }, table.flipControl];
  table.turnTo(frame.sides[frame.turn - 1].quarterTurns);
  begin();
}
