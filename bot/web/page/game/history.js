import { ask } from "../api.js";

/** A game's moves so far. A state names only the last, so the rest are fetched when some were missed. */
export class History {
  start = "";
  /** @type {MoveEntry[]} */
  entries = [];
  revision = -1;

  /** @param {GameState} state @param {AbortSignal} signal */
  async catchUp({ id, revision, turns, last }, signal) {
    if (revision <= this.revision) return;
    if (this.start && last && revision === this.revision + 1 && turns === this.entries.length + 1) {
      this.entries.push(last);
      this.revision = revision;
      return;
    }
    const record = /** @type {GameRecord} */ (await ask(`games/${id}/record`, null, signal));
    if (record.revision > this.revision) Object.assign(this, record);
  }

  /** @param {number} turns */
  acts(turns = Infinity) {
    return this.entries.slice(0, turns).map((entry) => entry.act);
  }
}
