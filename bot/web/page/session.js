// Signing in and out. The session is a cookie, which no script can read.

import { Refusal, ask, insist } from "./api.js";
import { button, html, svg } from "./dom.js";
import { hrefOf } from "./route.js";
import { confirmed, sheet } from "./sheet.js";
import { t } from "./words.js";

/** Every tab has the browser's one session, so all load anew when that changes. */
const tabs = new BroadcastChannel("session");
tabs.onmessage = () => location.reload();

/** Opens a link from Discord, and returns the address that it leads to. @param {string} key @returns {Promise<string>} */
export async function enter(key, maySwitch = false) {
  const before = await ask("session", null);
  /** @type {Admission} */
  const admission = await ask("sign-in", { key, maySwitch });
  if (admission.outcome === "watching") return hrefOf({ game: String(admission.game), watch: key });
  if (admission.outcome === "must-switch")
    return (await confirmed(t("switch"), t("switch-question", admission))) ? enter(key, true) : "#";
  if (!(await ask("session", null))) throw new Refusal(401, t("storage-blocked"));
  if (maySwitch || !before) tabs.postMessage(null);
  return hrefOf({ game: String(admission.game ?? ""), study: String(admission.study ?? "") });
}

/** @param {"sign-in" | "session"} path The first ends this browser's session, and the second all. */
export async function leave(path) {
  await insist(path, { method: "DELETE" });
  tabs.postMessage(null);
  location.hash = "";
  location.reload();
}

/** Shows a new link to this screen, and its QR code. */
export async function handOver() {
  const route = new URLSearchParams(location.hash.slice(1));
  const number = (/** @type {string} */ name) => (route.has(name) ? Number(route.get(name)) : null);
  /** @type {Handover} */
  const { address, code } = await ask("handover", { game: number("game"), study: number("study") });
  const modules = code.flatMap((line, y) => line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const side = code.length + 8;
  const copyLink = async () => {
    if (await (await import("./clipboard.js")).copy(address)) copying.textContent = t("copied");
  };
  const copying = button(t("copy-watch-link"), copyLink);
  await sheet(t("hand-over"), () => [
    svg("svg", { class: "qr", viewBox: `-4 -4 ${side} ${side}` }, svg("path", { d: modules.join("") })),
    html("p", {}, t("hand-over-terms")),
    html("input", { value: address, readOnly: true, ariaLabel: t("hand-over") }),
    copying,
  ]);
}
