//! Setting conditional moves, and reading them back.

use sovereign_data::Game;
use sovereign_rules::{Act, Move, Pgn, PgnFault, Record, Side, Variant};

use super::command::{ConditionalLines, GameOutcome};
use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::conditionals::{self, ConditionalLine, LineId};
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

pub const MOST_LINES: usize = 10;
pub const LONGEST_LINE: usize = 12;
/// Far more than the longest line takes in any notation.
const LONGEST_TEXT: usize = 1_000;
const TOO_MANY: Refusal = Refusal::TooManyLines { lines: MOST_LINES, moves: LONGEST_LINE };

impl Service {
    pub fn conditional_lines(&self, call: &Call) -> Result<ConditionalLines> {
        self.read(call, |tx| {
            let game = tx.live_game(call, Target::Channel)?;
            lines_of(tx, &game, waiting_side(&game, call)?)
        })
    }

    /// The line is read before the write begins, so that no move waits for it.
    pub(super) fn add_line(&self, call: &Call, target: Target, text: &str) -> Result<GameOutcome> {
        let game = self.read(call, |tx| tx.live_game(call, target))?;
        waiting_side(&game, call)?;
        let line = read_line(&game, text)?;
        self.change_lines(call, Target::At(GameVersion::of(&game)), |lines| conditionals::with(lines, line))
    }

    pub(super) fn remove_line(&self, call: &Call, target: Target, id: LineId) -> Result<GameOutcome> {
        self.change_lines(call, target, |lines| {
            lines.into_iter().filter(|line| LineId::of(line.iter().copied()) != id).collect()
        })
    }

    pub(super) fn clear_lines(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.change_lines(call, target, |_| Vec::new())
    }

    fn change_lines(
        &self,
        call: &Call,
        target: Target,
        change: impl FnOnce(Vec<ConditionalLine>) -> Vec<ConditionalLine>,
    ) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let game = tx.live_game(call, target)?;
            let side = waiting_side(&game, call)?;
            let lines = change(tx.conditional_lines(game.id, side)?);
            if lines.len() > MOST_LINES {
                return Err(TOO_MANY.into());
            }
            tx.save_conditional_lines(game.id, side, &lines)?;
            tx.changed_games.borrow_mut().push(GameVersion::of(&game));
            lines_of(tx, &game, side).map(GameOutcome::Lines)
        })
    }
}

/// The caller's side, if they can have conditional moves now.
pub(in crate::service) fn waiting_side(game: &Game, call: &Call) -> Result<Side> {
    match seating::side_in_play(game, call.user)? {
        _ if game.variant() != Variant::TwoPlayer || seating::is_solo(game) || game.is_at_one_screen() => {
            Err(Refusal::NoLinesHere.into())
        }
        side if side == game.turn() => Err(Refusal::LinesOnOwnTurn.into()),
        side => Ok(side),
    }
}

pub(in crate::service) fn lines_of(tx: &Tx, game: &Game, side: Side) -> Result<ConditionalLines> {
    let replay = |line: ConditionalLine| {
        Record::replay(game.state.position().clone(), line.into_iter().map(Act::Move))
    };
    let lines = tx.conditional_lines(game.id, side)?.into_iter().flat_map(replay).collect();
    Ok(ConditionalLines { version: GameVersion::of(game), lines })
}

fn read_line(game: &Game, text: &str) -> Result<ConditionalLine> {
    if text.len() > LONGEST_TEXT {
        return Err(TOO_MANY.into());
    }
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
    if !is_paired {
        return Err(Refusal::UnpairedLine.into());
    }
    if line.len() > LONGEST_LINE { Err(TOO_MANY.into()) } else { Ok(line) }
}
