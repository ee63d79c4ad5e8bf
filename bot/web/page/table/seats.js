import { drawing, fill, html, write } from "../dom.js";
import { clockFace, colorOf, t } from "../words.js";

export const LOW_TIME = 20_000;

/** Several computers have the same name, so theirs begins with their color. @param {GameState} game @param {number} side */
export function nameOf({ seats, frame }, side) {
  const { name } = seats[side - 1];
  const color = colorOf(frame.sides[side - 1].owned)?.name;
  const isShared = seats.filter((seat) => seat.name === name).length > 1;
  return isShared && color ? `${color[0].toUpperCase()}${color.slice(1)} · ${name}` : name;
}

/** One side's strip: who plays it, what it holds and has captured, and its clock. */
class SeatStrip {
  emblem = html("span", { className: "emblem" });
  name = html("bdi");
  rating = html("span", { className: "faint" });
  held = html("div", { className: "held" });
  clock = html("span", { className: "clock", role: "timer" });
  element = html(
    "div",
    { className: "seat" },
    this.emblem,
    html("div", {}, html("div", { className: "who" }, this.name, this.rating), this.held),
    this.clock,
  );

  /** @param {Frame} frame @param {number} side @param {string[]} captured @param {boolean} isNext */
  show(frame, side, captured, isNext) {
    const { owned, king, state } = frame.sides[side - 1];
    const swatch = (/** @type {Army} */ army) =>
      html(
        "span",
        { role: "img", ariaLabel: army.about, title: army.about },
        drawing(`ground-${colorOf(army.color)?.id}`),
        html("b", { className: "letter" }, army.color.toUpperCase()),
      );
    fill(this.emblem, drawing(`side-${side}`, ...(owned ? [owned + (king ? "k" : "p")] : [])));
    fill(
      this.held,
      state !== "reigning" && html("em", { className: state }, t(state)),
      isNext && html("em", {}, t("is-next")),
      ...frame.armies.filter((army) => army.side === side && army.color !== owned).map(swatch),
      captured.length > 0 &&
        html(
          "span",
          { className: "captured", role: "img", ariaLabel: t("captured", { count: captured.length }) },
          ...captured.map((code) => drawing(code)),
        ),
    );
  }
}

/** The strips above and below the board. */
export class Seats {
  above = html("div", { className: "seats above" });
  below = html("div", { className: "seats below" });
  strips = [1, 2, 3, 4].map(() => new SeatStrip());
  /** The game's latest state, or `null` where the sides have no players. @type {GameState | null} */
  game = null;
  /** Without a game, what a record calls the sides. @type {string[]} */
  names = [];
  receivedAt = 0;

  /** @param {Frame} frame @param {number} quarterTurns @param {Step[]} steps Those that have led to the frame. */
  show(frame, quarterTurns, steps) {
    /** Clockwise from the viewer's. @type {HTMLElement[]} */
    const around = [];
    const isOn = this.game?.isLive ?? true;
    const order = isOn && frame.sides.length > 2 ? (this.game?.order ?? []) : [];
    frame.sides.forEach((camp, index) => {
      const [strip, side] = [this.strips[index], index + 1];
      const captured = steps.flatMap((step) => (step.side === side && step.captured) || []);
      strip.show(
        frame,
        side,
        captured.sort((one, other) => one[1].localeCompare(other[1])),
        order[0] === frame.turn && order[1] === side,
      );
      strip.element.classList.toggle("to-move", isOn && side === frame.turn);
      if (!this.game) write(strip.name, this.names[index] || (colorOf(camp.owned)?.name ?? ""));
      strip.name.classList.toggle("color-name", !this.game && !this.names[index]);
      around[(camp.quarterTurns - quarterTurns + 4) % 4] = strip.element;
    });
    fill(this.above, around[1], around[2]);
    fill(this.below, around[0], around[3]);
  }

  /** @param {GameState} game */
  showPlayers(game) {
    this.game = game;
    this.receivedAt = performance.now();
    game.seats.forEach(({ rating, isHere }, index) => {
      const strip = this.strips[index];
      const isReader = String(game.own) === String(index + 1);
      write(strip.name, isReader ? t("you") : nameOf(game, index + 1));
      write(strip.rating, rating ?? "");
      const presence = isHere === null || isReader ? "" : isHere ? "here" : "not-here";
      strip.name.dataset.presence = presence;
      strip.name.title = presence && t(presence);
    });
    this.tick();
  }

  /** What a side has left by now, or `null` with no clock. @param {number} side */
  timeLeft(side) {
    const seat = this.game?.seats[side - 1];
    if (!this.game || !seat || seat.millisLeft === null) return null;
    const runs =
      this.game.isLive && !this.game.isPaused && this.game.frame.turn === side && seat.awayUntil === null;
    return seat.millisLeft - (runs ? performance.now() - this.receivedAt : 0);
  }

  tick() {
    this.game?.seats.forEach((_, index) => {
      const left = this.timeLeft(index + 1);
      // Only the server knows that time has run out: it may be about to give some back.
      const least = this.game?.order.includes(index + 1) && this.game.isLive ? 1 : 0;
      write(this.strips[index].clock, left === null ? "" : clockFace(Math.max(left, least)));
      this.strips[index].clock.classList.toggle("low", left !== null && left < LOW_TIME);
    });
  }
}
