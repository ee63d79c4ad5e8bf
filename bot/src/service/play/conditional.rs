//! Setting conditional moves, and reading them back.

use sovereign_data::Match;
use sovereign_rules::any::{Act, Pgn, Record, Side, Variant};
use sovereign_rules::{Move, PgnFault};

use super::command::{ConditionalLines, GameOutcome};
use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::conditionals::{self, ConditionalLine};
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

const MOST_LINES: usize = 10;
const LONGEST_LINE: usize = 12;

impl Service {
    pub fn conditional_lines(&self, call: &Call) -> Result<ConditionalLines> {
        self.read(call, |tx| {
            let game = tx.live_game(call, Target::Channel)?;
            lines_of(tx, &game, waiting_side(&game, call)?)
        })
    }

    pub(super) fn add_line(&self, call: &Call, target: Target, text: &str) -> Result<GameOutcome> {
        self.change_lines(call, target, |game, lines| Ok(conditionals::with(lines, read_line(game, text)?)))
    }

    pub(super) fn remove_line_at(&self, call: &Call, target: Target, place: u8) -> Result<GameOutcome> {
        self.change_lines(call, target, |_, mut lines| {
            if usize::from(place) < lines.len() {
                lines.remove(place.into());
            }
            Ok(lines)
        })
    }

    pub(super) fn clear_lines(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.change_lines(call, target, |_, _| Ok(Vec::new()))
    }

    fn change_lines(
        &self,
        call: &Call,
        target: Target,
        change: impl FnOnce(&Match, Vec<ConditionalLine>) -> Result<Vec<ConditionalLine>>,
    ) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let game = tx.live_game(call, target)?;
            let side = waiting_side(&game, call)?;
            let lines = change(&game, tx.conditional_lines(game.id, side)?)?;
            if lines.len() > MOST_LINES || lines.iter().any(|line| line.len() > LONGEST_LINE) {
                return Err(Refusal::TooManyLines { lines: MOST_LINES, moves: LONGEST_LINE }.into());
            }
            tx.save_conditional_lines(game.id, side, &lines)?;
            tx.changed_games.borrow_mut().push(GameVersion::of(&game));
            lines_of(tx, &game, side).map(GameOutcome::Lines)
        })
    }
}

/// The caller's side, if they can have conditional moves now.
pub(in crate::service) fn waiting_side(game: &Match, call: &Call) -> Result<Side> {
    match seating::side_in_play(game, call.user)? {
        _ if game.variant() != Variant::TwoPlayer || seating::is_solo(game) || game.venue.is_in_browser() => {
            Err(Refusal::NoLinesHere.into())
        }
        side if side == game.turn() => Err(Refusal::LinesOnOwnTurn.into()),
        side => Ok(side),
    }
}

pub(in crate::service) fn lines_of(tx: &Tx, game: &Match, side: Side) -> Result<ConditionalLines> {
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
