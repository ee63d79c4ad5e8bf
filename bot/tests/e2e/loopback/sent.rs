use std::fmt;

use serde_json::{Value, json};

use super::limits::items;
use super::{BOT_ID, person};

/// A message from the bot.
#[derive(Clone)]
pub struct Sent {
    pub id: u64,
    pub via: Via,
    pub channel: u64,
    pub body: Value,
    pub file: Option<(String, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Reply,
    Update,
    Deferral,
    /// The message that was clicked will be edited.
    Hold,
    Choices,
    Form,
    FollowUp,
    Edit,
    Post,
}

impl Sent {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    pub fn is_private(&self) -> bool {
        self.body["flags"].as_u64().unwrap_or(0) & 64 != 0
    }

    pub fn pings(&self) -> Vec<u64> {
        items(&self.body["allowed_mentions"]["users"])
            .iter()
            .map(|id| id.as_str().unwrap().parse().unwrap())
            .collect()
    }

    #[track_caller]
    pub fn bytes(&self) -> &[u8] {
        &self.file.as_ref().expect("a file").1
    }

    pub fn components(&self) -> impl Iterator<Item = &Value> {
        items(&self.body["components"]).iter().flat_map(|row| items(&row["components"]))
    }

    pub fn buttons(&self) -> Vec<&str> {
        self.components().filter_map(|component| component["label"].as_str()).collect()
    }

    #[track_caller]
    pub fn custom_id(&self, label: &str) -> &str {
        let button =
            self.components().find(|component| component["label"] == label && component["disabled"] != true);
        button.unwrap_or_else(|| panic!("no {label} button on {self}"))["custom_id"].as_str().unwrap()
    }

    /// Autocomplete's labels and values.
    pub fn choices(&self) -> Vec<(&str, &str)> {
        items(&self.body["choices"])
            .iter()
            .map(|choice| (choice["name"].as_str().unwrap(), choice["value"].as_str().unwrap()))
            .collect()
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "expected {text:?} in {self}");
        self
    }

    #[track_caller]
    pub fn refuses(&self, text: &str) -> &Self {
        assert!(!text.is_empty(), "name the refusal: an internal error is private too");
        assert!(self.is_private() && self.via != Via::Update, "expected a private reply: {self}");
        self.says(text)
    }

    /// Asserts a new, public message with a board, which notifies just these users.
    #[track_caller]
    pub fn shows_board_to(&self, users: &[u64]) -> &Self {
        assert!(!self.is_private() && matches!(self.via, Via::Reply | Via::FollowUp | Via::Post), "{self}");
        assert!(self.bytes().starts_with(b"\x89PNG"));
        assert_eq!(self.pings(), users, "{self}");
        self
    }

    /// Asserts that it is a board in place of an earlier one.
    #[track_caller]
    pub fn replaces_board(&self) -> &Self {
        assert!(self.via == Via::Edit && self.bytes().starts_with(b"\x89PNG"), "{self}");
        self
    }

    pub fn without_file(&self) -> Self {
        Self { file: None, body: self.body.clone(), ..*self }
    }

    pub fn as_discord_shows_it(&self) -> Value {
        let stored = |file: &Value| json!({ "id": "1", "filename": file["filename"], "size": 1, "url": "", "proxy_url": "" });
        let attachments: Vec<_> = items(&self.body["attachments"]).iter().map(stored).collect();
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": person::user(BOT_ID),
            "content": self.text(), "timestamp": "2026-01-01T00:00:00Z", "type": 0, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": attachments, "embeds": [],
            "components": items(&self.body["components"]),
            "flags": self.body["flags"].as_u64().unwrap_or(0),
        })
    }
}

/// All that a user would see, with the times left out.
impl fmt::Display for Sent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "--- {:?}{}, pings {:?}",
            self.via,
            if self.is_private() { ", private" } else { "" },
            self.pings()
        )?;
        let mut parts = self.text().split("<t:");
        write!(f, "{}", parts.next().unwrap_or_default())?;
        parts
            .try_for_each(|part| write!(f, "<t{}", part.trim_start_matches(|c: char| c.is_ascii_digit())))?;
        writeln!(f)?;
        for attachment in items(&self.body["attachments"]) {
            writeln!(f, "file {}: {}", attachment["filename"], attachment["description"])?;
        }
        for component in self.components() {
            let option = |option: &Value| {
                let detail =
                    option["description"].as_str().map(|detail| format!(" ({detail})")).unwrap_or_default();
                format!(
                    "{}{}{detail}",
                    if option["default"] == true { "*" } else { "" },
                    option["label"].as_str().unwrap()
                )
            };
            match component["label"].as_str() {
                Some(label) => {
                    writeln!(f, "[{label}]{}", if component["disabled"] == true { " disabled" } else { "" })?
                }
                None if component["type"] == 5 => writeln!(f, "members: {}", component["placeholder"])?,
                None => writeln!(
                    f,
                    "menu: {}",
                    items(&component["options"]).iter().map(option).collect::<Vec<_>>().join(" | ")
                )?,
            }
        }
        self.choices().iter().try_for_each(|(label, value)| writeln!(f, "{label} = {value}"))
    }
}
