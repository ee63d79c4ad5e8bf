// The review of a game, on any screen that can step through one.

import { ask } from "../api.js";
import { primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { go } from "../route.js";
import { sheet, sheetsClosed } from "../sheet.js";
import { prose, t } from "../words.js";
import { Graph } from "./graph.js";

/** A review takes seconds, so the latest is kept for the way back from a second try. @type {{ key: string, note: Note } | null} */
let latest = null;

/** @param {string} path @param {object} body @param {AbortSignal} signal @returns {Promise<Note>} */
export async function fetchReview(path, body, signal) {
  const key = path + JSON.stringify(body);
  if (latest?.key !== key) latest = { key, note: await ask(path, body, signal) };
  const { note } = latest;
  await sheetsClosed();
  signal.throwIfAborted();
  return note;
}

/**
 * @param {Note} review
 * @param {(entry: FollowUp, buttons: () => Child[]) => unknown} showEntry Shows a mistake on the screen's own board.
 * @param {(turns: number) => unknown} showTurn Shows the position after so many turns.
 * @returns {Promise<unknown>}
 */
export function showReview(review, showEntry, showTurn) {
  const { text, further, closing = [], practice } = review;
  const tryAgain = (/** @type {Retry} */ retry) => {
    sessionStorage.setItem("review", location.hash);
    go({ view: "retry", ...retry });
  };
  return sheet(t("review"), (close) => {
    const open = (/** @type {FollowUp} */ entry) => () => {
      const { retry } = entry;
      close(null);
      showEntry(entry, () => [
        row(
          button(t("back-to-review"), () => showReview(review, showEntry, showTurn)),
          retry && primaryButton(t("try-again"), () => tryAgain(retry)),
        ),
      ]);
    };
    const paragraph = (/** @type {string} */ words) => html("p", {}, ...prose(words));
    const graph = new Graph(review, (turns) => {
      close(null);
      showTurn(turns);
    });
    return [
      paragraph(text),
      graph.element,
      html("p", { className: "faint", ariaHidden: "true" }, t("graph")),
      ...further.map((entry) =>
        button(html("span", {}, ...prose(entry.label)), open(entry), { className: "entry" }),
      ),
      ...closing.map(paragraph),
      practice && row(primaryButton(practice.label, () => go({ [practice.kind]: practice.name }))),
    ];
  });
}
