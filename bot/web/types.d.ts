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
 * While a league game waits for its players: when it must have begun, and the sides that are ready now.
 */
beginBy: number | null, ready: Array<number>,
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
planIds: Array<LineId>,
/**
 * The moves of each of those lines.
 */
planActs: Array<Array<string>>,
/**
 * How many lines there can be, and how many moves in one.
 */
planLimits: [number, number],
/**
 * What the last turn changed.
 */
step: Step | null, premoves: Premoves, remarks: Array<ToldRemark>,
/**
 * Any check, in words.
 */
checks: string,
/**
 * The sides that are still playing, from the one to move on.
 */
order: Array<number>, isSolo: boolean, hasAssist: boolean, hasStandings: boolean,
/**
 * Whether the reader's moves are ballots.
 */
isVoter: boolean, ladder: LadderGame | null, result: GameResult | null,
/**
 * The sides that have asked for a rematch, and the rematch once it has begun.
 */
wantingRematch: Array<number>, rematch: number | null,
/**
 * Another game that waits for the holder's move.
 */
alsoWaiting: number | null, isShared: boolean,
/**
 * It changes when the server is restarted.
 */
serverRun: number, };

type Seat = { name: string,
/**
 * The time left when this state was made.
 */
millisLeft: number | null, rating: string | null,
/**
 * What the game has done to that rating.
 */
ratingChange: number | null,
/**
 * Whether the player has this board open. It is `None` for the computer, and at one screen.
 */
isHere: boolean | null,
/**
 * The end of their time away, in milliseconds since 1970.
 */
awayUntil: number | null, };

type Offer = { kind: "draw" | "takeback", made: number, text: string, canAnswer: boolean, };

type MoveEntry = { act: string,
/**
 * The number and the notation together.
 */
shown: string, number: number, notation: string, side: number, };

type MoveList = { start: string, entries: Array<MoveEntry>, };

type Note = { text: string, best: [string, string] | null, attacks: Array<[string, string]>, marked: Array<string>,
/**
 * What its buttons lead to.
 */
further: Array<FollowUp>, practice: Practice | null,
/**
 * In a review: side 1's share of a point at the start, and after each turn.
 */
shares: Array<number>,
/**
 * In a review: the lines after its mistakes. One that was kept by an earlier release has none.
 */
closing?: Array<string>, };

type FollowUp = { label: string, note: Note,
/**
 * After how many turns the board is to be shown for it, if not as it stands.
 */
turns: number | null, retry: Retry | null,
/**
 * For a mistake: `?!`, `?` or `??`.
 */
glyph: string | null, };

type GameCommand = { "command": "move" } & MoveInput | { "command": "swap" } | { "command": "draw" } | { "command": "undo" } | { "command": "answer-draw", accept: boolean, } | { "command": "answer-takeback", accept: boolean, } | { "command": "resign" } | { "command": "abort" } | { "command": "claim" } | { "command": "flag" } | { "command": "give-time" } | { "command": "ready" } | { "command": "rematch" } | { "command": "call-off-rematch" } | { "command": "block" } | { "command": "conditional", text: string, } | { "command": "remove-line", line: LineId, } | { "command": "clear-lines" };

type MoveInput = { text: string, risked?: boolean };

type LineId = number;

type CommandResult = {
/**
 * A move that was not played, as it leaves the king in check. The warning says so.
 */
risky?: string, warning?: string,
/**
 * The command has counted as a ballot, as this says.
 */
voted?: string,
/**
 * A game that has begun.
 */
game?: number, };

type ToldRemark = { id: number,
/**
 * After how many turns it happened.
 */
turns: number, text: string, isAfterEnd: boolean, };

type LadderGame = { stakes: string, helpCostsStep: boolean, };

type Retry = { fen: string, played: string, better: string, };

type Practice = { label: string, kind: "lesson" | "puzzle", name: string, };

type BookEntry = { act: string, text: string, };

type GameResult = { verdict: Verdict, text: string, };

type Diagram = { pieces: Array<[string, string]>,
/**
 * Each is an army's letter, and the side that moves it.
 */
movers: Array<[string, number]>, closed: Array<string>, last: [string, string] | null, quarterTurns: number, };

type Step = { act: string,
/**
 * For the list of moves.
 */
brief: string, number: number, side: number,
/**
 * The turn in words, and then all that it brought about.
 */
told: Array<string>,
/**
 * Each is a square, and the piece that is now on it.
 */
changes: Array<[string, string | null]>, turn: number, last?: [string, string], captured?: string, checks?: Array<[string, string]>,
/**
 * Only the armies that have changed hands, or are held in another way.
 */
armies?: Array<Army>, sides?: Array<SideState>, closed?: Array<string>, };

type Steps = { revision: number, start: Frame,
/**
 * The turns after the first so many that were asked to be left out.
 */
steps: Array<Step>, };

type Premoves = {
/**
 * Those that their two squares explain, as in "e2-e4 f1-g3". There can be hundreds, so they are kept short.
 */
plain: string, special: Array<Choice>, };

type Home = { live: Array<GameCard>, finished: Array<FinishedGame>, studies: Array<ListedStudy>,
/**
 * Each is a clock to look for an opponent with, and its name.
 */
paces: Array<[string, string]>, isSearching: boolean,
/**
 * What the reader is waiting for, or else what a search means.
 */
search: string, challenges: Array<OpenChallenge>,
/**
 * Each is a label and a figure.
 */
ratings: Array<[string, string]>,
/**
 * In milliseconds since 1970.
 */
awayUntil: number | null, daysAwayLeft: number, rung: number, lessons: Array<ListedLesson>, strategy: Array<ListedLesson>, themes: Array<ListedTheme>, };

