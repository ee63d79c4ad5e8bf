import { ask } from "../api.js";

/**
 * How far a game's revision has risen beyond its count of turns. A swap or an end adds one, and a takeback at least two.
 * @param {{ revision: number, turns: number }} before
 * @param {{ revision: number, turns: number }} after
 */
function eventsBesideTurns(before, after) {
  return after.revision - before.revision - (after.turns - before.turns);
}

/** Whether nothing but turns has happened. @param {GameState} before @param {GameState} after */
export function isOnward(before, after) {
  return eventsBesideTurns(before, after) === 0;
}

/** A game's turns so far. A state holds only the last, so the rest are fetched when some were missed. */
export class History {
  /** @type {Step[]} */
  steps = [];
  revision = -1;

  /** @param {Frame} start */
  constructor(start) {
    this.start = start;
  }

  get turns() {
    return this.steps.length;
  }

  /** Afterwards it is at the state's revision, or past it. @param {GameState} state @param {AbortSignal} signal */
  async catchUp(state, signal) {
    if (state.revision <= this.revision) return;
    const holdsUpTo = (/** @type {{ revision: number, turns: number }} */ later) =>
      this.revision >= 0 && eventsBesideTurns(this, later) <= 1;
    if (holdsUpTo(state) && state.turns <= this.turns + 1) {
      if (state.step && state.turns > this.turns) this.steps.push(state.step);
      this.revision = state.revision;
      return;
    }
    const after = (/** @type {number} */ skipped) =>
      /** @type {Promise<Steps>} */ (ask(`games/${state.id}/steps/${skipped}`, null, signal));
    let kept = holdsUpTo(state) ? this.steps : [];
    let fetched = await after(kept.length);
    if (kept.length > 0 && fetched.revision !== state.revision) [kept, fetched] = [[], await after(0)];
    this.start = fetched.start;
    this.steps = kept.concat(fetched.steps);
    this.revision = fetched.revision;
  }

  /** The position after so many turns, in which nothing can be moved. @param {number} turns @returns {Frame} */
  frameAt(turns) {
    const pieces = new Map(this.start.pieces);
    const armies = new Map(this.start.armies.map((army) => [army.color, army]));
    let { sides, closed } = this.start;
    for (const step of this.steps.slice(0, turns)) {
      step.changes.forEach(([square, code]) => (code ? pieces.set(square, code) : pieces.delete(square)));
      step.armies?.forEach((army) => armies.set(army.color, army));
      sides = step.sides ?? sides;
      closed = step.closed ?? closed;
    }
    const { turn, last = null, checks = [] } = this.steps[turns - 1] ?? this.start;
    return {
      fen: "",
      pieces: [...pieces],
      armies: [...armies.values()],
      sides,
      turn,
      closed,
      last,
      checks,
      moves: [],
    };
  }
}
