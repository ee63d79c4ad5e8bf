//! Who a request is from: anyone, someone who may watch, or someone who is signed in.

use crate::service::{Browser, Call, Failure, Need, PendingCommand, Refusal, Result, Secret};
use std::convert::Infallible;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use sovereign_data::{Destination, InteractionId, Language, Link, LinkKind, UserId};

use super::client::{self, Client};
use super::cookie;
use super::error::ErrorResponse;
use super::site::Site;
use crate::app::Job;
use crate::runtime::{Asker, UseCase};

pub type Answer<T> = std::result::Result<Json<T>, ErrorResponse>;
type Extracted<T> = std::result::Result<T, ErrorResponse>;

/// Anyone at all. One who is not signed in goes by an id that stands for their address.
pub struct Visitor {
    pub site: Arc<Site>,
    pub call: Call,
    pub language: Language,
    /// The secret in the browser's cookie, and what it stands for.
    pub session: Option<(Secret, Link)>,
    /// The secret of a link for watching.
    watch_link: Option<Secret>,
    request_id: Option<InteractionId>,
}

/// Someone who is signed in, or has a link for watching.
pub struct Spectator(Visitor);

pub struct SignedIn(Visitor);

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = ErrorResponse;

    async fn from_request_parts(head: &mut Parts, site: &Arc<Site>) -> Extracted<Self> {
        let arrival = Some(Instant::now());
        let language = client::language(&head.headers);
        let client = head.extensions.get::<Client>().map_or(UserId(0), |client| client.0);
        let refuse = |failure| ErrorResponse::of(language, failure);
        let session = look_up(site, client, cookie::read(site, &head.headers), LinkKind::Session)
            .await
            .map_err(refuse)?;
        let watch_link = head
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let watch_link = watch_link.map(|secret| Secret(secret.to_owned()));
        let watches =
            match look_up(site, client, watch_link.clone(), LinkKind::Watch).await.map_err(refuse)? {
                Some((_, Link { destination: Destination::Game(game), .. })) => Some(game),
                _ if watch_link.is_some() => return Err(refuse(Refusal::LinkGone.into())),
                _ => None,
            };
        let (user, name) =
            session.as_ref().map_or((client, String::new()), |(_, link)| (link.user, link.name.clone()));
        if session.is_some() && !site.admit(user, 1) {
            return Err(ErrorResponse::too_fast(language));
        }
        let call = Call { language, arrival, ..Call::from_browser(user, name, Browser { watches }) };
        Ok(Self {
            site: Arc::clone(site),
            call,
            language,
            session,
            watch_link,
            request_id: client::request_id(head, user),
        })
    }
}

async fn look_up(
    site: &Site,
    client: UserId,
    secret: Option<Secret>,
    kind: LinkKind,
) -> Result<Option<(Secret, Link)>> {
    let Some(secret) = secret else { return Ok(None) };
    match site.runtime.link(client, secret.clone()).await {
        Ok(link) => Ok((link.kind == kind).then_some((secret, link))),
        Err(Failure::Refused(Refusal::LinkGone)) => Ok(None),
        Err(failure) => Err(failure),
    }
}

macro_rules! narrower_caller {
    ($name:ident, $qualifies:expr) => {
        impl FromRequestParts<Arc<Site>> for $name {
            type Rejection = ErrorResponse;

            async fn from_request_parts(head: &mut Parts, site: &Arc<Site>) -> Extracted<Self> {
                let visitor = Visitor::from_request_parts(head, site).await?;
                if $qualifies(&visitor) {
                    Ok(Self(visitor))
                } else {
                    Err(visitor.refuse(if site.is_local {
                        Refusal::NotSignedInLocally
                    } else {
                        Refusal::NotSignedIn
                    }))
                }
            }
        }

        impl Deref for $name {
            type Target = Visitor;

            fn deref(&self) -> &Visitor {
                &self.0
            }
        }

        impl DerefMut for $name {
            fn deref_mut(&mut self) -> &mut Visitor {
                &mut self.0
            }
        }
    };
}

narrower_caller!(Spectator, |visitor: &Visitor| !visitor.secrets().is_empty());
narrower_caller!(SignedIn, |visitor: &Visitor| visitor.session.is_some());

impl SignedIn {
    /// For a request that would do harm if it acted twice. The others are left without an id, and need no record.
    pub fn acting_once(mut self) -> Self {
        self.call.id = self.request_id;
        self
    }
}

impl Visitor {
    /// All that it has shown, and that may be revoked.
    pub fn secrets(&self) -> Vec<Secret> {
        self.session.iter().map(|(secret, _)| secret).chain(&self.watch_link).cloned().collect()
    }

    /// Answers with work that needs no database.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let user = self.call.user;
        let asker = if self.session.is_some() { Asker::SignedIn(user) } else { Asker::Visitor(user) };
        self.site.runtime.compute(asker, work).await.map(Json).map_err(|failure| self.refuse(failure))
    }

    pub fn refuse(&self, failure: impl Into<Failure>) -> ErrorResponse {
        ErrorResponse::of(self.call.language, failure)
    }

    /// Answers with what `work` makes of a use case's outcome.
    pub async fn ask<T: Send + 'static>(&self, work: impl UseCase<T>) -> Answer<T> {
        self.site.runtime.ask(&self.call, work).await.map(Json).map_err(|failure| self.refuse(failure))
    }

    /// Does some work again, if it turns out to need Discord's word on which channels the caller can see.
    pub async fn with_visibility<T, F: Future<Output = Result<T>>>(
        &self,
        work: impl Fn(Call) -> F,
    ) -> Extracted<T> {
        let mut call = self.call.clone();
        loop {
            let done = work(call.clone()).await;
            let Err(Failure::Needs(Need::Visibility(guild, _, channels))) = done else {
                return done.map_err(|failure| self.refuse(failure));
            };
            let visible = self.site.runtime.questions.ask(&call, guild, channels).await;
            call.visible.extend(visible.map_err(|failure| self.refuse(failure))?);
        }
    }

    /// As [`Visitor::ask`], for a job that takes a while.
    pub async fn run<T: Send + 'static>(&self, plan: impl UseCase<Job<T>>) -> Answer<T> {
        let Json(job) = self.ask(plan).await?;
        let runtime = &self.site.runtime;
        let admission = runtime.admit(&self.call, job.kind).map_err(|failure| self.refuse(failure))?;
        runtime.run(admission, job).await.map(Json).map_err(|failure| self.refuse(failure))
    }
}

/// Keeps any game from being lost on time while this request waits, even for its link to be looked up.
pub struct MayBeMove {
    _pending: PendingCommand,
}

impl FromRequestParts<Arc<Site>> for MayBeMove {
    type Rejection = Infallible;

    async fn from_request_parts(_: &mut Parts, site: &Arc<Site>) -> std::result::Result<Self, Infallible> {
        Ok(Self { _pending: site.runtime.hold_time_outs(Instant::now()) })
    }
}
