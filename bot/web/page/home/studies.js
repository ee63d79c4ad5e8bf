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
  const showAll = async () => draw(await ask("studies", null), Infinity);
  const studyLine = (/** @type {ListedStudy} */ { id, title, changed }) => {
    const remove = async () => {
      if (!(await confirmed(t("remove"), t("remove-study", { title })))) return;
      await insist(`studies/${id}`, { method: "DELETE" });
      await showAll();
    };
    return line(
      { study: String(id) },
      title,
      dateOf(changed),
      iconButton({ icon: "close", label: t("remove"), act: () => telling(remove) }),
    );
  };
  const draw = (/** @type {ListedStudy[]} */ studies, /** @type {number} */ limit) => {
    const lines = [
      ...studies.slice(0, limit).map(studyLine),
      ...leftInBrowser().map(({ id, title }) =>
        line({ view: "analysis", kept: id }, title, t("in-this-browser")),
      ),
    ];
    const more = studies.length > limit && button(t("show-all"), () => telling(showAll));
    fill(
      element,
      lines.length > 0 && section(t("your-studies"), html("div", { className: "panel" }, ...lines), more),
    );
  };
  draw(latest, SHOWN_AT_FIRST);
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
