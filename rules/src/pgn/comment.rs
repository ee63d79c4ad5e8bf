//! Where a comment ends, and how it holds the signs that would end it.

use unicode_normalization::UnicodeNormalization;

use super::tag;

pub(super) const ARROWS: &str = "[%cal";
pub(super) const CIRCLES: &str = "[%csl";

/// Splits a text that follows a `{` into the comment and what comes after its `}`. A comment that runs on over moves or
/// tags into another comment, or over tags into their moves, was never closed: that `}` is not its own.
pub(super) fn split(text: &str) -> Option<(&str, &str)> {
    let mut has_tag = false;
    let mut has_move = false;
    let mut starts_line = false;
    let mut starts_word = true;
    for (at, c) in text.char_indices() {
        let rest = &text[at..];
        match narrow(c) {
            '}' => return Some((&text[..at], &rest[c.len_utf8()..])),
            '{' if has_tag || has_move => return None,
            '[' if starts_line => has_tag |= tag::on_line(rest).is_some(),
            '1'..='9' if starts_word && rest.trim_start_matches(char::is_numeric).starts_with('.') => {
                if has_tag && starts_line {
                    return None;
                }
                has_move = true;
            }
            _ => {}
        }
        starts_line = c == '\n' || starts_line && c.is_whitespace();
        starts_word = c.is_whitespace();
    }
    None
}

/// PGN has no way to put a brace in a comment, so that and whatever else would be misread is written as in HTML.
pub(super) fn escaped(words: &str) -> String {
    let mut written = String::new();
    for (at, c) in words.char_indices() {
        let rest = &words[at..];
        let is_special = match narrow(c) {
            '{' | '}' => true,
            '[' => rest.starts_with(ARROWS) || rest.starts_with(CIRCLES) || starts_line(&words[..at]),
            '&' => rest.starts_with("&#"),
            _ => c.is_control() && c != '\n',
        };
        if is_special { written += &format!("&#{};", u32::from(c)) } else { written.push(c) }
    }
    written
}

fn starts_line(before: &str) -> bool {
    before[before.trim_end().len()..].contains('\n')
}

pub(super) fn unescaped(written: &str) -> String {
    let written = written.replace('\r', "");
    let mut parts = written.split("&#");
    let mut words = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let sign =
            part.split_once(';').and_then(|(code, after)| Some((char::from_u32(code.parse().ok()?)?, after)));
        match sign {
            Some((sign, after)) => words.extend([sign].into_iter().chain(after.chars())),
            None => words.extend(["&#", part]),
        }
    }
    words
}

/// The ASCII sign for a full-width one.
pub(super) fn narrow(c: char) -> char {
    if matches!(c, '！'..='～') { c.nfkc().next().unwrap_or(c) } else { c }
}
