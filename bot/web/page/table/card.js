import { fill, html } from "../dom.js";

/** A card that lies over the words beside the board. It moves nothing, and takes no tap in its first moment. */
export class Card {
  element = html("div", { className: "card", role: "group", hidden: true });
  key = "";

  constructor() {
    this.element.onscroll = () => this.markMore();
  }

  /** Text that is cut off at the end of a line would look complete. */
  markMore() {
    const { classList, scrollHeight, scrollTop, clientHeight } = this.element;
    classList.toggle("has-more", scrollHeight - scrollTop - clientHeight > 4);
  }

  /** It is built anew only when `key` changes. @param {string} key @param {() => Child[]} content */
  show(key, content) {
    if (key === this.key) return;
    this.key = key;
    fill(this.element, html("div", { className: "stack fresh" }, ...content()));
    this.element.hidden = false;
    this.element.scrollTop = 0;
    this.markMore();
  }

  hide() {
    this.key = "";
    fill(this.element);
    this.element.hidden = true;
  }
}
