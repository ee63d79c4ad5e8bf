//! Games as PGN-style text.

mod comment;
mod error;
mod movetext;
mod notes;
mod scan;
mod section;
mod study;
mod tag;
mod two_player;
mod writer;

use std::{fmt, str::FromStr};

pub use self::error::{PgnError, PgnFault};
pub use self::notes::{Drawing, Glyph, Notes, Pen};
pub use self::section::Section;
pub use self::study::{Node, Study};
pub use self::two_player::Pgn;
use crate::any::{Game, Position, Record, Variant};

const MAX_TURNS: u32 = 10_000;

/// A game of either kind with its tag pairs. It prints and parses as [one for two](crate::Pgn) does.
/// A game is for four if its `FEN` or `Variant` tag or its first word says `royale`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyPgn {
    /// Names and values, without `SetUp` and `FEN`, which follow from the record. The value of
    /// `Result` also ends the moves.
    pub tags: Vec<(String, String)>,
    /// The start and the acts.
    pub record: Record,
}

fn tag_in<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

fn result_in(tags: &[(String, String)], variant: Variant) -> Option<&'static str> {
    let result = tag_in(tags, "Result").and_then(scan::result);
    result.filter(|result| result.starts_with(char::is_alphabetic) == (variant == Variant::Royale))
}

impl AnyPgn {
    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag_in(&self.tags, name)
    }

    /// What the `Result` tag says: `1-0`, `0-1`, `1/2-1/2` or `0-0` or, for four, one such as `loss-win-tie-left`.
    pub fn result(&self) -> Option<&'static str> {
        result_in(&self.tags, self.record.start().variant())
    }
}

impl fmt::Display for AnyPgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Study::from(self))
    }
}

impl FromStr for AnyPgn {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        read_text(text, |Sorted { tags, start, has_tags, scanned }| {
            let acts = movetext::read(Game::new(start.clone()), &scanned.words)?;
            if !has_tags && acts.is_empty() {
                return Err(PgnError { line: 1, fault: PgnFault::Empty });
            }
            let record = Record::replay(start, acts.into_iter().map(|(act, _)| act));
            Ok(Self { tags, record: record.expect("each act was played when it was read") })
        })
    }
}

/// A game's text with its tags understood, and its moves still unread.
struct Sorted<'a> {
    tags: Vec<(String, String)>,
    start: Position,
    has_tags: bool,
    scanned: scan::Scanned<'a>,
}

/// Whatever goes wrong in a file that is not text, that is given as the cause.
fn read_text<T>(text: &str, read: impl FnOnce(Sorted) -> Result<T, PgnError>) -> Result<T, PgnError> {
    let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace();
    sort(text).and_then(read).map_err(|error| match text.trim_end_matches(is_binary).contains(is_binary) {
        true => PgnError { line: 1, fault: PgnFault::NotText },
        false => error,
    })
}

fn sort(text: &str) -> Result<Sorted<'_>, PgnError> {
    let mut scanned = scan::scan(text)?;
    let (mut set_up, mut tags) = (None, Vec::new());
    let has_tags = !scanned.tags.is_empty();
    for scan::Tag { line, name, value } in scanned.tags.drain(..) {
        if name.eq_ignore_ascii_case("FEN") {
            set_up = Some(value.parse().map_err(|error| PgnError { line, fault: PgnFault::Fen(error) })?);
        } else if !name.eq_ignore_ascii_case("SetUp") {
            tags.push((name, value));
        }
    }
    if let (None, Some(result)) = (tag_in(&tags, "Result"), scanned.result) {
        tags.push(("Result".into(), result.into()));
    }
    let says_royale = |text: &str| text.to_ascii_lowercase().contains("royale");
    let is_headed = scanned.words.first().is_some_and(|word| says_royale(word.text));
    if is_headed {
        scanned.words.remove(0);
        scanned.asides.iter_mut().for_each(|aside| aside.words_before = aside.words_before.saturating_sub(1));
    }
    let is_royale = is_headed || tag_in(&tags, "Variant").is_some_and(says_royale);
    let start = set_up
        .unwrap_or_else(|| Position::start_of(if is_royale { Variant::Royale } else { Variant::TwoPlayer }));
    Ok(Sorted { tags, start, has_tags, scanned })
}
