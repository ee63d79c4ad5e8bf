// What lies over a game's words: an offer to answer, or the result.

import { iconButton, primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { go } from "../route.js";
import { confirmed } from "../sheet.js";
import { prose, t } from "../words.js";

/** @typedef {import("../screens/game.js").GameScreen} GameScreen */

/** @param {GameScreen} screen @param {Offer} offer @returns {Child[]} */
export function offerCard(screen, { kind, made, text }) {
  const answer = async (/** @type {boolean} */ accept) => {
    if (accept && kind === "draw" && !(await confirmed(t("accept"), t("draw-question")))) return;
    await screen.command({ command: kind === "draw" ? "answer-draw" : "answer-takeback", accept }, made);
  };
  const { own, seats } = screen.state;
  // With four, the server's words also say who has agreed so far.
  const told =
    seats.length === 2 && own.length === 1
      ? [t(`offered-${kind}`, { name: seats[2 - own[0]].name })]
      : prose(text);
  return [
    html("p", { className: "asking", role: "alert" }, ...told),
    row(
      button(t("decline"), () => answer(false)),
      primaryButton(t("accept"), () => answer(true)),
    ),
  ];
}

/** @param {GameScreen} screen @param {GameResult} result @returns {Child[]} */
export function resultCard(screen, { verdict, text }) {
  const { own, seats, actions, wantingRematch, rematch, remarks, alsoWaiting } = screen.state;
  const { rating, ratingChange } = (own.length === 1 && seats[own[0] - 1]) || {};
  const change =
    typeof ratingChange === "number" &&
    html(
      "span",
      { className: ratingChange < 0 ? "down" : "up" },
      `${t("new-rating", { rating: rating ?? "" })} (${ratingChange < 0 ? "−" : "+"}${Math.abs(ratingChange)})`,
    );
  const hasAsked = wantingRematch.some((side) => own.includes(side));
  const askers = wantingRematch.map((side) => seats[side - 1].name).join(", ");
  const news = hasAsked
    ? t("rematch-asked")
    : askers
      ? t("rematch-offered", { name: askers })
      : remarks.filter((remark) => remark.isAfterEnd).at(-1)?.text;
  const callOff =
    own.length > 0 &&
    askers !== "" &&
    (hasAsked || seats.length === 2) &&
    button(t(hasAsked ? "withdraw" : "decline"), () => screen.command({ command: "call-off-rematch" }));
  const again = rematch
    ? primaryButton(t("next-game"), () => screen.followRematch())
    : actions.includes("rematch") &&
      primaryButton(t(screen.state.ladder ? "next-ladder-game" : askers ? "accept-rematch" : "rematch"), () =>
        screen.command({ command: "rematch" }),
      );
  const dismiss = () => {
    screen.showsResult = false;
    screen.draw();
  };
  return [
    html(
      "header",
      { className: `result ${verdict}` },
      html("h2", { role: "alert" }, t(`verdict-${verdict}`), " ", change),
      iconButton({ icon: "close", label: t("close"), act: dismiss }),
    ),
    html("p", { className: "detail" }, ...prose(text), news && html("b", {}, " ", news)),
    row(
      actions.includes("review") && button(t("review"), () => screen.advise("review")),
      callOff || (alsoWaiting !== null && button(t("next-waiting"), () => go({ game: String(alsoWaiting) }))),
      again,
    ),
  ];
}
