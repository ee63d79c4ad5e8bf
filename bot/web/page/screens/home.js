import { fill, html, part, row } from "../dom.js";
import { hrefOf } from "../route.js";
import { t } from "../words.js";
import { newGameForm } from "./new-game.js";

/** @param {Stage} stage */
export async function showHome({ session }) {
  const { games, lessons, themes } = session?.home ?? { games: [], lessons: [], themes: [] };
  const section = (/** @type {string} */ title, /** @type {import("../dom.js").Child[]} */ ...content) =>
    html("section", { className: "card stack" }, html("h2", {}, title), ...content);
  const link = (
    /** @type {Record<string, string>} */ place,
    /** @type {import("../dom.js").Child[]} */ ...content
  ) => html("a", { className: "button", href: hrefOf(place) }, ...content);
  const listed = games.map(({ id, title, standing, isLive }) =>
    link(
      { game: String(id) },
      html(isLive ? "b" : "span", {}, title),
      html("div", { className: "faint" }, standing),
    ),
  );
  const exercises = lessons.map(({ name, title, isSolved }) =>
    link({ lesson: name }, title, isSolved && html("span", { role: "img", ariaLabel: t("solved") }, " ✓")),
  );
  fill(
    part("main"),
    html(
      "div",
      { className: "page stack" },
      html("h1", {}, t("tagline")),
      section(t("new-game"), newGameForm(session?.isLocal ?? false, null)),
      listed.length > 0 && section(t("your-games"), ...listed),
      section(t("lessons"), row(...exercises)),
      section(
        t("puzzles"),
        row(
          link({ puzzle: "any" }, t("any-theme")),
          ...themes.map(({ name, title }) => link({ puzzle: name }, title)),
        ),
      ),
      section(
        t("analysis"),
        row(link({ view: "analysis" }, t("analysis")), link({ view: "editor" }, t("editor"))),
      ),
      html("p", { className: "faint" }, t("credit")),
    ),
  );
}
