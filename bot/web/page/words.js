import { ask } from "./api.js";

/** @type {Words} */
export let words = { labels: {}, pieces: {}, colors: [], zone: [] };

export async function loadWords() {
  words = await ask("words", null);
}

/** @param {string} id */
export function t(id) {
  const label = words.labels[id];
  if (label === undefined) throw new Error(`there is no label ${id}`);
  return label;
}

/** @param {string | null} letter */
export function colorOf(letter) {
  return words.colors.find((color) => color.letter === letter);
}

/** @param {Square} square */
export function groundOf(square) {
  return words.colors.find((color) => color.squares.includes(square));
}
