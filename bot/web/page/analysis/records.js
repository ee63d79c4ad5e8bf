// An analysis on its way in or out: pasted, in a file, or in a link.

import { ask, attempt, insist } from "../api.js";
import { copy, download } from "../clipboard.js";
import { primaryButton } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { go, hrefOf } from "../route.js";
import { inform, sheet } from "../sheet.js";
import { bare } from "./tree.js";
import { t } from "../words.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */

/** A record that a visitor has opened, on its way to the next screen. @type {Tree | null} */
let unkept = null;

export function takeOpened() {
  const tree = unkept;
  unkept = null;
  return tree;
}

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
      const link = typeof body === "string" && /^https?:\S*?#(\S+)$/.exec(body.trim())?.[1];
      if (link) return go(Object.fromEntries(new URLSearchParams(link)));
      const opened = await read(body, screen.signal);
      if (!opened) return;
      const { tree, warning } = opened;
      const study =
        screen.keeper.canKeep && (await ask("studies", { tree: { ...tree, line: bare(tree.line) } }));
      draft = "";
      close(null);
      if (warning) await inform(t("open"), warning);
      unkept = study ? null : tree;
      go(study ? { study: String(study) } : { view: "analysis", opened: String(Date.now()) });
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

/** @param {AnalysisScreen} screen @returns {Promise<string>} */
function written({ notebook, signal }) {
  return ask("study/write", notebook.tree, signal);
}

/** @param {AnalysisScreen} screen */
export async function copyRecord(screen) {
  if (await copy(await written(screen))) screen.table.confirm(t("record-copied"));
}

/** @param {AnalysisScreen} screen */
export async function saveFile(screen) {
  download(`sovereign-chess-study-${screen.keeper.id ?? "new"}.pgn`, new Blob([await written(screen)]));
}

/** @param {AnalysisScreen} screen */
export async function share({ keeper }) {
  await keeper.save();
  const { share: shared } = await keeper.request({ isShared: true });
  if (await copy(new URL(hrefOf({ shared: shared ?? "" }), location.href).href))
    void inform(t("share"), t("shared"));
  await keeper.look();
}

/** @param {AnalysisScreen} screen */
export async function stopSharing({ keeper, table }) {
  await keeper.request({ isShared: false });
  await keeper.look();
  table.confirm(t("unshared"));
}

/** @param {AnalysisScreen} screen */
export async function rename({ keeper }) {
  const field = html("input", { value: keeper.stored?.title ?? "", maxLength: 60, ariaLabel: t("rename") });
  const form = html("form", { className: "row" }, field, html("button", { className: "primary" }, t("done")));
  const isWanted = await sheet(t("rename"), (close) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      close(true);
    };
    return [form];
  });
  if (!isWanted) return;
  await keeper.save();
  await keeper.request({ name: field.value });
  await keeper.look();
}
