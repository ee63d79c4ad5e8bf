import { svg } from "./dom.js";

/** Strokes on a grid of 24. */
export const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  threats: "M12 3l10 18H2zM12 10v5M12 18v.1",
  flip: "M8 20V4L4 8M16 4v16l4-4",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4v6M9.5 14v6",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  draw: "M5 9h14M5 15h14",
  clock: "M12 7v5l3 3M12 3a9 9 0 100 18 9 9 0 000-18",
  search: "M15 15l6 6M10 3a7 7 0 100 14 7 7 0 000-14",
  zoom: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  share: "M12 15V3L8 7m4-4l4 4M5 12v9h14v-9",
  download: "M12 3v12l-4-4m4 4l4-4M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  branch: "M7 3v18M7 16c0-6 11-3 11-11",
  keyboard: "M3 6h18v12H3zM8 15h8M7 10h.1M12 10h.1M17 10h.1",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  play: "M7 4l13 8-13 8z",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 10.5 5",
  check: "M4 13l5 5L20 6",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12z",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8",
  graph: "M3 20h18M4 15l5-6 4 4 7-8",
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0",
};

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}
