//! Sorts a game's text into tags, words and the result, and sets comments, marks and variations aside.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::comment::{self, narrow};
use super::error::{PgnError, PgnFault};
use super::notes::Glyph;
use super::tag;
use crate::Placing;

#[derive(Default)]
pub(super) struct Scanned<'a> {
    pub tags: Vec<Tag>,
    pub words: Vec<Word<'a>>,
    pub asides: Vec<Aside<'a>>,
    /// How deep variations lie within each other, and on which line the deepest begins.
    pub deepest: (usize, usize),
    pub result: Option<&'static str>,
    is_variation: bool,
    /// Whether a result has come, or the `*` that stands for none.
    is_over: bool,
}

pub(super) struct Tag {
    pub line: usize,
    pub name: String,
    pub value: String,
}

pub(super) struct Word<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether a line's end or a comma follows, which is where a move most likely ends.
    pub is_last: bool,
}

/// Something that stands among the moves, and is none.
pub(super) struct Aside<'a> {
    pub line: usize,
    pub words_before: usize,
    pub content: Content<'a>,
}

/// Texts are without their brackets.
pub(super) enum Content<'a> {
    Comment(&'a str),
    Glyph(Glyph),
    Variation(&'a str),
}

/// Every way to write four sides' results, such as `loss-win-tie-left`.
static PLACINGS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let spell = |code: usize| [0, 2, 4, 6].map(|shift| Placing::ALL[code >> shift & 3].to_string()).join("-");
    (0..256).map(spell).collect()
});

/// The result in which nobody scores. It is also a way to write castling.
const DOUBLE_FORFEIT: &str = "0-0";

/// The standard spelling of a result.
pub(super) fn result(text: &str) -> Option<&'static str> {
    let plain = text.nfkc().filter(|c| !c.is_whitespace()).map(|c| match c {
        '–' | '—' | '−' | '‐' | 'ー' | ':' => '-',
        '⁄' => '/',
        other => other,
    });
    match plain.take(20).collect::<String>().as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "0-0" => Some(DOUBLE_FORFEIT),
        "1/2-1/2" | "1/2" | "0.5-0.5" | ".5-.5" => Some("1/2-1/2"),
        other if other.matches('-').count() != 3 => None,
        other => PLACINGS.iter().map(String::as_str).find(|placings| placings.eq_ignore_ascii_case(other)),
    }
}

/// Splits off a result, which may be up to three words of one line.
fn split_result(text: &str) -> Option<(&'static str, &str)> {
    let word_ends = std::iter::successors(Some(split_word(text).1), |rest| {
        let next = rest.trim_start_matches([' ', '\t', '\u{a0}', '\u{3000}']);
        (next.len() < rest.len() && !next.is_empty()).then(|| split_word(next).1)
    });
    word_ends.take(3).filter_map(|after| Some((result(&text[..text.len() - after.len()])?, after))).last()
}

pub(super) fn scan(text: &str) -> Result<Scanned<'_>, PgnError> {
    Scanned::default().take_all(text, 1)
}

pub(super) fn scan_variation(text: &str, line: usize) -> Result<Scanned<'_>, PgnError> {
    Scanned { is_variation: true, ..Scanned::default() }.take_all(text, line)
}

impl<'a> Scanned<'a> {
    fn take_all(mut self, mut rest: &'a str, mut line: usize) -> Result<Self, PgnError> {
        while !rest.is_empty() {
            let after = self.take_next(rest, line).map_err(|fault| PgnError { line, fault })?;
            line += rest[..rest.len() - after.len()].matches('\n').count();
            rest = after;
        }
        Ok(self)
    }

    fn set_aside(&mut self, line: usize, content: Content<'a>) {
        self.asides.push(Aside { line, words_before: self.words.len(), content });
    }

    /// Whether a `0-0` that `after` follows is the result. It is if it comes last, and the tag or the lack of moves says so.
    fn ends_in_forfeit(&self, after: &str) -> bool {
        let says_so =
            |tag: &Tag| tag.name.eq_ignore_ascii_case("Result") && result(&tag.value) == Some(DOUBLE_FORFEIT);
        !self.is_variation
            && after.trim().is_empty()
            && (self.words.is_empty() || self.tags.iter().any(says_so))
    }

