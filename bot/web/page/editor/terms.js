// All of a position besides its pieces.

import { segments, toggle } from "../controls.js";
import { fill, html } from "../dom.js";
import { sheet } from "../sheet.js";
import { colorOf, sideMark, t, words } from "../words.js";

/** @typedef {import("../screens/editor.js").Editor} Editor */

/** @param {Editor} editor */
export function showTerms(editor) {
  const isForFour = editor.setup.owned.length > 2;
  // A side is called by the color that it starts with.
  const names = [...(isForFour ? "wasb" : "wb")].map((letter) => capitalized(colorOf(letter)?.name ?? ""));
  const colors = [...words.colors, ...(isForFour ? [{ letter: "-", name: t("left") }] : [])];
  const castling = html("fieldset");
  const refusal = html("p", { role: "alert", className: "down" });
  const change = (/** @type {Partial<Setup>} */ changed) => editor.change(changed).then(showRights);

  const ownedBy = (/** @type {string} */ side, /** @type {number} */ index) => {
    const { owned } = editor.setup;
    const options = colors.map(({ letter, name }) =>
      html("option", { value: letter, selected: letter === owned[index] }, name),
    );
    const select = html(
      "select",
      {
        onchange: async () => {
          await change({ owned: replaced(editor.setup.owned, index, select.value) });
          const given = editor.setup.owned[index];
          fill(refusal, given !== select.value && t("color-follows-king"));
          select.value = given;
        },
      },
      ...options,
    );
    return html(
      "label",
      { className: "toggle" },
      html("span", {}, sideMark(index + 1), t("owned-by", { side })),
      select,
    );
  };
  const escape = (/** @type {string} */ side, /** @type {number} */ index) =>
    toggle(t("has-escaped", { side }), editor.setup.escaped[index], (isOn) =>
      change({ escaped: replaced(editor.setup.escaped, index, isOn) }),
    );
  const right = (/** @type {Square} */ square) =>
    toggle(square, editor.setup.rights.includes(square), (isOn) => {
      const others = editor.setup.rights.filter((other) => other !== square);
      return editor.change({ rights: isOn ? [...others, square] : others });
    });
  const showRights = () =>
    fill(
      castling,
      html("legend", {}, t(editor.rooks.length > 0 ? "castling" : "no-castling")),
      html("div", { className: "rights" }, ...editor.rooks.map(right)),
    );
  const turns = html("input", {
    type: "number",
    min: "0",
    max: "99999",
    value: String(editor.setup.turnsPlayed),
  });
  turns.onchange = () => turns.reportValidity() && change({ turnsPlayed: Number(turns.value) });

  showRights();
  return sheet(t("position"), () => [
    segments(
      t("side-to-move"),
      names.map((name, index) => [String(index + 1), name]),
      String(editor.setup.turn),
      (side) => change({ turn: Number(side) }),
    ),
    ...names.map(ownedBy),
    refusal,
    ...(isForFour ? names.map(escape) : []),
    html("label", { className: "toggle" }, html("span", {}, t("turns-played")), turns),
    castling,
  ]);
}

/** @param {string} name */
function capitalized(name) {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** @template Item @param {Item[]} items @param {number} index @param {Item} item */
function replaced(items, index, item) {
  return items.map((old, place) => (place === index ? item : old));
}
