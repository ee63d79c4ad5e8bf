import { html } from "./dom.js";
import { sheet } from "./sheet.js";
import { t } from "./words.js";

/** Says whether it worked. Without HTTPS a page has no clipboard, and then the text is shown to copy by hand.
 * @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    await sheet(t("copy-by-hand"), () => [html("textarea", { rows: 6, value: text, readOnly: true })]);
    return false;
  }
}

/** @param {string} name @param {Blob} content */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
