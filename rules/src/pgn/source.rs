//! The first step of reading: what a text's tags say.

use super::error::{PgnError, PgnFault};
use super::scan;
use crate::{Position, Variant};

pub(super) fn tag_in<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

pub(super) fn result_in(tags: &[(String, String)], variant: Variant) -> Option<&'static str> {
    let result = tag_in(tags, "Result").and_then(scan::result);
    result.filter(|result| result.starts_with(char::is_alphabetic) == (variant == Variant::Royale))
}

/// A game's text with its tags understood, and its moves still unread.
pub(super) struct Sorted<'a> {
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub has_tags: bool,
    pub scanned: scan::Scanned<'a>,
}

/// Whatever goes wrong in a file that is not text, that is given as the cause.
pub(super) fn read_text<T>(
    text: &str,
    read: impl FnOnce(Sorted) -> Result<T, PgnError>,
) -> Result<T, PgnError> {
    let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace();
    sort(text).and_then(read).map_err(|error| {
        let is_text = !text.trim_end_matches(is_binary).contains(is_binary);
        if is_text { error } else { PgnError { line: 1, fault: PgnFault::NotText } }
    })
}

fn sort(text: &str) -> Result<Sorted<'_>, PgnError> {
    let mut scanned = scan::scan(text)?;
    let mut set_up = None;
    let mut tags = Vec::new();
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
