import { button, fill, html, row, signButton } from "./dom.js";
import { t } from "./words.js";

/** A list of moves, with the buttons and keys that step through it. */
export class Stepper {
  list = html("div", { className: "moves", role: "group", ariaLabel: t("moves") });

  /** @param {(turns: number) => unknown} step By so many, either way. @param {AbortSignal} signal */
  constructor(step, signal) {
    this.arrows = row(
      signButton("⇤", t("first-move"), () => step(-Infinity)),
      signButton("←", t("previous"), () => step(-1)),
      signButton("→", t("next"), () => step(1)),
      signButton("⇥", t("last-move"), () => step(Infinity)),
    );
    this.arrows.classList.add("steps");
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const turns = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      const isTyping =
        event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (turns === undefined || isTyping || event.altKey || event.metaKey) return;
      event.preventDefault();
      step(turns);
    };
    addEventListener("keydown", onKey, { signal });
  }

  /** @param {import("./dom.js").Child[]} items */
  show(items) {
    fill(this.list, ...items);
    const current = /** @type {HTMLElement | null} */ (this.list.querySelector("[aria-current]"));
    this.list.scrollTop = (current?.offsetTop ?? 0) - this.list.clientHeight / 2;
  }
}

/** The arrow keys reach each, so only the current one is a stop for Tab. @param {MoveEntry} entry @param {boolean} isCurrent @param {() => unknown} open */
export function moveButton(entry, isCurrent, open) {
  return button(entry.shown, open, { ariaCurrent: isCurrent ? "step" : null, tabIndex: isCurrent ? 0 : -1 });
}
