// A second try at a position in which a review has found a mistake.

import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { cue } from "../sound.js";
import { Table, onlyShown, toMove } from "../table/table.js";
import { prose, t } from "../words.js";

/** @param {Stage} stage */
export async function show(stage) {
  const { route, signal } = stage;
  const [fen, better] = [route.get("fen") ?? "", route.get("better") ?? ""];
  const { frame } = /** @type {LineEnd} */ (await ask("line", { start: fen }, signal));
  const table = new Table(stage);
  const back = () => history.back();
  let tries = 0;

  const begin = () => {
    table.card.hide();
    table.show(toMove(`try ${++tries}`, frame, "move", judge), t("retry-task"));
  };
  const judge = async (/** @type {Choice} */ { text }) => {
    const verdict = /** @type {RetryVerdict} */ (await ask("retry", { fen, better, text }, signal));
    cue(verdict.isGood ? "end" : "capture");
    table.show(onlyShown(`tried ${tries}`, verdict.frame), "");
    table.board.annotate("advice", verdict.note);
    table.card.show(`tried ${tries}`, () => [
      html(
        "p",
        { className: verdict.isGood ? "right" : "wrong", role: "status" },
        ...prose(verdict.note.text),
      ),
      row(
        (verdict.isGood ? primaryButton : button)(t("back-to-review"), back),
        !verdict.isGood && primaryButton(t("try-again"), begin),
      ),
    ]);
  };

  table.element.classList.add("exercise");
  table.setBar(
    table.menuControl,
    { icon: "back", label: t("review"), act: back },
    table.threatsControl,
    table.flipControl,
  );
  table.turnTo(frame.sides[frame.turn - 1].quarterTurns);
  begin();
}
