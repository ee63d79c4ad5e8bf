import { ask, attempt } from "../api.js";
import { primaryButton } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { go } from "../route.js";
import { cue } from "../sound.js";
import { Table, onlyShown, toMove } from "../table/table.js";
import { prose, t } from "../words.js";

/** @param {Stage} stage */
export async function show(stage) {
  const { route, signal } = stage;
  const draw = () => /** @type {Promise<Puzzle>} */ (ask("puzzles", { theme: route.get("puzzle") }, signal));
  let puzzle = await draw();
  let tries = 0;
  const table = new Table(stage);
  const run = (/** @type {() => Promise<unknown>} */ work) => () => attempt(work, (text) => table.say(text));
  const giveUp = run(() => answer(null));
  const next = run(() => draw().then(pose));

  const pose = (/** @type {Puzzle} */ posed) => {
    puzzle = posed;
    table.card.hide();
    table.turnTo(posed.frame.sides[posed.frame.turn - 1].quarterTurns);
    table.show(
      toMove(`try ${++tries}`, posed.frame, "move", (choice) => answer(choice.text)),
      t("your-move"),
    );
    fill(table.log, html("p", {}, ...prose(posed.task)));
  };
  /** @param {string | null} tried With none, it gives up. */
  const answer = async (tried) => {
    /** @type {PuzzleVerdict} */
    const verdict = await ask(`puzzles/${puzzle.id}`, { step: puzzle.step, text: tried }, signal);
    if ("next" in verdict) return pose(verdict.next);
    const isSolved = verdict.isOver && tried !== null;
    cue(isSolved ? "end" : "capture");
    table.show(onlyShown(`tried ${++tries}`, verdict.frame), "");
    // A wrong move is not to be drawn as the best one.
    table.board.annotate("advice", verdict.isOver ? verdict.note : { ...verdict.note, best: null });
    table.card.show(`tried ${tries}`, () => [
      html("p", { className: isSolved ? "right" : "wrong", role: "status" }, ...prose(verdict.note.text)),
      row(
        verdict.isOver ? primaryButton(t("next-puzzle"), next) : button(t("solution"), giveUp),
        !verdict.isOver && primaryButton(t("try-again"), () => pose(puzzle)),
      ),
    ]);
  };

  table.element.classList.add("exercise");
  table.setBar(
    table.menuControl,
    { icon: "home", label: t("home"), act: () => go({}) },
    table.threatsControl,
    { icon: "hint", label: t("solution"), act: giveUp },
    { icon: "forward", label: t("skip"), act: next },
  );
  pose(puzzle);
}
