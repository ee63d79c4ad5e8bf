import { ask, attempt } from "../api.js";
import { button, choice, fill, html, row } from "../dom.js";
import { go } from "../route.js";
import { t } from "../words.js";

/**
 * @param {boolean} offersOneScreen
 * @param {string | null} fen With none, the form asks which game.
 */
export function newGameForm(offersOneScreen, fen) {
  const terms = { fen: fen ?? "", level: "2", first: "me", clock: "none" };
  const problem = html("p", { role: "alert" });
  const field = (
    /** @type {keyof typeof terms} */ name,
    /** @type {string} */ label,
    /** @type {[string, string][]} */ options,
  ) => choice(label, options, terms[name], (value) => (terms[name] = value));
  const plain = (/** @type {string} */ value) => /** @type {[string, string]} */ ([value, value]);
  const start = (/** @type {number | null} */ level) => {
    const create = async () => {
      form.inert = true;
      const { game } = /** @type {CommandResult} */ (
        await ask("games", { ...terms, level, first: level ? terms.first : "me" })
      );
      go({ game: String(game) });
    };
    return attempt(create, (text) => fill(problem, text)).finally(() => (form.inert = false));
  };
  const form = html(
    "div",
    { className: "stack" },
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
    row(
      button(t("play-computer"), () => start(Number(terms.level)), { className: "primary" }),
      offersOneScreen && button(t("play-here"), () => start(null)),
    ),
    problem,
  );
  return form;
}
