//! Who a request is from: anyone, or someone whose link works.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use sovereign_data::{Grant, InteractionId, Language, Link, LinkKind, Timestamp, UserId};

use super::client::{self, Client};
use super::cookie;
use super::error::ErrorResponse;
use super::site::Site;
use crate::app::{self, Job};
use crate::runtime::Asker;
use crate::service::{Call, Failure, PendingCommand, Refusal, Result, Secret, Service};
use crate::view::words;

pub type Answer<T> = std::result::Result<Json<T>, ErrorResponse>;

/// Anyone at all. One who has a link is served ahead of those who have none.
pub struct Visitor {
    site: Arc<Site>,
    pub language: Language,
    asker: Asker,
}

/// Someone whose link works.
pub struct SignedIn {
    pub site: Arc<Site>,
    pub call: Call,
    /// The user's language in Discord, when the link was made.
    pub links_language: Language,
    /// The link's secret. The local board's user has none.
    pub secret: Option<Secret>,
    /// The secret in the browser's cookie, if that signs this user in.
    pub cookie: Option<Secret>,
    pub may_sign_in: bool,
    request_id: Option<InteractionId>,
}

fn client_id(head: &Parts) -> UserId {
    head.extensions.get::<Client>().map_or(UserId(0), |client| client.0)
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = ErrorResponse;

    async fn from_request_parts(
        head: &mut Parts,
        site: &Arc<Site>,
    ) -> std::result::Result<Self, ErrorResponse> {
        let asker = match SignedIn::from_request_parts(head, site).await {
            Ok(signed_in) => Asker::SignedIn(signed_in.call.user),
            Err(_) => Asker::Visitor(client_id(head)),
        };
        Ok(Self { site: Arc::clone(site), language: client::language(&head.headers), asker })
    }
}

impl FromRequestParts<Arc<Site>> for SignedIn {
    type Rejection = ErrorResponse;

    async fn from_request_parts(
        head: &mut Parts,
        site: &Arc<Site>,
    ) -> std::result::Result<Self, ErrorResponse> {
        let arrival = Instant::now();
        let language = client::language(&head.headers);
        let signed_in = |link: &Link, secret, cookie| Self {
            site: Arc::clone(site),
            call: Call::from_browser(link, language, arrival),
            links_language: link.language,
            secret,
            cookie,
            may_sign_in: link.signs_in_until.is_some_and(|until| until > Timestamp::now()),
            request_id: client::request_id(head, link.user),
        };
        if site.is_local {
            let name = words::numbered_player(language, app::HOST);
            return Ok(signed_in(&Link::new(app::HOST, name, language, Grant::Study(None)), None, None));
        }
        let refuse = |failure| ErrorResponse::of(language, failure);
        let bearer = head
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let by_link = look_up(site, head, bearer.map(|secret| Secret(secret.to_owned())), false)
            .await
            .map_err(refuse)?;
        let by_cookie = look_up(site, head, cookie::read(&head.headers), true).await.map_err(refuse)?;
        let (secret, mut link) =
            by_link.or(by_cookie.clone()).ok_or_else(|| refuse(Refusal::LinkGone.into()))?;
        // Someone else's link acts as them, whoever is signed in.
        let cookie = by_cookie.filter(|(_, own)| own.user == link.user).map(|(cookie, _)| cookie);
        if cookie.is_some() {
            link.kind = LinkKind::Cookie;
        } else if link.kind == LinkKind::Shared {
            link.user = client_id(head);
            link.name.clear();
        }
        if !site.admit(link.user, 1) {
            return Err(ErrorResponse::too_fast(language));
        }
        Ok(signed_in(&link, Some(secret), cookie))
    }
}

/// Returns `None` if there is no such link, or if it has not come the way that its kind must.
async fn look_up(
    site: &Site,
    head: &Parts,
    secret: Option<Secret>,
    is_cookie: bool,
) -> Result<Option<(Secret, Link)>> {
    let Some(secret) = secret else { return Ok(None) };
    match site.runtime.link(client_id(head), secret.clone()).await {
        Ok(link) => Ok(((link.kind == LinkKind::Cookie) == is_cookie).then_some((secret, link))),
        Err(Failure::Refused(Refusal::LinkGone)) => Ok(None),
        Err(failure) => Err(failure),
    }
}

impl Visitor {
    /// Answers with work that needs no database.
    pub async fn compute<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        let computed = self.site.runtime.compute(self.asker, work).await;
        computed.map(Json).map_err(|failure| ErrorResponse::of(self.language, failure))
    }
}

impl SignedIn {
    /// For a request that would do harm if it acted twice. The others are left without an id, and need no record.
    pub fn acting_once(mut self) -> Self {
        self.call.id = self.request_id;
        self
    }

    pub fn refuse(&self, failure: impl Into<Failure>) -> ErrorResponse {
        ErrorResponse::of(self.call.language, failure)
    }

    /// Refuses a link to one game, which does not open its user's lessons, puzzles and new games.
    pub fn require_home(&self) -> std::result::Result<(), ErrorResponse> {
        if self.call.is_signed_in() || matches!(self.call.grant, Some(Grant::Study(_))) {
            Ok(())
        } else {
            Err(self.refuse(Refusal::OutsideLink))
        }
    }

    /// Refuses any but a signed-in browser.
    pub fn require_sign_in(&self) -> std::result::Result<(), ErrorResponse> {
        if self.call.is_signed_in() { Ok(()) } else { Err(self.refuse(Refusal::OutsideLink)) }
    }

    /// Refuses a link that was shared for watching, whose holder is nobody that we know.
    pub fn require_own_link(&self) -> std::result::Result<(), ErrorResponse> {
        if self.call.link_kind == LinkKind::Shared { Err(self.refuse(Refusal::OutsideLink)) } else { Ok(()) }
    }

    /// Answers with what `work` makes of a use case's outcome.
    pub async fn ask<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, &Call) -> Result<T> + Send + 'static,
    ) -> Answer<T> {
        self.site.runtime.ask(&self.call, work).await.map(Json).map_err(|failure| self.refuse(failure))
    }

    /// As [`SignedIn::ask`], for a job that takes a while.
    pub async fn run<T: Send + 'static>(
        &self,
        plan: impl FnOnce(&Service, &Call) -> Result<Job<T>> + Send + 'static,
    ) -> Answer<T> {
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
