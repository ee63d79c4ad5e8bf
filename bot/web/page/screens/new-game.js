import { ask, attempt } from "../api.js";
import { primaryButton, segments } from "../controls.js";
import { button, fill, html, row } from "../dom.js";
import { go } from "../route.js";
import { sheet } from "../sheet.js";
import { t } from "../words.js";

/** The sheet opens with the terms of the game before. */
let latest = { level: "2", first: "me", clock: "none" };

/** @param {boolean} offersOneScreen @param {string | null} fen With none, the sheet asks which game. */
export function showNewGame(offersOneScreen, fen) {
  const terms = { ...latest, fen: fen ?? "" };
  const problem = html("p", { role: "alert" });
  const field = (
    /** @type {keyof typeof terms} */ name,
    /** @type {string} */ label,
    /** @type {[string, string][]} */ options,
  ) => segments(label, options, terms[name], (value) => (terms[name] = value));
  const plain = (/** @type {string} */ value) => /** @type {[string, string]} */ ([value, value]);
  const start = async (/** @type {number | null} */ level) => {
    const buttons = [...starts.querySelectorAll("button")];
    const create = async () => {
      const { game } = /** @type {CommandResult} */ (
        await ask("games", { ...terms, level, first: level ? terms.first : "me" })
      );
      latest = terms;
      go({ game: String(game) });
    };
    buttons.forEach((each) => (each.disabled = true));
    await attempt(create, (text) => {
      fill(problem, text);
      buttons.forEach((each) => (each.disabled = false));
    });
  };
  const starts = row(
    offersOneScreen && button(t("play-here"), () => start(null)),
    primaryButton(t("play-computer"), () => start(Number(terms.level))),
  );
  return sheet(t("new-game"), () => [
    fen === null &&
      field("fen", t("players"), [
        ["", t("for-two")],
        ["royale", t("for-four")],
      ]),
    field("level", t("level"), ["1", "2", "3", "4", "5"].map(plain)),
    field(
      "first",
      t("first"),
      ["me", "opponent", "random"].map((who) => [who, t(`first-${who}`)]),
    ),
    field("clock", t("clock"), [["none", t("no-clock")], ...["5+5", "15+10", "30+20", "60+30"].map(plain)]),
    starts,
    problem,
  ]);
}
