// A game's turns as the screen shows them: the latest in words, and all of them as a list.

import { html } from "../dom.js";
import { moveButton } from "../table/move-list.js";
import { prose, sideMark, t } from "../words.js";

/** The list holds this many turns on either side of the one that is shown. */
const LISTED_AROUND = 150;

/** @param {Step} step */
export function toldStep({ side, captured, told: [move, ...effects] }) {
  return html(
    "p",
    { className: captured?.endsWith("k") ? "fall" : "" },
    sideMark(side),
    ...prose(move),
    ...effects.flatMap((line) => [" – ", html("b", {}, ...prose(line))]),
  );
}

/**
 * The turns from the reader's own last move on, or for anyone else the last round. Until that move is answered, the turns
 * before it stay too: it may have been a premove or a prepared reply, which leaves no time to read them.
 * @param {GameState} state
 * @param {Step[]} steps
 */
export function recentSteps({ own, seats }, steps) {
  const sides = steps.map((step) => step.side);
  const ownLast = own.length === 1 && sides.at(-1) !== own[0] ? sides.lastIndexOf(own[0]) : -1;
  return steps.slice(ownLast >= 0 ? ownLast : -seats.length);
}

/** The recent turns in words, with what else has happened between them. @param {GameState} state @param {Step[]} steps */
export function recentLines(state, steps) {
  const { remarks, own, isLive, ladder } = state;
  if (ladder && isLive && steps.length < 2)
    return [...steps.map(toldStep), html("p", {}, ...prose(ladder.stakes))];
  if (steps.length + remarks.length === 0 && own.length === 1 && isLive)
    return [html("p", {}, t("game-begun"))];
  const first = steps.length - recentSteps(state, steps).length;
  const remarksAfter = (/** @type {number} */ turns) =>
    remarks
      .filter((remark) => remark.turns === turns)
      .map((remark) => html("p", {}, html("b", {}, ...prose(remark.text))));
  const told = steps
    .slice(first)
    .flatMap((step, index) => [toldStep(step), ...remarksAfter(first + index + 1)]);
  return first === 0 && steps.length < state.seats.length ? [...remarksAfter(0), ...told] : told;
}

/** @param {Step[]} steps @param {number} current @param {(turns: number) => unknown} open */
export function listedMoves(steps, current, open) {
  const first = Math.max(0, current - LISTED_AROUND);
  return steps.slice(first, current + LISTED_AROUND).flatMap((step, index, listed) => {
    const turns = first + index + 1;
    const move = moveButton(step.brief, turns === current, () => open(turns));
    move.dataset.side = String(step.side);
    move.title = step.told[0];
    const beginsRow = index === 0 || step.side <= listed[index - 1].side;
    return [beginsRow && html("span", { className: "number" }, `${step.number}.`), move];
  });
}
