// A hint, or the review of a finished game.

import { ask } from "../api.js";
import { iconButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { fetchReview, showReview } from "../review/review.js";
import { confirmed } from "../sheet.js";
import { prose, t } from "../words.js";

/** @typedef {import("../screens/game.js").GameScreen} GameScreen */

/** @param {GameScreen} screen @param {"hint" | "review"} kind */
export async function advise(screen, kind) {
  const { id, revision, ladder } = screen.state;
  if (kind === "hint" && ladder?.helpCostsStep && !(await confirmed(t("hint"), t("help-costs-step")))) return;
  const show = (
    /** @type {Note | null} */ note,
    /** @type {() => Child[]} */ content,
    /** @type {number} */ turns = Infinity,
  ) => {
    const dismiss = () => {
      screen.advice = null;
      screen.table.board.annotate("advice", null);
      screen.draw();
    };
    const close = iconButton({ icon: "close", label: t("close"), act: dismiss });
    screen.view(turns);
    screen.advice = {
      key: `${turns === Infinity ? "advice" : "mistake"} ${performance.now()}`,
      content: () => [
        html("header", {}, html("p", { role: "status" }, ...prose(note?.text ?? t("thinking"))), close),
        ...content(),
      ],
    };
    screen.draw();
    screen.table.board.annotate("advice", note);
  };
  show(null, () => []);
  const waiting = screen.advice;
  /** @type {Note} */
  const note = await (kind === "hint" ? ask : fetchReview)(
    `games/${id}/${kind}`,
    {},
    screen.stage.signal,
  ).catch((error) => {
    screen.advice = null;
    screen.draw();
    throw error;
  });
  if (revision !== screen.state.revision || screen.advice !== waiting) return;
  if (kind === "hint")
    return show(note, () => [
      row(...note.further.map((more) => button(more.label, () => show(more.note, () => [])))),
    ]);
  screen.advice = null;
  screen.draw();
  await showReview(
    note,
    (entry, buttons) => show(entry.note, buttons, entry.turns ?? Infinity),
    (turns) => screen.view(turns),
  );
}
