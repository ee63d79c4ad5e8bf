//! What a link opens.

use axum::Json;
use axum::response::IntoResponse;
use serde::Serialize;
use sovereign_data::{Grant, LinkKind, Theme};
use ts_rs::TS;

use super::callers::{Answer, SignedIn};
use super::cookie::{self, SetCookie};
use super::error::ErrorResponse;
use super::json::game::MoveList;
use crate::app::page::{self};
use crate::service::{Refusal, Service};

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
}

pub async fn describe(user: SignedIn) -> Result<impl IntoResponse, ErrorResponse> {
    let name = user.call.name.clone();
    let is_signed_in = user.call.is_signed_in();
    let may_sign_in = user.may_sign_in && !is_signed_in;
    let is_shared_link = user.call.link_kind == LinkKind::Shared;
    let is_local = user.site.is_local;
    let links_language = user.links_language.to_string();
    let cookie = user.cookie.clone();
    let session = user.ask(move |service, call| {
        let (settings, analysis) = page::enter(service, call, cookie.as_ref())?;
        Ok(Session {
            is_local,
            language: links_language,
            is_dark: settings.theme == Theme::Dark,
            has_letters: settings.color_blind,
            name,
            is_signed_in,
            may_sign_in,
            is_shared_link,
            game: if let Some(Grant::Game(game)) = call.grant { Some(game.0) } else { None },
            opening: analysis.as_ref().map(|record| MoveList::new(call.language, record)),
        })
    });
    Ok((user.cookie.as_ref().map(|secret| cookie::set(&user.site, Some(secret))), session.await?))
}

pub async fn revoke(user: SignedIn) -> Answer<()> {
    user.ask(Service::revoke_links).await
}

pub async fn sign_in(user: SignedIn) -> Result<(SetCookie, Json<()>), ErrorResponse> {
    // A request that is sent again may already carry its cookie.
    let secret = match (&user.cookie, user.secret.clone()) {
        (Some(cookie), _) => cookie.clone(),
        (None, Some(from_discord)) => {
            user.ask(move |service, call| service.sign_in(call, &from_discord)).await?.0
        }
        (None, None) => return Err(user.refuse(Refusal::SignInOver)),
    };
    Ok((cookie::set(&user.site, Some(&secret)), Json(())))
}

pub async fn sign_out(user: SignedIn) -> Result<(SetCookie, Json<()>), ErrorResponse> {
    user.require_sign_in()?;
    let secret = user.cookie.clone().ok_or_else(|| user.refuse(Refusal::LinkGone))?;
    Ok((cookie::set(&user.site, None), user.ask(move |service, call| service.sign_out(call, &secret)).await?))
}
