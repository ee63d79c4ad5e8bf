// Which analysis an address leads to, and which move of it.

import { ask } from "../api.js";
import { Notebook } from "./notebook.js";
import { read } from "./records.js";
import * as shelf from "./shelf.js";
import { treeOf } from "./tree.js";

/** @param {Stage} stage */
export async function notebookAt(stage) {
  const { route } = stage;
  const kept = shelf.find(route.get("kept") ?? "");
  const notebook = new Notebook(kept?.tree ?? (await treeAt(stage)), kept);
  const { root } = notebook.work;
  const last = root.step(Infinity);
  if (kept) {
    const acts = route.get("acts")?.split(" ") ?? [];
    notebook.current = acts.reduce((branch, act) => branch.child(act) ?? branch, root);
  } else if (route.has("at")) notebook.current = root.all[Number(route.get("at"))] ?? last;
  else notebook.current = last.positions[Number(route.get("turns") ?? Infinity)] ?? last;
  return notebook;
}

/** @param {Stage} stage @returns {Promise<Tree>} */
async function treeAt({ route, session, signal }) {
  if (route.has("of") && session?.opening) return treeOf(session.opening);
  const [start, acts] = [route.get("start") ?? "", route.get("acts")];
  /** @type {string | null} */
  const text = route.has("from")
    ? await ask(`games/${Number(route.get("from"))}/export`, null, signal)
    : (route.get("record") ?? (acts && `${start && `[FEN "${start}"]`}\n${acts}`));
  return (text ? await read(text, signal) : null)?.tree ?? treeOf({ start, entries: [] });
}

/** In another browser, which does not keep it, this leads to the moves up to the selected one. @param {Notebook} notebook */
export function placeOf({ work, current }) {
  const acts = current.path.flatMap(({ entry }) => entry?.act ?? []);
  return { view: "analysis", kept: work.savedAt ? work.id : "", start: work.start, acts: acts.join(" ") };
}
