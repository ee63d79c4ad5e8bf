// The page's own types. Those of the server's answers are in types.d.ts.

type Square = string;
type Arrow = [Square, Square];

/** A legal move. Only one that its two squares do not explain has the further fields. */
type Choice = PlainChoice & Partial<Special>;

/** In squares, from the board's top left corner. */
interface Point {
  x: number;
  y: number;
}

/** What a screen is given. Its signal aborts when another takes its place. */
interface Stage {
  session: Session | null;
  route: URLSearchParams;
  signal: AbortSignal;
}

type Child = Node | string | null | undefined | false;

/** How a game has ended for the reader. An onlooker is told only that it is "over". */
type Verdict = "won" | "lost" | "drawn" | "aborted" | "over";

/** Where a finger or a mouse came down, as if rank 1 were below. */
interface Aim extends Point {
  /** By how many squares it usually misses. A mouse has 0. */
  spread: number;
}

/** One position on the board, and what can be done in it. */
interface Situation {
  /** Whatever the hand is doing ends when this changes. */
  key: string;
  frame: Frame;
  /** The side whose pieces can be taken up. */
  side: number | null;
  choices: Choice[];
  /** Only a "move" or a "premove" counts, and so may need confirming. */
  purpose: "move" | "premove" | "plan" | "explore";
  /** Plays a move on this position, and never on another. It rejects if the move is refused. */
  deliver: (choice: Choice) => Promise<unknown>;
}

/** What the finger is doing. */
type HandState =
  | { kind: "empty" }
  | { kind: "holding"; square: Square; aim: Aim; choices: Choice[]; isDefecting: boolean }
  | {
      kind: "choosing";
      question: "which" | "color" | "doubt" | "confirm";
      choices: Choice[];
      held?: HandState & { kind: "holding" };
    }
  | { kind: "premove"; choice: Choice }
  | { kind: "sending"; choice: Choice };

type IconName = keyof typeof import("./page/icons.js").PATHS;

/** A control of the bar or of the menu. */
interface Control {
  icon: IconName;
  label: string;
  act: () => unknown;
}
