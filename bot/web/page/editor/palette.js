import { button, drawing, fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { t, words } from "../words.js";

/** Chooses the piece that a tap puts down. */
export class Palette {
  /** With no role it erases. */
  brush = { color: "w", role: "p" };
  colors = html("div", { className: "palette" });
  roles = html("div", { className: "palette" });

  constructor() {
    this.show();
  }

  /** A piece's code, or `null` to erase. */
  get piece() {
    return this.brush.role ? this.brush.color + this.brush.role : null;
  }

  show() {
    const option = (
      /** @type {Child} */ face,
      /** @type {string} */ name,
      /** @type {Partial<typeof this.brush>} */ change,
    ) => {
      const choose = () => {
        Object.assign(this.brush, change);
        const group = element.parentElement;
        const place = [...(group?.children ?? [])].indexOf(element);
        this.show();
        group?.querySelectorAll("button")[place].focus();
      };
      const element = button(face, choose, { ariaLabel: name, title: name });
      element.setAttribute(
        "aria-pressed",
        String(change.color === this.brush.color || change.role === this.brush.role),
      );
      return element;
    };
    const codes = [..."kqrbnp"].map((role) => this.brush.color + role);
    fill(
      this.colors,
      ...words.colors.map(({ id, letter, name }) => option(drawing(`ground-${id}`), name, { color: letter })),
    );
    fill(
      this.roles,
      ...codes.map((code) => option(drawing(code), words.pieces[code], { role: code[1] })),
      option(icon("close"), t("erase"), { role: "" }),
    );
  }
}
