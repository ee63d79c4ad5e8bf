import { ask } from "../api.js";
import { button, fill, html, row } from "../dom.js";
import { t } from "../words.js";

/** Conditional moves: the list, and a line that is being laid out on the board. */
export class Planner {
  element = html("section", { className: "stack" });
  draft = html("div", { className: "stack" });
  /** `null` unless a line is being laid out. @type {MoveEntry[] | null} */
  line = null;

  /**
   * @param {import("../table.js").Table} table
   * @param {(command: GameCommand) => unknown} send
   * @param {() => void} onEnd
   */
  constructor(table, send, onEnd) {
    this.table = table;
    this.send = send;
    this.onEnd = onEnd;
  }

  /** @param {GameState} state */
  show(state) {
    const { line } = this;
    this.table.board.element.classList.toggle("pretend", line !== null);
    fill(this.draft);
    if (!state.plans) return fill(this.element);
    const saved = state.plans.map((text, place) =>
      row(
        html("span", { className: "plan" }, text),
        button(t("remove"), () => this.send({ deed: "remove-line", line: state.planIds[place] })),
      ),
    );
    const end = () => {
      this.line = null;
      this.onEnd();
    };
    const save = () => {
      this.send({ deed: "plan", text: (line ?? []).map((entry) => entry.act).join(" ") });
      end();
    };
    const laying = line && [
      html("p", {}, line.map((entry) => entry.shown).join(" ")),
      row(
        button(t("save-plan"), save, {
          className: "primary",
          disabled: line.length === 0 || line.length % 2 === 1,
        }),
        button(t("cancel"), end),
      ),
    ];
    fill(
      this.element,
      html("h2", {}, t("plans")),
      ...saved,
      !line && row(button(t("add-plan"), () => this.extend(state, []))),
    );
    fill(this.draft, ...(laying ?? []));
  }

  /** @param {GameState} state @param {string[]} more */
  async extend(state, more) {
    const line = (this.line ??= []);
    const acts = [...line.map((entry) => entry.act), ...more];
    const end = /** @type {LineEnd} */ (await ask("line", { start: state.frame.fen, acts }));
    if (this.line !== line) return;
    if (end.last && more.length > 0) line.push(end.last);
    this.table.mover.isInEarnest = false;
    this.table.mover.cancel();
    this.table.show(end.frame, end.frame.turn);
    this.table.say(t("planning"));
    this.show(state);
  }
}
