import { fill, html } from "../dom.js";
import { moveButton } from "../table/move-list.js";

/** @typedef {import("./tree.js").Branch} Branch */

/** @type {Record<string, string>} */
const JUDGMENTS = { "!!": "good", "!": "good", "!?": "bold", "?!": "doubtful", "?": "bad", "??": "bad" };
export const MARKS = Object.keys(JUDGMENTS);

/** A comment without the commands that other programs keep there, such as a clock's. @param {Branch} branch */
export function commentOf({ notes }) {
  return notes.comment.replace(/\[%\w+ [^\]]*\]/g, "").trim();
}

/** The moves of an analysis. The main line is in columns where there is room, and variations run on like text. */
export class Listing {
  /** @type {Map<Branch, HTMLElement>} */
  buttons = new Map();
  /** With four players every turn has a number of its own. */
  isForFour = false;
  /** @type {HTMLElement | null} */
  result = null;

  /** @param {HTMLElement} element @param {(branch: Branch) => unknown} open */
  constructor(element, open) {
    this.element = element;
    this.open = open;
  }

  /** @param {import("./notebook.js").Notebook} notebook @param {string} result */
  show({ root, start }, result) {
    this.isForFour = start.startsWith("royale");
    this.buttons.clear();
    fill(this.element, this.comment(root));
    this.result = result ? html("b", { className: "remark" }, result) : null;
    this.append(this.element, root, 0);
    if (this.result && !this.result.parentNode) this.element.append(this.result);
  }

  /** @param {HTMLElement} element @param {Branch} from @param {number} lastSide Who has just moved in this row, or 0. */
  append(element, from, lastSide) {
    for (let main = from.next; main; main = main.next) {
      const others = main.parent?.children.slice(1) ?? [];
      lastSide = this.appendMove(element, main, others.length > 0 && element !== this.element ? 0 : lastSide);
      if (others.length > 0) lastSide = 0;
      element.append(...others.map((other) => this.variation(other)));
      if (main.endsGame)
        element.append(this.result ?? "", ...main.children.map((tried) => this.variation(tried)));
    }
  }

  /** @param {Branch} first */
  variation(first) {
    const { preface } = first.notes;
    const element = html(
      "div",
      { className: "variation" },
      preface && html("span", { className: "comment" }, preface),
    );
    this.append(element, first, this.appendMove(element, first, 0));
    return element;
  }

  /** Returns the side after which the row goes on, or 0. @param {HTMLElement} element @param {Branch} branch @param {number} lastSide */
  appendMove(element, branch, lastSide) {
    const { act, notation, shown, side } = /** @type {MoveEntry} */ (branch.entry);
    const { glyphs } = branch.notes;
    const marks = glyphs.map((glyph) => (glyph in JUDGMENTS ? glyph : ` ${glyph}`)).join("");
    const move = moveButton((this.isForFour ? shown : notation) + marks, false, () => this.open(branch));
    const isTurn = shown !== notation;
    Object.assign(move.dataset, { side: isTurn ? side : "", judgment: JUDGMENTS[glyphs[0]] ?? "", act });
    if (branch.isAside) move.tabIndex = 0;
    const hasNumber = isTurn && !this.isForFour && (lastSide === 0 || side <= lastSide);
    const number = html("span", { className: "number" }, shown.split(" ")[0].replace("...", "…"));
    const comment = this.comment(branch);
    element.append(hasNumber ? html("span", { className: "numbered" }, number, move) : move, comment ?? "");
    this.buttons.set(branch, move);
    return isTurn && !comment ? side : 0;
  }

  /** @param {Branch} branch */
  comment(branch) {
    const text = commentOf(branch);
    return text ? html("span", { className: "comment" }, text) : null;
  }

  /** The list scrolls only when it must, so that a move stays under the pointer that has chosen it. @param {Branch} branch */
  select(branch) {
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const move = this.buttons.get(branch);
    move?.setAttribute("aria-current", "step");
    if (move) move.scrollIntoView({ block: "nearest", inline: "nearest" });
    else this.element.scrollTo(0, 0);
  }
}
