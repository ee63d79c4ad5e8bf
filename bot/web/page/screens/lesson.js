import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button } from "../dom.js";
import { preference } from "../preferences.js";
import { go } from "../route.js";
import { cue } from "../sound.js";
import { ExerciseTable } from "../study/exercise.js";
import { keepPlace, loadKit } from "../study/kit.js";
import { t } from "../words.js";

/** @param {Stage} stage */
export async function show(stage) {
  const name = stage.route.get("lesson") ?? "";
  const path = `lessons/${encodeURIComponent(name)}`;
  const [first, home] = await Promise.all([
    /** @type {Promise<Exercise>} */ (ask(path, null, stage.signal)),
    /** @type {Promise<Home>} */ (ask("home", null, stage.signal)),
    loadKit(),
  ]);
  const lessons = [...home.lessons, ...home.strategy];
  const next = lessons[lessons.findIndex((lesson) => lesson.name === name) + 1];
  const table = new ExerciseTable(stage);
  const language = preference("language");
  /** The browser's history holds how far it got, for a reload. @type {Exercise | undefined} */
  const reached = history.state?.language === language ? history.state.exercise : undefined;

  /** @param {Exercise} exercise @param {string} praise For the step before. */
  const pose = (exercise, praise = "") => {
    keepPlace({ lesson: name }, stage, { language, exercise });
    const swap = { label: t("swap"), act: () => table.run(() => judge(exercise, "swap")) };
    const task = `${praise} ${exercise.task}`.trim();
    const chip = exercise.offersSwap ? swap : null;
    table.pose(exercise.frame, { status: exercise.title, task, chip }, (text) => judge(exercise, text));
  };
  /** @param {Exercise} exercise @param {string} text @returns {Promise<void>} */
  const judge = async (exercise, text) => {
    const verdict = /** @type {LessonVerdict} */ (
      await ask(path, { text, step: exercise.step }, stage.signal)
    );
    if (verdict.next) {
      cue("move");
      return pose(verdict.next, verdict.text);
    }
    const onward = primaryButton(t(next ? "next-lesson" : "home"), () => go({ lesson: next?.name ?? "" }));
    table.judged({
      ...verdict,
      outcome: verdict.isSolved ? "right" : "wrong",
      buttons: verdict.isSolved
        ? [button(t("try-again"), begin), onward]
        : [primaryButton(t("try-again"), () => pose(exercise))],
    });
  };
  const begin = () => pose(first);

  table.controls = [
    table.homeControl,
    table.threatsControl,
    { icon: "again", label: t("start-over"), act: begin },
  ];
  pose(reached ?? first);
}
