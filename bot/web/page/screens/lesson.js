import { ask, attempt } from "../api.js";
import { button, fill, html, row } from "../dom.js";
import { go } from "../route.js";
import { Table } from "../table.js";
import { t } from "../words.js";

/** @param {Stage} stage */
export async function showLesson({ session, route, signal }) {
  const name = route.get("lesson") ?? "";
  const path = `lessons/${encodeURIComponent(name)}`;
  const { title, task, frame } = /** @type {Exercise} */ (await ask(path, null, signal));
  const names = session?.home?.lessons.map((lesson) => lesson.name) ?? [];
  const next = names[names.indexOf(name) + 1];
  const [text, onward] = [html("p", { role: "status" }), html("div")];
  const begin = () => {
    table.show(frame, frame.turn);
    fill(text, task);
    fill(onward);
  };
  const judge = async (/** @type {string} */ tried) => {
    const verdict = /** @type {LessonVerdict} */ (await ask(path, { text: tried }, signal));
    const goOn = button(t(next ? "next-lesson" : "new-game"), () => go({ lesson: next ?? "" }), {
      className: "primary",
    });
    table.show(verdict.frame, null);
    fill(text, verdict.text);
    fill(onward, row(verdict.isSolved && goOn, button(t("try-again"), begin)));
    onward.querySelector("button")?.focus();
  };
  /** @type {Table} */
  const table = new Table((tried) =>
    attempt(
      () => judge(tried),
      (refusal) => table.refuse(refusal),
    ),
  );
  table.status.before(html("div", { className: "task stack" }, html("h2", {}, title), text, onward));
  begin();
}
