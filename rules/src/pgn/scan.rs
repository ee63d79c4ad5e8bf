//! Sorts a game's text into tags, words and the result, and drops comments and variations.

use super::{PgnError, PgnFault};

#[derive(Default)]
pub(super) struct Scanned<'a> {
    pub tags: Vec<Tag>,
    pub words: Vec<Word<'a>>,
    pub result: Option<&'static str>,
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

/// The standard spelling of a result.
pub(super) fn result(word: &str) -> Option<&'static str> {
    match word.replace(['–', '—', '−', '‐', ':'], "-").as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "½-½" | "0.5-0.5" => Some("1/2-1/2"),
        _ => None,
    }
}

pub(super) fn scan(text: &str) -> Result<Scanned<'_>, PgnError> {
    let mut scanned = Scanned::default();
    let (mut rest, mut line) = (text, 1);
    while let Some(first) = rest.chars().next() {
        let fail = |fault| PgnError { line, fault };
        let unclosed = || fail(PgnFault::Unclosed(first));
        let follows_word = scanned.words.last().is_some_and(|word| word.line == line);
        if let Some(word) = scanned.words.last_mut() {
            word.is_last |= matches!(first, '\n' | ',' | ';' | '、' | '，');
        }
        let after = match first {
            // In a bare list, a semicolon after a move separates it from the next.
            ';' if follows_word && scanned.tags.is_empty() => &rest[1..],
            '`' if rest.starts_with("```") => skip_fence(rest),
            _ if [";", "%", "#", "//"].iter().any(|sign| rest.starts_with(sign))
                && !(follows_word && is_mate_sign(rest)) =>
            {
                rest.trim_start_matches(|c| c != '\n')
            }
            _ if is_separator(first) => &rest[first.len_utf8()..],
            '{' => rest.split_once('}').ok_or_else(unclosed)?.1,
            '(' if !is_promotion(rest) => skip_variation(rest).ok_or_else(unclosed)?,
            '[' if !scanned.words.is_empty() => return Err(fail(PgnFault::SecondGame)),
            '[' => {
                let (name, value, after) = split_tag(&rest[1..]).ok_or_else(unclosed)?;
                scanned.tags.push(Tag { line, name, value });
                after
            }
            _ => {
                let (word, after) = split_word(rest);
                match result(word) {
                    found @ Some(_) => scanned.result = found,
                    None if !word.contains(char::is_alphanumeric) && !word.contains(is_figurine) => {}
                    None if scanned.result.is_some() => return Err(fail(PgnFault::SecondGame)),
                    None => scanned.words.push(Word { line, text: word, is_last: false }),
                }
                after
            }
        };
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    Ok(scanned)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '、' | '，' | '\u{feff}')
}

fn is_figurine(c: char) -> bool {
    matches!(c, '♔'..='♟')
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
    matches!(text.as_bytes(), [b'(', letter, b')', ..] if letter.is_ascii_alphabetic())
}

/// A word is never empty: its first character is taken whatever it is.
fn split_word(text: &str) -> (&str, &str) {
    let ends_word = |&(at, c): &(usize, char)| {
        is_separator(c) || matches!(c, '{' | ';') || c == '(' && !is_promotion(&text[at..])
    };
    text.split_at(text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at))
}

fn skip_variation(text: &str) -> Option<&str> {
    let (mut depth, mut in_comment) = (0_usize, false);
    for (at, c) in text.char_indices() {
        match c {
            '{' | '}' => in_comment = c == '{',
            '(' if !in_comment => depth += 1,
            ')' if !in_comment && depth == 1 => return Some(&text[at + 1..]),
            ')' if !in_comment => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Splits `Name "value"]` off the text. The value ends at a quote that a bracket follows, so a
/// quote that nobody escaped does no harm.
fn split_tag(text: &str) -> Option<(String, String, &str)> {
    let is_quote = |c| matches!(c, '"' | '“' | '”' | '\'');
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let Some(quoted) = rest.trim_start().strip_prefix(is_quote) else {
        let (value, after) = rest.split_once(']')?;
        return Some((name.to_owned(), value.trim().to_owned(), after));
    };
    let is_plainly_quoted = rest.trim_start().starts_with('"');
    let (mut value, mut chars) = (String::new(), quoted.chars());
    loop {
        let c = chars.next()?;
        let closes = if is_plainly_quoted { c == '"' } else { is_quote(c) };
        if closes && let Some(after) = chars.as_str().trim_start().strip_prefix(']') {
            return Some((name.to_owned(), value, after));
        }
        value.push(if c == '\\' { chars.next()? } else { c });
    }
}
