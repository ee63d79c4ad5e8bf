// Analyses that are in this browser's storage. They move into their user's studies at the first visit signed in.

import { ask, attempt } from "../api.js";
import { bare } from "./tree.js";

const PREFIX = "analysis ";

/** @returns {{ id: string, title: string, savedAt: number, tree: Tree }[]} The oldest first. */
export function leftInBrowser() {
  const read = (/** @type {string} */ name) => {
    try {
      return JSON.parse(localStorage[name]);
    } catch {
      return null;
    }
  };
  const kept = Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map(read);
  return kept.filter((each) => each?.tree).sort((one, other) => one.savedAt - other.savedAt);
}

/** The study that an analysis has become, for a bookmark that leads to it. @param {string} id */
export function movedTo(id) {
  return localStorage.getItem(`moved ${id}`);
}

/** One that is refused stays where it is, and the home page lists it. */
export async function moveToStudies() {
  for (const { id, tree } of leftInBrowser()) {
    const move = async () => {
      const study = await ask("studies", { tree: { ...tree, line: bare(tree.line) }, origin: id });
      localStorage.removeItem(PREFIX + id);
      localStorage.setItem(`moved ${id}`, String(study));
    };
    await attempt(move, () => {});
  }
}
