//! Taking a turn, and the swap.

use sovereign_data::{Ending, Event, Reason, StoredGame, Topic};
use sovereign_rules::{
    Act, ColorSet, IllegalMove, Move, Outcome, Position, ReadError, Side, Square, Swap, Turn,
};

use super::change::{Change, Headline};
use super::{Call, Moment, News, Refusal, Result, Service, Table, Target, clock};

/// A turn, as a player asks for it.
#[derive(Clone, Debug)]
pub enum Attempt {
    Chosen(Move),
    Typed(String),
    Defection { color: String, step: Option<String> },
}

impl Service {
    pub fn play(&self, call: &Call, target: Target, attempt: &Attempt) -> Result<News> {
        self.change(call, target, |change| {
            require_turn(&change.game, change.player(call)?)?;
            let chosen = attempt.resolve(&change.game)?;
            change.act(Act::Move(chosen))
        })
    }

    pub fn swap(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            if change.game.state.swap() != Swap::Open {
                return Err(Refusal::NoSwap);
            }
            require_turn(&change.game, side)?;
            change.act(Act::Swap)
        })
    }

    /// A live game in which it is the caller's turn.
    pub fn table_to_move(&self, call: &Call, target: Target) -> Result<Table> {
        let (table, side) = self.own_table(call, target)?;
        require_turn(&table.game, side)?;
        Ok(table)
    }
}

fn require_turn(game: &StoredGame, side: Side) -> Result<()> {
    if game.turn() == side { Ok(()) } else { Err(Refusal::NotYourTurn(game.seats[game.turn()].player)) }
}

impl Change<'_> {
    /// The player to move takes a turn or swaps.
    pub fn act(&mut self, act: Act) -> Result<Headline> {
        let (mover, game) = (self.game.turn(), &mut self.game);
        clock::end_turn(game, self.now, |increment| increment);
        game.state.act(act)?;
        self.events.push(Event::Act(act));
        // An offer lasts until its receiver moves.
        game.seats[!mover].draw_offer = None;
        for side in Side::ALL {
            game.seats[side].takeback_request = None;
        }
        game.ending = game.state.outcome().map(|outcome| {
            let (reason, winner) = match outcome {
                Outcome::Checkmate(winner) => (Reason::Checkmate, Some(winner)),
                Outcome::Stalemate => (Reason::Stalemate, None),
                Outcome::FivefoldRepetition => (Reason::FivefoldRepetition, None),
                Outcome::SeventyFiveMoves => (Reason::SeventyFiveMoves, None),
                Outcome::BareKings => (Reason::BareKings, None),
            };
            Ending { reason, winner, at: self.now }
        });
        Ok(match act {
            Act::Move(_) => (Topic::Move, mover),
            Act::Swap => {
                game.seats.swap();
                (Topic::Swap, !mover)
            }
        })
    }
}

impl Attempt {
    fn resolve(&self, game: &StoredGame) -> Result<Move> {
        let position = game.state.position();
        let text = match self {
            Self::Chosen(chosen) => return Ok(*chosen),
            Self::Typed(text) => text,
            Self::Defection { color, step } => {
                ColorSet::read(color).ok_or(Refusal::UnknownColor)?;
                let step = step
                    .as_deref()
                    .map(|step| Square::read(step).ok_or(Refusal::UnknownSquare))
                    .transpose()?;
                &format!("defect {color} {}", step.map(|square| square.to_string()).unwrap_or_default())
            }
        };
        position.read_move(text).map_err(|error| ask_or_refuse(position, Moment::of(game), error))
    }
}

fn ask_or_refuse(position: &Position, moment: Moment, error: ReadError) -> Refusal {
    let (moves, stepping_off) = match error {
        ReadError::Ambiguous(moves) => (moves, None),
        ReadError::Illegal(IllegalMove::StepNeeded { color, steps }) => {
            (steps.into_iter().map(|step| Move::Defect { color, step: Some(step) }).collect(), Some(color))
        }
        other => return Refusal::Move(other),
    };
    let turns = moves.into_iter().filter_map(|choice| Turn::new(position, choice).ok()).collect();
    Refusal::Choose { moment, turns, stepping_off }
}
