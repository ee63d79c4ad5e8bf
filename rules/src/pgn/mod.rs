//! Games as PGN-style text.

mod error;
mod movetext;
mod scan;
mod section;
mod tag;
mod two_player;

use std::{fmt, str::FromStr};

pub use self::error::{PgnError, PgnFault};
pub use self::section::Section;
pub use self::two_player::Pgn;
use crate::any::{Act, Position, Record, Side, Variant};

const LINE_LENGTH: usize = 80;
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

impl AnyPgn {
    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag_in(&self.tags, name)
    }

    /// What the `Result` tag says: `1-0`, `0-1`, `1/2-1/2` or `0-0` or, for four, one such as `loss-win-tie-left`.
    pub fn result(&self) -> Option<&'static str> {
        let is_for_four = self.record.start().variant() == Variant::Royale;
        self.tag("Result")
            .and_then(scan::result)
            .filter(|result| result.starts_with(char::is_alphabetic) == is_for_four)
    }

    fn movetext(&self) -> Vec<String> {
        let mut turns = self.record.turns();
        let mut units = Vec::new();
        let mut follows_move = false;
        for &act in self.record.acts() {
            let turn = if act == Act::Swap { None } else { turns.next() };
            units.push(match &turn {
                None => act.to_string(),
                Some(turn) if follows_move && turn.ends_a_move() => turn.to_string(),
                Some(turn) => turn.numbered(),
            });
            follows_move = turn.is_some();
        }
        units.push(self.result().unwrap_or("*").to_owned());
        units
    }
}

impl crate::any::Turn {
    /// `12. wPe2-e4` or `12... bPe15-e13`, as a record has it. Leaving has no number.
    pub fn numbered(&self) -> String {
        match self.act() {
            Act::Leave(_) => self.to_string(),
            _ => format!(
                "{}{} {self}",
                self.before().move_number(),
                if self.ends_a_move() { "..." } else { "." }
            ),
        }
    }

    fn ends_a_move(&self) -> bool {
        self.before().variant() == Variant::TwoPlayer && self.side() == Side::Two
    }
}

impl fmt::Display for AnyPgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(f, "[{name} \"{escaped}\"]")?;
        }
        match self.record.start() {
            start if !start.is_start() => writeln!(f, "[SetUp \"1\"]\n[FEN \"{start}\"]")?,
            Position::Royale(_) => writeln!(f, "[FEN \"royale\"]")?,
            Position::TwoPlayer(_) => {}
        }
        let mut column = LINE_LENGTH;
        for unit in self.movetext() {
            let fits = column + 1 + unit.len() <= LINE_LENGTH;
            column = if fits { column + 1 } else { 0 } + unit.len();
            write!(f, "{}{unit}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

impl FromStr for AnyPgn {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace();
        Self::read(text).map_err(|error| match text.trim_end_matches(is_binary).contains(is_binary) {
            true => PgnError { line: 1, fault: PgnFault::NotText },
            false => error,
        })
    }
}

impl AnyPgn {
    fn read(text: &str) -> Result<Self, PgnError> {
        let scanned = scan::scan(text)?;
        let (mut set_up, mut tags) = (None, Vec::new());
        let has_tags = !scanned.tags.is_empty();
        for scan::Tag { line, name, value } in scanned.tags {
            if name.eq_ignore_ascii_case("FEN") {
                set_up = Some(value.parse().map_err(|error| PgnError { line, fault: PgnFault::Fen(error) })?);
            } else if !name.eq_ignore_ascii_case("SetUp") {
                tags.push((name, value));
            }
        }
        let says_royale = |text: &str| text.to_ascii_lowercase().contains("royale");
        let is_headed = scanned.words.first().is_some_and(|word| says_royale(word.text));
        let is_royale = is_headed || tag_in(&tags, "Variant").is_some_and(says_royale);
        let start = set_up.unwrap_or_else(|| {
            Position::start_of(if is_royale { Variant::Royale } else { Variant::TwoPlayer })
        });
        let mut pgn = Self { tags, record: movetext::read(start, &scanned.words[usize::from(is_headed)..])? };
        if !has_tags && pgn.record.acts().is_empty() {
            return Err(PgnError { line: 1, fault: PgnFault::Empty });
        }
        if let (None, Some(result)) = (pgn.tag("Result"), scanned.result) {
            pgn.tags.push(("Result".into(), result.into()));
        }
        Ok(pgn)
    }
}
