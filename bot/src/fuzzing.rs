//! What must hold of each reader, whatever bytes it gets. The targets in `fuzz/` call these.

use sovereign_rules::{Color, ColorSet, Move, Pgn, Position, Role, Square, Study};
use std::hint::black_box;

use sovereign_data::Language;
use strum::VariantArray;

use crate::config::Config;
use crate::service::{Failure, Refusal};
use crate::{app, decode, discord, view};

fn explain(failure: impl Into<Failure>) {
    let failure = failure.into();
    for &language in Language::VARIANTS {
        black_box(view::failure(language, &failure).text.spans().count());
    }
}

/// The first line is a position, and each later byte picks a move. In every position on the way, the validator must
/// accept just what the generator yields.
pub fn generator(bytes: &[u8]) {
    let (fen, picks) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len()));
    let mut position = String::from_utf8_lossy(fen).parse().unwrap_or_else(|_| Position::start());
    for &pick in picks.iter().take(32) {
        let mut generated = position.legal_moves();
        generated.sort();
        let mut accepted: Vec<_> =
            attempts(&position).filter(|&attempt| position.check(attempt).is_ok()).collect();
        accepted.sort();
        assert_eq!(generated, accepted, "{position}");
        if generated.is_empty() {
            return;
        }
        position = position.play_unchecked(generated[usize::from(pick) % generated.len()]);
    }
}

/// Every move that the side to move could name, legal or not.
fn attempts(position: &Position) -> impl Iterator<Item = Move> {
    let promotions = || Role::ALL.into_iter().map(Some).chain([None]);
    let by_pieces = position.pieces(position.turn()).into_iter().flat_map(move |from| {
        Square::all()
            .flat_map(move |to| promotions().map(move |promotion| Move::Normal { from, to, promotion }))
    });
    let steps = || Square::all().map(Some).chain([None]);
    let defections =
        Color::ALL.into_iter().flat_map(move |color| steps().map(move |step| Move::Defect { color, step }));
    by_pieces.chain(Square::all().map(|to| Move::Castle { to })).chain(defections)
}

/// A FEN of either game.
pub fn position(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse::<Position>() {
        Ok(read) => {
            assert_eq!(read.to_string().parse().as_ref(), Ok(&read));
            for legal in read.legal_moves() {
                assert_eq!(read.check(legal), Ok(()), "{legal} in {read}");
            }
        }
        Err(error) => explain(Refusal::BadFen(error)),
    }
}

/// The first line is the move, and a second may be its position.
pub fn typed_move(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (typed, fen) = text.split_once('\n').unwrap_or((&text, ""));
    let position = fen.parse().unwrap_or_else(|_| Position::start());
    black_box((typed.parse::<Move>().is_ok(), Square::read(typed), ColorSet::read(typed)));
    let read = position.read_move(typed).map_err(|error| explain(Refusal::Move(error)));
    for found in read.into_iter().chain(position.suggest_moves(typed)) {
        assert_eq!(position.check(found), Ok(()), "{typed:?} in {position}");
    }
}

/// A file that a user brings.
pub fn record(bytes: &[u8]) {
    let wanted = bytes.first().map(|&byte| u32::from(byte % 3)).filter(|&game| game > 0);
    match app::read_import::<Pgn>(bytes, wanted) {
        Ok(read) => {
            let written = format!("[Event \"\"]\n{read}");
            assert_eq!(written.parse::<Pgn>().map(|again| again.record), Ok(read.record), "{written}");
        }
        Err(failure) => explain(failure),
    }
    match app::read_study(bytes, wanted).map(|read| read.study) {
        Ok(read) => {
            for written in [format!("[Event \"\"]\n{read}"), format!("[Event \"\"]\n{read:#}")] {
                let again: Study = written.parse().unwrap_or_else(|error| panic!("{error} in {written}"));
                assert_eq!(
                    (&again.start, &again.notes, &again.line),
                    (&read.start, &read.notes, &read.line),
                    "{written}"
                );
            }
        }
        Err(failure) => explain(failure),
    }
}

/// A `.env` file.
pub fn settings(bytes: &[u8]) {
    if let Ok(config) = Config::from_text(&decode::text(bytes))
        && let Ok(token) = config.token()
    {
        assert!(reqwest::header::HeaderValue::from_str(token).is_ok());
    }
}

/// A button's id.
pub fn custom_id(bytes: &[u8]) {
    use discord::custom_id::{read, write};
    if let Some((action, epoch)) = read(&String::from_utf8_lossy(bytes)) {
        assert_eq!(read(&write(&action, epoch)), Some((action, epoch)));
    }
}
