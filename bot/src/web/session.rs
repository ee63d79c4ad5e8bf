//! What a link opens.

use serde::Serialize;
use sovereign_data::{Language, Match, Theme};
use strum::VariantArray;
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::json::game::MoveList;
use super::json::note::PlainText;
use crate::app::page::{self, Opens};
use crate::service::{LESSONS, Lesson};
use crate::view::learning::{lessons, puzzles};
use crate::view::play::status;
use crate::view::records::lists;
use crate::view::words;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    is_local: bool,
    language: String,
    is_dark: bool,
    has_letters: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    game: Option<u64>,
    /// The analysis that the link leads to.
    opening: Option<MoveList>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    home: Option<HomePage>,
}

#[derive(Serialize, TS)]
pub struct HomePage {
    games: Vec<ListedGame>,
    lessons: Vec<ListedLesson>,
    themes: Vec<ListedTheme>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    id: u64,
    title: String,
    standing: String,
    is_live: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedLesson {
    name: &'static str,
    title: String,
    is_solved: bool,
}

#[derive(Serialize, TS)]
pub struct ListedTheme {
    name: String,
    title: String,
}

pub async fn describe(user: SignedIn) -> Answer<Session> {
    let language = user.call.language;
    let is_local = user.site.is_local;
    let links_language = user.links_language.to_string();
    user.ask(page::enter, (), move |(settings, opens)| {
        let mut session = Session {
            is_local,
            language: links_language,
            is_dark: settings.theme == Theme::Dark,
            has_letters: settings.color_blind,
            game: None,
            opening: None,
            home: None,
        };
        match opens {
            Opens::Game(game) => session.game = Some(game.0),
            Opens::Home { analysis, games, solved } => {
                session.opening = analysis.as_deref().map(MoveList::new);
                session.home = Some(home(language, is_local, &games, &solved));
            }
        }
        Ok(session)
    })
    .await
}

fn home(language: Language, is_local: bool, games: &[Match], solved: &[&Lesson]) -> HomePage {
    let game = |game: &Match| {
        let plain = PlainText::about(language, game, is_local);
        let players = game.seats.sides().map(|side| words::player(language, game.seats[side].player));
        let standing = match game.finish {
            Some(finish) => status::result(language, game, finish),
            None => t!(language, "at-move", number = game.state.position().move_number()),
        };
        ListedGame {
            id: game.id.0,
            title: plain.say(lists::lineup(language, players)),
            standing: plain.say(standing),
            is_live: game.is_live(),
        }
    };
    let lesson = |lesson: &Lesson| ListedLesson {
        name: lesson.name,
        title: lessons::title(language, lesson),
        is_solved: solved.contains(&lesson),
    };
    let theme = |&theme: &sovereign_engine::Theme| ListedTheme {
        name: theme.to_string(),
        title: puzzles::theme(language, theme),
    };
    HomePage {
        games: games.iter().map(game).collect(),
        lessons: LESSONS.iter().map(lesson).collect(),
        themes: sovereign_engine::Theme::VARIANTS.iter().map(theme).collect(),
    }
}

pub async fn revoke(user: SignedIn) -> Answer<()> {
    user.ask(page::revoke_links, (), Ok).await
}
