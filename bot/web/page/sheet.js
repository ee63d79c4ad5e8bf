import { DOUBLE_TAP } from "./api.js";
import { controlButton, iconButton, primaryButton } from "./controls.js";
import { button, html, row } from "./dom.js";
import { prose, t } from "./words.js";

/**
 * Shows a sheet until one of its controls, Escape or a tap beside it closes it.
 * @template Value
 * @param {string} title
 * @param {(close: (value: Value | null) => void) => Child[]} content
 * @returns {Promise<Value | null>}
 */
export function sheet(title, content) {
  return new Promise((resolve) => {
    const close = (/** @type {Value | null} */ value) => {
      resolve(value);
      element.close();
    };
    const dismiss = () => close(null);
    const heading = html(
      "header",
      {},
      html("h2", {}, title),
      iconButton({ icon: "close", label: t("close"), act: dismiss }),
    );
    const element = html(
      "dialog",
      { ariaLabel: title },
      html("div", { className: "stack fresh" }, heading, ...content(close)),
    );
    // A tap beside it is judged by where it began, so that dragging out of a text field closes nothing.
    let beganBeside = false;
    const opened = performance.now();
    element.addEventListener(
      "pointerdown",
      ({ target }) => (beganBeside = target === element && performance.now() - opened > DOUBLE_TAP),
    );
    element.addEventListener("click", ({ target }) => beganBeside && target === element && dismiss());
    element.onclose = () => {
      resolve(null);
      element.remove();
      removeEventListener("hashchange", dismiss);
    };
    addEventListener("hashchange", dismiss);
    document.body.append(element);
    element.showModal();
  });
}

/** Waits until the reader is done with any sheet, so that another does not take their typing. */
export async function sheetsClosed() {
  const open = document.querySelector("dialog[open]");
  if (!open) return;
  await new Promise((resolve) => open.addEventListener("close", resolve));
  await sheetsClosed();
}

/** @param {string} action Its name is the title, and the label of the button that does it. @param {string} question */
export async function confirmed(action, question) {
  const answer = await sheet(action, (close) => [
    html("p", {}, ...prose(question)),
    row(
      button(t("cancel"), () => close(false)),
      primaryButton(action, () => close(true)),
    ),
  ]);
  return answer === true;
}

/** @param {string} title @param {string} text */
export function inform(title, text) {
  return sheet(title, () => [html("p", {}, ...prose(text))]);
}

/** @param {string} title @param {(Control | false | null)[][]} groups */
export function menu(title, ...groups) {
  return sheet(title, (close) =>
    groups.map((group) => {
      const item = (/** @type {Control} */ control) =>
        controlButton({
          ...control,
          act: () => {
            close(null);
            return control.act();
          },
        });
      return html("div", { className: "menu" }, ...group.map((control) => control && item(control)));
    }),
  );
}
