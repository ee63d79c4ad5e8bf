// What the present position asks of the reader.

import { nameOf } from "../table/seats.js";
import { dateOf, t } from "../words.js";

/** The moves that can be set in advance. @param {Premoves} premoves @returns {Choice[]} */
export function premoveChoices({ plain, special }) {
  const pairs = plain
    .split(" ")
    .filter(Boolean)
    .map((pair) => pair.split("-"));
  return [...pairs.map(([from, to]) => ({ text: from + to, from, to })), ...special];
}

/** The reader's side that is to move, or else the one that waits. @param {GameState} state */
export function sideInPlay({ own, order, isLive }) {
  return (isLive && order.find((side) => own.includes(side))) || null;
}

/** One or two sentences on how the game stands. @param {GameState} state */
export function standing(state) {
  const { frame, own, seats, result, isPaused, actions, checks } = state;
  const mover = seats[frame.turn - 1];
  const side = sideInPlay(state);
  if (result) return t(`verdict-${result.verdict}`);
  if (state.beginBy !== null && own.length === 0) return t("awaits-players", { date: dateOf(state.beginBy) });
  if (state.beginBy !== null)
    return t(
      state.ready.length === 0
        ? "awaits-ready"
        : state.ready.some((ready) => own.includes(ready))
          ? "you-are-ready"
          : "other-is-ready",
      { date: dateOf(state.beginBy) },
    );
  if (isPaused) return t("paused");
  const hasNoKing = side !== null && frame.sides[side - 1].state === "interregnum";
  const extra = hasNoKing ? `${t("no-king-tip")} ${checks}` : checks;
  if (side === frame.turn && state.isVoter) return `${t("your-vote")} ${extra}`;
  if (side === frame.turn && actions.includes("swap")) return t("swap-tip");
  if (side === frame.turn && own.length === 1) return `${t("your-move")} ${extra}`;
  if (mover.awayUntil !== null) return t("is-away", { name: mover.name, date: dateOf(mover.awayUntil) });
  const role = own.length === 0 ? t("watching") : side === null ? t("you-have-left") : "";
  return `${t("to-move", { name: nameOf(state, frame.turn) })} ${extra} ${role}`;
}

/** Which sound a turn makes. @param {Step} step */
export function cueOf({ checks, captured, told }) {
  if (checks) return "check";
  if (told.length > 1) return "army";
  return captured ? "capture" : "move";
}
