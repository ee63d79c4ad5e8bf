//! A message's text in Discord's markup.

use crate::view::markup::{Markup, Span, Style};

pub fn markdown(text: &Markup) -> String {
    let (mut written, mut is_code) = (String::new(), false);
    for span in text.spans() {
        written += &match span {
            Span::Text(text) if is_code => text.replace('`', "'"),
            Span::Text(text) => text.to_owned(),
            Span::Open(style) | Span::Close(style) => {
                is_code ^= style == Style::Code;
                let (open, close) = marks(style);
                if span == Span::Open(style) { open } else { close }.to_owned()
            }
            Span::Person(user) => format!("<@{user}>"),
            Span::Channel(channel) => format!("<#{channel}>"),
            Span::Link(venue) => {
                let guild = venue.guild.map_or("@me".to_owned(), |guild| guild.to_string());
                format!("https://discord.com/channels/{guild}/{}", venue.channel)
            }
            Span::Countdown(time) => format!("<t:{}:R>", time.0 / 1000),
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
        Style::Small => ("-# ", ""),
        Style::Heading => ("## ", ""),
        Style::Subheading => ("### ", ""),
    }
}
