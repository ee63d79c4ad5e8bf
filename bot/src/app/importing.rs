//! Records that users bring.

use sovereign_rules::{PgnError, PgnFault, Position, Salvaged, Section, Study};
use std::str::FromStr;

use crate::decode;
use crate::service::{MAX_GAME_BYTES, Refusal, Result};

const GAMES_LISTED: usize = 1_000;
const LONGEST_TAG_SHOWN: usize = 24;

/// Reads a text or a file that is a position or a record, with all its variations and notes.
pub fn read_study(bytes: &[u8], wanted: Option<u32>) -> Result<Salvaged> {
    match as_position(&decode::text(bytes)) {
        Some(start) => Ok(Salvaged { study: Study::new(start?), stopped_by: None }),
        None => read_import(bytes, wanted),
    }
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
pub fn find_in_message(text: &str) -> Result<Study> {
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
    let read = |part: String| read_study(part.as_bytes(), None).ok().filter(|read| read.stopped_by.is_none());
    Ok(candidates.find_map(read).ok_or(Refusal::NothingToAnalyze)?.study)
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
