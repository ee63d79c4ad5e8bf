// Keeps a notebook and the server's study the same.

import { ask, attempt, onWaking, pause } from "../api.js";

/** Between two looks for changes from another device, in milliseconds. Other tabs tell of theirs at once. */
const LOOK_PAUSE = 2_000;
const UNDO_KEY = "undo";
const UNDONE_AFTER_RELOAD = 20;

export class Keeper {
  /** Its number among the reader's studies, once it is one. @type {number | null} */
  id = null;
  /** The secret of the link that it is followed by, while it is someone else's. */
  shared = "";
  /** What the server has last said of it. @type {ShownStudy | null} */
  stored = null;
  /** The server's revision that the notebook is known to equal. @type {number | null} */
  known = null;
  /** @type {StudyEdit[]} */
  unsent = [];
  /** @type {Promise<void> | null} */
  sending = null;
  /** @type {() => unknown} */
  onChange = () => {};
  /** @type {(text: string) => unknown} */
  onRefusal = () => {};
  tabs = new BroadcastChannel("studies");

  /** @param {import("./notebook.js").Notebook} notebook @param {Stage} stage */
  constructor(notebook, { session, signal }) {
    this.notebook = notebook;
    this.canKeep = session !== null;
    this.signal = signal;
    notebook.onEdit = (edit, isExact) => {
      const last = this.unsent.at(-1);
      if (last?.kind === "note" && edit.kind === "note" && String(last.path) === String(edit.path) && isExact)
        this.unsent.splice(-1, 1, { ...last, to: edit.to });
      else this.unsent.push(edit);
      if (!isExact) this.known = null;
      queueMicrotask(() => void this.save());
    };
    this.tabs.onmessage = () => this.look();
    onWaking(() => this.look(), signal);
    addEventListener("beforeunload", (event) => this.state === "unsaved" && event.preventDefault());
    addEventListener("pagehide", () => this.keepUndo(), { signal });
    void this.keepLooking();
  }

  get state() {
    if (!this.canKeep) return "unkept";
    if (this.sending || this.unsent.length > 0) return "unsaved";
    return this.id !== null ? "saved" : this.shared ? "shared" : "new";
  }

  /** @param {ShownStudy} stored @param {{ id: number } | { shared: string }} source */
  begin(stored, source) {
    Object.assign(this, source, { stored, known: stored.revision });
    this.notebook.past = JSON.parse(sessionStorage.getItem(UNDO_KEY) ?? "{}")[this.id ?? ""] ?? [];
  }

  keepUndo() {
    if (this.id !== null)
      sessionStorage.setItem(
        UNDO_KEY,
        JSON.stringify({ [this.id]: this.notebook.past.slice(-UNDONE_AFTER_RELOAD) }),
      );
  }

  /** Ends once all is sent, however long the browser is offline, or has been refused. */
  save() {
    if (!this.canKeep) return Promise.resolve();
    return (this.sending ??= attempt(() => this.send(), this.onRefusal).then(() => {
      this.sending = null;
      if (this.signal.aborted) return;
      this.tabs.postMessage(null);
      this.onChange();
      return this.look();
    }));
  }

  async send() {
    while (this.id === null || this.unsent.length > 0) {
      const edits = this.unsent.splice(0);
      await (this.id === null ? this.create() : this.request({ edits })).catch((error) => {
        this.unsent.unshift(...edits);
        throw error;
      });
    }
  }

  async create() {
    this.id = await ask("studies", { tree: this.notebook.tree });
    this.shared = "";
    this.known = null;
  }

  /** It goes on when the screen is left. @param {StudyRequest} request */
  async request(request) {
    /** @type {Saved} */
    const saved = await ask(`studies/${this.id}`, request);
    this.known = "edits" in request && this.known === saved.revision - 1 ? saved.revision : null;
    return saved;
  }

  async keepLooking() {
    while (!this.signal.aborted) {
      await pause(LOOK_PAUSE);
      if (!document.hidden) await this.look();
    }
    this.tabs.close();
  }

  /** Takes in what has changed elsewhere, unless something of this tab's is on its way. */
  async look() {
    const { notebook, id, shared, known } = this;
    const { revision } = notebook;
    if ((id === null && !shared) || this.sending || this.unsent.length > 0) return;
    const fetch = async () => {
      const path = id === null ? `shared/${encodeURIComponent(shared)}` : `studies/${id}`;
      /** @type {ShownStudy | null} */
      const stored = await ask(known === null ? path : `${path}?known=${known}`, null, this.signal);
      if (!stored || notebook.revision !== revision) return;
      Object.assign(this, { stored, known: stored.revision });
      notebook.adopt(stored.tree);
      this.onChange();
    };
    await attempt(fetch, (text, { status }) => {
      if (status === 429 || status >= 500) return;
      // It has been deleted or revoked. What is on the screen stays, and a change keeps it anew.
      Object.assign(this, { id: null, shared: "", stored: null });
      this.onRefusal(text);
      this.onChange();
    });
  }
}
