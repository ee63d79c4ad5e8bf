/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. The keyboard's place is kept, if a control of the same name takes it.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement?.textContent : null;
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
  if (focused) [...element.querySelectorAll("button")].find((next) => next.textContent === focused)?.focus();
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} more
 */
export function button(label, onclick, more = {}) {
  return html("button", { type: "button", onclick: () => void onclick(), ...more }, label);
}

/** @param {Child[]} children */
export function row(...children) {
  return html("div", { className: "row" }, ...children);
}

/**
 * One of the renderer's drawings, or several on top of each other, at the size of a word.
 * @param {string[]} ids
 */
export function drawing(...ids) {
  const uses = ids.map((id) => svg("use", { href: `#${id}` }));
  return svg("svg", { viewBox: "0 0 72 72", class: "drawing", "aria-hidden": "true" }, ...uses);
}

/** @param {string} selector */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** Says something to a screen reader alone. @param {string} text */
export function speak(text) {
  part("#spoken").replaceChildren(html("p", {}, text));
}

/** Changes an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
