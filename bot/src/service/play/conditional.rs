//! Setting conditional moves, and reading them back.

use sovereign_data::Match;
use sovereign_rules::any::{Act, Pgn, Record, Side, Variant};
use sovereign_rules::{Move, PgnFault};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::conditionals::{self, ConditionalLine};
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 12;

#[derive(Clone, Debug)]
pub enum PlanChange {
    /// A line, in any form that a record may have.
    Add(String),
    /// The line at this place in the list.
    Remove(u8),
    Clear,
}

/// A player's conditional moves.
#[derive(Debug)]
pub struct ConditionalLines {
    pub version: GameVersion,
    pub lines: Vec<Record>,
}

impl Service {
    pub fn plans(&self, call: &Call, target: Target) -> Result<ConditionalLines> {
        self.read(call, |tx| {
            let game = tx.live_game(call, target)?;
            plans_of(tx, &game, planner(&game, call)?)
        })
    }

    pub fn change_plans(&self, call: &Call, target: Target, change: &PlanChange) -> Result<ConditionalLines> {
        self.once(call, |tx| {
            let game = tx.live_game(call, target)?;
            let side = planner(&game, call)?;
            let mut lines = tx.conditional_lines(game.id, side)?;
            match *change {
                PlanChange::Add(ref text) => lines = conditionals::with(lines, read_line(&game, text)?),
                PlanChange::Remove(place) if usize::from(place) < lines.len() => {
                    drop(lines.remove(place.into()))
                }
                PlanChange::Remove(_) => {}
                PlanChange::Clear => lines.clear(),
            }
            if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
                return Err(Refusal::TooManyLines { lines: MOST_LINES, moves: LONGEST_LINE }.into());
            }
            tx.save_conditional_lines(game.id, side, &lines)?;
            tx.changed.borrow_mut().push(GameVersion::of(&game));
            plans_of(tx, &game, side)
        })
    }
}

/// The caller's side, if they can have conditional moves now.
pub(in crate::service) fn planner(game: &Match, call: &Call) -> Result<Side> {
    match seating::side_in_play(game, call.user)? {
        _ if game.variant() != Variant::TwoPlayer || seating::is_solo(game) || game.venue.is_in_browser() => {
            Err(Refusal::NoLinesHere.into())
        }
        side if side == game.turn() => Err(Refusal::LinesOnOwnTurn.into()),
        side => Ok(side),
    }
}

pub(in crate::service) fn plans_of(tx: &Tx, game: &Match, side: Side) -> Result<ConditionalLines> {
    let replay = |line: ConditionalLine| {
        Record::replay(game.state.position().clone(), line.into_iter().map(Act::Move))
    };
    let lines = tx.conditional_lines(game.id, side)?.into_iter().flat_map(replay).collect();
    Ok(ConditionalLines { version: GameVersion::of(game), lines })
}

fn read_line(game: &Match, text: &str) -> Result<ConditionalLine> {
    let is_filler =
        |word: &&str| ["if", "もし", "なら"].iter().any(|filler| word.eq_ignore_ascii_case(filler));
    let words: Vec<_> = text.split_whitespace().filter(|word| !is_filler(word)).collect();
    let read =
        format!("[FEN \"{}\"]\n{}", game.state.position(), words.join(" ").replace('[', "")).parse::<Pgn>();
    let record = read.map_err(|error| match error.fault {
        PgnFault::Move { text, reason, .. } => Refusal::BadLine(text, reason),
        _ => Refusal::UnpairedLine,
    })?;
    let line: Vec<Move> = record.record.turns().filter_map(|turn| turn.played()).collect();
    let is_paired =
        !line.is_empty() && line.len().is_multiple_of(2) && line.len() == record.record.acts().len();
    if is_paired { Ok(line) } else { Err(Refusal::UnpairedLine.into()) }
}
