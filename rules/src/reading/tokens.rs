//! Cuts typed text into words, letters and numbers, and drops what only joins or decorates them.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::words::{self, Token};
use crate::{File, Rank, Square};

/// Longer text is no move. Discord's longest autocomplete label has 100 characters.
const MAX_CHARS: usize = 200;

/// Folds full-width and other compatibility forms. `None` if the text is too long.
pub(super) fn normalize(text: &str) -> Option<String> {
    text.chars().nth(MAX_CHARS).is_none().then(|| text.nfkc().collect())
}

/// `None` if the text holds a word in a script that cannot be read as letters.
pub(super) fn tokenize(normalized: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = normalized;
    while let Some(first) = rest.chars().next() {
        // At the front, "on" is the orange knight.
        let on = if tokens.is_empty() { None } else { strip_word(rest, "on") };
        if let Some((meaning, after)) = longest_word(rest).or(on.map(|after| (None, after))) {
            tokens.extend(meaning);
            rest = after;
            continue;
        }
        let after_first = &rest[first.len_utf8()..];
        let after_digits = after_first.trim_start_matches(|c: char| c.is_ascii_digit());
        match first {
            // A number at the front counts moves, and one after `$` annotates.
            '0'..='9' if tokens.is_empty() => {}
            '$' => {}
            '0'..='9' => {
                let digits = &rest[..rest.len() - after_digits.len()];
                tokens.push(Token::Number(digits.parse().unwrap_or(u32::MAX)));
            }
            'x' | 'X' => tokens.push(Token::Capture),
            'a'..='z' | 'A'..='Z' => tokens.push(Token::Letter(first)),
            // Hiragana carry the particles and verb endings.
            'ぁ'..='ゖ' => {}
            _ if is_punctuation(first) => {}
            _ => return None,
        }
        rest = if matches!(first, '0'..='9' | '$') { after_digits } else { after_first };
    }
    Some(tokens)
}

/// The square that two tokens name.
pub(super) fn square(tokens: &[Token]) -> Option<Square> {
    let &[Token::Letter(letter), Token::Number(number)] = tokens else { return None };
    Some(Square::new(File::from_letter(letter.to_ascii_lowercase())?, Rank::from_number(number)?))
}

fn is_punctuation(c: char) -> bool {
    // Japanese keyboards give the long vowel mark for a dash.
    !c.is_alphanumeric() || c == 'ー'
}

fn longest_word(text: &str) -> Option<(Option<Token>, &str)> {
    static WORDS: LazyLock<Vec<(&str, Option<Token>)>> = LazyLock::new(|| words::all().collect());
    let first = text.bytes().next()?.to_ascii_lowercase();
    WORDS
        .iter()
        .filter(|(word, _)| word.as_bytes()[0] == first)
        .filter_map(|&(word, meaning)| Some((meaning, strip_word(text, word)?)))
        .min_by_key(|(_, after)| after.len())
}

fn strip_word<'a>(mut text: &'a str, word: &str) -> Option<&'a str> {
    for wanted in word.chars() {
        text = match wanted {
            ' ' => text.trim_start_matches(is_punctuation),
            _ => text.strip_prefix(|c: char| c.to_ascii_lowercase() == wanted)?,
        };
    }
    // A letter before a digit is a file, as in "oo5".
    let runs_into_digit =
        word.ends_with(|c: char| c.is_ascii_alphanumeric()) && text.starts_with(|c: char| c.is_ascii_digit());
    (!runs_into_digit).then_some(text)
}