    /// Takes in whatever the text begins with, and returns the rest.
    fn take_next(&mut self, text: &'a str, line: usize) -> Result<&'a str, PgnFault> {
        let mut chars = text.chars();
        let first = chars.next().map_or(' ', narrow);
        let unclosed = PgnFault::Unclosed(first);
        let follows_word = self.words.last().is_some_and(|word| word.line == line);
        if let Some(word) = self.words.last_mut() {
            word.is_last |= matches!(first, '\n' | ',' | ';' | '、');
        }
        let starts_comment = first == ';' || ["%", "#", "//"].iter().any(|sign| text.starts_with(sign));
        Ok(match first {
            // In a bare list, a semicolon after a move separates it from the next.
            ';' if follows_word && (self.tags.is_empty() || is_list(text)) => chars.as_str(),
            '`' if text.starts_with("```") => skip_fence(text),
            '[' if let Some(after) = skip_forum_code(text) => after,
            _ if starts_comment && !(follows_word && is_mate_sign(text)) => {
                let (remark, after) = text.split_at(text.find('\n').unwrap_or(text.len()));
                if first != '%' {
                    self.set_aside(line, Content::Comment(remark.trim_start_matches([';', '；', '#', '/'])));
                }
                after
            }
            _ if is_separator(first) => chars.as_str(),
            '{' => {
                let (comment, after) = comment::split(chars.as_str()).ok_or(unclosed)?;
                self.set_aside(line, Content::Comment(comment));
                after
            }
            '(' if !is_promotion(text) => {
                let (variation, depth, after) = split_variation(chars.as_str()).ok_or(unclosed)?;
                self.deepest = self.deepest.max((depth, line));
                self.set_aside(line, Content::Variation(variation));
                after
            }
            '[' if text.starts_with("[%") => {
                let (command, after) = text.split_at(text.find(']').ok_or(unclosed)? + 1);
                self.set_aside(line, Content::Comment(command));
                after
            }
            '[' if self.is_over || !self.words.is_empty() => return Err(PgnFault::SecondGame),
            '[' => {
                let (name, value, after) = tag::split(chars.as_str()).ok_or(unclosed)?;
                // A game without moves, such as a forfeit, ends in a blank line.
                let is_apart = self.tags.last().is_some_and(|last| line > last.line + 1);
                if is_apart && self.tags.iter().any(|tag| tag.name == name) {
                    return Err(PgnFault::SecondGame);
                }
                self.tags.push(Tag { line, name, value });
                after
            }
            _ => self.take_word(text, line, follows_word)?,
        })
    }

    fn take_word(&mut self, text: &'a str, line: usize, follows_word: bool) -> Result<&'a str, PgnFault> {
        if let Some((result, after)) = split_result(text)
            .filter(|&(result, after)| result != DOUBLE_FORFEIT || self.ends_in_forfeit(after))
        {
            self.is_over = true;
            let tagged = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case("Result"));
            if let Some(tagged) =
                tagged.and_then(|tag| self::result(&tag.value)).filter(|&tagged| tagged != result)
            {
                return Err(PgnFault::TwoResults(tagged, result));
            }
            let earlier = self.result.replace(result);
            return if earlier.is_some_and(|earlier| earlier != result) {
                Err(PgnFault::SecondGame)
            } else {
                Ok(after)
            };
        }
        let (whole, after) = split_word(text);
        let (word, glyphs) = split_glyphs(whole, split_word(after.trim_start()).0);
        match word {
            // At the start of a line with more on it, it is a list's bullet.
            "*" | "＊" => {
                let ends_line = after.trim_start_matches([' ', '\t', '\r']).starts_with('\n');
                self.is_over |= follows_word || ends_line && !(self.words.is_empty() && self.tags.is_empty());
            }
            _ if is_pass(word) && !self.is_over => self.words.push(Word { line, text: word, is_last: false }),
            _ if !word.contains(char::is_alphanumeric) && !word.contains(is_figurine) => {}
            _ if self.is_over => return Err(PgnFault::SecondGame),
            _ => self.words.push(Word { line, text: word, is_last: false }),
        }
        for glyph in glyphs {
            self.set_aside(line, Content::Glyph(glyph));
        }
        Ok(after)
    }
}

/// Splits a word such as `e4!?±$14` into its move and its marks.
fn split_glyphs<'a>(word: &'a str, next_word: &str) -> (&'a str, Vec<Glyph>) {
    // In `h7 = Q` the sign says nothing of who stands better.
    if word.ends_with('=') && !next_word.is_empty() && next_word.chars().all(char::is_alphabetic) {
        return (word, Vec::new());
    }
    if word == "N" && !next_word.starts_with(char::is_alphabetic) {
        return ("", vec![Glyph::NOVELTY]);
    }
    let (written, numbered) = word.split_at(word.find('$').unwrap_or(word.len()));
    let narrowed: String = written.chars().map(narrow).collect();
    let mut bare = narrowed.as_str();
    let mut glyphs = Vec::new();
    while let Some((before, glyph)) =
        Glyph::split_last(bare).or_else(|| Glyph::split_last(bare.trim_end_matches(['+', '#'])))
    {
        glyphs.insert(0, glyph);
        bare = before;
    }
    glyphs.extend(numbered.split('$').filter_map(|number| number.parse().ok().map(Glyph)));
    let length = written.chars().take(bare.chars().count()).map(char::len_utf8).sum();
    (&written[..length], glyphs)
}

