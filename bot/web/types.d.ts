// Generated from the server's structs, by `INSTA_UPDATE=always cargo test --workspace`.

type Words = { labels: Record<string, string>, pieces: Record<string, string>, colors: Array<NamedColor>,
/**
 * The squares on which a pawn is promoted.
 */
zone: Array<string>, };

type NamedColor = { id: string, letter: string, name: string, squares: Array<string>, };

type Frame = { fen: string,
/**
 * Each is a square and a piece's code.
 */
pieces: Array<[string, string]>, armies: Array<Army>, sides: Array<SideState>, turn: number, closed: Array<string>, last: [string, string] | null, checks: Array<[string, string]>, moves: Array<Choice>, };

type Army = { color: string, side: number | null, about: string,
/**
 * The squares of the pieces by which it is held, from its own square up.
 */
chain: Array<string>, };

type SideState = { owned: string | null, king: string | null, state: "reigning" | "check" | "interregnum" | "escaped" | "left",
/**
 * How many quarters to turn the board counterclockwise, to have it below.
 */
quarterTurns: number, };

type PlainChoice = { text: string, from: string, to: string | null, };

type Special = { kind: "move" | "promote" | "castle" | "defect", label: string,
/**
 * The piece that it makes.
 */
becomes: string | null,
/**
 * Set if it is to be confirmed, whatever the settings.
 */
warning: string | null, risky: boolean, };

type GameState = { id: number, revision: number, isLive: boolean, isPaused: boolean,
/**
 * The sides that the holder plays: none for a watcher, and all at one screen.
 */
own: Array<number>, frame: Frame, seats: Array<Seat>, turns: number, last: MoveEntry | null,
/**
 * What the last turn did, and any check or result.
 */
news: string, offers: Array<Offer>, actions: Array<string>, resignQuestion: string,
/**
 * The holder's conditional lines, or `None` while they can have none.
 */
plans: Array<string> | null,
/**
 * The id of each of those lines, by which it is removed.
 */
planIds: Array<LineId>, };

type Seat = { name: string,
/**
 * The time left when this state was made.
 */
millisLeft: number | null, };

type Offer = { kind: "draw" | "takeback", made: number, text: string, canAnswer: boolean, };

type MoveEntry = { act: string, shown: string, side: number, };

type MoveList = { start: string, entries: Array<MoveEntry>, };

type Note = { text: string, best: [string, string] | null, attacks: Array<[string, string]>, marked: Array<string>,
/**
 * A picture's address, and its alt text.
 */
picture: [string, string] | null,
/**
 * What its buttons lead to.
 */
further: Array<FollowUp>, };

type FollowUp = { label: string, note: Note,
/**
 * After how many turns the board is to be shown for it, if not as it stands.
 */
turns: number | null, };

type GameCommand = { "deed": "move" } & MoveInput | { "deed": "swap" } | { "deed": "draw" } | { "deed": "undo" } | { "deed": "answer-draw", accept: boolean, } | { "deed": "answer-takeback", accept: boolean, } | { "deed": "resign" } | { "deed": "abort" } | { "deed": "claim" } | { "deed": "flag" } | { "deed": "give-time" } | { "deed": "rematch" } | { "deed": "plan", text: string, } | { "deed": "remove-line", line: LineId, } | { "deed": "drop-plan", place: number, } | { "deed": "clear-lines" };

type MoveInput = { text: string, risked?: boolean };

type LineId = number;

type CommandResult = {
/**
 * A move that was not played, as it leaves the king in check. The warning says so.
 */
risky?: string, warning?: string,
/**
 * A game that has begun, and the secret that opens it if this link does not.
 */
game?: number, key?: string, };

type GameRecord = { revision: number, start: string, entries: Array<MoveEntry>, };

type LineEnd = { frame: Frame, last: MoveEntry | null,
/**
 * The escape or pass that the side to move must make.
 */
forced: string | null, news: string, record: string, };

type CheckedSetup = { fen: string, };

type Exercise = { title: string, task: string, frame: Frame, };

type LessonVerdict = { isSolved: boolean, text: string, frame: Frame, };

type Puzzle = { id: number, step: number, task: string, frame: Frame, };

type PuzzleVerdict = { next: Puzzle, } | { isOver: boolean, note: Note, frame: Frame, };

type Session = { isLocal: boolean, language: string, isDark: boolean, hasLetters: boolean, game?: number,
/**
 * The analysis that the link leads to.
 */
opening: MoveList | null, home?: HomePage, };

type HomePage = { games: Array<ListedGame>, lessons: Array<ListedLesson>, themes: Array<ListedTheme>, };

type ListedGame = { id: number, title: string, standing: string, isLive: boolean, };

type ListedLesson = { name: string, title: string, isSolved: boolean, };

type ListedTheme = { name: string, title: string, };
