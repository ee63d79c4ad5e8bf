import { squareAt } from "../board/geometry.js";
import { primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { t } from "../words.js";

/** @typedef {import("../screens/analysis.js").AnalysisScreen} AnalysisScreen */

/** The letters by which a record names the colors. */
const INKS = ["G", "R", "Y", "B"];

/** Draws arrows and circles: with the right mouse button at any time, and with a finger while its card is open. */
export class Pen {
  ink = INKS[0];

  /** @param {AnalysisScreen} screen */
  constructor(screen) {
    this.screen = screen;
    const { board, card } = screen.table;
    /** @type {{ ink: string, from: Square } | null} */
    let stroke = null;
    const under = (/** @type {PointerEvent} */ event) => squareAt(board.pointOf(event), board.quarterTurns);
    /** The position's drawings, if the stroke ended here. */
    const drawn = (/** @type {PointerEvent} */ event) => {
      const { drawings } = screen.notebook.current.notes;
      const to = under(event);
      return stroke && to
        ? toggled(drawings, stroke.ink + stroke.from + (to === stroke.from ? "" : to))
        : drawings;
    };
    const begin = (/** @type {PointerEvent} */ event) => {
      const from = under(event);
      const isRightClick = event.button === 2 && screen.table.hand.state.kind === "empty";
      stroke = null;
      if (!from || !event.isPrimary || !(isRightClick || card.key === "pen")) return;
      stroke = { ink: event.shiftKey ? "R" : event.altKey ? "B" : this.ink, from };
      board.element.setPointerCapture(event.pointerId);
      event.stopPropagation();
    };
    board.element.addEventListener("pointerdown", begin, { capture: true });
    board.element.oncontextmenu = (event) => event.preventDefault();
    board.element.onpointermove = (event) => stroke && board.showDrawings(drawn(event));
    board.element.onpointerup = board.element.onpointercancel = (event) => {
      if (!stroke) return;
      const drawings = drawn(event);
      if (event.type === "pointerup" && drawings !== screen.notebook.current.notes.drawings)
        this.set(drawings);
      stroke = null;
      screen.showWork();
    };
  }

  /** @param {string[]} drawings */
  set(drawings) {
    this.screen.notebook.note([[this.screen.notebook.current, { drawings }]]);
    this.screen.showWork();
  }

  takeUp() {
    const { card, hand } = this.screen.table;
    const choose = (/** @type {string} */ chosen) => {
      this.ink = chosen;
      inks.forEach((each, index) => each.setAttribute("aria-pressed", String(INKS[index] === chosen)));
    };
    const inks = INKS.map((ink) =>
      button("", () => choose(ink), {
        className: `option ink ink-${ink}`,
        ariaLabel: t(`ink-${ink.toLowerCase()}`),
      }),
    );
    choose(this.ink);
    hand.cancel();
    card.show("pen", () => [
      html("p", {}, t("pen-tip")),
      row(
        ...inks,
        button(t("clear"), () => this.set([])),
        primaryButton(t("done"), () => card.hide()),
      ),
    ]);
  }
}

/** Drawing the same again rubs it out, and in another color replaces it. @param {string[]} drawings @param {string} drawing */
function toggled(drawings, drawing) {
  const others = drawings.filter((other) => other.slice(1) !== drawing.slice(1));
  return drawings.includes(drawing) ? others : [...others, drawing];
}
