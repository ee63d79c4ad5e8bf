// What the server sends. See src/web/json/.

type Square = string;
type Arrow = [Square, Square];

interface Words {
  labels: Record<string, string>;
  pieces: Record<string, string>;
  colors: { id: string; letter: string; name: string; squares: Square[] }[];
  zone: Square[];
}

interface Choice {
  text: string;
  from: Square;
  to: Square | null;
  kind?: "move" | "promote" | "castle" | "defect";
  label?: string;
  becomes?: string | null;
  warning?: string | null;
  risky?: boolean;
}

interface Army {
  color: string;
  side: number | null;
  about: string;
  chain: Square[];
}

interface Camp {
  owned: string | null;
  king: Square | null;
  state: "reigning" | "check" | "interregnum" | "escaped" | "left";
  quarterTurns: number;
}

interface Frame {
  fen: string;
  pieces: [Square, string][];
  armies: Army[];
  sides: Camp[];
  turn: number;
  closed: Square[];
  last: Arrow | null;
  checks: Arrow[];
  moves: Choice[];
}

interface Entry {
  act: string;
  shown: string;
  side: number;
}

interface Line {
  start: string;
  entries: Entry[];
}

interface LineEnd {
  frame: Frame;
  last: Entry | null;
  forced: string | null;
  news: string;
  record: string;
}

interface Seat {
  name: string;
  millisLeft: number | null;
}

interface Offer {
  kind: "draw" | "takeback";
  made: number;
  text: string;
  canAnswer: boolean;
}

interface GameState {
  id: number;
  revision: number;
  isLive: boolean;
  isPaused: boolean;
  own: number[];
  frame: Frame;
  seats: Seat[];
  turns: number;
  last: Entry | null;
  news: string;
  offers: Offer[];
  actions: string[];
  resignQuestion: string;
  plans: string[] | null;
}

interface Done {
  risky?: string;
  warning?: string;
  game?: number;
  key?: string;
}

interface Note {
  text: string;
  best: Arrow | null;
  attacks: Arrow[];
  marked: Square[];
  picture: [string, string] | null;
  further: { label: string; note: Note; turns: number | null }[];
}

interface Puzzle {
  id: number;
  step: number;
  task: string;
  frame: Frame;
}

type PuzzleVerdict = { next: Puzzle } | { isOver: boolean; note: Note; frame: Frame };

interface Home {
  themes: { name: string; title: string }[];
  games: { id: number; title: string; standing: string; isLive: boolean }[];
  lessons: { name: string; title: string; isSolved: boolean }[];
}

interface Session {
  isLocal: boolean;
  language: string;
  isDark: boolean;
  hasLetters: boolean;
  game?: number;
  opening?: Line | null;
  home?: Home;
}

// The page's own.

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
