import { button, html, row } from "./dom.js";
import { t } from "./words.js";

/**
 * Shows a dialog until one of its controls, Escape or a tap beside it closes it.
 * @template Value
 * @param {string} name
 * @param {(close: (value: Value | null) => void) => import("./dom.js").Child[]} content
 * @returns {Promise<Value | null>}
 */
export function dialog(name, content) {
  return new Promise((resolve) => {
    const close = (/** @type {Value | null} */ value) => {
      resolve(value);
      element.close();
    };
    const element = html("dialog", { ariaLabel: name }, html("div", {}, ...content(close)));
    // Not on a click, as the tap that opened it ends in one.
    element.onpointerdown = (event) => event.target === element && close(null);
    element.onclose = () => {
      resolve(null);
      element.remove();
    };
    addEventListener("hashchange", () => close(null), { once: true });
    document.body.append(element);
    element.showModal();
  });
}

/** @param {string} question */
export async function confirmed(question) {
  const answer = await dialog(question, (close) => [
    html("p", {}, question),
    row(
      button(t("confirm"), () => close(true), { className: "primary" }),
      button(t("cancel"), () => close(false)),
    ),
  ]);
  return answer === true;
}
