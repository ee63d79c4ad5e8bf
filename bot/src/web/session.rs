//! What a link opens.

use axum::Json;
use axum::response::IntoResponse;
use serde::Serialize;
use sovereign_data::LinkKind;
use sovereign_data::{Language, Match, Theme};
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::cookie::{self, SetCookie};
use super::error::ErrorResponse;
use super::json::game::MoveList;
use super::json::home::{ListedLesson, ListedTheme};
use super::json::note::PlainText;
use crate::app::page::{self, Opens};
use crate::service::Course;
use crate::service::Lesson;
use crate::service::Refusal;
use crate::view::play::status;
use crate::view::records::lists;
use crate::view::words;

#[expect(clippy::struct_excessive_bools, reason = "each is a field of the JSON")]
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    is_local: bool,
    language: String,
    is_dark: bool,
    has_letters: bool,
    name: String,
    is_signed_in: bool,
    /// Whether this link can still sign the browser in.
    may_sign_in: bool,
    /// Whether the link was shared for watching.
    is_shared_link: bool,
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

pub async fn describe(user: SignedIn) -> Result<impl IntoResponse, ErrorResponse> {
    let name = user.call.name.clone();
    let is_signed_in = user.call.is_signed_in();
    let may_sign_in = user.may_sign_in && !is_signed_in;
    let is_shared_link = user.call.link_kind == LinkKind::Shared;
    let language = user.call.language;
    let is_local = user.site.is_local;
    let links_language = user.links_language.to_string();
    let session = user.ask(page::enter, user.cookie.clone(), move |(settings, opens)| {
        let mut session = Session {
            is_local,
            language: links_language,
            is_dark: settings.theme == Theme::Dark,
            has_letters: settings.color_blind,
            name,
            is_signed_in,
            may_sign_in,
            is_shared_link,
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
    });
    Ok((user.cookie.as_ref().map(|secret| cookie::set(&user.site, Some(secret))), session.await?))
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

    HomePage {
        games: games.iter().map(game).collect(),
        lessons: ListedLesson::all(language, Course::Rules, solved),
        themes: ListedTheme::all(language),
    }
}

pub async fn revoke(user: SignedIn) -> Answer<()> {
    user.ask(page::revoke_links, (), Ok).await
}

pub async fn sign_in(user: SignedIn) -> Result<(SetCookie, Json<()>), ErrorResponse> {
    // A request that is sent again may already carry its cookie.
    let secret = match (&user.cookie, &user.secret) {
        (Some(cookie), _) => cookie.clone(),
        (None, Some(from_discord)) => user.ask(page::sign_in, from_discord.clone(), Ok).await?.0,
        (None, None) => return Err(user.refuse(Refusal::SignInOver)),
    };
    Ok((cookie::set(&user.site, Some(&secret)), Json(())))
}

pub async fn sign_out(user: SignedIn) -> Result<(SetCookie, Json<()>), ErrorResponse> {
    user.require_sign_in()?;
    let secret = user.cookie.clone().ok_or_else(|| user.refuse(Refusal::LinkGone))?;
    Ok((cookie::set(&user.site, None), user.ask(page::sign_out, secret, Ok).await?))
}
