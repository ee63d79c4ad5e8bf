// The words and styles of analysis, the editor and the exercises, which a game does without.

import { html } from "../dom.js";
import { hrefOf } from "../route.js";
import { loadLabels } from "../words.js";

const href = new URL("style.css", import.meta.url).href;
const styled = new Promise((onload) =>
  document.head.append(html("link", { rel: "stylesheet", href, onload })),
);

export async function loadKit() {
  await loadLabels("study");
  await styled;
}

let nextTry = 0;

/** The address that each screen has last given itself. @type {WeakMap<Stage, URLSearchParams>} */
const places = new WeakMap();

/**
 * Changes the address without going anywhere. Safari refuses when that is done too often, and then it is tried again.
 * @param {Record<string, string>} place @param {Stage} stage @param {unknown} state
 */
export function keepPlace(place, stage, state = null) {
  clearTimeout(nextTry);
  // A browser changes the address a moment before it says so, and the screen must not take the reader back.
  const isLeft = String(presentRoute()) !== String(places.get(stage) ?? stage.route);
  if (isLeft || stage.signal.aborted) return;
  try {
    history.replaceState(state, "", hrefOf(place));
    places.set(stage, presentRoute());
  } catch {
    nextTry = setTimeout(() => keepPlace(place, stage, state), 1000);
  }
}

function presentRoute() {
  return new URLSearchParams(location.hash.slice(1));
}

/** Listens for the usual keys. @param {{ undo: () => unknown, redo: () => unknown }} edits @param {AbortSignal} signal */
export function undoByKeys(edits, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, dialog");
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    void (key === "y" || event.shiftKey ? edits.redo() : edits.undo());
  };
  addEventListener("keydown", onKey, { signal });
}
