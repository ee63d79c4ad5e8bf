//! The games of a file that holds several.

use std::str::FromStr;

use super::error::{PgnError, PgnFault};
use super::game::Pgn;
use super::{comment, scan, tag};

/// The text of one of them, still unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Section<'a> {
    /// Its tags and moves, and the heading of the next game if that has one.
    pub text: &'a str,
    lines_before: usize,
    is_last: bool,
}

/// Goes through a file, and notes where each game's tags begin.
#[derive(Default)]
struct Cutter {
    starts: Vec<usize>,
    first_tag: Option<String>,
    has_moves: bool,
    /// How many lines have ended since the last tag.
    gap: usize,
    is_within_line: bool,
    /// After a bracket that is never closed, no more of its kind are tried: in that line for a tag, and in that game
    /// for a comment. So no text is searched twice.
    skips_tags: bool,
    skips_comments: bool,
}

impl Cutter {
    /// Takes in whatever the text begins with at the offset `at`, and returns the rest.
    fn take_next<'a>(&mut self, text: &'a str, at: usize) -> &'a str {
        let mut chars = text.chars();
        match chars.next().unwrap_or(' ') {
            '\n' => (self.gap, self.is_within_line, self.skips_tags) = (self.gap + 1, false, false),
            c if c.is_whitespace() || c == '\u{feff}' => {}
            '{' | '｛' if !self.skips_comments => match comment::split(chars.as_str()) {
                Some((_, after)) => return after,
                None => (self.skips_comments, self.has_moves) = (true, true),
            },
            '[' if let Some(after) = scan::skip_forum_code(text) => return after,
            '[' if !self.skips_tags => {
                // Among moves, as in `1-0[White "C"]`, only quotes tell a tag from a remark.
                let is_tag = |length| !self.is_within_line || text[..length].contains('"');
                match tag::on_line(text).filter(|&(.., length)| is_tag(length)) {
                    Some((name, _, length)) => {
                        self.take_tag(name, at);
                        return &text[length..];
                    }
                    None => (self.skips_tags, self.has_moves) = (true, true),
                }
            }
            _ => (self.has_moves, self.is_within_line) = (true, true),
        }
        chars.as_str()
    }

    fn take_tag(&mut self, name: String, at: usize) {
        if self.first_tag.as_ref().is_none_or(|first| self.has_moves || self.gap > 1 && *first == name) {
            self.starts.push(at);
            self.first_tag = Some(name);
        }
        self.has_moves = false;
        self.skips_comments = false;
        self.gap = 0;
    }
}

/// Whether a text between games is no game itself, not even a mistyped one.
fn is_heading(text: &str) -> bool {
    let names_square = |signs: &[u8]| {
        (signs[0] == b'x' || !signs[0].is_ascii_lowercase())
            && matches!(signs[1..], [b'a'..=b'p', b'1'..=b'9'])
    };
    !format!(" {text}").as_bytes().windows(3).any(names_square) && text.parse::<Pgn>().is_err()
}

impl<'a> Section<'a> {
    /// Cuts a file wherever tags follow moves, or begin again after a gap. It reads no game, so a fault in one hides no
    /// other. A heading above the first is left out.
    pub fn all(text: &'a str) -> Vec<Self> {
        let mut cutter = Cutter::default();
        let mut rest = text;
        while !rest.is_empty() {
            rest = cutter.take_next(rest, text.len() - rest.len());
        }
        let mut starts = cutter.starts;
        if starts.first().is_none_or(|&first| !is_heading(&text[..first])) {
            starts.insert(0, 0);
        }
        let mut lines_before = text[..starts[0]].matches('\n').count();
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        let cut = |(&start, end)| {
            let section = Self { text: &text[start..end], lines_before, is_last: end == text.len() };
            lines_before += section.text.matches('\n').count();
            section
        };
        starts.iter().zip(ends).map(cut).collect()
    }

    /// The value of a tag that has a line of its own.
    pub fn tag(self, name: &str) -> Option<String> {
        let mut tags = self.text.lines().filter_map(|line| tag::on_line(line.trim_start()));
        tags.find(|(found, ..)| found.eq_ignore_ascii_case(name)).map(|(_, value, _)| value)
    }

    /// The game. An error names its line in the whole file.
    pub fn read(self) -> Result<Pgn, PgnError> {
        self.parse()
    }

    /// The same, as any kind of record, such as a [`Study`](crate::Study).
    pub fn parse<T: FromStr<Err = PgnError>>(self) -> Result<T, PgnError> {
        let read = self.text.parse().or_else(|error| self.before_heading(&error).ok_or(error)?.parse());
        read.map_err(|error: PgnError| PgnError { line: error.line + self.lines_before, ..error })
    }

    /// The text up to the line of an error, if all from there on is the next game's heading.
    fn before_heading(self, error: &PgnError) -> Option<&'a str> {
        let end = self.text.split_inclusive('\n').take(error.line - 1).map(str::len).sum();
        let (game, rest) = self.text.split_at(end);
        let is_apart = match error.fault {
            PgnFault::SecondGame => true,
            PgnFault::Move { .. } | PgnFault::Act { .. } => {
                game.lines().last().is_some_and(|line| line.trim().is_empty())
                    && !rest.starts_with(char::is_numeric)
            }
            _ => false,
        };
        (is_apart && !self.is_last && is_heading(rest)).then_some(game)
    }
}
