// Which study an address leads to, and which move of it.

import { ask } from "../api.js";
import { leftInBrowser, movedTo } from "./browser-storage.js";
import { Keeper } from "./keeper.js";
import { Notebook } from "./notebook.js";
import { read, takeOpened } from "./records.js";
import { treeOf } from "./tree.js";

/** @param {Stage} stage */
export async function keeperAt(stage) {
  const { route, session, signal } = stage;
  const game = session && route.get("from");
  const id = game
    ? await ask(`games/${Number(game)}/study`, {}, signal)
    : (route.get("study") ?? (session && movedTo(route.get("kept") ?? "")));
  const shared = route.get("shared") ?? "";
  const path = id ? `studies/${Number(id)}` : shared && `shared/${encodeURIComponent(shared)}`;
  /** @type {ShownStudy | null} */
  const stored = path ? await ask(path, null, signal) : null;
  const notebook = new Notebook(stored?.tree ?? (await unkeptTree(stage)));
  const keeper = new Keeper(notebook, stage);
  if (stored) keeper.begin(stored, id ? { id: Number(id) } : { shared });
  notebook.current = selected(notebook, route);
  return keeper;
}

/** @param {Notebook} notebook @param {URLSearchParams} route */
function selected({ root }, route) {
  const last = root.step(Infinity);
  const address = route.get("to") ?? (route.has("kept") ? route.get("acts") : null);
  if (address !== null) return root.follow(address.split(" "));
  return (
    (route.has("at")
      ? root.all[Number(route.get("at"))]
      : last.positions[Number(route.get("turns") ?? Infinity)]) ?? last
  );
}

/** @param {Stage} stage @returns {Promise<Tree>} */
async function unkeptTree({ route, signal }) {
  const ready = takeOpened() ?? leftInBrowser().find(({ id }) => id === route.get("kept"))?.tree;
  if (ready) return ready;
  const [start, acts] = [route.get("start") ?? "", route.get("acts")];
  /** @type {string | null} */
  const text = route.has("from")
    ? await ask(`games/${Number(route.get("from"))}/export`, null, signal)
    : (route.get("record") ?? (acts && `${start && `[FEN "${start}"]`}\n${acts}`));
  return (text ? await read(text, signal) : null)?.tree ?? treeOf({ start, entries: [] });
}

/** @param {Keeper} keeper @param {URLSearchParams} route @returns {Record<string, string>} */
export function placeOf({ id, shared, notebook }, route) {
  const moves = notebook.current.address.join(" ");
  const to = moves || "start";
  if (id !== null) return { study: String(id), to };
  if (shared) return { shared, to };
  if (["record", "kept", "from"].some((name) => route.has(name))) return { ...Object.fromEntries(route), to };
  return { view: "analysis", start: notebook.start, acts: moves };
}
