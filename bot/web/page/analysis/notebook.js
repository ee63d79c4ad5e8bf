import { t } from "../words.js";
import * as shelf from "./shelf.js";
import { Branch, NO_NOTES, playersOf } from "./tree.js";

const MOVES_IN_TITLE = 4;

/**
 * @typedef {object} Work One analysis.
 * @property {string} id
 * @property {number | null} savedAt When this tab last saved or read it.
 * @property {string} source The game that it began as, if any.
 * @property {string} start
 * @property {Tree["tags"]} tags
 * @property {Branch} root
 */
/** @typedef {{ work: Work, current: Branch, parts: [Branch, Branch[], TreeNotes][] }} Memory */

/** An analysis that is being worked on. Each edit is saved at once, and can be undone. */
export class Notebook {
  /** @type {Memory[]} */
  past = [];
  /** @type {Memory[]} */
  future = [];
  /** It rises with each edit. */
  revision = 0;
  isSaved = true;
  /** Whether the last save made a copy, as another tab had changed it. */
  hasForked = false;

  /** @param {Tree} tree @param {shelf.Kept | null} kept */
  constructor(tree, kept) {
    this.work = workOn(tree, kept);
    this.current = this.work.root;
    const earlier = shelf.earlier(this.work.id);
    if (!earlier) return;
    const { root } = this.work;
    const { children } = root;
    root.children = [];
    root.grow(earlier.line);
    this.past.push({ work: this.work, current: root, parts: [[root, root.children, earlier.notes]] });
    root.children = children;
  }

  /** @returns {Tree} */
  get tree() {
    return contentOf(this.work);
  }

  get title() {
    const { start, tags, root } = this.work;
    const players = playersOf(tags, start.startsWith("royale")).filter((name) => name !== "");
    const moves = root.step(MOVES_IN_TITLE).path.flatMap(({ entry }) => entry?.notation ?? []);
    return (
      players.join(" – ") ||
      root.notes.comment.slice(0, 60) ||
      moves.join(" ") ||
      t(start ? "a-position" : "analysis")
    );
  }

  /** If another tab has changed it meanwhile, this one becomes a copy, so that neither's work is lost. */
  save() {
    const { work } = this;
    const stored = shelf.find(work.id);
    this.hasForked = stored !== null && stored.savedAt !== work.savedAt;
    if (this.hasForked) work.id = shelf.newId();
    const savedAt = Date.now();
    this.isSaved = shelf.keep({
      id: work.id,
      source: work.source,
      title: this.title,
      savedAt,
      tree: this.tree,
    });
    if (this.isSaved) work.savedAt = savedAt;
  }

  /** To be called just before a change. @param {Branch[]} touched @returns {Memory} */
  remember(touched) {
    const parts = touched.map(
      (branch) => /** @type {Memory["parts"][0]} */ ([branch, branch.children, branch.notes]),
    );
    shelf.keepEarlier(this.work.id, this.tree);
    return { work: this.work, current: this.current, parts };
  }

  /** @param {Branch[]} touched Those whose children or notes it replaces. @param {() => unknown} apply */
  edit(touched, apply) {
    this.past.push(this.remember(touched));
    this.future = [];
    this.amend(apply);
  }

  /** Goes on with the last edit, as typing does. @param {() => unknown} apply */
  amend(apply) {
    apply();
    this.revision++;
    this.save();
  }

  /** @param {Memory[]} from @param {Memory[]} to */
  travel(from, to) {
    const memory = from.pop();
    if (!memory) return;
    to.push(this.remember(memory.parts.map(([branch]) => branch)));
    this.amend(() => {
      [this.work, this.current] = [memory.work, memory.current];
      memory.parts.forEach(([branch, children, notes]) => Object.assign(branch, { children, notes }));
    });
    // An empty board is nothing to come back to.
    if (this.work.root.children.length === 0 && this.work.start === "" && this.work.root.notes === NO_NOTES)
      shelf.discard(this.work.id);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** Turns to another analysis. This one stays on the shelf. @param {Tree} tree */
  replace(tree) {
    this.edit([], () => {
      shelf.forgetEarlier();
      this.work = workOn(tree, null);
      this.current = this.work.root.step(Infinity);
    });
  }

  /** Returns the branch of each move. Those that are there already are no edit. @param {Branch} from @param {MoveEntry[]} entries */
  add(from, entries) {
    let [parent, hasGrown] = [from, false];
    const branches = entries.map((entry) => {
      let child = parent.child(entry.act);
      if (!child) {
        if (!hasGrown) this.past.push(this.remember([parent]));
        hasGrown = true;
        child = new Branch(parent, entry);
        parent.children = [...parent.children, child];
      }
      return (parent = child);
    });
    if (hasGrown) this.amend(() => (this.future = []));
    return branches;
  }

  /** @param {Branch} branch */
  remove(branch) {
    const { parent } = branch;
    if (!parent) return;
    this.edit([parent], () => {
      parent.children = parent.children.filter((child) => child !== branch);
      this.current = parent;
    });
  }

  /** Puts each of these variations before its siblings. @param {Branch[]} variations */
  promote(variations) {
    const parents = variations.flatMap(({ parent }) => parent ?? []);
    const promote = (/** @type {Branch} */ parent, /** @type {number} */ index) =>
      (parent.children = [
        variations[index],
        ...parent.children.filter((child) => child !== variations[index]),
      ]);
    this.edit(parents, () => parents.forEach(promote));
  }

  /** @param {Branch} branch @param {Partial<TreeNotes>} change */
  note(branch, change) {
    this.edit([branch], () => (branch.notes = { ...branch.notes, ...change }));
  }
}

/** @param {Work} work @returns {Tree} */
function contentOf({ start, tags, root }) {
  return { start, tags, notes: root.notes, line: root.line };
}

/** What is opened twice is kept once. @param {Tree} tree @param {shelf.Kept | null} kept @returns {Work} */
function workOn(tree, kept) {
  const work = {
    id: shelf.newId(),
    savedAt: null,
    source: "",
    start: tree.start,
    tags: tree.tags,
    root: Branch.rootOf(tree),
  };
  const content = JSON.stringify(contentOf(work));
  const known = kept ?? shelf.all().find((other) => JSON.stringify(other.tree) === content);
  return known ? { ...work, id: known.id, savedAt: known.savedAt, source: known.source } : work;
}
