import { Branch, NO_NOTES, bare, isBlank } from "./tree.js";

/** @typedef {{ edits: StudyEdit[], inverse: StudyEdit[], at: string[] }} Change One step for Undo. */

/** A study as this tab shows it. Each change is a few small edits, so Undo takes back nothing but this tab's own. */
export class Notebook {
  root = new Branch(null, null);
  current = this.root;
  /** @type {Change[]} */
  past = [];
  /** @type {Change[]} */
  future = [];
  /** It rises with each change, here or elsewhere. */
  revision = 0;
  /** Hears of each edit, and of whether it met what it was made for. @type {(edit: StudyEdit, isExact: boolean) => void} */
  onEdit = () => {};

  /** @param {Tree} tree */
  constructor(tree) {
    this.start = tree.start;
    this.tags = tree.tags;
    this.root.adopt(tree);
  }

  /** As the server takes it. */
  get tree() {
    const { start, tags, root } = this;
    return { start, tags, notes: root.notes, line: bare(root.next?.line(true) ?? []) };
  }

  /** Takes over what the server has. @param {Tree} tree */
  adopt(tree) {
    const { address } = this.current;
    this.tags = tree.tags;
    this.root.adopt(tree);
    this.current = this.root.follow(address);
    this.revision++;
  }

  /** @param {StudyEdit[]} edits */
  apply(edits) {
    const { address } = this.current;
    for (const edit of edits) {
      const branch = this.root.follow(edit.path);
      this.onEdit(edit, branch.address.length === edit.path.length && applied(edit, branch));
    }
    this.current = this.root.follow(address);
    this.revision++;
  }

  /** @param {StudyEdit[]} edits @param {StudyEdit[]} inverse */
  change(edits, inverse) {
    this.past.push({ edits, inverse, at: this.current.address });
    this.future = [];
    this.apply(edits);
  }

  /** @param {Change[]} from @param {Change[]} to */
  travel(from, to) {
    const change = from.pop();
    if (!change) return;
    to.push({ edits: change.inverse, inverse: change.edits, at: this.current.address });
    this.apply(change.inverse);
    this.current = this.root.follow(change.at);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** Returns the branch of each move. Those that are there already are no change. @param {Branch} from @param {MoveEntry[]} entries */
  add(from, entries) {
    const path = from.address;
    const whole = [...path, ...entries.map(({ act }) => act)];
    const known = this.root.follow(whole).address.length;
    const line = entries.map((entry) => ({ ...entry, notes: NO_NOTES, variations: [] }));
    /** @type {StudyEdit[]} */
    const inverse = whole
      .slice(known)
      .map((_, back) => ({ kind: "retract", path: whole.slice(0, whole.length - back) }));
    if (inverse.length > 0) this.change([{ kind: "add", path, line, endsGame: false }], inverse);
    return this.root.follow(whole).path.slice(path.length + 1);
  }

  /** @param {Branch} branch */
  remove(branch) {
    const { parent } = branch;
    if (!parent) return;
    const restore = { path: parent.address, line: branch.line(), endsGame: branch.step(Infinity).endsGame };
    this.change([{ kind: "remove", path: branch.address }], [{ kind: "add", ...restore }, placeOf(branch)]);
  }

  /** Puts each of these variations before its siblings. @param {Branch[]} variations */
  promote(variations) {
    this.change(
      variations.map((branch) => placeOf(branch, 0)),
      variations.map((branch) => placeOf(branch)),
    );
  }

  /** @param {[branch: Branch, change: Partial<TreeNotes>][]} changes @param {Partial<TreeNotes>} shown What the user had before them. */
  note(changes, shown = {}) {
    const edits = changes.map(([{ address, notes }, change]) => ({
      kind: /** @type {const} */ ("note"),
      path: address,
      from: { ...notes, ...shown },
      to: { ...notes, ...change },
    }));
    this.change(
      edits,
      edits.map((edit) => ({ ...edit, from: edit.to, to: edit.from })),
    );
  }

  /** Makes one change of the last two, as a run of typing is. */
  joinNotes() {
    const [first, second] = this.past.splice(-2);
    const [[before], [after]] = [first.edits, second.edits];
    if (before.kind !== "note" || after.kind !== "note") return;
    this.past.push({
      edits: [{ ...before, to: after.to }],
      inverse: [{ ...before, from: after.to, to: before.from }],
      at: first.at,
    });
  }
}

/** @param {Branch} branch @returns {StudyEdit} */
function placeOf(branch, index = branch.parent?.children.indexOf(branch) ?? 0) {
  return { kind: "place", path: branch.address, index };
}

/** Says whether the server will come to the same. It knows more of how to keep two people's notes.
 * @param {StudyEdit} edit @param {Branch} branch */
function applied(edit, branch) {
  const siblings = branch.parent?.children ?? [];
  const isBare = branch.children.length === 0 && isBlank(branch.notes);
  if (edit.kind === "add") {
    const last = branch.grow(edit.line);
    if (edit.endsGame) for (const other of branch.path[0].all) other.endsGame = other === last;
  } else if (edit.kind === "note") {
    const isExact = JSON.stringify(branch.notes) === JSON.stringify(edit.from);
    branch.notes = edit.to;
    return isExact;
  } else if (edit.kind !== "retract" || isBare) {
    siblings.splice(siblings.indexOf(branch), 1);
    if (edit.kind === "place") siblings.splice(edit.index, 0, branch);
  }
  return true;
}
