import { primaryButton } from "../controls.js";
import { button, drawing, html, row } from "../dom.js";
import { prose, t, words } from "../words.js";

/** So many readings of a doubtful tap fit in a row. */
const MOST_READINGS = 2;

/**
 * What the hand is asking, with a button for each answer.
 * @param {HandState & { kind: "choosing" }} state
 * @param {import("../board/hand.js").Hand} hand
 * @returns {Child[]}
 */
export function question({ question: kind, choices }, hand) {
  const [first] = choices;
  const codeOf = (/** @type {Choice} */ { from }) =>
    hand.situation.frame.pieces.find(([square]) => square === from)?.[1] ?? "";
  const plainly = (/** @type {Choice} */ choice) =>
    t("move-in-words", { piece: words.pieces[codeOf(choice)], from: choice.from, to: choice.to ?? "" });
  const cancel = button(t("cancel"), () => hand.cancel());
  const heading = (/** @type {string} */ text) => html("p", { className: "asking", role: "alert" }, text);
  if (kind === "confirm") {
    return [
      heading(first.label ?? plainly(first)),
      first.warning && html("p", {}, ...prose(first.warning)),
      row(
        cancel,
        primaryButton(t("confirm"), () => hand.answer(first)),
      ),
    ];
  }
  if (kind === "doubt") {
    const ways = choices.filter(
      (choice, index) =>
        choices.findIndex(({ from, to }) => from === choice.from && to === choice.to) === index,
    );
    const reading = (/** @type {Choice} */ choice) =>
      (choice === first ? primaryButton : button)(`${choice.from}→${choice.to}`, () => hand.answer(choice));
    return [
      heading(t("doubt", { move: plainly(first) })),
      row(cancel, ...ways.slice(0, MOST_READINGS).reverse().map(reading)),
    ];
  }
  const option = (/** @type {Choice} */ choice) => {
    const code = choice.becomes ?? codeOf(choice);
    const isPicture = kind === "color" || choice.kind === "promote";
    const name = kind === "color" ? words.pieces[code] : (choice.label ?? plainly(choice));
    return button(isPicture ? drawing(code) : name, () => hand.answer(choice), {
      ariaLabel: name,
      title: name,
      className: isPicture ? "option" : "",
    });
  };
  const text = kind === "color" ? t("defect-to") : t(first.kind === "promote" ? "promote-to" : "choose");
  return [heading(text), row(...choices.map(option), cancel)];
}
