import { part } from "./dom.js";
import { t } from "./words.js";

/** @param {boolean} isOwnTurn */
export function showTurnInTab(isOwnTurn) {
  document.title = isOwnTurn ? `● ${t("your-move")} – ${t("title")}` : t("title");
  const icon = isOwnTurn ? "page/icon-turn.svg" : "page/icon.svg";
  if (part("link[rel=icon]").getAttribute("href") !== icon) part("link[rel=icon]").setAttribute("href", icon);
}
