import { html, svg } from "../dom.js";
import { t } from "../words.js";

/** A tap within so many pixels of a mistake's dot means that move. */
const SNAP = 12;
/** Dots that are nearer than this touch on a small phone. Both are percentages of the graph. */
const ROOM = { across: 4, down: 16 };

/** Moves each dot toward the middle, until it is clear of those before it. @param {{ x: number, y: number }[]} spots */
function spread(spots) {
  /** @type {typeof spots} */
  const placed = [];
  for (const { x, y } of spots) {
    const near = placed.filter((other) => Math.abs(other.x - x) < ROOM.across);
    const isClear = (/** @type {number} */ height) =>
      height > 0 && height < 100 && near.every((other) => Math.abs(other.y - height) > ROOM.down - 1);
    const inward = y < 50 ? ROOM.down : -ROOM.down;
    const heights = [0, 1, -1, 2, -2, 3, -3, 4, 5].map((steps) => y + steps * inward);
    placed.push({ x, y: heights.find(isClear) ?? y });
  }
  return placed;
}

/** How side 1 stood all through a game: the light part is its share of a point. A tap goes to that move. */
export class Graph {
  /** @param {Note} review @param {(turns: number) => unknown} open */
  constructor({ shares, further }, open) {
    const last = (this.last = Math.max(1, shares.length - 1));
    const mistakes = further.map(({ turns }) => (turns ?? 0) + 1);
    const [across, down] = [
      (/** @type {number} */ turns) => (100 * turns) / last,
      (/** @type {number} */ turns) => 96 - 92 * shares[turns],
    ];
    const outline = shares.map((_, turns) => `L${across(turns)} ${down(turns)}`).join("");
    const area = svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { d: `M0 100${outline}V100Z`, fill: "#fffaec" }),
    );
    const dots = spread(mistakes.map((turns) => ({ x: across(turns), y: down(turns) }))).map(({ x, y }) =>
      svg("circle", { cx: `${x}%`, cy: `${y}%`, r: 4.5, fill: "#ff1f3d", stroke: "#fff" }),
    );
    const even = svg("line", { x2: "100%", y1: "50%", y2: "50%", stroke: "#8c8375" });
    this.cursor = svg("line", { y2: "100%", stroke: "#166dff", "stroke-width": 3, visibility: "hidden" });
    const picture = svg("svg", { width: "100%", height: "100%" }, area, even, this.cursor, ...dots);
    this.element = html("div", { className: "graph", role: "img", ariaLabel: t("graph") }, picture);
    this.element.onclick = ({ clientX }) => {
      const { left, width } = this.element.getBoundingClientRect();
      const aimed = (last * (clientX - left)) / width;
      const miss = (/** @type {number} */ turns) => (Math.abs(turns - aimed) * width) / last;
      const near = mistakes
        .filter((turns) => miss(turns) < SNAP)
        .sort((one, other) => miss(one) - miss(other));
      open(near[0] ?? Math.max(0, Math.min(shares.length - 1, Math.round(aimed))));
    };
  }

  /** @param {number} turns With -1, it points nowhere. */
  point(turns) {
    ["x1", "x2"].forEach((end) => this.cursor.setAttribute(end, `${(100 * turns) / this.last}%`));
    this.cursor.setAttribute("visibility", turns < 0 ? "hidden" : "visible");
  }
}
