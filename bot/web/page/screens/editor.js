import { ask, attempt, childOf } from "../api.js";
import { Board, EMPTY_FRAME } from "../board/board.js";
import { squareAt } from "../board/geometry.js";
import { listen } from "../board/input.js";
import { copy } from "../clipboard.js";
import { controlButton } from "../controls.js";
import { fill, html, part } from "../dom.js";
import { Palette } from "../editor/palette.js";
import { showTerms } from "../editor/terms.js";
import { analysisOf, go } from "../route.js";
import { menu } from "../sheet.js";
import { keepPlace, loadKit, undoByKeys } from "../study/kit.js";
import { t } from "../words.js";

const DRAFT = "editor";
/** How many edits can still be undone after a reload. */
const KEPT_EDITS = 20;

/** @param {Stage} stage */
export async function show(stage) {
  const { route, signal } = stage;
  /** The latest position comes last, after those that led to it. @type {Setup[]} */
  const drafts = JSON.parse(sessionStorage.getItem(DRAFT) ?? "[]");
  const latest = drafts.pop();
  const draft = route.has("start") ? null : latest;
  const [setup] = await Promise.all([
    history.state ?? draft ?? read(route.get("start") ?? "", signal),
    loadKit(),
  ]);
  const editor = new Editor(setup, stage);
  if (JSON.stringify(setup) === JSON.stringify(latest)) editor.past = drafts;
  editor.board.turnTo(Number(route.get("turned")) & 3);
  await editor.check();
}

/** @param {string} fen @param {AbortSignal} signal @returns {Promise<Setup>} */
function read(fen, signal) {
  return ask("setup/read", { fen }, signal);
}

export class Editor {
  board = new Board();
  palette = new Palette();
  /** @type {Setup[]} */
  past = [];
  /** @type {Setup[]} */
  future = [];
  /** That of the last legal position. */
  fen = "";
  /** The squares of the rooks that could castle there. @type {Square[]} */
  rooks = [];
  isZoomed = false;
  verdict = html("p", { className: "status", role: "status" });
  field = html("input", {
    ariaLabel: "FEN",
    placeholder: t("fen-tip"),
    autocapitalize: "off",
    spellcheck: false,
  });
  checking = new AbortController();

  /** @param {Setup} setup @param {Stage} stage */
  constructor(setup, stage) {
    const { signal } = stage;
    this.stage = stage;
    this.setup = setup;
    this.signal = signal;
    /** @type {Square | null} */
    let held = null;
    listen(this.board, {
      position: () => "",
      tap: (aim) => this.paint(squareAt(aim, 0)),
      grab: (aim) =>
        (held = squareAt(aim, 0)) && held in this.setup.pieces ? { square: held, wasInHand: true } : null,
      drop: (aim) => held && this.carry(held, squareAt(aim, 0)),
      cancel: () => {},
      point: (square) => this.board.explain(square),
    });
    /** @type {Control[]} */
    const controls = [
      { icon: "menu", label: t("menu"), act: () => this.showMenu() },
      { icon: "undo", label: t("take-back"), act: () => this.undo() },
      { icon: "flip", label: t("flip"), act: () => this.flip() },
      { icon: "settings", label: t("position"), act: () => showTerms(this) },
      { icon: "close", label: t("clear"), act: () => this.change({ pieces: {} }) },
      {
        icon: "search",
        label: t("analyze-it"),
        act: () => go({ ...analysisOf(this.fen, []), turned: this.turned }),
      },
    ];
    const buttons = controls.map((control) => controlButton(control, "bare"));
    this.undoButton = buttons[1];
    this.analyzeButton = buttons[5];
    this.field.onfocus = () => this.field.select();
    // Until what is typed has been read, the board shows another position.
    this.field.oninput = () => {
      this.checking.abort();
      this.analyzeButton.disabled = true;
    };
    this.field.onchange = () => (this.field.value.trim() ? this.load(this.field.value) : this.check());
    undoByKeys(this, signal);
    const { colors, roles } = this.palette;
    const talk = html(
      "div",
      { className: "talk stack" },
      colors,
      roles,
      this.field,
      this.verdict,
      html("p", { className: "faint" }, t("editor-tip")),
    );
    const bar = html("nav", { className: "bar" }, ...buttons);
    fill(part("main"), html("div", { className: "table editor" }, this.board.element, talk, bar));
  }

