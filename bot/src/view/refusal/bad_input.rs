//! What is wrong with a position or a game record that a user brought.

use sovereign_data::Language;
use sovereign_rules::{ActError, FenError, Pgn, PgnError, PgnFault, PositionError, Salvaged};

use super::illegal;
use crate::view::{markup, words};

pub fn fen(language: Language, error: FenError) -> String {
    let cause = match error {
        FenError::RankCount(count) => t!(language, "fen-rank-count", count = count),
        FenError::RankLength(rank) => t!(language, "fen-rank-length", rank = rank.to_string()),
        FenError::Piece(square) => t!(language, "fen-piece", square = square.to_string()),
        FenError::Turn => t!(language, "fen-turn"),
        FenError::Color(side) => t!(language, "fen-color", side = side.number()),
        FenError::Castling => t!(language, "fen-castling"),
        FenError::TurnsPlayed => t!(language, "fen-turns-played"),
        FenError::ExtraField => t!(language, "fen-extra-field"),
        FenError::RoyaleFieldCount(count) => t!(language, "fen-royale-fields", count = count),
        FenError::RoyaleTurn => t!(language, "fen-royale-turn"),
        FenError::RoyaleColor(side) => t!(language, "fen-royale-color", side = side),
        FenError::RoyaleCastling => t!(language, "fen-royale-castling"),
        FenError::Position(error) => position(language, error),
    };
    t!(language, "bad-fen", cause = cause)
}

fn position(language: Language, error: PositionError) -> String {
    match error {
        PositionError::SharedColor(color) => {
            t!(language, "fen-shared-color", color = words::color(language, color))
        }
        PositionError::MissingKing(color) => {
            t!(language, "fen-missing-king", color = words::color(language, color))
        }
        PositionError::TwinsOccupied(color) => {
            t!(language, "fen-twins", color = words::color(language, color))
        }
        PositionError::ExtraKing(square) => t!(language, "fen-extra-king", square = square.to_string()),
        PositionError::OwnColor(square) => t!(language, "fen-own-color", square = square.to_string()),
        PositionError::PawnInZone(square) => t!(language, "fen-pawn-in-zone", square = square.to_string()),
        PositionError::NoKing => t!(language, "fen-no-king"),
        PositionError::UnownedKing(square) => t!(language, "fen-unowned-king", square = square.to_string()),
        PositionError::EscapedKing(square) => t!(language, "fen-escaped-king", square = square.to_string()),
        PositionError::MoverHasLeft => t!(language, "fen-mover-has-left"),
        PositionError::OppositeCheck(square) => {
            t!(language, "fen-opposite-check", square = square.to_string())
        }
    }
}

pub fn record(language: Language, error: &PgnError) -> String {
    t!(language, "bad-record", line = error.line, cause = record_fault(language, &error.fault))
}

/// What of a record has been kept as comments, and why. It is empty if all was read.
pub fn unread(language: Language, Salvaged { study, stopped_by }: &Salvaged) -> String {
    let cause = |error: &PgnError| {
        t!(language, "unread-at", line = error.line, cause = record_fault(language, &error.fault))
    };
    let moves = stopped_by.iter().map(|error| format!("{} {}", t!(language, "moves-unread"), cause(error)));
    let variations = study.unread.first().map(|first| {
        format!("{} {}", t!(language, "variations-unread", count = study.unread.len()), cause(first))
    });
    words::lines(moves.chain(variations))
}

fn record_fault(language: Language, fault: &PgnFault) -> String {
    let at_move = |number: u32, text: &str, reason: String| {
        t!(language, "record-move", number = number, text = markup::quoted(text), reason = reason)
    };
    match fault {
        PgnFault::Empty => t!(language, "record-empty"),
        PgnFault::NotText => t!(language, "record-not-text"),
        PgnFault::Unclosed(bracket) => t!(language, "record-unclosed", bracket = bracket.to_string()),
        PgnFault::Fen(error) => fen(language, *error),
        PgnFault::Move { number, text, reason } => {
            at_move(*number, text, illegal::explain(language, reason).0)
        }
        PgnFault::Act { number, text, reason } => {
            let reason = match &**reason {
                ActError::NoSwap => t!(language, "no-swap"),
                ActError::GameOver => t!(language, "record-after-end"),
                ActError::Illegal(reason) => illegal::explain(language, &reason.clone().into()).0,
            };
            at_move(*number, text, reason)
        }
        PgnFault::SecondGame => t!(language, "record-second-game"),
        PgnFault::Pass(text) => t!(language, "record-pass", text = markup::quoted(text)),
        &PgnFault::TwoResults(tagged, last) => {
            t!(language, "record-two-results", tagged = tagged, last = last)
        }
        PgnFault::TooDeep => t!(language, "record-too-deep", limit = sovereign_rules::Study::MAX_DEPTH),
        PgnFault::TooLong => t!(language, "record-too-long", limit = Pgn::MAX_TURNS),
    }
}

pub fn several_games(language: Language, first: &[String], count: usize) -> String {
    const SHOWN: usize = 12;
    let first = &first[..first.len().min(SHOWN)];
    let lines = (1..).zip(first).map(|(number, game)| format!("{number}. {}", markup::literal(game)));
    let more = (count > first.len()).then(|| t!(language, "and-more", count = count - first.len()));
    words::lines([t!(language, "several-games", count = count)].into_iter().chain(lines).chain(more))
}
