//! What the engine has to say of one position. None of this needs the database.

use std::time::Duration;

use sovereign_data::Game;
use sovereign_engine::{Analysis, Engine, Level, Limit, Score};
use sovereign_rules::{Act, Move, Position, Record, Side, Turn, Variant};

const THINKING_TIME: Duration = Duration::from_millis(800);
const BEST_LINES: usize = 3;
const TIME_A_LINE: Duration = Duration::from_millis(400);
/// A longer line would be guesswork, and would not fit in a button's id.
const LONGEST_HINT: usize = 3;
/// A few milliseconds' search is enough to find the answer to a bad move.
const REFUTATION: Limit = Limit::Nodes(20_000);

/// What the engine would play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub line: Vec<Move>,
    pub mate_in: Option<u32>,
}

pub struct Hint {
    pub game: Game,
    /// The first turn of the advice.
    pub best: Turn,
    pub advice: Advice,
}

impl Hint {
    /// Returns `None` if there is no move to make.
    pub fn search(game: Game, engine: &mut Engine, should_stop: impl Fn() -> bool) -> Option<Self> {
        let mut found = think(&game.state, engine, should_stop)?;
        found.line.truncate(LONGEST_HINT);
        Self::new(game, Advice { line: found.line, mate_in: found.thought.score.mate_in() })
    }

    /// Returns `None` if the advice does not fit the game's position.
    pub fn new(game: Game, advice: Advice) -> Option<Self> {
        let best = Turn::new(game.state.position(), *advice.line.first()?).ok()?;
        Some(Self { game, best, advice })
    }
}

pub struct Evaluation {
    pub position: Position,
    /// How side 1 stands.
    pub score: Score,
    /// The best first. There is at least one.
    pub lines: Vec<Analysis>,
}

impl Evaluation {
    /// Returns `None` if there is no move to make.
    pub fn search(
        game: &sovereign_rules::Game,
        engine: &mut Engine,
        should_stop: impl Fn() -> bool,
    ) -> Option<Self> {
        let lines = engine.best_lines(game, BEST_LINES, Limit::Time(TIME_A_LINE), should_stop);
        let position = game.position().clone();
        let score = side_ones(&position, lines.first()?).unwrap_or_else(|| engine.lead(&position, Side::One));
        Some(Self { position, score, lines })
    }

    /// How side 1 stands after one of the lines.
    pub fn score_of(&self, line: &Analysis) -> Option<Score> {
        side_ones(&self.position, line)
    }
}

/// A search for four assumes that all others play together, so its score is too low to show.
fn side_ones(position: &Position, found: &Analysis) -> Option<Score> {
    let score = found.thought.score;
    (position.variant() == Variant::TwoPlayer).then_some(if position.turn() == Side::One {
        score
    } else {
        -score
    })
}

fn think(
    game: &sovereign_rules::Game,
    engine: &mut Engine,
    should_stop: impl Fn() -> bool,
) -> Option<Analysis> {
    engine.analyze(game, Level::STRONGEST, Limit::Time(THINKING_TIME), 0, should_stop)
}

/// The best answer to a bad turn.
pub struct Refutation {
    pub reply: Turn,
    /// If the reply wins nothing at once: the same side's later turn that does.
    pub follow_up: Option<Turn>,
    pub mate_in: Option<u32>,
}

impl Refutation {
    /// It uses a fresh engine, so that asking twice gives the same answer.
    pub fn search(turn: &Turn) -> Option<Self> {
        let game = sovereign_rules::Game::new(turn.after().clone());
        let found = Engine::new().analyze(&game, Level::STRONGEST, REFUTATION, 0, || false)?;
        let line =
            Record::replay(turn.after().clone(), found.line.into_iter().take(LONGEST_HINT).map(Act::Move))
                .ok()?;
        let reply = line.turns().next()?;
        let follow_up = line.turns().nth(2).filter(|later| !wins_something(&reply) && wins_something(later));
        Some(Self { reply, follow_up, mate_in: found.thought.score.mate_in() })
    }

    /// The turn that does the damage.
    pub fn blow(&self) -> &Turn {
        self.follow_up.as_ref().unwrap_or(&self.reply)
    }
}

fn wins_something(turn: &Turn) -> bool {
    turn.captured().is_some()
        || turn.gains().next().is_some()
        || turn.played().and_then(Move::promotion).is_some()
}
