// The words and styles of analysis, the editor and the exercises, which a game does without.

import { html } from "../dom.js";
import { preference } from "../preferences.js";
import { hrefOf } from "../route.js";
import { words } from "../words.js";

const href = new URL("style.css", import.meta.url).href;
const styled = new Promise((onload) =>
  document.head.append(html("link", { rel: "stylesheet", href, onload })),
);

export async function loadKit() {
  const labels = await fetch(new URL(`words/${preference("language")}`, import.meta.url));
  Object.assign(words.labels, await labels.json());
  await styled;
}

let nextTry = 0;

/**
 * Changes the address without going anywhere. Safari refuses when that is done too often, and then it is tried again.
 * @param {Record<string, string>} place @param {AbortSignal} signal @param {unknown} state
 */
export function keepPlace(place, signal, state = null) {
  clearTimeout(nextTry);
  try {
    if (!signal.aborted) history.replaceState(state, "", hrefOf(place));
  } catch {
    nextTry = setTimeout(() => keepPlace(place, signal, state), 1000);
  }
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
