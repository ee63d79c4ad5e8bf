// The analyses that this browser keeps. None is ever dropped to make room.

const PREFIX = "analysis ";

/** @typedef {{ id: string, source: string, title: string, savedAt: number, tree: Tree }} Kept */

export function newId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** @param {string} id @returns {Kept | null} */
export function find(id) {
  return JSON.parse(localStorage.getItem(PREFIX + id) ?? "null");
}

/** The latest first. */
export function all() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ids
    .flatMap((key) => find(key.slice(PREFIX.length)) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

/** Says whether there was room. @param {Kept} kept */
export function keep(kept) {
  try {
    localStorage.setItem(PREFIX + kept.id, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function discard(id) {
  localStorage.removeItem(PREFIX + id);
}

// The tab also keeps an analysis as it was before its last change, so that one Undo outlasts a reload.

const EARLIER = "earlier analysis";

/** @param {string} id @returns {Tree | null} */
export function earlier(id) {
  return JSON.parse(sessionStorage.getItem(EARLIER) ?? "{}")[id] ?? null;
}

/** @param {string} id @param {Tree} tree */
export function keepEarlier(id, tree) {
  try {
    sessionStorage.setItem(EARLIER, JSON.stringify({ [id]: tree }));
  } catch {
    forgetEarlier();
  }
}

export function forgetEarlier() {
  sessionStorage.removeItem(EARLIER);
}
