//! Records that users bring.

use sovereign_data::ImportId;
use sovereign_rules::PgnFault;
use sovereign_rules::any::{Pgn, Section};

use super::records::onlooker;
use crate::decode;
use crate::service::{Call, MAX_GAME_BYTES, Refusal, Result, Service};
use crate::view::records::record;
use crate::view::{Message, Viewer};

const GAMES_LISTED: usize = 12;
const LONGEST_TAG_SHOWN: usize = 24;

/// The file's one game, or the one with this number, counted from 1.
pub fn read_import(bytes: &[u8], wanted: Option<u32>) -> Result<Pgn> {
    let text = decode::text(bytes);
    let whole = (text.len() <= MAX_GAME_BYTES).then(|| text.parse::<Pgn>());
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
    Ok(chosen.read().map_err(|error| Refusal::BadRecord(error.into()))?)
}

fn label(section: &Section) -> String {
    let tag = |name| {
        section.tag(name).map_or("?".to_owned(), |value| value.chars().take(LONGEST_TAG_SHOWN).collect())
    };
    format!("{} – {}, {}", tag("White"), tag("Black"), tag("Result"))
}

/// A game that has just been stored for its user.
pub struct Imported {
    viewer: Viewer,
    id: ImportId,
    game: Pgn,
}

pub fn keep_import(service: &Service, call: &Call, game: Pgn) -> Result<Imported> {
    Ok(Imported { viewer: onlooker(service, call)?, id: service.import(call, &game)?, game })
}

impl Imported {
    /// Shows the game at its end. That replays it, which takes a while if it is long.
    pub fn message(&self) -> Message {
        record::import_at(self.viewer, self.id, &self.game, u32::MAX)
    }
}
