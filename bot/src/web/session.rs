//! Signing in and out.

use axum::Json;
use axum::response::IntoResponse;
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};
use sovereign_data::{Destination, GameId, StudyId, Theme};
use ts_rs::TS;

use super::callers::{Answer, SignedIn, Visitor};
use super::cookie::{self, SetCookie};
use super::error::ErrorResponse;
use crate::app;
use crate::service::{Call, Entry, Fault, Secret};
use crate::view::words;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    is_local: bool,
    language: String,
    is_dark: bool,
    has_letters: bool,
    name: String,
}

/// Answers with `null` for someone who is not signed in. A visit keeps a browser signed in.
pub async fn describe(visitor: Visitor) -> Result<impl IntoResponse, ErrorResponse> {
    let Some((secret, link)) = visitor.session.clone() else { return Ok((None, Json(None))) };
    let renewed = cookie::set(&visitor.site, Some(&secret));
    let is_local = visitor.site.is_local;
    let session = visitor.ask(move |service, call| {
        service.stay_signed_in(call, &secret)?;
        let settings = service.settings(call)?;
        Ok(Some(Session {
            is_local,
            language: link.language.to_string(),
            is_dark: settings.theme == Theme::Dark,
            has_letters: settings.color_blind,
            name: link.name,
        }))
    });
    Ok((Some(renewed), session.await?))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OpenedLink {
    key: String,
    #[serde(default)]
    may_switch: bool,
}

/// Where a link leads.
#[derive(Default, Deserialize, Serialize, TS)]
pub struct Place {
    game: Option<u64>,
    study: Option<u64>,
}

#[derive(Serialize, TS)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
pub enum Admission {
    SignedIn(Place),
    Watching { game: u64 },
    MustSwitch { from: String, to: String },
}

pub async fn sign_in(
    visitor: Visitor,
    Json(opened): Json<OpenedLink>,
) -> Result<impl IntoResponse, ErrorResponse> {
    let key = Secret(opened.key);
    let is_local_key = visitor.site.local_key.as_ref().is_some_and(|local| local.digest() == key.digest());
    let session = visitor.session.clone().map(|(secret, _)| secret);
    let entry = visitor.ask(move |service, call| {
        if !is_local_key {
            return service.enter(&key, session.as_ref(), opened.may_switch, call.now);
        }
        let host =
            Call { user: app::HOST, name: words::numbered_player(call.language, app::HOST), ..call.clone() };
        let opened = if session.is_some() { None } else { Some(service.open_session(&host)?) };
        Ok(Entry::SignedIn(Destination::Home, opened))
    });
    let (session, admission) = match entry.await?.0 {
        Entry::SignedIn(destination, session) => {
            let place = match destination {
                Destination::Home => Place::default(),
                Destination::Game(id) => Place { game: Some(id.0), study: None },
                Destination::Study(id) => Place { game: None, study: Some(id.0) },
            };
            (session, Admission::SignedIn(place))
        }
        Entry::Watching(game) => (None, Admission::Watching { game: game.0 }),
        Entry::MustSwitch { from, to } => (None, Admission::MustSwitch { from, to }),
    };
    Ok((session.map(|secret| cookie::set(&visitor.site, Some(&secret))), Json(admission)))
}

pub async fn sign_out(visitor: Visitor) -> Result<(SetCookie, Json<()>), ErrorResponse> {
    if let Some((secret, _)) = visitor.session.clone() {
        let Json(()) = visitor.ask(move |service, call| service.sign_out(call, &secret)).await?;
    }
    Ok((cookie::set(&visitor.site, None), Json(())))
}

pub async fn revoke(user: SignedIn) -> Answer<()> {
    user.ask(|service, call| service.revoke_links(call)).await
}

/// A ticket for another device.
#[derive(Serialize, TS)]
pub struct Handover {
    address: String,
    /// The rows of its QR code. A dark module is true.
    code: Vec<Vec<bool>>,
}

pub async fn hand_over(user: SignedIn, Json(place): Json<Place>) -> Answer<Handover> {
    user.ask(move |service, call| {
        let destination = match place {
            // A ticket admits to its game, so this refuses one that the caller could not open.
            Place { game: Some(id), .. } => {
                Destination::Game(service.watched_game(call, GameId(id))?.snapshot.game.id)
            }
            Place { study: Some(id), .. } => Destination::Study(StudyId(id)),
            Place { .. } => Destination::Home,
        };
        let address = service.ticket(call, destination)?.address;
        let code = QrCode::with_error_correction_level(&address, EcLevel::L).or(Err(Fault::Internal))?;
        let is_dark: Vec<_> = code.to_colors().into_iter().map(|module| module == Color::Dark).collect();
        Ok(Handover { address, code: is_dark.chunks(code.width()).map(<[bool]>::to_vec).collect() })
    })
    .await
}
