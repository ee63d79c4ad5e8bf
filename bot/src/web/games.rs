//! Starting a game, and acting in one.

use axum::Json;
use axum::extract::Path;
use serde::Deserialize;
use serde_json::{Value, json};
use sovereign_data::{First, GameId, Grant, Revision};
use sovereign_engine::Level;
use sovereign_rules::any::{Position, Record};

use super::caller::SignedIn;
use super::error::ErrorResponse;
use super::json::game::MoveEntry;
use super::json::note::{FollowUp, Note, PlainText};
use crate::app::acting::{self, Deed, Done};
use crate::app::{self, Study};
use crate::service::policy::time_control::read_clock;
use crate::service::{Call, DEFAULT_LEVEL, Proposal, Refusal, Target};
use crate::view::play::threats;
use crate::view::{Action, Button};

#[derive(Deserialize)]
pub struct NewGame {
    /// Empty for the start for two.
    #[serde(default)]
    fen: String,
    /// With none, everyone plays at this screen.
    level: Option<u8>,
    #[serde(default)]
    first: String,
    clock: Option<String>,
}

pub async fn create(holder: SignedIn, Json(wanted): Json<NewGame>) -> Result<Json<Value>, ErrorResponse> {
    let (visit, is_local) = (holder.own_visit()?, holder.visitor.site.is_local);
    let started = holder.serve(&visit, move |service, call| {
        let start = if wanted.fen.is_empty() {
            Position::start()
        } else {
            wanted.fen.parse().map_err(Refusal::BadFen)?
        };
        let guests = match wanted.level {
            None if is_local => app::screen_mates(call.language),
            // Their ids could be those of Discord's users.
            None => return Err(Refusal::OutsideLink.into()),
            Some(_) => Vec::new(),
        };
        let record = Record::new(start);
        if !record.start().is_start() {
            service.check_fair(call, &record)?;
        }
        let clock = wanted.clock.as_deref().map(read_clock).transpose()?.unwrap_or_default();
        let proposal = Proposal {
            record,
            clock,
            first: wanted.first.parse().unwrap_or(First::Me),
            ..Proposal::default()
        };
        service.start_at_once(
            call,
            proposal,
            guests,
            wanted.level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL),
        )
    });
    Ok(Json(json!({ "game": started.await?.snapshot.game.id.0 })))
}

#[derive(Deserialize)]
pub struct Wish {
    /// The one that the page showed, so that a wish that is sent twice acts once.
    revision: u64,
    #[serde(flatten)]
    deed: Deed,
}

pub async fn act(
    holder: SignedIn,
    Path(id): Path<u64>,
    Json(Wish { revision, deed }): Json<Wish>,
) -> Result<Json<Value>, ErrorResponse> {
    let (visit, game) = holder.visit_to(GameId(id)).await?;
    let (link, language) = (holder.link.clone(), holder.visitor.language);
    let done = holder.serve(&visit, move |service, call| {
        let successor = || Ok::<_, crate::service::Failure>(service.sight(&link, game.id, call.now)?.successor);
        let begun = if matches!(deed, Deed::Rematch) { successor()? } else { None };
        service.presence.note_use(game.id, call.user, call.now);
        Ok(match begun.map_or_else(|| acting::perform(service, call, &game, Revision(revision), deed), |next| Ok(Done::Started(next)))? {
            Done::Yes => json!({}),
            Done::Risky(turn) => json!({ "risky": turn.act().to_string(), "warning": PlainText::new(language).say(threats::risk(language, &turn)) }),
            Done::Started(next) if matches!(link.grant, Grant::Study(_)) => json!({ "game": next.0 }),
            Done::Started(next) => json!({ "game": next.0, "key": service.make_link(call, Grant::Game(next))?.0 }),
        })
    });
    done.await.map(Json)
}

pub async fn record(holder: SignedIn, Path(id): Path<u64>) -> Result<Json<Value>, ErrorResponse> {
    let link = holder.link.clone();
    let read = holder.visitor.browse(move |service, now| {
        let (game, record) = service.record_for(&link, GameId(id), now)?;
        Ok(json!({ "revision": game.revision.0, "start": record.start().to_string(), "entries": MoveEntry::all(&record) }))
    });
    read.await.map(Json)
}

pub async fn hint(holder: SignedIn, Path(id): Path<u64>) -> Result<Json<Note>, ErrorResponse> {
    study(&holder, GameId(id), Study::Hint(Target::Game(GameId(id)))).await
}

pub async fn review(holder: SignedIn, Path(id): Path<u64>) -> Result<Json<Note>, ErrorResponse> {
    study(&holder, GameId(id), Study::Review(GameId(id))).await
}

async fn study(holder: &SignedIn, id: GameId, study: Study) -> Result<Json<Note>, ErrorResponse> {
    let (visit, game) = holder.visit_to(id).await?;
    let plain = PlainText::about(holder.visitor.language, &game, holder.visitor.site.is_local);
    let message = holder.study(&visit, study).await?;
    let opened = holder.visitor.browse(move |service, now| {
        let (call, mut further) = (&Call { now, ..visit.call }, Vec::new());
        for Button { label, action, .. } in message.buttons() {
            let (shown, turns) = match action {
                Action::ShowHint(version, advice) => (app::show_hint(service, call, *version, advice)?, None),
                Action::ShowMistake(id, mistake) => {
                    (app::show_mistake(service, call, *id, mistake)?, Some(mistake.turn - 1))
                }
                _ => continue,
            };
            further.push(FollowUp { label: label.clone(), note: plain.note(shown), turns });
        }
        let mut note = plain.note(message);
        note.further = further;
        Ok(note)
    });
    opened.await.map(Json)
}
