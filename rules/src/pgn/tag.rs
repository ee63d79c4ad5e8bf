//! One tag pair. However it is mistyped, it never takes in the next one.

/// No tag is longer, and a line that is would take long to try.
const LONGEST: usize = 1_000;

/// The name and the value of the tag that a text begins with, if it ends on that line, and its length in bytes.
pub(super) fn on_line(text: &str) -> Option<(String, String, usize)> {
    let line = text[..text.floor_char_boundary(LONGEST)].lines().next()?;
    let (name, value, after) = split(line.strip_prefix('[')?)?;
    (!name.is_empty()).then_some((name, value, line.len() - after.len()))
}

/// Splits `Name "value"]` off the text. The value ends at a quote that a bracket follows, so a
/// quote that nobody escaped does no harm.
pub(super) fn split(text: &str) -> Option<(String, String, &str)> {
    let (name, rest) = split_name(text)?;
    let rest = rest.trim_start();
    let own = &rest[..next_tag(rest).unwrap_or(rest.len())];
    let Some(open) = own.chars().next().filter(|&c| is_quote(c)) else {
        let end = own.find(']')?;
        return Some((name.to_owned(), own[..end].trim().to_owned(), &rest[end + 1..]));
    };
    let closes = |c| if open == '"' { c == '"' } else { is_quote(c) };
    let ends = || {
        own.char_indices().skip(1).filter(|&(_, c)| closes(c)).filter_map(|(at, c)| {
            Some((&own[open.len_utf8()..at], rest[at + c.len_utf8()..].trim_start().strip_prefix(']')?))
        })
    };
    let escapes_its_end = |value: &str| (value.len() - value.trim_end_matches('\\').len()) % 2 == 1;
    // Where the only end is escaped, the backslash is a Windows path's.
    let (value, after) = ends().find(|(value, _)| !escapes_its_end(value)).or_else(|| ends().next())?;
    Some((name.to_owned(), unescaped(value), after))
}

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '\'')
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    Some(text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_')?))
}

/// Where a `[` starts a line, or follows a value's end and opens another.
fn next_tag(text: &str) -> Option<usize> {
    let opens_a_value = |after: &str| {
        let value = split_name(after).and_then(|(_, rest)| rest.trim_start().strip_prefix(is_quote));
        value.is_some_and(|value| !value.trim_start().starts_with(']'))
    };
    text.match_indices('[').map(|(at, _)| at).find(|&at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        before.ends_with('\n')
            || before.strip_suffix(']').is_some_and(|value| value.ends_with(is_quote))
                && opens_a_value(&text[at + 1..])
    })
}

fn unescaped(value: &str) -> String {
    let mut plain = String::new();
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|&next| c == '\\' && matches!(next, '\\' | '"')).unwrap_or(c));
    }
    plain
}
