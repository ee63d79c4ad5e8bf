import { fill, html } from "../dom.js";

/** A card that lies over the words beside the board. It moves nothing, and takes no tap in its first moment. */
export class Card {
  element = html("div", { className: "card", role: "group", hidden: true });
  key = "";

  /** It is built anew only when `key` changes. @param {string} key @param {() => Child[]} content */
  show(key, content) {
    if (key === this.key) return;
    this.key = key;
    fill(this.element, html("div", { className: "stack fresh" }, ...content()));
    this.element.hidden = false;
  }

  hide() {
    this.key = "";
    fill(this.element);
    this.element.hidden = true;
  }
}
