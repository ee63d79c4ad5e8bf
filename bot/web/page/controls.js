import { button, fill, html } from "./dom.js";
import { icon } from "./icons.js";

/** A button with an icon and a label. @param {Control} control */
export function controlButton({ icon: name, label, act }, className = "") {
  const element = button(icon(name), act, { className });
  element.append(html("span", {}, label));
  return element;
}

/** A button with an icon alone. @param {Control} control */
export function iconButton({ icon: name, label, act }) {
  return button(icon(name), act, { ariaLabel: label, title: label, className: "bare" });
}

/** @param {Child} label @param {() => unknown} act */
export function primaryButton(label, act) {
  return button(label, act, { className: "primary" });
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} onchange */
export function toggle(label, isOn, onchange) {
  const box = html("input", { type: "checkbox", checked: isOn, onchange: () => void onchange(box.checked) });
  return html("label", { className: "toggle" }, html("span", {}, label), box);
}

/**
 * A few options side by side, of which one is chosen.
 * @param {string} label
 * @param {[value: string, text: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onchange
 */
export function segments(label, options, chosen, onchange) {
  const group = html("div", { className: "segments" });
  const mark = (/** @type {string} */ value) =>
    buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(options[index][0] === value)));
  const buttons = options.map(([value, text]) =>
    button(text, () => {
      mark(value);
      onchange(value);
    }),
  );
  mark(chosen);
  fill(group, ...buttons);
  return html("fieldset", {}, html("legend", {}, label), group);
}
