// An analysis on its way in or out: pasted, in a file, or in a link.

import { ask, attempt, insist } from "../api.js";
import { copy, download } from "../clipboard.js";
import { primaryButton } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { hrefOf } from "../route.js";
import { confirmed, inform, sheet } from "../sheet.js";
import { t } from "../words.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */

/** A longer link would not fit in a message in Discord. */
const LONGEST_LINK = 2000;

/** What was typed into the box outlasts a stray tap beside it. */
let draft = "";

/**
 * Reads a position or a record. Of several games it asks which, and returns `null` if none is chosen.
 * @param {string | Blob} body @param {AbortSignal} signal @param {string} number
 * @returns {Promise<{ tree: Tree, warning: string | null } | null>}
 */
export async function read(body, signal, number = "") {
  /** @type {Opened} */
  const opened = await (await insist(`study/read${number}`, { method: "POST", body, signal })).json();
  if ("tree" in opened) return opened;
  /** @type {number | null} */
  const chosen = await sheet(t("choose-game"), (close) =>
    opened.games.map((label, index) =>
      button(`${index + 1}. ${label}`, () => close(index + 1), { className: "entry" }),
    ),
  );
  return chosen ? read(body, signal, `/${chosen}`) : null;
}

/** @param {AnalysisScreen} screen */
export function showOpening(screen) {
  const field = html("textarea", {
    rows: 6,
    ariaLabel: t("paste-here"),
    placeholder: t("paste-here"),
    spellcheck: false,
    value: draft,
    oninput: () => (draft = field.value),
  });
  const picker = html("input", { type: "file", hidden: true });
  const problem = html("p", { role: "alert", className: "down" });
  return sheet(t("open"), (close) => {
    const load = async (/** @type {string | Blob} */ body) => {
      const opened = await read(
        typeof body === "string" ? (recordInLink(body) ?? body) : body,
        screen.signal,
      );
      if (!opened) return;
      draft = "";
      close(null);
      const hadWork = screen.notebook.work.savedAt !== null;
      screen.notebook.replace(opened.tree);
      await screen.open(screen.notebook.current);
      if (hadWork) screen.table.confirm(t("earlier-kept"));
      if (opened.warning) await inform(t("open"), opened.warning);
    };
    const loading = (/** @type {string | Blob} */ body) => {
      fill(problem);
      return attempt(
        () => load(body),
        (text) => fill(problem, text),
      );
    };
    picker.onchange = async () => {
      const file = picker.files?.[0];
      if (file) await loading(file);
      picker.value = "";
    };
    return [
      field,
      picker,
      problem,
      row(
        button(t("open-file"), () => picker.click()),
        primaryButton(t("load"), () => loading(field.value)),
      ),
    ];
  });
}

/** @param {string} text */
function recordInLink(text) {
  return new URLSearchParams(/^https?:\S*?#(\S+)$/.exec(text.trim())?.[1]).get("record");
}

/** Only what a record holds is sent. @param {AnalysisScreen} screen @returns {Promise<Written>} */
function written({ notebook, signal }) {
  const isBlank = (/** @type {TreeNotes} */ notes) => Object.values(notes).every((part) => part.length === 0);
  /** @param {TreeNode[]} line @returns {object[]} */
  const bare = (line) =>
    line.map(({ act, notes, variations }) => ({
      act,
      notes: isBlank(notes) ? undefined : notes,
      variations: variations.length > 0 ? variations.map(bare) : undefined,
    }));
  const { tree } = notebook;
  return ask("study/write", { ...tree, line: bare(tree.line) }, signal);
}

/** @param {AnalysisScreen} screen */
export async function copyRecord(screen) {
  if (await copy((await written(screen)).record)) screen.table.confirm(t("record-copied"));
}

/** @param {AnalysisScreen} screen */
export async function saveFile(screen) {
  download(
    `sovereign-chess-analysis-${screen.notebook.work.id}.pgn`,
    new Blob([(await written(screen)).record]),
  );
}

/** @param {AnalysisScreen} screen */
export async function share(screen) {
  const { work, current } = screen.notebook;
  const at = String(work.root.all.indexOf(current));
  const place = { view: "analysis", record: (await written(screen)).brief, at, turned: screen.turned };
  const link = new URL(hrefOf(place), location.href).href;
  if (link.length > LONGEST_LINK) {
    if (await confirmed(t("save-file"), t("too-long-to-share"))) await saveFile(screen);
  } else if (await copy(link)) screen.table.confirm(t("shared"));
}
