import * as shelf from "../analysis/shelf.js";
import { iconButton } from "../controls.js";
import { button, fill, html } from "../dom.js";
import { preference } from "../preferences.js";
import { hrefOf } from "../route.js";
import { confirmed } from "../sheet.js";
import { dateOf, t } from "../words.js";
import { section } from "./sections.js";

const SHOWN_AT_FIRST = 5;

/** The analyses that this browser keeps, the latest first. */
export function keptAnalyses() {
  const element = html("div");
  let limit = SHOWN_AT_FIRST;
  const line = (/** @type {shelf.Kept} */ { id, title, savedAt, tree }) => {
    const discard = async () => {
      if (await confirmed(t("remove"), t("remove-analysis", { title }))) shelf.discard(id);
      draw();
    };
    const href = hrefOf({ view: "analysis", kept: id, acts: tree.line.map(({ act }) => act).join(" ") });
    const link = html(
      "a",
      { className: "listed", href },
      html("bdi", {}, title),
      html(
        "span",
        { className: "faint" },
        `${dateOf(savedAt)}, ${new Date(savedAt).toLocaleTimeString(preference("language"), { timeStyle: "short" })}`,
      ),
    );
    return html(
      "div",
      { className: "listed kept" },
      link,
      iconButton({ icon: "close", label: t("remove"), act: discard }),
    );
  };
  const draw = () => {
    const all = shelf.all();
    const more =
      all.length > limit &&
      button(t("show-all"), () => {
        limit = Infinity;
        draw();
      });
    fill(
      element,
      all.length > 0 &&
        section(
          t("your-analyses"),
          html("div", { className: "panel" }, ...all.slice(0, limit).map(line)),
          more,
        ),
    );
  };
  draw();
  return element;
}
