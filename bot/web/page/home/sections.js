// The parts of the home page that list what is the reader's own.

import { ask, attempt, once } from "../api.js";
import { drawDiagram } from "../board/diagram.js";
import { primaryButton, segments } from "../controls.js";
import { button, html, row } from "../dom.js";
import { go, hrefOf } from "../route.js";
import { inform, sheet } from "../sheet.js";
import { clockFace, dateOf, prose, t } from "../words.js";

/** @param {string} title @param {Child[]} content */
export function section(title, ...content) {
  return html("section", { className: "stack" }, html("h2", {}, title), ...content);
}

/** A live game as a small board. It is drawn anew only when it has changed. */
export class GameTile {
  clock = html("span", { className: "clock" });

  /** @param {GameCard} game */
  constructor({ id, opponents, turn, board, event, beginBy }) {
    const caption = html(
      "div",
      {},
      html("bdi", {}, opponents),
      event && html("div", {}, event),
      beginBy !== null && html("div", {}, t("begin-by", { date: dateOf(beginBy) })),
      html("div", { className: "listed" }, html("span", {}, t(`turn-${turn}`)), this.clock),
    );
    this.element = html(
      "a",
      { className: `game-tile ${turn}`, href: hrefOf({ game: String(id) }) },
      drawDiagram(board),
      caption,
    );
  }

  /** @param {GameCard} game @param {number} elapsed */
  tick({ millisLeft, turn }, elapsed) {
    const runs = turn === "own" || turn === "theirs";
    this.clock.textContent = millisLeft !== null && runs ? clockFace(Math.max(1, millisLeft - elapsed)) : "";
  }
}

/** @param {OpenChallenge} challenge @param {() => unknown} refresh */
export function challengeLine({ id, title, terms, canAccept, url }, refresh) {
  const answer = (/** @type {boolean} */ accept) => () => {
    const send = async () => {
      const game = /** @type {number | null} */ (await ask(`challenges/${id}`, { accept }));
      if (game) go({ game: String(game) });
    };
    return once(`challenge ${id}`, () => attempt(send, (text) => inform(title, text)).then(refresh));
  };
  return html(
    "div",
    { className: "panel stack" },
    html("p", {}, html("b", {}, title), html("span", { className: "faint" }, "\n", terms)),
    row(
      html("a", { className: "button", href: url }, t("in-discord")),
      button(t(canAccept ? "decline" : "withdraw"), answer(false)),
      canAccept && primaryButton(t("accept"), answer(true)),
    ),
  );
}

/** @param {FinishedGame} game */
export function finishedLine({ id, opponents, verdict, ended }) {
  return html(
    "a",
    { className: "listed", href: hrefOf({ game: String(id) }) },
    html("b", { className: `verdict ${verdict}` }, t(`short-${verdict}`)),
    html("bdi", {}, ...prose(opponents)),
    html("span", { className: "faint" }, dateOf(ended)),
  );
}

/** @param {Home} home @param {() => unknown} refresh */
export function timeAway({ awayUntil, daysAwayLeft }, refresh) {
  const set = (/** @type {number} */ days) => {
    const tell = (/** @type {string} */ text) => void inform(t("time-away"), text);
    return attempt(async () => tell(await ask("away", { days })), tell).then(refresh);
  };
  const choose = async () => {
    let days = "1";
    const lengths = [1, 2, 3, 7, 14, 30].filter((length) => length <= daysAwayLeft).map(String);
    const chosen = await sheet(t("time-away"), (close) => [
      html("p", {}, t("away-explained")),
      segments(
        t("away-days"),
        lengths.map((length) => [length, length]),
        days,
        (value) => (days = value),
      ),
      row(primaryButton(t("stop-clocks"), () => close(true))),
    ]);
    if (chosen) await set(Number(days));
  };
  const text =
    awayUntil === null
      ? t("away-left", { days: daysAwayLeft })
      : t("away-until", { date: dateOf(awayUntil) });
  const act =
    awayUntil === null
      ? button(t("go-away"), choose, { disabled: daysAwayLeft === 0 })
      : primaryButton(t("come-back"), () => set(0));
  return html("div", { className: "panel listed" }, html("span", {}, text), act);
}
