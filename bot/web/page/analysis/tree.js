import { html } from "../dom.js";
import { moveButton } from "../table/move-list.js";

/** A position in an analysis. Its first child goes on with the line, and the others are variations. */
export class Branch {
  /** @type {Branch[]} */
  children = [];
  /** What the server has said of it. @type {LineEnd | null} */
  end = null;

  /** @param {Branch | null} parent @param {MoveEntry | null} entry */
  constructor(parent, entry) {
    this.parent = parent;
    this.entry = entry;
  }

  get acts() {
    const acts = [];
    for (let branch = /** @type {Branch | null} */ (this); branch?.entry; branch = branch.parent)
      acts.push(branch.entry.act);
    return acts.reverse();
  }

  /** @param {MoveEntry} entry @returns {Branch} */
  child(entry) {
    const known = this.children.find((child) => child.entry?.act === entry.act);
    return known ?? this.children[this.children.push(new Branch(this, entry)) - 1];
  }

  /** @param {MoveEntry[]} entries */
  along(entries) {
    return entries.reduce((branch, entry) => branch.child(entry), /** @type {Branch} */ (this));
  }

  /** Every way from it to an end. @returns {MoveEntry[][]} */
  get lines() {
    const own = this.entry ? [this.entry] : [];
    const later = this.children.flatMap((child) => child.lines);
    return later.length > 0 ? later.map((line) => [...own, ...line]) : [own];
  }

  /** So many turns on along the line, or back, as far as there are any. @param {number} turns */
  step(turns) {
    let branch = /** @type {Branch} */ (this);
    for (let left = Math.abs(turns); left > 0; left--) {
      const next = turns < 0 ? branch.parent : branch.children[0];
      if (!next) break;
      branch = next;
    }
    return branch;
  }

  /** Returns its parent. @returns {Branch} */
  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
    return this.parent ?? this;
  }

  /**
   * All that follows it, each variation after the move that it stands for.
   * @param {Branch} current
   * @param {(branch: Branch) => unknown} open
   * @returns {HTMLElement[]}
   */
  listing(current, open) {
    const items = [];
    const item = (/** @type {Branch} */ branch) =>
      moveButton(branch.entry?.shown ?? "", branch === current, () => open(branch));
    for (let [main, ...others] = this.children; main; [main, ...others] = main.children) {
      const variations = others.map((other) =>
        html("div", { className: "variation" }, item(other), ...other.listing(current, open)),
      );
      variations.forEach((variation) =>
        (variation.querySelector("button") ?? variation).setAttribute("tabindex", "0"),
      );
      items.push(item(main), ...variations);
    }
    return items;
  }
}
