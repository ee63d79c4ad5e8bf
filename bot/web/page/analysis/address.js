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
  if (kept) return openedAt(kept, route.get("acts")?.split(" ") ?? []);
  const notebook = new Notebook(await treeAt(stage), null);
  const { root } = notebook.work;
  const last = root.step(Infinity);
  const asked = route.has("at")
    ? root.all[Number(route.get("at"))]
    : last.positions[Number(route.get("turns") ?? Infinity)];
  notebook.current = asked ?? last;
  if (!route.has("from")) return notebook;

  // A game that has been analyzed before opens with the work that was done on it.
  const source = (notebook.work.source = [route.get("from"), ...last.acts].join(" "));
  const begun = shelf.all().find((other) => other.source === source);
  return begun ? openedAt(begun, actsTo(notebook.current)) : notebook;
}

/** @param {shelf.Kept} kept @param {string[]} acts */
function openedAt(kept, acts) {
  const notebook = new Notebook(kept.tree, kept);
  notebook.current = acts.reduce((branch, act) => branch.child(act) ?? branch, notebook.work.root);
  return notebook;
}

/** With any swap. @param {import("./tree.js").Branch} branch */
function actsTo({ path }) {
  return path.flatMap(({ entry }) => entry?.act ?? []);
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
  return {
    view: "analysis",
    kept: work.savedAt ? work.id : "",
    start: work.start,
    acts: actsTo(current).join(" "),
  };
}
