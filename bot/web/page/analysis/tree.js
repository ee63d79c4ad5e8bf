/** @type {TreeNotes} */
export const NO_NOTES = { preface: "", comment: "", glyphs: [], drawings: [] };

/** A position in an analysis. Its first child goes on with the line, and the others are variations. */
export class Branch {
  /** @type {Branch[]} */
  children = [];
  /** Whether the game ended here. Then all its children are variations. */
  endsGame = false;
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

  /**
   * Adds a line, and returns its end.
   * @param {TreeNode[]} line
   * @param {Map<Branch, Branch[]>} earlier Branches to use again, by their parents, with all that is known of them.
   * @returns {Branch}
   */
  grow(line, earlier = new Map()) {
    /** @type {[Branch, TreeNode[]][]} */
    const asides = [];
    let parent = /** @type {Branch} */ (this);
    for (const { notes, variations, ...entry } of line) {
      let child = parent.child(entry.act);
      if (!child) {
        child = earlier.get(parent)?.find((old) => old.entry?.act === entry.act) ?? new Branch(parent, entry);
        child.notes = { ...NO_NOTES, ...notes };
        parent.children.push(child);
      }
      for (const variation of variations) asides.push([parent, variation]);
      parent = child;
    }
    // They come last, as one that begins with its line's own move must not take the place of the next.
    for (const [from, variation] of asides) from.grow(variation, earlier);
    return parent;
  }

  /** Makes this root that of another tree. @param {Tree} tree */
  adopt({ tags, notes, line }) {
    const earlier = new Map(this.all.map((branch) => [branch, branch.children]));
    for (const branch of earlier.keys()) Object.assign(branch, { children: [], endsGame: false });
    this.notes = { ...NO_NOTES, ...notes };
    this.grow(line, earlier).endsGame = line.length > 0 && resultOf(tags) !== "";
  }

  /** The line that begins with this move, as a record has it. @param {boolean} hasAlternatives @returns {TreeNode[]} */
  line(hasAlternatives = false) {
    const nodes = [];
    for (let branch = /** @type {Branch | undefined} */ (this); branch; branch = branch.next) {
      const entry = /** @type {MoveEntry} */ (branch.entry);
      const others = branch === this && !hasAlternatives ? [] : (branch.parent?.children.slice(1) ?? []);
      const tried = branch.endsGame ? branch.children : [];
      const variations = [
        ...others.map((other) => other.line()),
        ...tried.map((child) => [{ ...entry, notes: NO_NOTES, variations: [] }, ...child.line()]),
      ];
      nodes.push({ ...entry, notes: branch.notes, variations });
    }
    return nodes;
  }

  /** The move that goes on with its line. @returns {Branch | undefined} */
  get next() {
    return this.endsGame ? undefined : this.children[0];
  }

  /** How an edit names it. */
  get address() {
    return this.path.flatMap(({ entry }) => entry?.act ?? []);
  }

  /** As far along an address as there are moves. @param {string[]} address */
  follow(address) {
    let branch = /** @type {Branch} */ (this);
    for (const act of address) {
      const child = branch.child(act);
      if (!child) break;
      branch = child;
    }
    return branch;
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
      const next = steps < 0 ? branch.parent : steps === 1 ? branch.children[0] : branch.next;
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

/** @param {Tree["tags"]} tags */
export function resultOf(tags) {
  return tags.find(([name, value]) => name === "Result" && value !== "*")?.[1] ?? "";
}

/** Only what a record holds, for sending. @param {TreeNode[]} line @returns {object[]} */
export function bare(line) {
  return line.map(({ act, notes, variations }) => ({
    act,
    notes: isBlank(notes) ? undefined : notes,
    variations: variations.length > 0 ? variations.map(bare) : undefined,
  }));
}

/** The names that a record's tags give the sides, in their order. @param {Tree["tags"]} tags @param {boolean} isForFour */
export function playersOf(tags, isForFour) {
  const names = isForFour ? ["White", "Ash", "Slate", "Black"] : ["White", "Black"];
  return names.map((name) => tags.find(([tag, value]) => tag === name && value !== "?")?.[1] ?? "");
}

/** @param {TreeNotes} notes */
export function isBlank(notes) {
  return Object.values(notes).every((part) => part.length === 0);
}
