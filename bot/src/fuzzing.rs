//! What must hold of each reader, whatever bytes it gets. The targets in `fuzz/` call these.

use std::hint::black_box;

use sovereign_data::Language;
use sovereign_rules::any::{Pgn, Position, Study};
use sovereign_rules::{ColorSet, Move, Square};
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

pub fn record(bytes: &[u8]) {
    let wanted = bytes.first().map(|&byte| u32::from(byte % 3)).filter(|&game| game > 0);
    match app::read_import::<Pgn>(bytes, wanted) {
        Ok(read) => {
            let written = format!("[Event \"\"]\n{read}");
            assert_eq!(written.parse::<Pgn>().map(|again| again.record), Ok(read.record), "{written}");
        }
        Err(failure) => explain(failure),
    }
    match app::read_study(bytes, wanted) {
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

pub fn settings(bytes: &[u8]) {
    if let Ok(config) = Config::from_text(&decode::text(bytes))
        && let Ok(token) = config.token()
    {
        assert!(reqwest::header::HeaderValue::from_str(token).is_ok());
    }
}

pub fn custom_id(bytes: &[u8]) {
    use discord::custom_id::{read, write};
    if let Some((action, epoch)) = read(&String::from_utf8_lossy(bytes)) {
        assert_eq!(read(&write(&action, epoch)), Some((action, epoch)));
    }
}
