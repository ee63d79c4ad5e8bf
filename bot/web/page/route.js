/** @param {Record<string, string>} place */
export function hrefOf(place) {
  const kept = Object.entries(place).filter(([, value]) => value !== "");
  return `#${new URLSearchParams(kept)}`;
}

/** @param {Record<string, string>} place */
export function go(place) {
  location.hash = hrefOf(place);
}

/** @param {string} start @param {string[]} acts */
export function analysisOf(start, acts) {
  return { view: "analysis", start, acts: acts.join(" ") };
}

/** Whether the reader has come back from a second try, and so wants the review again. It says so once. */
export function isBackForReview() {
  const isBack = sessionStorage.getItem("review") === location.hash;
  sessionStorage.removeItem("review");
  return isBack;
}
