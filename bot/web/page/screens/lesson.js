import { ask } from "../api.js";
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
  const [{ title, task, frame }, { lessons }] = await Promise.all([
    /** @type {Promise<Exercise>} */ (ask(path, null, stage.signal)),
    /** @type {Promise<Home>} */ (ask("home", null, stage.signal)),
  ]);
  const next = lessons[lessons.findIndex((lesson) => lesson.name === name) + 1];
  const table = new Table(stage);
  let tries = 0;

  const begin = () => {
    table.card.hide();
    table.show(toMove(`try ${++tries}`, frame, "move", judge), title);
  };
  const judge = async (/** @type {Choice} */ { text }) => {
    const verdict = /** @type {LessonVerdict} */ (await ask(path, { text }, stage.signal));
    const onward = primaryButton(t(next ? "next-lesson" : "home"), () => go({ lesson: next?.name ?? "" }));
    cue(verdict.isSolved ? "end" : "capture");
    table.show(onlyShown(`tried ${tries}`, verdict.frame), title);
    table.card.show(`tried ${tries}`, () => [
      html("p", { className: verdict.isSolved ? "right" : "wrong", role: "status" }, ...prose(verdict.text)),
      row((verdict.isSolved ? button : primaryButton)(t("try-again"), begin), verdict.isSolved && onward),
    ]);
  };

  table.element.classList.add("exercise");
  table.setBar(
    table.menuControl,
    { icon: "home", label: t("home"), act: () => go({}) },
    table.threatsControl,
    { icon: "again", label: t("start-over"), act: begin },
  );
  fill(table.log, html("p", {}, ...prose(task)));
  begin();
}
