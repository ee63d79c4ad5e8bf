import { button, fill, html } from "../dom.js";
import { t } from "../words.js";

/** The moves: one line that scrolls sideways on a phone, and columns where there is room. */
export class MoveList {
  element = html("div", { className: "moves", role: "group", ariaLabel: t("moves") });

  /** @param {Child[]} items */
  show(items) {
    fill(this.element, ...items);
    this.center();
  }

  center() {
    const { element } = this;
    const current = /** @type {HTMLElement | null} */ (element.querySelector("[aria-current]"));
    element.scrollTo(
      (current?.offsetLeft ?? 0) - element.clientWidth / 2,
      (current?.offsetTop ?? 0) - element.clientHeight / 2,
    );
  }
}

/** The arrow keys reach each move, so only the current one is a stop for Tab.
 * @param {string} label @param {boolean} isCurrent @param {() => unknown} open */
export function moveButton(label, isCurrent, open) {
  const element = button(label, open, { tabIndex: isCurrent ? 0 : -1 });
  if (isCurrent) element.setAttribute("aria-current", "step");
  return element;
}

/**
 * Listens for the keys that step through moves, and returns the bar's controls for that.
 * @param {(turns: number) => unknown} step By so many, either way.
 * @param {AbortSignal} signal
 * @returns {Control[]}
 */
export function stepping(step, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const turns = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
    const isTyping =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (turns === undefined || isTyping || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(turns);
  };
  addEventListener("keydown", onKey, { signal });
  return [
    { icon: "back", label: t("previous"), act: () => step(-1) },
    { icon: "forward", label: t("next"), act: () => step(1) },
  ];
}
