import { ask, attempt, childOf } from "../api.js";
import { Board, EMPTY_FRAME } from "../board/board.js";
import { squareAt } from "../board/geometry.js";
import { listen } from "../board/input.js";
import { controlButton, segments, toggle } from "../controls.js";
import { button, drawing, fill, html, part, row } from "../dom.js";
import { icon } from "../icons.js";
import { analysisOf, go } from "../route.js";
import { sheet } from "../sheet.js";
import { t, words } from "../words.js";

/** @param {Stage} stage */
export async function show({ route, signal }) {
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
  colors = html("div", { className: "palette" });
  roles = html("div", { className: "palette" });
  analyze = controlButton(
    { icon: "search", label: t("analyze-it"), act: () => go(analysisOf(this.fen, [])) },
    "bare",
  );
  checking = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    /** @type {Square | null} */
    let held = null;
    listen(this.board, {
      position: () => "",
      tap: (aim) => this.paint(squareAt(aim, 0)),
      grab: (aim) =>
        (held = squareAt(aim, 0)) && held in this.pieces ? { square: held, wasInHand: true } : null,
      drop: (aim) => held && this.carry(held, squareAt(aim, 0)),
      cancel: () => {},
      point: (square) => this.board.explain(square),
    });
    let isZoomed = false;
    /** @type {Control[]} */
    const controls = [
      { icon: "home", label: t("home"), act: () => go({}) },
      { icon: "settings", label: t("position"), act: () => this.showTerms() },
      { icon: "zoom", label: t("zoom"), act: () => this.board.zoom((isZoomed = !isZoomed), null) },
      { icon: "close", label: t("clear"), act: () => this.change(() => (this.pieces = {})) },
    ];
    const bar = html(
      "nav",
      { className: "bar" },
      ...controls.map((control) => controlButton(control, "bare")),
      this.analyze,
    );
    const talk = html(
      "div",
      { className: "talk stack" },
      this.colors,
      this.roles,
      this.verdict,
      html("p", { className: "faint" }, t("editor-tip")),
    );
    fill(part("main"), html("div", { className: "table editor" }, this.board.element, talk, bar));
    this.showPalette();
  }

  /** @param {string} start */
  async load(start) {
    const { frame } = /** @type {LineEnd} */ (await ask("line", { start }, this.signal));
    this.pieces = Object.fromEntries(frame.pieces);
    this.turn = frame.turn;
    this.owned = frame.sides.map((camp) => camp.owned ?? "-");
    await this.check();
  }

  /** @param {() => unknown} apply */
  change(apply) {
    apply();
    void this.check();
  }

  showTerms() {
    const colors = [...words.colors, ...(this.owned.length > 2 ? [{ letter: "-", name: t("left") }] : [])];
    const sides = this.owned.map(
      (_, index) => /** @type {[string, string]} */ ([`${index + 1}`, t("side", { number: index + 1 })]),
    );
    const ownedBy = (/** @type {string} */ chosen, /** @type {number} */ index) => {
      const select = html(
        "select",
        { onchange: () => this.change(() => (this.owned[index] = select.value)) },
        ...colors.map(({ letter, name }) =>
          html("option", { value: letter, selected: letter === chosen }, name),
        ),
      );
      return html("label", { className: "toggle" }, html("span", {}, sides[index][1]), select);
    };
    return sheet(t("position"), (close) => {
      const startOver = (/** @type {string} */ start, /** @type {string} */ label) =>
        button(label, () => this.load(start).then(() => close(null)));
      return [
        segments(t("side-to-move"), sides, String(this.turn), (side) =>
          this.change(() => (this.turn = Number(side))),
        ),
        ...this.owned.map(ownedBy),
        toggle(t("castling"), this.castling, (isOn) => this.change(() => (this.castling = isOn))),
        html("p", { className: "faint" }, t("start-position")),
        row(startOver("", t("for-two")), startOver("royale", t("for-four"))),
      ];
    });
  }

  showPalette() {
    const option = (
      /** @type {Child} */ face,
      /** @type {string} */ name,
      /** @type {Partial<typeof this.brush>} */ change,
    ) => {
      const choose = () => {
        Object.assign(this.brush, change);
        const group = element.parentElement;
        const place = [...(group?.children ?? [])].indexOf(element);
        this.showPalette();
        group?.querySelectorAll("button")[place].focus();
      };
      const element = button(face, choose, { ariaLabel: name, title: name });
      element.setAttribute(
        "aria-pressed",
        String(change.color === this.brush.color || change.role === this.brush.role),
      );
      return element;
    };
    const codes = Object.keys(words.pieces).filter((code) => code[0] === this.brush.color);
    fill(
      this.colors,
      ...words.colors.map(({ id, letter, name }) => option(drawing(`ground-${id}`), name, { color: letter })),
    );
    fill(
      this.roles,
      ...codes.map((code) => option(drawing(code), words.pieces[code], { role: code[1] })),
      option(icon("close"), t("erase"), { role: "" }),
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
    const { signal } = (this.checking = childOf(this.signal));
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