/// Skips the `[pgn]` or `[/pgn]` that forums have around a record.
pub(super) fn skip_forum_code(text: &str) -> Option<&str> {
    let skip =
        |code: &str| text.split_at_checked(code.len()).filter(|(start, _)| start.eq_ignore_ascii_case(code));
    skip("[pgn]").or_else(|| skip("[/pgn]")).map(|(_, after)| after)
}

/// The ways that programs write a turn that was passed.
pub(super) fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "pass" | "パス" | "Z0" | "0000" | "@@@@")
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '、' | '\u{feff}')
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♔'..='♟')
}

/// Whether what a `;` would make a comment of has another, or ends the game.
fn is_list(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    line.matches(';').count() > 1 || line.split_whitespace().last().and_then(result).is_some()
}

/// A `#` with nothing after it but a result marks mate, and starts no comment.
fn is_mate_sign(text: &str) -> bool {
    text.strip_prefix('#')
        .is_some_and(|rest| rest.lines().next().is_none_or(|rest| result(rest.trim()).is_some()))
}

/// Markdown's fence around code, and the name of a language after it.
fn skip_fence(text: &str) -> &str {
    let rest = text.trim_start_matches('`');
    ["pgn\n", "text\n", "txt\n"].iter().find_map(|language| rest.strip_prefix(language)).unwrap_or(rest)
}

/// As in `h7(Q)`.
fn is_promotion(text: &str) -> bool {
    let mut chars = text.chars().map(narrow);
    matches!([(); 3].map(|()| chars.next()), [Some('('), Some(letter), Some(')')] if letter.is_ascii_alphabetic())
}

/// A word is never empty: its first character is taken whatever it is.
fn split_word(text: &str) -> (&str, &str) {
    let ends_word = |&(at, c): &(usize, char)| {
        let c = narrow(c);
        is_separator(c)
            || matches!(c, '{' | ';')
            || c == '(' && !is_promotion(&text[at..])
            || c == '[' && (tag_follows(&text[at..]) || skip_forum_code(&text[at..]).is_some())
    };
    text.split_at(text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at))
}

/// As in `1-0[White "C"]`, where two files were joined.
fn tag_follows(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|tag| tag.trim_start_matches(char::is_alphanumeric).starts_with(" \""))
}

/// Splits a text that follows a `(` into the variation, its depth, and what comes after its `)`. One that runs into
/// tags was never closed.
fn split_variation(text: &str) -> Option<(&str, usize, &str)> {
    let mut depth = 1;
    let mut deepest = 1;
    let mut chars = text.chars();
    loop {
        let rest = chars.as_str();
        match narrow(chars.next()?) {
            '{' => chars = comment::split(chars.as_str())?.1.chars(),
            '[' if tag_follows(rest) => return None,
            '(' => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            ')' if depth == 1 => return Some((&text[..text.len() - rest.len()], deepest, chars.as_str())),
            ')' => depth -= 1,
            _ => {}
        }
    }
}
