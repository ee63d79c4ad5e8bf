//! The games of a file that holds several.

use super::{AnyPgn, PgnError, tag};

/// The text of one of them, still unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Section<'a> {
    /// Its tags and moves.
    pub text: &'a str,
    lines_before: usize,
}

/// No tag is longer, and a line that is would take long to try.
const LONGEST_TAG: usize = 1_000;

fn tag_on(line: &str) -> Option<(String, String)> {
    let line = &line[..line.floor_char_boundary(LONGEST_TAG)];
    let (name, value, _) = tag::split(line.trim_start_matches([' ', '\t', '\u{feff}']).strip_prefix('[')?)?;
    (!name.is_empty()).then_some((name, value))
}

impl<'a> Section<'a> {
    /// Cuts a file wherever tags follow moves, or begin again after a gap. It reads no move, so a fault in one game
    /// hides no other.
    pub fn all(text: &'a str) -> Vec<Self> {
        let (mut starts, mut first_tag) = (vec![(0, 0)], None);
        let (mut at, mut has_moves, mut follows_tag) = (0, false, false);
        for (number, line) in text.split_inclusive('\n').enumerate() {
            let name = tag_on(line).map(|(name, _)| name);
            if name.is_some() && (has_moves || !follows_tag && name == first_tag) {
                starts.push((at, number));
                (first_tag, has_moves) = (None, false);
            }
            has_moves |= name.is_none() && first_tag.is_some() && !line.trim().is_empty();
            (at, follows_tag, first_tag) = (at + line.len(), name.is_some(), first_tag.or(name));
        }
        let ends = starts.iter().skip(1).map(|&(start, _)| start).chain([text.len()]);
        starts
            .iter()
            .zip(ends)
            .map(|(&(start, lines_before), end)| Self { text: &text[start..end], lines_before })
            .collect()
    }

    /// The value of a tag that has a line of its own.
    pub fn tag(self, name: &str) -> Option<String> {
        let mut tags = self.text.lines().filter_map(tag_on);
        tags.find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The game. An error names its line in the whole file.
    pub fn read(self) -> Result<AnyPgn, PgnError> {
        self.text
            .parse()
            .map_err(|error: PgnError| PgnError { line: error.line + self.lines_before, ..error })
    }
}