  get turned() {
    return String(this.board.quarterTurns || "");
  }

  showMenu() {
    const zoom = () => this.board.zoom((this.isZoomed = !this.isZoomed), null);
    const copyFen = async () => (await copy(this.fen)) && fill(this.verdict, t("copied"));
    return menu(t("menu"), [
      { icon: "again", label: t("start-for-two"), act: () => this.load("") },
      { icon: "again", label: t("start-for-four"), act: () => this.load("royale") },
      !this.analyzeButton.disabled && { icon: "copy", label: t("copy-position"), act: copyFen },
      this.future.length > 0 && { icon: "again", label: t("redo"), act: () => this.redo() },
      { icon: "zoom", label: t(this.isZoomed ? "zoom-out" : "zoom"), act: zoom },
      { icon: "home", label: t("home"), act: () => go({}) },
    ]);
  }

  flip() {
    this.board.turnTo((this.board.quarterTurns + 4 / this.setup.owned.length) % 4);
    this.keep();
  }

  /** @param {string} fen */
  load(fen) {
    return attempt(
      async () => this.change(await read(fen, this.signal)),
      (text) => this.judge(text, false),
    );
  }

  /** @param {Partial<Setup>} changed */
  change(changed) {
    this.future = [{ ...this.setup, ...changed }];
    return this.redo();
  }

  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  /** @param {Setup[]} from @param {Setup[]} to */
  async travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(this.setup);
    this.setup = next;
    await this.check();
  }

  /** @param {Square | null} square */
  paint(square) {
    const [{ piece }, pieces] = [this.palette, { ...this.setup.pieces }];
    if (!square || (piece === null && !(square in pieces))) return;
    if (piece === null || pieces[square] === piece) delete pieces[square];
    else pieces[square] = piece;
    void this.change({ pieces });
  }

  /** Off the board, it is gone. @param {Square} from @param {Square | null} to */
  carry(from, to) {
    const { [from]: piece, ...others } = this.setup.pieces;
    if (to !== from) void this.change({ pieces: to ? { ...others, [to]: piece } : others });
  }

  /** The browser's history holds the position, legal or not, for a reload and for the way back. The tab holds the latest. */
  keep() {
    sessionStorage.setItem(DRAFT, JSON.stringify([...this.past.slice(-KEPT_EDITS), this.setup]));
    keepPlace({ view: "editor", start: this.fen, turned: this.turned }, this.stage, this.setup);
  }

  /** @param {string} text @param {boolean} isLegal */
  judge(text, isLegal) {
    this.verdict.classList.toggle("down", !isLegal);
    fill(this.verdict, text);
  }

  async check() {
    this.checking.abort();
    const { signal } = (this.checking = childOf(this.signal));
    this.board.show({ ...EMPTY_FRAME, pieces: Object.entries(this.setup.pieces) });
    this.undoButton.disabled = this.past.length === 0;
    this.analyzeButton.disabled = true;
    this.keep();
    const show = async () => {
      const { fen, rooks, owned } = /** @type {CheckedSetup} */ (await ask("setup", this.setup, signal));
      Object.assign(this, { fen, rooks, setup: { ...this.setup, owned } });
      this.field.value = fen;
      this.analyzeButton.disabled = false;
      this.judge(t("legal"), true);
      this.keep();
    };
    await attempt(show, (text) => {
      this.field.value = "";
      this.judge(text, false);
    });
  }
}