type GameCard = { id: number, revision: number, opponents: string, turn: "own" | "theirs" | "paused" | "unbegun" | "away",
/**
 * What the player to move has left.
 */
millisLeft: number | null,
/**
 * The name of its tournament or league.
 */
event: string | null,
/**
 * When a league's game must have begun, in milliseconds since 1970.
 */
beginBy: number | null, board: Diagram, };

type FinishedGame = { id: number, opponents: string, verdict: Verdict,
/**
 * In milliseconds since 1970.
 */
ended: number, };

type OpenChallenge = { id: number, title: string, terms: string, canAccept: boolean,
/**
 * Its channel in Discord.
 */
url: string, };

type RuleSection = { title: string, text: string, caption: string, board: Diagram, marked: Array<string>,
/**
 * The corners of the part of the board that matters.
 */
focus: Array<string>, };

type LineEnd = { frame: Frame, last: MoveEntry | null,
/**
 * The escape or pass that the side to move must make.
 */
forced: string | null, news: string, record: string, book: Array<BookEntry>, };

type EngineView = { verdict: string, score: string,
/**
 * Of a point.
 */
share: number, lines: Array<BestLine>, text: string, best: [string, string] | null, attacks: Array<[string, string]>, marked: Array<string>,
/**
 * What its buttons lead to.
 */
further: Array<FollowUp>, practice: Practice | null,
/**
 * In a review: side 1's share of a point at the start, and after each turn.
 */
shares: Array<number>,
/**
 * In a review: the lines after its mistakes. One that was kept by an earlier release has none.
 */
closing?: Array<string>, };

type BestLine = {
/**
 * With four, there is none.
 */
score: string | null, entries: Array<MoveEntry>, };

type Setup = {
/**
 * Pieces' codes by square.
 */
pieces: Record<string, string>, turn: number,
/**
 * A color's letter for each side, or `-` for one that has left.
 */
owned: Array<string>,
/**
 * The squares of the rooks that may castle. A right that the pieces do not allow is dropped.
 */
rights: Array<string>,
/**
 * For each side, whether its king has escaped.
 */
escaped: Array<boolean>, turnsPlayed: number, };

type CheckedSetup = { fen: string,
/**
 * The squares of the rooks that could be given the right to castle.
 */
rooks: Array<string>,
/**
 * The sides' colors, which follow the kings where that leaves no doubt.
 */
owned: Array<string>, };

type Tree = { start: string, tags: Array<[string, string]>, notes: TreeNotes, line: Array<TreeNode>, };

type TreeNode = { notes: TreeNotes, variations: Array<Array<TreeNode>>, act: string,
/**
 * The number and the notation together.
 */
shown: string, number: number, notation: string, side: number, };

type TreeNotes = {
/**
 * What stands before the first move of a variation.
 */
preface: string, comment: string,
/**
 * Such as `?!` or `$140`.
 */
glyphs: Array<string>,
/**
 * Such as `Ge2e4`, or `Re4` for a circle.
 */
drawings: Array<string>, };

type Opened = { tree: Tree, warning: string | null, } | { games: Array<string>, };

type ListedStudy = { id: number, title: string,
/**
 * In milliseconds since 1970.
 */
changed: number, };

type ShownStudy = { revision: number, title: string, tree: Tree,
/**
 * These three are only for its owner.
 */
game: number | null, share: string | null, review: { acts: string[], note: Note } | null, };

type StudyEdit = { "kind": "add", path: Array<string>, line: Array<TreeNode>, endsGame: boolean, } | { "kind": "retract", path: Array<string>, } | { "kind": "remove", path: Array<string>, } | { "kind": "place", path: Array<string>, index: number, } | { "kind": "note", path: Array<string>, from: TreeNotes, to: TreeNotes, };

type StudyRequest = { "edits": Array<StudyEdit> } | { "name": string } | { "isShared": boolean };

type Saved = { revision: number, share: string | null, };

type ArchivePart = { text: string,
/**
 * Where the next part begins.
 */
next: number | null, };

type Place = { game: number | null, study: number | null, };

type Admission = { "outcome": "signed-in" } & Place | { "outcome": "watching", game: number, } | { "outcome": "must-switch", from: string, to: string, };

type Handover = { address: string,
/**
 * The rows of its QR code. A dark module is true.
 */
code: Array<Array<boolean>>, };

type Walkthrough = {
/**
 * How many of them have led to the position that is shown.
 */
at: number, start: string, entries: Array<MoveEntry>, };

type Solver = { rating: number, streak: number,
/**
 * The label of the daily puzzle, while it can count.
 */
daily: string | null,
/**
 * The label of their own mistakes that are due, and the first of those.
 */
due: [string, Retry] | null, };

type RetryVerdict = { isGood: boolean, note: Note, frame: Frame, };

type Exercise = { title: string, task: string, frame: Frame, step: number, offersSwap: boolean, };

type LessonVerdict = { isSolved: boolean, text: string, frame: Frame,
/**
 * If the try was right, and the lesson goes on.
 */
next: Exercise | null,
/**
 * If it is solved.
 */
walkthrough: Walkthrough | null, };

type Puzzle = { id: number, step: number, task: string, frame: Frame, };

type PuzzleVerdict = { next: Puzzle, } | { isOver: boolean, note: Note, frame: Frame, walkthrough: Walkthrough | null, };

type Session = { isLocal: boolean, language: string, isDark: boolean, hasLetters: boolean, name: string, };

type ListedLesson = { name: string, title: string, isSolved: boolean, };

type ListedTheme = { name: string, title: string, };
