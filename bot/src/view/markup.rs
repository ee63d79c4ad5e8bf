//! The text of a message. Views and the Fluent files write it with the few tags below, and each
//! adapter turns its spans into whatever it shows.

use sovereign_data::{ChannelId, GuildId, Language, Timestamp, UserId, Venue};
use strum::EnumString;
use unicode_bidi::{BidiClass, bidi_class};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup(pub(in crate::view) String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Text(&'a str),
    Open(Style),
    Close(Style),
    Person(UserId),
    Channel(ChannelId),
    /// A link to the channel that works from anywhere.
    Link(Venue),
    /// An address on the web.
    Url(&'a str),
    /// "in 3 hours"
    Countdown(Timestamp),
    Date(Timestamp),
    /// A date and a time of day, in the reader's zone.
    DateTime(Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Style {
    #[strum(serialize = "b")]
    Bold,
    #[strum(serialize = "i")]
    Italic,
    #[strum(serialize = "code")]
    Code,
    /// A user wrote it, so nothing in it is markup.
    #[strum(serialize = "literal")]
    Literal,
    /// Small text, like a heading, takes a whole line.
    #[strum(serialize = "small")]
    Small,
    #[strum(serialize = "h1")]
    Heading,
    #[strum(serialize = "h2")]
    Subheading,
}

pub fn person(user: UserId) -> String {
    format!("<person {user}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<channel {channel}>")
}

pub fn link(Venue { guild, channel, .. }: Venue) -> String {
    format!("<link {channel}{}>", guild.map(|guild| format!(" {guild}")).unwrap_or_default())
}

/// A channel's address on the web.
pub fn channel_url(Venue { guild, channel, .. }: Venue) -> String {
    format!(
        "https://discord.com/channels/{}/{channel}",
        guild.map_or("@me".to_owned(), |guild| guild.to_string())
    )
}

pub fn url(address: &str) -> String {
    format!("<url {address}>")
}

pub fn countdown(time: Timestamp) -> String {
    format!("<countdown {}>", time.0)
}

pub fn date(time: Timestamp) -> String {
    format!("<date {}>", time.0)
}

pub fn date_time(time: Timestamp) -> String {
    format!("<moment {}>", time.0)
}

/// Text that a user wrote, as code, with nothing in it that could be taken for a tag.
pub fn quoted(text: &str) -> String {
    format!("<code>{}</code>", escaped(text))
}

/// Text that a user wrote, in plain letters, with nothing in it that could be taken for a tag.
pub fn literal(text: &str) -> String {
    format!("<literal>{}</literal>", escaped(text))
}

/// A row of a table, as code. Each name in it must be [`isolated`] already.
pub fn table_row(row: &str) -> String {
    format!("<code>{}</code>", without_tags(row))
}

/// A user's text, which cannot reorder the line around it. In Hebrew or Arabic it would draw in the figures beside it.
pub fn isolated(text: &str) -> String {
    let is_override = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let runs_leftward = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN);
    let text = text.replace(is_override, "");
    if text.contains(runs_leftward) { format!("\u{2068}{text}\u{2069}") } else { text }
}

fn escaped(text: &str) -> String {
    without_tags(&isolated(text))
}

fn without_tags(text: &str) -> String {
    text.replace('<', "<lt>").replace(char::is_control, "'")
}

/// About how many characters a text takes in a message, and never far fewer.
pub fn length(text: &str) -> usize {
    const MENTION: usize = 22;
    let length = |span| match span {
        // A sign in a name is written with a backslash.
        Span::Text(text) => text.chars().count() + text.chars().filter(char::is_ascii_punctuation).count(),
        Span::Open(_) | Span::Close(_) => 2,
        _ => MENTION,
    };
    Markup(text.to_owned()).spans().map(length).sum()
}

impl From<String> for Markup {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl Markup {
    /// With no markup at all, for an adapter that has none. `name` says what to call a person.
    pub fn plain(&self, language: Language, now: Timestamp, name: impl Fn(UserId) -> String) -> String {
        let write = |span| match span {
            Span::Text(text) | Span::Url(text) => text.to_owned(),
            Span::Person(user) => name(user),
            Span::Countdown(time) => {
                t!(language, "terminal-countdown", seconds = time.since(now).as_secs() + 1)
            }
            Span::Date(time) | Span::DateTime(time) => {
                jiff::Timestamp::from_millisecond(time.0).unwrap_or_default().strftime("%F").to_string()
            }
            Span::Open(_) | Span::Close(_) | Span::Channel(_) | Span::Link(_) => String::new(),
        };
        self.spans().map(write).collect()
    }

    pub fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let tagged = rest.strip_prefix('<').and_then(|inside| inside.split_once('>'));
            let (span, after) = match tagged.and_then(|(name, after)| Some((tag(name)?, after))) {
                Some(found) => found,
                None => {
                    let first = rest.chars().next()?.len_utf8();
                    let (text, after) =
                        rest.split_at(rest[first..].find('<').map_or(rest.len(), |at| first + at));
                    (Span::Text(text), after)
                }
            };
            rest = after;
            Some(span)
        })
    }
}

fn tag(inside: &str) -> Option<Span<'_>> {
    Some(match inside.split(' ').collect::<Vec<_>>()[..] {
        ["lt"] => Span::Text("<"),
        ["person", user] => Span::Person(user.parse().ok()?),
        ["channel", channel] => Span::Channel(channel.parse().ok()?),
        ["link", channel, ref guild @ ..] => Span::Link(Venue::of_channel(
            guild.first().and_then(|guild| guild.parse::<GuildId>().ok()),
            channel.parse().ok()?,
        )),
        ["url", address] => Span::Url(address),
        ["countdown", time] => Span::Countdown(Timestamp(time.parse().ok()?)),
        ["date", time] => Span::Date(Timestamp(time.parse().ok()?)),
        ["moment", time] => Span::DateTime(Timestamp(time.parse().ok()?)),
        _ => match inside.strip_prefix('/') {
            Some(name) => Span::Close(name.parse().ok()?),
            None => Span::Open(inside.parse().ok()?),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_runs_leftward_leaves_the_figures_beside_it_in_place() {
        for name in ["דוד", "سارة", "\u{202e}Eve"] {
            let line = Markup(format!("1. {} 1500, 3 games", literal(name)));
            let line = line.plain(Language::English, Timestamp(0), |_| String::new());
            let order = unicode_bidi::BidiInfo::new(&line, Some(unicode_bidi::Level::ltr()));
            assert!(
                order.reorder_line(&order.paragraphs[0], 0..line.len()).ends_with(" 1500, 3 games"),
                "{name}"
            );
        }
    }

    #[test]
    fn what_a_user_wrote_and_what_is_no_tag_stay_text() {
        let written = "<person 1></code>é<lt";
        let markup = Markup(format!("{} ><é <> {}", person(UserId(7)), quoted(written)));
        let mut text = String::new();
        let mut others = Vec::new();
        for span in markup.spans() {
            match span {
                Span::Text(part) => text += part,
                other => others.push(other),
            }
        }
        assert_eq!(text, format!(" ><é <> {written}"));
        assert_eq!(others, [Span::Person(UserId(7)), Span::Open(Style::Code), Span::Close(Style::Code)]);
    }
}
