// A hint, or the review of a finished game.

import { ask } from "../api.js";
import { iconButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { sheet } from "../sheet.js";
import { prose, t } from "../words.js";

/** @typedef {import("../screens/game.js").GameScreen} GameScreen */

/** @param {GameScreen} screen @param {"hint" | "review"} kind */
export async function advise(screen, kind) {
  const { id, revision } = screen.state;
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
    screen.advice = {
      key: `advice ${performance.now()}`,
      content: () => [
        html("header", {}, html("p", { role: "status" }, ...prose(note?.text ?? t("thinking"))), close),
        ...content(),
      ],
    };
    screen.view(turns);
    screen.table.board.annotate("advice", note);
  };
  show(null, () => []);
  const waiting = screen.advice;
  /** @type {Note} */
  const note = await ask(`games/${id}/${kind}`, {}, screen.stage.signal).catch((error) => {
    screen.advice = null;
    screen.draw();
    throw error;
  });
  if (revision !== screen.state.revision || screen.advice !== waiting) return;
  if (kind === "hint")
    return show(note, () => [
      row(...note.further.map((more) => button(more.label, () => show(more.note, () => [])))),
    ]);
  const showWhole = () =>
    sheet(t("review"), (close) => {
      const [heading, ...entries] = note.text.split("\n");
      const open = (/** @type {FollowUp} */ more) => () => {
        close(null);
        show(more.note, () => [row(button(t("back-to-review"), showWhole))], more.turns ?? Infinity);
      };
      const entry = (/** @type {string} */ text, /** @type {number} */ index) =>
        note.further[index]
          ? button(html("span", {}, ...prose(text)), open(note.further[index]), { className: "entry" })
          : html("p", {}, text);
      return [
        note.picture && html("img", { src: note.picture[0], alt: note.picture[1] }),
        html("p", { className: "faint" }, ...prose(heading)),
        ...entries.map(entry),
      ];
    });
  screen.advice = null;
  screen.draw();
  await showWhole();
}
