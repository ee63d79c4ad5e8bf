// What can be done to the selected move.

import { controlButton, primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { confirmed, sheet } from "../sheet.js";
import { t } from "../words.js";
import { MARKS } from "./listing.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */

/** @param {AnalysisScreen} screen */
export function showEditing(screen) {
  const { notebook } = screen;
  const branch = notebook.current;
  const variations = branch.path.filter(({ isAside }) => isAside);
  const promoting = (/** @type {typeof variations} */ promoted) => () => {
    notebook.promote(promoted);
    screen.showWork();
  };
  /** @type {(Control | false)[]} */
  const controls = [
    { icon: "edit", label: t("draw-on-board"), act: () => screen.pen.takeUp() },
    variations.length > 0 && { icon: "crown", label: t("make-main-line"), act: promoting(variations) },
    variations.length > 1 && { icon: "branch", label: t("promote"), act: promoting(variations.slice(-1)) },
    branch.parent !== null && {
      icon: "close",
      label: t("delete-line"),
      act: () => screen.run(() => remove(screen)),
    },
  ];
  return sheet(branch.entry?.shown ?? t("first-position"), (close) => {
    const item = (/** @type {Control} */ control) =>
      controlButton({
        ...control,
        act: () => {
          close(null);
          control.act();
        },
      });
    return [
      branch.parent && marks(screen),
      branch.notes.preface !== "" && textField(screen, "preface"),
      textField(screen, "comment"),
      html("div", { className: "menu" }, ...controls.map((control) => control && item(control))),
      row(primaryButton(t("done"), () => close(null))),
    ];
  });
}

/** @param {AnalysisScreen} screen */
function marks(screen) {
  const branch = screen.notebook.current;
  const showChosen = () =>
    buttons.forEach((each, index) =>
      each.setAttribute("aria-pressed", String(branch.notes.glyphs.includes(MARKS[index]))),
    );
  const toggle = (/** @type {string} */ mark) => {
    const others = branch.notes.glyphs.filter((glyph) => !MARKS.includes(glyph));
    screen.notebook.note([
      [branch, { glyphs: branch.notes.glyphs.includes(mark) ? others : [mark, ...others] }],
    ]);
    screen.showWork();
    showChosen();
  };
  const buttons = MARKS.map((mark, index) =>
    button(mark, () => toggle(mark), { title: t(`mark-${index + 1}`) }),
  );
  showChosen();
  return html("div", { className: "segments" }, ...buttons);
}

/** It saves each letter, and a run of typing is undone as one. @param {AnalysisScreen} screen @param {"preface" | "comment"} part */
function textField(screen, part) {
  const { notebook } = screen;
  const branch = notebook.current;
  let shown = branch.notes[part];
  let isTyping = false;
  const field = html("textarea", { rows: 3, value: shown, placeholder: t(part), ariaLabel: t(part) });
  field.onblur = () => (isTyping = false);
  field.oninput = () => {
    notebook.note([[branch, { [part]: field.value }]], { [part]: shown });
    if (isTyping) notebook.joinNotes();
    isTyping = true;
    shown = field.value;
    screen.showWork();
  };
  return field;
}

/** @param {AnalysisScreen} screen */
async function remove(screen) {
  const branch = screen.notebook.current;
  const count = branch.all.length;
  if (count > 1 && !(await confirmed(t("delete"), t("delete-question", { count })))) return;
  screen.notebook.remove(branch);
  await screen.open(screen.notebook.current);
  screen.table.confirm(t("deleted"));
}
