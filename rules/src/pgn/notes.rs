//! What a record says beside its moves: comments, marks such as `?!`, and drawings.

use std::fmt;
use std::num::NonZeroU8;

use super::comment::{self, ARROWS, CIRCLES};
use crate::Square;

/// What is said of a move, or of the position before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// What stands before the first move of a variation.
    pub preface: String,
    /// Any text. Space at its ends is not kept.
    pub comment: String,
    /// Each at most once.
    pub glyphs: Vec<Glyph>,
    /// Arrows and circles on the board.
    pub drawings: Vec<Drawing>,
}

/// A mark, by its number in PGN. It prints as its usual symbol, such as `?!`, or else as `$146`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(pub NonZeroU8);

/// The first symbol of a number is the one that is printed.
const SYMBOLS: &[(u8, &str)] = &[
    (1, "!"),
    (2, "?"),
    (3, "!!"),
    (4, "??"),
    (5, "!?"),
    (6, "?!"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "⩲"),
    (14, "+="),
    (14, "+/="),
    (15, "⩱"),
    (15, "=/+"),
    (15, "=+"),
    (16, "±"),
    (16, "+/-"),
    (17, "∓"),
    (17, "-/+"),
    (18, "+-"),
    (19, "-+"),
    (18, "+−"),
    (19, "−+"),
    (22, "⨀"),
    (44, "=/∞"),
    (146, "TN"),
];

impl Glyph {
    /// The glyph that a symbol or a `$` and a number stands for.
    pub fn read(text: &str) -> Option<Self> {
        let number = match text.strip_prefix('$') {
            Some(digits) => digits.parse().ok()?,
            None => SYMBOLS.iter().find(|(_, symbol)| *symbol == text)?.0,
        };
        NonZeroU8::new(number).map(Self)
    }

    pub(super) const NOVELTY: Self = Self(NonZeroU8::new(146).unwrap());

    /// Splits off the longest symbol that a word ends in. After `!` or `?`, an `N` is a novelty and no knight.
    pub(super) fn split_last(word: &str) -> Option<(&str, Self)> {
        if let Some(before) = word.strip_suffix('N').filter(|before| before.ends_with(['!', '?'])) {
            return Some((before, Self::NOVELTY));
        }
        let splits =
            SYMBOLS.iter().filter_map(|&(_, symbol)| Some((word.strip_suffix(symbol)?, Self::read(symbol)?)));
        splits.min_by_key(|(before, _)| before.len())
    }

    /// Whether it judges the move, and so may be joined to it.
    pub(super) fn is_suffix(self) -> bool {
        self.0.get() <= 6
    }
}

impl fmt::Display for Glyph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SYMBOLS.iter().find(|(number, _)| *number == self.0.get()) {
            Some((_, symbol)) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}

/// An arrow, or a circle if both squares are the same. It prints as `Ge2e4` or `Re4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// Its color.
    pub pen: Pen,
    /// Where it begins.
    pub from: Square,
    /// Where it points.
    pub to: Square,
}

/// The colors that chess programs draw in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}

const PENS: [(char, Pen); 4] = [('G', Pen::Green), ('R', Pen::Red), ('Y', Pen::Yellow), ('B', Pen::Blue)];

impl Drawing {
    /// The drawing that prints as this text.
    pub fn read(text: &str) -> Option<Self> {
        let (pen, squares) =
            PENS.iter().find_map(|&(letter, pen)| Some((pen, text.strip_prefix(letter)?)))?;
        let second = squares.rfind(char::is_alphabetic)?;
        let to = squares[second..].parse().ok()?;
        Some(Self { pen, from: if second == 0 { to } else { squares[..second].parse().ok()? }, to })
    }

    fn command(self) -> &'static str {
        if self.from == self.to { CIRCLES } else { ARROWS }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", PENS[self.pen as usize].0, self.from)?;
        if self.from == self.to { Ok(()) } else { self.to.fmt(f) }
    }
}

impl Notes {
    /// Notes with each of their parts.
    pub fn new(comment: &str, glyphs: impl IntoIterator<Item = Glyph>, drawings: Vec<Drawing>) -> Self {
        let mut notes = Self { comment: comment.trim().to_owned(), drawings, ..Self::default() };
        glyphs.into_iter().for_each(|glyph| notes.mark(glyph));
        notes
    }

    pub(super) fn mark(&mut self, glyph: Glyph) {
        if !self.glyphs.contains(&glyph) {
            self.glyphs.push(glyph);
        }
    }

    pub(super) fn say(&mut self, words: &str) {
        let words = words.trim();
        if !words.is_empty() && !self.comment.is_empty() {
            self.comment.push(' ');
        }
        self.comment.push_str(words);
    }

    pub(super) fn append(&mut self, later: Self) {
        self.say(&later.comment);
        later.glyphs.into_iter().for_each(|glyph| self.mark(glyph));
        self.drawings.extend(later.drawings);
    }

    /// Takes in what stood between a comment's braces. A command that is no drawing, such as a clock's, stays text.
    pub(super) fn read_comment(&mut self, written: &str) {
        let mut words = String::new();
        for (index, part) in written.split('[').enumerate() {
            match drawings_in(part) {
                Some((drawings, after)) if index > 0 => {
                    self.drawings.extend(drawings);
                    words.push_str(after);
                }
                _ => words.extend([if index > 0 { "[" } else { "" }, part]),
            }
        }
        self.say(&comment::unescaped(&words));
    }

    /// The comment and the drawings in their braces, if there are any.
    pub(super) fn written_comment(&self) -> Option<String> {
        let commands = self.drawings.chunk_by(|one, next| one.command() == next.command()).map(|alike| {
            let list: Vec<_> = alike.iter().map(Drawing::to_string).collect();
            format!("{} {}]", alike[0].command(), list.join(","))
        });
        let words = Some(comment::escaped(self.comment.trim())).filter(|words| !words.is_empty());
        let parts: Vec<_> = words.into_iter().chain(commands).collect();
        (!parts.is_empty()).then(|| format!("{{{}}}", parts.join(" ")))
    }
}

/// The drawings that a command after its `[` lists, and the text after its `]`.
fn drawings_in(command: &str) -> Option<(Vec<Drawing>, &str)> {
    let rest = [ARROWS, CIRCLES].iter().find_map(|name| command.strip_prefix(&name[1..]))?;
    let (list, after) = rest.split_once(']')?;
    Some((list.split(',').map(|item| Drawing::read(item.trim())).collect::<Option<_>>()?, after))
}
