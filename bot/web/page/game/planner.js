import { ask } from "../api.js";
import { iconButton, primaryButton } from "../controls.js";
import { button, html, row } from "../dom.js";
import { confirmed, sheet } from "../sheet.js";
import { onlyShown, toMove } from "../table/table.js";
import { t } from "../words.js";

/** @typedef {import("../screens/game.js").GameScreen} GameScreen */

/** The saved lines of conditional moves, and the way to add one. @param {GameScreen} screen */
export function showPlans(screen) {
  const {
    plans,
    planIds,
    planLimits: [mostLines],
  } = screen.state;
  return sheet(t("plans"), (close) => {
    const then = (/** @type {() => unknown} */ act) => () => {
      close(null);
      return act();
    };
    const saved = (plans ?? []).map((text, place) =>
      html(
        "div",
        { className: "listed" },
        html("span", { className: "plan" }, text),
        iconButton({
          icon: "close",
          label: t("remove"),
          act: then(() => screen.command({ command: "remove-line", line: planIds[place] })),
        }),
      ),
    );
    const add = primaryButton(
      t("add-plan"),
      then(() => screen.run(() => new Planner(screen).begin())),
    );
    add.disabled = saved.length >= mostLines;
    return [
      html("p", { className: "faint" }, t("plans-explained", { count: saved.length, most: mostLines })),
      ...saved,
      add,
    ];
  });
}

/** A line that is being laid out on the board. Nothing that is done here can reach the game as a move. */
export class Planner {
  /** The position at the line's start, and after each of its moves. @type {LineEnd[]} */
  ends = [];

  /** @param {GameScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.from = screen.state;
  }

  get acts() {
    return this.ends.flatMap((end) => end.last?.act ?? []);
  }

  async begin() {
    if (this.from.plans === null) return this.screen.table.say(t("position-changed"));
    this.screen.planner = this;
    await this.extend([]);
  }

  /** @param {string[]} more */
  async extend(more) {
    const line = { start: this.from.frame.fen, acts: [...this.acts, ...more] };
    this.ends.push(await ask("line", line, this.screen.stage.signal));
    this.screen.draw();
  }

  end() {
    // While this line was being saved, the player may have begun the next.
    if (this.screen.planner === this) this.screen.planner = null;
    this.screen.draw();
  }

  draw() {
    const { table, state } = this.screen;
    const { acts } = this;
    const frame = this.ends.at(-1)?.frame ?? this.from.frame;
    const key = `plan ${this.from.revision} ${this.ends.length} ${acts}`;
    // The board stays as it was until the player has seen that, or their next taps would be a real move.
    if (state.revision !== this.from.revision) {
      table.show(onlyShown("plan overtaken", frame), "");
      return table.card.show("plan overtaken", () => [
        html("p", { className: "asking", role: "alert" }, t("plan-overtaken")),
        row(primaryButton(t("back-to-game"), () => this.end())),
      ]);
    }
    const [, most] = state.planLimits;
    const isFull = acts.length >= most;
    table.show(
      isFull || this.ends.length === 0
        ? onlyShown(key, frame)
        : toMove(key, frame, "plan", (choice) => this.extend([choice.text])),
      "",
    );
    table.card.show(key, () => {
      const save = primaryButton(t("save-plan"), () => this.save());
      save.disabled = acts.length === 0 || acts.length % 2 === 1;
      const back = button(
        t("undo"),
        () => {
          this.ends.pop();
          this.draw();
        },
        { disabled: acts.length === 0 },
      );
      const step = isFull ? "plan-full" : acts.length % 2 ? "plan-own" : "plan-theirs";
      return [
        html("p", { className: "asking" }, t(step)),
        html(
          "p",
          { className: "faint" },
          acts.length > 0
            ? `${this.ends.flatMap((end) => end.last?.notation ?? []).join(", ")} (${acts.length}/${most})`
            : t("plan-length", { most }),
        ),
        row(
          button(t("cancel"), () => this.end()),
          back,
          save,
        ),
      ];
    });
  }

  async save() {
    const { acts } = this;
    // Two lines that part at one's own move cannot both be kept.
    const isReplaced = (/** @type {string[]} */ saved) =>
      saved.findIndex((act, index) => index < acts.length && act !== acts[index]) % 2 === 1;
    const replaced =
      this.screen.state.plans?.filter((_, place) => isReplaced(this.screen.state.planActs[place])) ?? [];
    if (
      replaced.length > 0 &&
      !(await confirmed(t("replace-plan"), [t("replace-plan-question"), ...replaced].join("\n")))
    )
      return;
    await this.screen.run(async () => {
      await this.screen.send({ command: "conditional", text: acts.join(" ") }, this.from.revision);
      this.end();
      this.screen.table.confirm(t("plan-saved"));
    });
  }
}
