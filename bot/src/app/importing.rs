//! Records that users bring.

use std::str::FromStr;

use sovereign_data::ImportId;
use sovereign_rules::{Pgn, PgnError, PgnFault, Position, Record, Section, Study};

use super::records::onlooker;
use crate::decode;
use crate::service::{Call, MAX_GAME_BYTES, Refusal, Result, Service};
use crate::view::records::record;
use crate::view::{Message, Viewer};

const GAMES_LISTED: usize = 1_000;
const LONGEST_TAG_SHOWN: usize = 24;

/// What a user has brought a file for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ImportFor {
    /// Stepping through its game, or through the one with this number.
    Stepping(Option<u32>),
    Analysis,
}

impl ImportFor {
    pub fn game_number(self) -> Option<u32> {
        if let Self::Stepping(number) = self { number } else { None }
    }
}

/// Reads a text that is a position or a record.
fn read_pasted(text: &str) -> Result<Record> {
    as_position(text)
        .map_or_else(|| Ok(read_import::<Pgn>(text.as_bytes(), None)?.record), |start| start.map(Record::new))
}

/// The same for a text or a file, with all its variations and notes.
pub fn read_study(bytes: &[u8], wanted: Option<u32>) -> Result<Study> {
    as_position(&decode::text(bytes))
        .map_or_else(|| read_import(bytes, wanted), |start| start.map(Study::new))
}

/// Returns `None` if the text is not meant as one.
fn as_position(text: &str) -> Option<Result<Position>> {
    let bare = text.trim().trim_matches(['`', '"']).trim();
    // No record has so many slashes outside its tags and comments.
    let is_meant =
        !bare.contains(['[', '{']) && bare.matches('/').count() > 3 || bare.eq_ignore_ascii_case("royale");
    is_meant.then(|| Ok(bare.parse().map_err(Refusal::BadFen)?))
}

/// Finds a position or a record in a chat message, which may have other words around it.
pub fn find_in_message(text: &str) -> Result<Record> {
    // A block of code may name its language on its first line.
    let code =
        text.split('`').map(|part| part.strip_prefix("pgn\n").or(part.strip_prefix("fen\n")).unwrap_or(part));
    let board =
        text.split_whitespace().find(|word| word.matches('/').count() == 15).and_then(|word| text.find(word));
    let words: Vec<_> = board.map(|at| text[at..].split_whitespace().take(8).collect()).unwrap_or_default();
    let positions = (1..=words.len()).rev().map(|count| words[..count].join(" "));
    let variant = if text.contains("royale ") { "royale " } else { "" };
    let moves = text.find("1.").map(|at| &text[at..]);
    let candidates = [text]
        .into_iter()
        .chain(code)
        .map(str::to_owned)
        .chain(positions.map(|fen| format!("{variant}{fen}")));
    let mut candidates = candidates.chain(moves.into_iter().chain(text.lines()).map(str::to_owned));
    Ok(candidates.find_map(|part| read_pasted(&part).ok()).ok_or(Refusal::NothingToAnalyze)?)
}

/// The file's one game, or the one with this number, counted from 1.
pub fn read_import<T: FromStr<Err = PgnError>>(bytes: &[u8], wanted: Option<u32>) -> Result<T> {
    let text = decode::text(bytes);
    let whole = (text.len() <= MAX_GAME_BYTES).then(|| text.parse::<T>());
    let is_readable = matches!(whole, Some(Ok(_)));
    let sections = match whole {
        Some(Ok(only)) if wanted.is_none_or(|wanted| wanted == 1) => return Ok(only),
        Some(Err(error)) if error.fault == PgnFault::NotText => {
            return Err(Refusal::BadRecord(error.into()).into());
        }
        _ => Section::all(&text),
    };
    // A file with one game that cannot be read, or with none, is refused for that, whichever is wanted.
    let number = if sections.len() == 1 && (!is_readable || wanted.is_none()) { Some(1) } else { wanted };
    let Some(chosen) = number.and_then(|number| sections.get((number as usize).checked_sub(1)?)) else {
        return Err(Refusal::SeveralGames(
            sections.iter().take(GAMES_LISTED).map(label).collect(),
            sections.len(),
        )
        .into());
    };
    if chosen.text.len() > MAX_GAME_BYTES {
        return Err(Refusal::GameTooLarge.into());
    }
    Ok(chosen.parse().map_err(|error| Refusal::BadRecord(error.into()))?)
}

fn label(section: &Section) -> String {
    let tag = |name| {
        section.tag(name).map_or("?".to_owned(), |value| value.chars().take(LONGEST_TAG_SHOWN).collect())
    };
    let result = section.tag("Result").map(|_| format!(", {}", tag("Result")));
    format!("{} – {}{}", tag("White"), tag("Black"), result.unwrap_or_default())
}

/// A game that has just been stored for its user.
pub struct Imported {
    viewer: Viewer,
    id: ImportId,
    game: Pgn,
}

pub fn create_import(service: &Service, call: &Call, game: Pgn) -> Result<Imported> {
    Ok(Imported { viewer: onlooker(service, call)?, id: service.import(call, &game)?, game })
}

impl Imported {
    /// Shows the game at its end. That replays it, which takes a while if it is long.
    pub fn message(&self) -> Message {
        record::import_at(self.viewer, self.id, &self.game, u32::MAX)
    }
}
