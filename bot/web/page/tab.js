import { part } from "./dom.js";
import { t } from "./words.js";

/** @param {boolean} isOwnTurn */
export function showTurnInTab(isOwnTurn) {
  document.title = isOwnTurn ? `● ${t("your-turn")} – ${t("title")}` : t("title");
  const icon = new URL(isOwnTurn ? "icon-turn.svg" : "icon.svg", import.meta.url).href;
  if (part("link[rel=icon]").getAttribute("href") !== icon) part("link[rel=icon]").setAttribute("href", icon);
}
