import { ask, attempt } from "../api.js";
import { primaryButton } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { go } from "../route.js";
import { cue } from "../sound.js";
import { Table, onlyShown, toMove } from "../table/table.js";
import { prose, t } from "../words.js";

/** @param {Stage} stage */
export async function show(stage) {
  const name = stage.route.get("lesson") ?? "";
  const path = `lessons/${encodeURIComponent(name)}`;
  const [first, home] = await Promise.all([
    /** @type {Promise<Exercise>} */ (ask(path, null, stage.signal)),
    /** @type {Promise<Home>} */ (ask("home", null, stage.signal)),
  ]);
  const lessons = [...home.lessons, ...home.strategy];
  const next = lessons[lessons.findIndex((lesson) => lesson.name === name) + 1];
  const table = new Table(stage);
  let tries = 0;

  /** @param {Exercise} exercise @param {string} praise For the step before. */
  const pose = (exercise, praise = "") => {
    const swap = {
      label: t("swap"),
      act: () =>
        attempt(
          () => judge(exercise, "swap"),
          (text) => table.say(text),
        ),
    };
    table.card.hide();
    table.show(
      toMove(`try ${++tries}`, exercise.frame, "move", ({ text }) => judge(exercise, text)),
      exercise.title,
      exercise.offersSwap ? swap : null,
    );
    fill(table.log, html("p", {}, ...prose(`${praise} ${exercise.task}`.trim())));
  };
  /** @param {Exercise} exercise @param {string} text @returns {Promise<void>} */
  const judge = async (exercise, text) => {
    const verdict = /** @type {LessonVerdict} */ (
      await ask(path, { text, step: exercise.step }, stage.signal)
    );
    cue(verdict.isSolved ? "end" : verdict.next ? "move" : "capture");
    if (verdict.next) return pose(verdict.next, verdict.text);
    const onward = primaryButton(t(next ? "next-lesson" : "home"), () => go({ lesson: next?.name ?? "" }));
    const again = verdict.isSolved
      ? button(t("try-again"), begin)
      : primaryButton(t("try-again"), () => pose(exercise));
    table.show(onlyShown(`tried ${tries}`, verdict.frame), exercise.title);
    table.card.show(`tried ${tries}`, () => [
      html("p", { className: verdict.isSolved ? "right" : "wrong", role: "status" }, ...prose(verdict.text)),
      row(again, verdict.isSolved && onward),
    ]);
  };
  const begin = () => pose(first);

  table.element.classList.add("exercise");
  table.setBar(
    table.menuControl,
    { icon: "home", label: t("home"), act: () => go({}) },
    table.threatsControl,
    { icon: "again", label: t("start-over"), act: begin },
  );

  begin();
}
