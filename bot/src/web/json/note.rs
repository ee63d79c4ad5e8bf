//! The views' words and commentary, as the page takes them.

use serde::Serialize;
use sovereign_data::{Game, Language, Timestamp, UserId};
use sovereign_rules::{Act, Turn};
use ts_rs::TS;

use super::arrow;
use crate::view::markup::{self, Markup};
use crate::view::{Commentary, words};

/// Turns markup into plain text, which is all that the page ever shows.
pub struct PlainText {
    pub language: Language,
    names: Vec<(UserId, String)>,
}

impl PlainText {
    pub fn new(language: Language) -> Self {
        Self { language, names: Vec::new() }
    }

    /// Those at one screen have no names of their own, and so are called in the reader's language.
    pub fn about(language: Language, game: &Game, is_local: bool) -> Self {
        let name = |user, stored: &String| {
            if is_local { words::numbered_player(language, user) } else { markup::isolated(stored) }
        };
        let names = game
            .seats
            .iter()
            .filter_map(|(_, seat)| seat.player.user().map(|user| (user, name(user, &seat.name))));
        Self { language, names: names.collect() }
    }

    pub fn say(&self, text: impl Into<Markup>) -> String {
        let name = |user| self.names.iter().find(|(known, _)| *known == user).map(|(_, name)| name.clone());
        text.into().plain(self.language, Timestamp::now(), |user| {
            name(user).unwrap_or_else(|| t!(self.language, "someone"))
        })
    }

    pub fn note(&self, Commentary { text, arrow: best, attacks, marks }: Commentary) -> Note {
        Note {
            text: self.say(text),
            best: best.map(arrow),
            attacks: attacks.into_iter().map(arrow).collect(),
            marked: marks.iter().map(|(square, _)| square.to_string()).collect(),
            further: Vec::new(),
            practice: None,
            shares: Vec::new(),
            closing: Vec::new(),
        }
    }
}

/// A hint, a review, an evaluation, a lesson's verdict or the threats.
#[derive(Serialize, TS)]
pub struct Note {
    text: String,
    best: Option<[String; 2]>,
    attacks: Vec<[String; 2]>,
    marked: Vec<String>,
    /// What its buttons lead to.
    pub further: Vec<FollowUp>,
    pub practice: Option<Practice>,
    /// In a review: side 1's share of a point at the start, and after each turn.
    pub shares: Vec<f64>,
    /// In a review: the lines after its mistakes. One that was kept by an earlier release has none.
    #[ts(as = "Option<Vec<String>>", optional)]
    pub closing: Vec<String>,
}

/// A lesson by its name, or puzzles by their theme.
#[derive(Serialize, TS)]
pub struct Practice {
    pub label: String,
    #[ts(type = r#""lesson" | "puzzle""#)]
    pub kind: &'static str,
    pub name: String,
}

/// What a second try at a mistake begins from.
#[derive(Serialize, TS)]
pub struct Retry {
    fen: String,
    played: String,
    better: String,
}

impl Retry {
    pub fn new(played: &Turn, better: Act) -> Self {
        Self {
            fen: played.before().to_string(),
            played: played.act().to_string(),
            better: better.to_string(),
        }
    }
}

#[derive(Serialize, TS)]
pub struct FollowUp {
    pub label: String,
    pub note: Note,
    /// After how many turns the board is to be shown for it, if not as it stands.
    pub turns: Option<u32>,
    pub retry: Option<Retry>,
    /// For a mistake: `?!`, `?` or `??`.
    pub glyph: Option<&'static str>,
}
