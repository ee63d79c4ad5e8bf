import { drawing, html } from "./dom.js";
import { preference } from "./preferences.js";

/** The server's words mark the four sides with these. */
const EMBLEMS = ["⚪", "🔲", "💠", "⭕"];
const EMOJI = /(\p{Extended_Pictographic})\uFE0F? ?/u;

/** @type {Words} */
export let words = { labels: {}, pieces: {}, colors: [], zone: [] };

async function fetchWords(prefix = "") {
  return (await fetch(new URL(`words/${prefix}${preference("language")}`, import.meta.url))).json();
}

export async function loadWords() {
  words = await fetchWords();
}

/** Adds the labels that only some screens need. @param {"homepage" | "study"} family */
export async function loadLabels(family) {
  const labels = await fetchWords(`${family}-`);
  Object.assign(words.labels, labels);
}

/** A label, with each `[name]` in it filled in. @param {string} id @param {Record<string, string | number>} values */
export function t(id, values = {}) {
  const label = words.labels[id];
  if (label === undefined) throw new Error(`there is no label ${id}`);
  return label.replace(/\[(\w+)\]/g, (_, name) => String(values[name]));
}

/** A side's mark, as it looks on the board, for use among words. @param {number} side */
export function sideMark(side) {
  return html("span", { className: "side-mark" }, drawing(`side-${side}`));
}

/** The server's text with our own drawings for the sides, and no other emoji. @param {string} text @returns {Child[]} */
export function prose(text) {
  const emblem = (/** @type {string} */ sign) =>
    EMBLEMS.includes(sign) && sideMark(EMBLEMS.indexOf(sign) + 1);
  return text.split(EMOJI).map((piece, index) => (index % 2 ? emblem(piece) : piece));
}

/** @param {string | null} letter */
export function colorOf(letter) {
  return words.colors.find((color) => color.letter === letter);
}

/** @param {Square} square */
export function groundOf(square) {
  return words.colors.find((color) => color.squares.includes(square));
}

/** @param {number} millis Since 1970. */
export function dateOf(millis) {
  return new Date(millis).toLocaleDateString(preference("language"), { month: "short", day: "numeric" });
}

/** A time, as a clock shows it. @param {number} millis */
export function clockFace(millis) {
  const seconds = Math.ceil(millis / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  if (hours >= 24) return t("days-and-hours", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 3) return t("hours-and-minutes", { hours, minutes });
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
