//! Who a request is from.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use sovereign_data::{GameId, Grant, Language, Link, Match, Timestamp, UserId, Venue};

use super::error::ErrorResponse;
use super::guard::Client;
use super::site::Site;
use crate::runtime::{Boards, Visit};
use crate::service::{self, Call, Refusal, Secret, Service};
use crate::view::words;
use crate::{app, text};

/// Anyone at all.
#[derive(Clone)]
pub struct Visitor {
    pub site: Arc<Site>,
    pub language: Language,
    id: UserId,
}

/// The holder of a link that works.
#[derive(Clone)]
pub struct SignedIn {
    pub visitor: Visitor,
    pub link: Link,
    /// The local board's user has none.
    pub secret: Option<Secret>,
    arrival: Instant,
}

/// The one that the page has chosen.
pub fn language(headers: &HeaderMap) -> Option<Language> {
    Some(text::language_of(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?.split([',', ';']).next()?))
}

impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = ErrorResponse;

    async fn from_request_parts(head: &mut Parts, site: &Arc<Site>) -> Result<Self, ErrorResponse> {
        let id = head.extensions.get::<Client>().map_or(UserId(0), |stranger| stranger.0);
        Ok(Self { site: Arc::clone(site), language: language(&head.headers).unwrap_or_default(), id })
    }
}

impl FromRequestParts<Arc<Site>> for SignedIn {
    type Rejection = ErrorResponse;

    async fn from_request_parts(head: &mut Parts, site: &Arc<Site>) -> Result<Self, ErrorResponse> {
        let (arrival, visitor) = (Instant::now(), Visitor::from_request_parts(head, site).await?);
        let language = visitor.language;
        if site.is_local {
            let link = Link::new(
                app::HOST,
                words::numbered_player(language, app::HOST),
                language,
                Grant::Study(None),
            );
            return Ok(Self { visitor, link, secret: None, arrival });
        }
        let bearer = head
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let secret = Secret(bearer.ok_or_else(|| visitor.refuse(Refusal::LinkGone))?.to_owned());
        let own = secret.clone();
        let link = visitor.browse(move |service, now| service.link(&own, now)).await?;
        if !site.admit(link.user, 1) {
            return Err(ErrorResponse::too_fast(language));
        }
        Ok(Self { visitor: Visitor { id: link.user, ..visitor }, link, secret: Some(secret), arrival })
    }
}

impl Visitor {
    pub fn refuse(&self, failure: impl Into<service::Failure>) -> ErrorResponse {
        ErrorResponse::of(self.language, failure)
    }

    pub async fn browse<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Service, Timestamp) -> service::Result<T> + Send + 'static,
    ) -> Result<T, ErrorResponse> {
        self.site.runtime.browse(self.id, work).await.map_err(|failure| self.refuse(failure))
    }
}

impl SignedIn {
    /// About no game. One that it starts gets a place of its own.
    pub fn visit(&self) -> Visit {
        self.visit_with(Call::from_browser(
            &self.link,
            Venue::in_browser(fastrand::u64(..)),
            Timestamp::now(),
        ))
    }

    /// The same, if the link is to the holder's own analysis and lessons.
    pub fn own_visit(&self) -> Result<Visit, ErrorResponse> {
        matches!(self.link.grant, Grant::Study(_))
            .then(|| self.visit())
            .ok_or_else(|| self.visitor.refuse(Refusal::OutsideLink))
    }

    pub async fn visit_to(&self, id: GameId) -> Result<(Visit, Match), ErrorResponse> {
        let link = self.link.clone();
        let (call, game) =
            self.visitor.browse(move |service, now| service.call_about(&link, id, now)).await?;
        Ok((self.visit_with(call), game))
    }

    fn visit_with(&self, call: Call) -> Visit {
        Visit {
            call: Call { language: self.visitor.language, ..call },
            arrival: self.arrival,
            boards: Boards::Undrawn,
        }
    }

    /// Changes something, in the first class of work.
    pub async fn serve<T: Send + 'static>(
        &self,
        visit: &Visit,
        work: impl FnOnce(&Service, &Call) -> service::Result<T> + Send + 'static,
    ) -> Result<T, ErrorResponse> {
        self.visitor.site.runtime.serve(visit, work).await.map_err(|failure| self.visitor.refuse(failure))
    }

    pub async fn study(
        &self,
        visit: &Visit,
        study: app::Study,
    ) -> Result<crate::view::Message, ErrorResponse> {
        let runtime = &self.visitor.site.runtime;
        let studied = async { runtime.study(visit, runtime.admit(visit, study).await?).await };
        studied.await.map_err(|failure| self.visitor.refuse(failure))
    }
}
