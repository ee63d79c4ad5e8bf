// What every screen with a board has in its menu.

import { ask, attempt } from "../api.js";
import { copy } from "../clipboard.js";
import { fill, html } from "../dom.js";
import { go } from "../route.js";
import { handOver } from "../session.js";
import { showSettings } from "../settings.js";
import { inform, menu, sheet } from "../sheet.js";
import { t, words } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {(Control | false | null)[][]} own The screen's own groups of controls. */
export function showMenu(table, own) {
  const { session } = table.stage;
  const { frame, purpose, side } = table.hand.situation;
  return menu(
    t("menu"),
    ...own,
    [
      table.flipControl,
      table.hasAssist && {
        ...table.threatsControl,
        label: t(table.showsThreats ? "hide-threats" : "show-threats"),
      },
      { icon: "zoom", label: t(table.isZoomed ? "zoom-out" : "zoom"), act: () => table.toggleZoom() },
      side !== null &&
        purpose !== "premove" && { icon: "keyboard", label: t("type-move"), act: () => typeMove(table) },
      frame.fen !== "" && {
        icon: "copy",
        label: t("copy-position"),
        act: async () => (await copy(frame.fen)) && table.confirm(t("copied")),
      },
      { icon: "menu", label: t("board-as-text"), act: () => inform(t("board-as-text"), asText(frame)) },
    ],
    [
      { icon: "book", label: t("rules"), act: () => go({ view: "rules" }) },
      { icon: "settings", label: t("settings"), act: () => showSettings(session) },
      session?.isLocal === false && {
        icon: "person",
        label: t("hand-over"),
        act: () => attempt(handOver, (text) => table.say(text)),
      },
      { icon: "home", label: t("home"), act: () => go({}) },
    ],
  );
}

/** @param {Frame} frame */
function asText({ pieces }) {
  const squaresOf = (/** @type {string} */ wanted) =>
    pieces.filter(([, code]) => code === wanted).map(([square]) => square);
  const standing = Object.entries(words.pieces).filter(([code]) => squaresOf(code).length > 0);
  return standing.map(([code, name]) => `${name}: ${squaresOf(code).join(", ")}`).join("\n");
}

/** The server reads the text, and the hand plays it if the position is still the same. @param {Table} table */
function typeMove({ hand }) {
  const { key, frame, choices } = hand.situation;
  const field = html("input", {
    placeholder: t("type-example"),
    ariaLabel: t("type-move"),
    autocapitalize: "off",
    spellcheck: false,
  });
  const problem = html("p", { role: "alert" });
  const form = html("form", { className: "row" }, field, html("button", { className: "primary" }, t("play")));
  const shown = sheet(t("type-move"), (close) => {
    const play = async () => {
      const { last } = /** @type {LineEnd} */ (await ask("line", { start: frame.fen, acts: [field.value] }));
      const choice = choices.find(({ text }) => text === last?.act);
      if (!choice || hand.situation.key !== key || hand.state.kind === "sending")
        return fill(problem, t("position-changed"));
      close(null);
      hand.choose([choice], true);
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      void attempt(play, (text) => fill(problem, text));
    };
    return [form, problem];
  });
  field.focus();
  return shown;
}
