//! Taking a turn, and the swap.

use sovereign_data::Match;
use sovereign_rules::any::{Act, Side, Turn};
use sovereign_rules::{Color, ColorSet, IllegalMove, Move, ReadError, Square, Swap};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::Service;

/// A turn, as a player asks for it.
#[derive(Clone, Debug)]
pub enum MoveInput {
    Chosen(Move),
    /// Chosen after the warning that it leaves the king in check.
    Risked(Move),
    Typed(String),
    Defection {
        color: String,
        step: Option<String>,
    },
}

#[derive(Debug)]
pub enum Played {
    Done(Box<GameNews>),
    Unclear(UnclearMove),
    /// It is legal, but leaves its player in check, and is still to be confirmed.
    Risky(Box<Snapshot>, Turn),
}

/// Several legal turns fit, or a defection to `stepping_off` lacks its step.
#[derive(Debug)]
pub struct UnclearMove {
    pub version: GameVersion,
    pub turns: Vec<Turn>,
    pub stepping_off: Option<Color>,
}

impl UnclearMove {
    /// For where there is nobody to ask.
    pub fn into_refusal(self) -> Refusal {
        Refusal::Move(ReadError::Ambiguous(self.turns.iter().filter_map(Turn::played).collect()))
    }
}

impl Service {
    pub fn play(&self, call: &Call, target: Target, attempt: &MoveInput) -> Result<Played> {
        self.once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target)?);
            require_turn(&change.game, change.player(call)?)?;
            let chosen = match attempt.read(&change.game)? {
                Ok(chosen) => chosen,
                Err(error) => return Ok(Played::Unclear(ask(&change.game, error)?)),
            };
            let turn = Turn::of(change.game.state.position(), chosen)?;
            if turn.is_risky() && !matches!(attempt, MoveInput::Risked(_)) {
                return Ok(Played::Risky(Box::new(tx.snapshot(change.game)?), turn));
            }
            let headline = change.act(chosen)?;
            Ok(Played::Done(Box::new(change.commit_for(call, headline)?)))
        })
    }

    pub fn swap(&self, call: &Call, target: Target) -> Result<GameNews> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            if change.game.state.swap() != Swap::Open {
                return Err(Refusal::NoSwap.into());
            }
            require_turn(&change.game, side)?;
            change.act(Act::Swap)
        })
    }

    /// A live game that waits for the caller's move.
    pub fn game_waiting(&self, call: &Call) -> Result<Option<Match>> {
        self.read(call, |tx| {
            Ok(tx.readable(tx.game_waiting_for(call.user)?)?.pop().filter(|game| !tx.is_overdue(game)))
        })
    }

    /// A live game in which it is the caller's turn.
    pub fn game_to_move(&self, call: &Call, target: Target) -> Result<Snapshot> {
        let (snapshot, side) = self.own_game(call, target)?;
        require_turn(&snapshot.game, side)?;
        Ok(snapshot)
    }
}

fn require_turn(game: &Match, side: Side) -> Result<()> {
    if game.turn() == side {
        Ok(())
    } else {
        Err(Refusal::NotYourTurn(game.seats[game.turn()].player).into())
    }
}

impl MoveInput {
    fn read(&self, game: &Match) -> Result<std::result::Result<Act, ReadError>> {
        let text = match self {
            Self::Chosen(chosen) | Self::Risked(chosen) => return Ok(Ok(Act::Move(*chosen))),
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
        // Swapping and leaving have commands of their own. A pass or an escape gets its rule.
        Ok(game.state.position().read_act(text).and_then(|act| match act {
            Act::Swap | Act::Leave(_) => Err(ReadError::Unreadable),
            Act::Move(_) | Act::Forced(_) => Ok(act),
        }))
    }
}

/// The question that would settle a move, if there is one.
fn ask(game: &Match, error: ReadError) -> Result<UnclearMove> {
    let (moves, stepping_off) = match error {
        ReadError::Ambiguous(moves) => (moves, None),
        ReadError::Illegal(IllegalMove::StepNeeded { color, steps }) => {
            (steps.into_iter().map(|step| Move::Defect { color, step: Some(step) }).collect(), Some(color))
        }
        other => return Err(Refusal::Move(other).into()),
    };
    let turns =
        moves.into_iter().filter_map(|choice| Turn::new(game.state.position(), choice).ok()).collect();
    Ok(UnclearMove { version: GameVersion::of(game), turns, stepping_off })
}
