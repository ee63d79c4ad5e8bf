//! Taking a turn, and the swap.

use sovereign_data::Game;
use sovereign_rules::{Act, ColorSet, IllegalMove, Move, ReadError, Side, Square, Swap, Turn};

use super::away;
use super::command::{GameOutcome, MoveInput, UnclearMove};
use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::clock;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;

use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::Service;

impl Service {
    pub(super) fn play(&self, call: &Call, target: Target, input: &MoveInput) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target)?);
            require_turn(&change.game, change.player(call)?)?;
            let chosen = match read_input(&change.game, input)? {
                Ok(chosen) => chosen,
                Err(unclear) => return Ok(GameOutcome::Unclear(unclear)),
            };
            let turn = Turn::of(change.game.state.position(), chosen)?;
            if turn.is_risky() && !matches!(input, MoveInput::Risked(_)) {
                return Ok(GameOutcome::Risky(Box::new(tx.snapshot(change.game)?), Box::new(turn)));
            }
            let headline = change.act_for(call, chosen)?;
            Ok(change.commit_for(call, headline)?.into())
        })
    }

    pub(super) fn swap(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            if change.game.state.swap() != Swap::Open {
                return Err(Refusal::NoSwap.into());
            }
            require_turn(&change.game, side)?;
            change.act_for(call, Act::Swap)
        })
    }

    /// A live game that waits for the caller's move.
    pub fn game_waiting(&self, call: &Call) -> Result<Option<Game>> {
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

fn require_turn(game: &Game, side: Side) -> Result<()> {
    if game.turn() == side { Ok(()) } else { Err(Refusal::NotYourTurn(Box::new(game.clone())).into()) }
}

/// The act that a player means, or the question that would settle it.
pub(super) fn read_input(game: &Game, input: &MoveInput) -> Result<std::result::Result<Act, UnclearMove>> {
    let read = match input {
        MoveInput::Chosen(chosen) | MoveInput::Risked(chosen) => Ok(Act::Move(*chosen)),
        MoveInput::Typed(text) => read_move(game, text),
        MoveInput::Defection { color, step } => read_move(game, &defection_text(color, step.as_deref())?),
    };
    match read {
        Ok(chosen) => Ok(Ok(chosen)),
        Err(error) => ask(game, error).map(Err),
    }
}

/// Swapping and leaving have commands of their own. A typed pass or escape is refused later, with its rule.
fn read_move(game: &Game, text: &str) -> std::result::Result<Act, ReadError> {
    match game.state.position().read_act(text)? {
        Act::Swap | Act::Leave(_) => Err(ReadError::Unreadable),
        act @ (Act::Move(_) | Act::Forced(_)) => Ok(act),
    }
}

/// The options of `/defect` as a typed move.
fn defection_text(color: &str, step: Option<&str>) -> Result<String> {
    ColorSet::read(color).ok_or(Refusal::UnknownColor)?;
    let step = step.map(|step| Square::read(step).ok_or(Refusal::UnknownSquare)).transpose()?;
    Ok(format!("defect {color} {}", step.map(|square| square.to_string()).unwrap_or_default()))
}

/// The question that would settle a move, if there is one.
fn ask(game: &Game, error: ReadError) -> Result<UnclearMove> {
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

impl Change<'_> {
    /// Also notes where the act came from, since the player's next one is expected the same way. A move by
    /// hand ends their time away.
    fn act_for(&mut self, call: &Call, act: Act) -> Result<Headline> {
        let mover = self.game.turn();
        if clock::away_until(&self.game, mover, self.tx.time.now).is_some() {
            away::come_back(self.tx, call.user)?;
            self.clock().set_away(mover, None);
        }
        self.game.seats[mover].moved_on_page = call.is_from_browser();
        self.act(act)
    }
}
