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
