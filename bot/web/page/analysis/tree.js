/** @type {TreeNotes} */
export const NO_NOTES = { comment: "", glyphs: [], drawings: [] };

/** A position in an analysis. Its first child goes on with the line, and the others are variations. */
export class Branch {
  /** An edit replaces this, and never changes it, so that the old one can be put back. @type {Branch[]} */
  children = [];
  /** What the server has said of it. @type {LineEnd | null} */
  end = null;
  /** @type {EngineView | null} */
  evaluation = null;

  /** @param {Branch | null} parent @param {MoveEntry | null} entry @param {TreeNotes} notes */
  constructor(parent, entry, notes = NO_NOTES) {
    this.parent = parent;
    this.entry = entry;
    this.notes = notes;
  }

  /** @param {Tree} tree */
  static rootOf(tree) {
    const root = new Branch(null, null, tree.notes);
    root.grow(tree.line);
    return root;
  }

  /** @param {TreeNode[]} line */
  grow(line) {
    let parent = /** @type {Branch} */ (this);
    for (const { notes, variations, ...entry } of line) {
      const child = new Branch(parent, entry, notes);
      parent.children.push(child);
      for (const variation of variations) parent.grow(variation);
      parent = child;
    }
  }

  /** All that follows it, as a record has it. @returns {TreeNode[]} */
  get line() {
    const node = (/** @type {Branch} */ { entry, notes }, /** @type {TreeNode[][]} */ variations) => ({
      .../** @type {MoveEntry} */ (entry),
      notes,
      variations,
    });
    const nodes = [];
    for (let [main, ...others] = this.children; main; [main, ...others] = main.children)
      nodes.push(
        node(
          main,
          others.map((other) => [node(other, []), ...other.line]),
        ),
      );
    return nodes;
  }

  /** From the root to itself. */
  get path() {
    const path = [];
    for (let branch = /** @type {Branch | null} */ (this); branch; branch = branch.parent) path.push(branch);
    return path.reverse();
  }

  /** The same without a swap, which changes nothing on the board. Its index is a count of turns. */
  get positions() {
    return this.path.filter(({ entry }) => entry?.act !== "swap");
  }

  get acts() {
    return this.positions.flatMap(({ entry }) => entry?.act ?? []);
  }

  /** Itself and all that follows it, always in the same order. */
  get all() {
    const all = [/** @type {Branch} */ (this)];
    for (const branch of all) all.push(...branch.children);
    return all;
  }

  /** Whether it begins a variation. */
  get isAside() {
    return this.parent !== null && this.parent.children[0] !== this;
  }

  /** @param {string} act */
  child(act) {
    return this.children.find(({ entry }) => entry?.act === act);
  }

  /** So many steps on along the line, or back, as far as there are any. @param {number} steps */
  step(steps) {
    let branch = /** @type {Branch} */ (this);
    for (let left = Math.abs(steps); left > 0; left--) {
      const next = steps < 0 ? branch.parent : branch.children[0];
      if (!next) break;
      branch = next;
    }
    return branch;
  }
}

/** @param {{ start: string, entries: MoveEntry[] }} moves @returns {Tree} */
export function treeOf({ start, entries }) {
  const line = entries.map((entry) => ({ ...entry, notes: NO_NOTES, variations: [] }));
  return { start, tags: [], notes: NO_NOTES, line };
}

/** The names that a record's tags give the sides, in their order. @param {Tree["tags"]} tags @param {boolean} isForFour */
export function playersOf(tags, isForFour) {
  const names = isForFour ? ["White", "Ash", "Slate", "Black"] : ["White", "Black"];
  return names.map((name) => tags.find(([tag, value]) => tag === name && value !== "?")?.[1] ?? "");
}
