//! What the engine has to say: hints, reviews and evaluations. None of this needs the database.

use std::time::Duration;

use sovereign_data::Match;
use sovereign_engine::Review;
use sovereign_engine::{Analysis, Engine, Level, Limit, Score, TurningPoint};
use sovereign_rules::any::{Game, Position, Record, Side, Turn, Variant};
use sovereign_rules::{Move, Swap};

const THINKING_TIME: Duration = Duration::from_millis(800);
/// A longer line would be guesswork, and would not fit in a button's id.
const LONGEST_HINT: usize = 3;
/// A review of this many positions takes a few seconds.
const REVIEW_NODES: u64 = 3_000_000;
/// Only a very long game, or a busy machine, makes a review take this long.
const REVIEW_TIME: Duration = Duration::from_secs(12);
/// A review lists the asker's own three mistakes, and some of the opponent's.
const MOST_MISTAKES: usize = 5;
/// A few milliseconds' search is enough to find the answer to a bad move.
const REFUTATION: Limit = Limit::Nodes(10_000);

/// What the engine would play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub line: Vec<Move>,
    pub mate_in: Option<u32>,
}

pub struct Hint {
    pub game: Match,
    /// The first turn of the advice.
    pub best: Turn,
    pub advice: Advice,
}

impl Hint {
    /// Returns `None` if there is no move to make.
    pub fn search(game: Match, engine: &mut Engine, should_stop: impl Fn() -> bool) -> Option<Self> {
        let mut found = think(&game.state, engine, should_stop)?;
        found.line.truncate(LONGEST_HINT);
        Self::new(game, Advice { line: found.line, mate_in: found.thought.score.mate_in() })
    }

    /// Returns `None` if the advice does not fit the game's position.
    pub fn new(game: Match, advice: Advice) -> Option<Self> {
        let best = Turn::new(game.state.position(), *advice.line.first()?).ok()?;
        Some(Self { game, best, advice })
    }
}

pub struct Evaluation {
    pub position: Position,
    /// How the side to move stands.
    pub score: Score,
    pub found: Analysis,
}

impl Evaluation {
    /// Returns `None` if there is no move to make.
    pub fn search(game: &Game, engine: &mut Engine, should_stop: impl Fn() -> bool) -> Option<Self> {
        let found = think(game, engine, should_stop)?;
        let position = game.position().clone();
        // A search for four assumes that all others play together, so its score is too low to show.
        let score = match position.variant() {
            Variant::TwoPlayer => found.thought.score,
            Variant::Royale => engine.lead(&position, position.turn()),
        };
        Some(Self { position, score, found })
    }
}

fn think(game: &Game, engine: &mut Engine, should_stop: impl Fn() -> bool) -> Option<Analysis> {
    engine.analyze(game, Level::STRONGEST, Limit::Time(THINKING_TIME), 0, should_stop)
}

/// What the engine makes of a finished game.
pub struct GameReview {
    pub game: Match,
    pub start: Position,
    /// How side 1 stands at the start, and after each turn.
    pub scores: Vec<Score>,
    /// The worst mistakes, with the asker's own first.
    pub mistakes: Vec<ExplainedMistake>,
}

impl GameReview {
    /// Reviews and refutations use a fresh engine, so that asking twice gives the same answer.
    pub fn search(game: Match, record: &sovereign_rules::Record, asker: Option<Side>) -> Self {
        Self::explain(game, record, asker, sovereign_engine::review_within(record, REVIEW_NODES, REVIEW_TIME))
    }

    pub fn explain(
        game: Match,
        record: &sovereign_rules::Record,
        asker: Option<Side>,
        mut review: Review,
    ) -> Self {
        let record = Record::from(record);
        review
            .mistakes
            .sort_by_key(|point| asker != Some(seat_now(&game, point.turn as u32, point.side.into())));
        let explain = |&TurningPoint { turn, better, missed, reached, .. }: &TurningPoint| {
            let advice = Advice { line: vec![better], mate_in: missed.mate_in() };
            Mistake { turn: turn as u32, mated_in: (-reached).mate_in(), advice }.explain(&game, &record)
        };
        let mistakes = review.mistakes.iter().take(MOST_MISTAKES).filter_map(explain).collect();
        Self { game, start: record.start().clone(), scores: review.scores, mistakes }
    }
}

/// A mistake, in as few fields as fit in a button's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of the turn, counted from 1.
    pub turn: u32,
    pub mated_in: Option<u32>,
    pub advice: Advice,
}

pub struct ExplainedMistake {
    pub mistake: Mistake,
    /// The side that the player who made it has now.
    pub seat: Side,
    pub played: Turn,
    pub better: Turn,
    /// This is `None` if the mistake allowed a mate, which needs no explaining.
    pub refutation: Option<Refutation>,
}

impl Mistake {
    /// Returns `None` if it does not fit the record.
    pub fn explain(self, game: &Match, record: &Record) -> Option<ExplainedMistake> {
        let played = record.turns().nth(self.turn.checked_sub(1)? as usize)?;
        Some(ExplainedMistake {
            seat: seat_now(game, self.turn, played.side()),
            better: Turn::new(played.before(), *self.advice.line.first()?).ok()?,
            refutation: if self.mated_in.is_none() { Refutation::search(&played) } else { None },
            played,
            mistake: self,
        })
    }
}

/// After a swap, the first move was made by the player who now has the other side.
fn seat_now(game: &Match, turn: u32, side: Side) -> Side {
    if turn == 1 && game.state.swap() == Swap::Taken { game.variant().facing(side) } else { side }
}

/// The best answer to a bad turn.
pub struct Refutation {
    pub reply: Turn,
    pub mate_in: Option<u32>,
}

impl Refutation {
    pub fn search(turn: &Turn) -> Option<Self> {
        let game = Game::new(turn.after().clone());
        let found = Engine::new().analyze(&game, Level::STRONGEST, REFUTATION, 0, || false)?.thought;
        Some(Self { reply: Turn::new(turn.after(), found.best).ok()?, mate_in: found.score.mate_in() })
    }
}
