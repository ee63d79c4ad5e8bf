//! A message's text, with no markup.

use sovereign_data::{Language, Timestamp, UserId};

use crate::view::markup::{Markup, Span};

pub fn name(language: Language, user: UserId) -> String {
    t!(language, "terminal-player", number = user.0)
}

pub fn plain(language: Language, text: &Markup, now: Timestamp) -> String {
    let write = |span| match span {
        Span::Text(text) => text.to_owned(),
        Span::Person(user) => name(language, user),
        Span::Countdown(time) => t!(language, "terminal-countdown", seconds = time.since(now).as_secs() + 1),
        Span::Date(time) => {
            jiff::Timestamp::from_millisecond(time.0).unwrap_or_default().strftime("%F").to_string()
        }
        // A terminal is the only place there is.
        Span::Open(_) | Span::Close(_) | Span::Channel(_) | Span::Link(_) => String::new(),
    };
    text.spans().map(write).collect()
}
