import { drawing, fill, html } from "./dom.js";
import { colorOf, t } from "./words.js";

/** The strips above and below the board: who plays each side, what it holds, and its clock. */
export class Seats {
  above = html("div", { className: "seats" });
  below = html("div", { className: "seats" });
  /** Empty where the sides have no players. @type {Seat[]} */
  players = [];
  /** The side whose clock runs, and since when. @type {{ side: number, since: number } | null} */
  running = null;
  /** @type {HTMLElement[]} */
  clocks = [];

  /** @param {Frame} frame @param {number} quarterTurns */
  show(frame, quarterTurns) {
    /** Clockwise from the viewer's. @type {(HTMLElement | undefined)[]} */
    const seats = [];
    this.clocks = frame.sides.map(() => html("span", { className: "clock", role: "timer" }));
    frame.sides.forEach(
      (camp, index) =>
        (seats[(camp.quarterTurns - quarterTurns + 4) % 4] = this.seat(frame, camp, index + 1)),
    );
    fill(this.above, seats[1], seats[2]);
    fill(this.below, seats[0], seats[3]);
    this.tick();
  }

  /** @param {Frame} frame @param {SideState} camp @param {number} side */
  seat(frame, camp, side) {
    const held = frame.armies.filter((army) => army.side === side && army.color !== camp.owned);
    const swatches = held.map((army) =>
      html(
        "span",
        { role: "img", ariaLabel: army.about, title: army.about },
        drawing(`ground-${colorOf(army.color)?.id}`),
        html("b", { className: "letter" }, army.color.toUpperCase()),
      ),
    );
    const player = this.players[side - 1];
    const isToMove = side === frame.turn && (this.players.length === 0 || this.running !== null);
    return html(
      "div",
      { className: `seat${isToMove ? " to-move" : ""}` },
      drawing(`side-${side}`, ...(camp.owned ? [camp.owned + (camp.king ? "k" : "p")] : [])),
      html(
        "div",
        {},
        player
          ? html("bdi", {}, player.name)
          : html("bdi", { className: "color-name" }, colorOf(camp.owned)?.name ?? ""),
        isToMove && html("span", { className: "unseen" }, t("to-move")),
        html(
          "div",
          { className: "held" },
          camp.state !== "reigning" && html("em", { className: camp.state }, t(camp.state)),
          ...swatches,
        ),
      ),
      this.clocks[side - 1],
    );
  }

  /** Brings the clocks up to date, and says whether the running one is at zero. */
  tick() {
    const times = this.players.map(({ millisLeft }, index) => {
      if (millisLeft === null) return null;
      const used = this.running?.side === index + 1 ? performance.now() - this.running.since : 0;
      const left = Math.max(0, millisLeft - used);
      this.clocks[index]?.replaceChildren(face(left));
      this.clocks[index]?.classList.toggle("low", left < 20_000);
      return left;
    });
    return this.running !== null && times[this.running.side - 1] === 0;
  }
}

/** @param {number} millis */
function face(millis) {
  const seconds = Math.ceil(millis / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
