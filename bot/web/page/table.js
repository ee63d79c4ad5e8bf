import { ask, attempt } from "./api.js";
import { Board } from "./board/board.js";
import { listen } from "./board/input.js";
import { Mover } from "./board/mover.js";
import { button, fill, html, part, row, signButton, toggle } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { Seats } from "./seats.js";
import { groundOf, t } from "./words.js";

/** A board with all that goes around it, on any screen where pieces move. */
export class Table {
  board = new Board();
  seats = new Seats();
  /** What to do, or why something was not done. */
  status = html("p", { className: "status", role: "status" });
  about = html("p", { className: "about faint" });
  threats = html("p", { className: "threats" });
  defect = button(t("defect"), () => this.mover.defect(), { hidden: true });
  /** What must be seen without scrolling. */
  notices = html("div", { className: "stack" });
  /** The screen's own. */
  panel = html("div", { className: "stack" });
  typing = html("form", { className: "row" });
  /** Whose threats are shown, if not those of the side to move. @type {number | null} */
  standpoint = null;
  asking = new AbortController();

  /** @param {(text: string, isRisked: boolean) => unknown} play */
  constructor(play) {
    const mover = (this.mover = new Mover(this.board, { play, say: (text) => this.say(text) }));
    listen(this.board, {
      grab: (square) => mover.grab(square),
      tap: (point, isFinger) => mover.tap(point, isFinger),
      drop: (point, isFinger) => mover.drop(point, isFinger),
      cancel: () => mover.cancel(),
      point: (square) => {
        const about = this.board.explain(square);
        this.about.textContent = this.board.pieceAt(square) || (square && groundOf(square)) ? about : "";
        const isTarget = mover.choices.some((choice) => choice.to === square);
        return isTarget ? `${about} ${t("can-go")}` : about;
      },
    });
    const typed = html("input", {
      placeholder: t("type-move"),
      ariaLabel: t("type-move"),
      autocapitalize: "off",
      spellcheck: false,
    });
    fill(this.typing, typed, html("button", {}, t("play")));
    this.typing.onsubmit = (event) => {
      event.preventDefault();
      if (typed.value.trim()) play(typed.value, false);
      typed.value = "";
    };
    const tools = row(
      this.defect,
      toggle(t("threats"), preference("threats") === "on", (isOn) => {
        prefer("threats", isOn ? "on" : "off");
        void this.showThreats();
      }),
      toggle(t("zoom"), false, (isOn) => this.board.zoom(isOn, mover.selected)),
      signButton("⟳", t("flip"), () => this.turnToNext()),
    );
    fill(
      part("main"),
      html(
        "div",
        { className: "table" },
        html("div", { className: "play" }, this.seats.above, this.board.element, this.seats.below),
        html(
          "div",
          { className: "side stack" },
          html("div", { className: "lines" }, this.status, this.about, this.notices),
          tools,
          this.threats,
          this.panel,
          this.typing,
        ),
      ),
    );
  }

  /** @param {string} text */
  say(text) {
    this.status.textContent = text;
  }

  /** Shows a refusal, and puts back a piece that was shown as moved. @param {string} text */
  refuse(text) {
    this.board.show(this.board.frame);
    this.say(text);
  }

  /** @param {Frame} frame @param {number | null} side Who may take up a piece. */
  show(frame, side) {
    this.board.show(frame);
    this.seats.show(frame, this.board.quarterTurns);
    this.about.textContent = "";
    this.mover.offer(side);
    this.defect.hidden = this.mover.defections.length === 0;
    void this.showThreats();
  }

  /** @param {number} quarterTurns */
  turnTo(quarterTurns) {
    this.board.turnTo(quarterTurns);
    this.show(this.board.frame, this.mover.side);
  }

  turnToNext() {
    this.turnTo((this.board.quarterTurns + (this.board.frame.sides.length > 2 ? 1 : 2)) % 4);
  }

  async showThreats() {
    this.asking.abort();
    const [{ signal }, { fen, turn }] = [(this.asking = new AbortController()), this.board.frame];
    this.board.annotate("threats", null);
    if (preference("threats") !== "on" || !fen) return fill(this.threats);
    const show = async () => {
      const note = /** @type {Note} */ (await ask("threats", { fen, side: this.standpoint ?? turn }, signal));
      this.board.annotate("threats", note);
      fill(this.threats, note.text);
    };
    await attempt(show, (text) => fill(this.threats, text));
  }
}
