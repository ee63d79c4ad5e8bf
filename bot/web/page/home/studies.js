// The reader's studies, and the file of all that they have.

import { ask, attempt, insist } from "../api.js";
import { leftInBrowser } from "../analysis/browser-storage.js";
import { download } from "../clipboard.js";
import { iconButton } from "../controls.js";
import { button, fill, html } from "../dom.js";
import { hrefOf } from "../route.js";
import { confirmed, inform } from "../sheet.js";
import { dateOf, t } from "../words.js";
import { section } from "./sections.js";

const SHOWN_AT_FIRST = 5;
const SHOWN_FURTHER = 50;

/** @param {() => Promise<unknown>} work */
function telling(work) {
  return attempt(work, (text) => inform(t("your-studies"), text));
}

/** @param {Record<string, string>} place @param {string} title @param {string} detail @param {Child} control */
function line(place, title, detail, control = null) {
  const link = html(
    "a",
    { className: "listed", href: hrefOf(place) },
    html("bdi", {}, title),
    html("span", { className: "faint" }, detail),
  );
  return html("div", { className: "listed kept" }, link, control);
}

/** @param {ListedStudy[]} latest */
export function studyList(latest) {
  const element = html("div");
  let count = SHOWN_AT_FIRST;
  const show = async (/** @type {number} */ wanted) => {
    const studies = await ask(`studies?latest=${wanted + 1}`, null);
    count = wanted;
    draw(studies);
  };
  const studyLine = (/** @type {ListedStudy} */ { id, title, changed }) => {
    const remove = async () => {
      if (!(await confirmed(t("remove"), t("remove-study", { title })))) return;
      await insist(`studies/${id}`, { method: "DELETE" });
      await show(count);
    };
    return line(
      { study: String(id) },
      title,
      dateOf(changed),
      iconButton({ icon: "close", label: t("remove"), act: () => telling(remove) }),
    );
  };
  const draw = (/** @type {ListedStudy[]} */ studies) => {
    const lines = [
      ...studies.slice(0, count).map(studyLine),
      ...leftInBrowser().map(({ id, title }) =>
        line({ view: "analysis", kept: id }, title, t("in-this-browser")),
      ),
    ];
    const more =
      studies.length > count && button(t("show-more"), () => telling(() => show(count + SHOWN_FURTHER)));
    fill(
      element,
      lines.length > 0 && section(t("your-studies"), html("div", { className: "panel" }, ...lines), more),
    );
  };
  draw(latest);
  return element;
}

export function exportButton() {
  const save = async () => {
    const parts = [];
    for (let first = /** @type {number | null} */ (0); first !== null;) {
      /** @type {ArchivePart} */
      const { text, next } = await ask(`archive/${first}`, null);
      parts.push(text);
      first = next;
    }
    parts.forEach((text, index) => download(`sovereign-chess-all-${index + 1}.pgn`, new Blob([text])));
  };
  return button(t("export-all"), () => telling(save));
}
