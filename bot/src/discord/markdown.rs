//! A message's text in Discord's markup.

use crate::view::markup::channel_url;
use crate::view::markup::{Markup, Span, Style};

pub fn markdown(text: &Markup) -> String {
    let mut written = String::new();
    let mut inside = None;
    for span in text.spans() {
        written += &match span {
            Span::Text(text) if inside == Some(Style::Code) => text.replace('`', "'"),
            Span::Text(text) if inside == Some(Style::Literal) => text.chars().map(escaped).collect(),
            Span::Text(text) => text.to_owned(),
            Span::Open(style) => marks(*inside.insert(style)).0.to_owned(),
            Span::Close(style) => {
                inside = None;
                marks(style).1.to_owned()
            }
            Span::Person(user) => format!("<@{user}>"),
            Span::Channel(channel) => format!("<#{channel}>"),
            Span::Link(venue) => channel_url(venue),
            // The brackets keep Discord from fetching it for a preview.
            Span::Url(address) => format!("<{address}>"),
            Span::Countdown(time) => format!("<t:{}:R>", time.0 / 1000),
            Span::DateTime(time) => format!("<t:{}:F>", time.0 / 1000),
            Span::Date(time) => format!("<t:{}:d>", time.0 / 1000),
        };
    }
    written
}

fn marks(style: Style) -> (&'static str, &'static str) {
    match style {
        Style::Bold => ("**", "**"),
        Style::Italic => ("*", "*"),
        Style::Code => ("`", "`"),
        Style::Literal => ("", ""),
        Style::Small => ("-# ", ""),
        Style::Heading => ("## ", ""),
        Style::Subheading => ("### ", ""),
    }
}

/// Discord takes a backslash before any sign. It would still light up `@everyone`, so that is broken in two.
fn escaped(c: char) -> String {
    match c {
        '@' => "@\u{200b}".to_owned(),
        _ if c.is_ascii_punctuation() => format!("\\{c}"),
        _ => c.to_string(),
    }
}
