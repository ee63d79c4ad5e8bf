import { ask } from "../api.js";
import { drawDiagram } from "../board/diagram.js";
import { iconButton } from "../controls.js";
import { fill, html, part } from "../dom.js";
import { go } from "../route.js";
import { prose, t } from "../words.js";

/** @param {Stage} stage */
export async function show({ signal }) {
  const sections = /** @type {RuleSection[]} */ (await ask("rules", null, signal));
  const paragraph = (/** @type {string} */ line) =>
    html("p", { className: line.startsWith("- ") ? "point" : "" }, ...prose(line.replace(/^- /, "")));
  const section = (/** @type {RuleSection} */ { title, text, caption, board, marked, focus }) =>
    html(
      "section",
      { className: "rule panel" },
      html("div", { className: "stack" }, html("h2", {}, title), ...text.split("\n").map(paragraph)),
      html(
        "figure",
        {},
        drawDiagram(board, marked, focus),
        html("figcaption", { className: "faint" }, caption),
      ),
    );
  const back = iconButton({
    icon: "back",
    label: t("go-back"),
    act: () => (history.length > 1 ? history.back() : go({})),
  });
  const heading = html("header", { className: "pinned" }, back, html("h1", {}, t("rules")));
  fill(
    part("main"),
    html(
      "div",
      { className: "page stack wide" },
      heading,
      html("p", {}, t("tagline")),
      ...sections.map(section),
    ),
  );
}
