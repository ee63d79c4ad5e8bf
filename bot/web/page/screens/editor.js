import { ask, attempt } from "../api.js";
import { Board, EMPTY_FRAME } from "../board/board.js";
import { listen } from "../board/input.js";
import { button, choice, drawing, fill, html, part, row, signButton, toggle } from "../dom.js";
import { analysisOf, go } from "../route.js";
import { t, words } from "../words.js";

/** @param {Stage} stage */
export async function showEditor({ route, signal }) {
  await new Editor(signal).load(route.get("start") ?? "");
}

class Editor {
  board = new Board();
  /** @type {Record<Square, string>} */
  pieces = {};
  /** @type {string[]} */
  owned = [];
  turn = 1;
  castling = true;
  /** The piece that a tap puts down. With no role it erases. */
  brush = { color: "w", role: "p" };
  fen = "";
  verdict = html("p", { className: "status", role: "status" });
  palette = html("div", { className: "stack" });
  terms = html("div", { className: "stack" });
  analyze = button(t("analyze-it"), () => go(analysisOf(this.fen, [])), { className: "primary" });
  checking = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    /** @type {Square | null} */
    let held = null;
    listen(this.board, {
      grab: (square) => (held = square) in this.pieces,
      tap: (point) => this.paint(this.board.squareAt(point)),
      drop: (point) => held && this.carry(held, this.board.squareAt(point)),
      cancel: () => {},
      point: (square) => this.board.explain(square),
    });
    const clear = () => {
      this.pieces = {};
      void this.check();
    };
    const side = [
      this.verdict,
      this.palette,
      row(
        this.analyze,
        toggle(t("zoom"), false, (isOn) => this.board.zoom(isOn, null)),
        button(t("clear"), clear),
      ),
      row(
        ...[
          ["", "for-two"],
          ["royale", "for-four"],
        ].map(([start, game]) => button(`${t("start-position")}: ${t(game)}`, () => this.load(start))),
      ),
      this.terms,
    ];
    const [play, panel] = [
      html("div", { className: "play" }, this.board.element),
      html("div", { className: "side stack" }, ...side),
    ];
    fill(part("main"), html("div", { className: "table" }, play, panel));
    this.showPalette();
  }

  /** @param {string} start */
  async load(start) {
    const { frame } = /** @type {LineEnd} */ (await ask("line", { start }, this.signal));
    [this.pieces, this.turn] = [Object.fromEntries(frame.pieces), frame.turn];
    this.owned = frame.sides.map((camp) => camp.owned ?? "-");
    const colors = words.colors.map(({ letter, name }) => /** @type {[string, string]} */ ([letter, name]));
    if (this.owned.length > 2) colors.push(["-", t("left")]);
    const changed = (/** @type {(value: string) => unknown} */ change) => (/** @type {string} */ value) => {
      change(value);
      void this.check();
    };
    const sides = this.owned.map(
      (_, index) => /** @type {[string, string]} */ ([`${index + 1}`, `${index + 1}`]),
    );
    fill(
      this.terms,
      choice(
        t("side-to-move"),
        sides,
        String(this.turn),
        changed((side) => (this.turn = Number(side))),
      ),
      ...this.owned.map((letter, index) =>
        choice(
          `${t("side")} ${index + 1}`,
          colors,
          letter,
          changed((color) => (this.owned[index] = color)),
        ),
      ),
      toggle(t("castling"), this.castling, (isOn) => changed(() => (this.castling = isOn))("")),
    );
    await this.check();
  }

  showPalette() {
    const option = (
      /** @type {import("../dom.js").Child} */ face,
      /** @type {string} */ name,
      /** @type {Partial<typeof this.brush>} */ change,
    ) => {
      const element = signButton(face, name, () => {
        Object.assign(this.brush, change);
        const place = [...this.palette.querySelectorAll("button")].indexOf(element);
        this.showPalette();
        this.palette.querySelectorAll("button")[place].focus();
      });
      element.ariaPressed = String(change.color === this.brush.color || change.role === this.brush.role);
      return element;
    };
    const codes = Object.keys(words.pieces).filter((code) => code[0] === this.brush.color);
    fill(
      this.palette,
      html("p", { className: "faint" }, t("editor-tip")),
      row(
        ...words.colors.map(({ id, letter, name }) =>
          option(drawing(`ground-${id}`, `letter-${id}`), name, { color: letter }),
        ),
      ),
      row(
        ...codes.map((code) => option(drawing(code), words.pieces[code], { role: code[1] })),
        option("✕", t("erase"), { role: "" }),
      ),
    );
  }

  /** @param {Square | null} square */
  paint(square) {
    const code = this.brush.color + this.brush.role;
    if (!square) return;
    if (this.brush.role === "" || this.pieces[square] === code) delete this.pieces[square];
    else this.pieces[square] = code;
    void this.check();
  }

  /** Off the board, it is gone. @param {Square} from @param {Square | null} to */
  carry(from, to) {
    if (to) this.pieces[to] = this.pieces[from];
    delete this.pieces[from];
    void this.check();
  }

  async check() {
    this.checking.abort();
    const { signal } = (this.checking = new AbortController());
    const { pieces, turn, owned, castling } = this;
    this.board.show({ ...EMPTY_FRAME, pieces: Object.entries(pieces) });
    this.analyze.disabled = true;
    const show = async () => {
      this.fen = /** @type {CheckedSetup} */ (
        await ask("setup", { pieces, turn, owned, castling }, signal)
      ).fen;
      this.analyze.disabled = false;
      fill(this.verdict, t("legal"));
    };
    await attempt(show, (text) => fill(this.verdict, text));
  }
}
