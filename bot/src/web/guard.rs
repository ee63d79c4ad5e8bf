//! What every request passes first: the checks on where it comes from, and the limits.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::sync::SemaphorePermit;

use super::error::ErrorResponse;
use super::{client, files};
use crate::service::Refusal;

use super::site::Site;

const MAX_BODY: usize = 64 << 10;
/// For a record's file, or a whole analysis.
pub const MAX_FILE: usize = 2 << 20;
/// A body up to this size, as a move's is, is taken even when others have used up the room for bodies.
const SMALL_BODY: usize = 2 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(10);
/// So many bytes of a body count as one request more, as reading moves is what takes time.
const BYTES_A_REQUEST: usize = 512;
/// Less than a burst, so that the page can show a large file once it has been read.
const DEAREST_BODY: usize = 300;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const FOR_ALL: [(&str, &str); 2] = [("x-content-type-options", "nosniff"), ("cache-control", "no-store")];
/// These mean nothing on a script, of which the page has dozens.
const FOR_ALL_BUT_SCRIPTS: [(&str, &str); 4] = [
    ("content-security-policy", POLICY),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
];

/// Refuses a request from another site, and adds the headers that keep the page to itself.
pub async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let language = client::language(request.headers());
    let mut response = if site.address.is_target_of(request.headers()) {
        next.run(request).await
    } else {
        ErrorResponse::new(StatusCode::FORBIDDEN, t!(language, "foreign-request")).into_response()
    };
    let headers = response.headers_mut();
    let is_script =
        headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/javascript"));
    for (name, value) in FOR_ALL.iter().chain(if is_script { &[][..] } else { &FOR_ALL_BUT_SCRIPTS }) {
        headers.entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Holds a request to the limits. Its answer names the page's version, so that a page from before an upgrade loads anew.
pub async fn limit(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    match admit(&site, request).await {
        Ok((request, _room)) => {
            ([("x-page-version", files::VERSION.as_str())], next.run(request).await).into_response()
        }
        Err(problem) => problem.into_response(),
    }
}

/// The request keeps its room among the bodies until it is answered.
async fn admit(site: &Site, request: Request) -> Result<(Request, SemaphorePermit<'_>), ErrorResponse> {
    let (mut head, body) = request.into_parts();
    let language = client::language(&head.headers);

    let client = client::identify(&head.headers, head.extensions.get().copied());
    let declared = body.size_hint().upper();
    let limit = if declared.is_some() && head.uri.path().contains("/api/stud") { MAX_FILE } else { MAX_BODY };
    let length = declared.map_or(limit, |declared| declared.min(limit as u64) as usize);
    let cost = |length: usize| (length / BYTES_A_REQUEST).min(DEAREST_BODY);
    // A file is paid for before it comes, so that one address cannot take all the room by sending slowly.
    let paid = if length > MAX_BODY { cost(length) } else { 0 };
    if !site.admit(client.0, 1 + paid) {
        return Err(ErrorResponse::too_fast(language));
    }
    let room = site.room_for_bodies.try_acquire_many(if length <= SMALL_BODY { 0 } else { length as u32 });
    let room = room.map_err(|_| ErrorResponse::of(language, Refusal::Busy))?;
    let too_slow = || ErrorResponse::new(StatusCode::REQUEST_TIMEOUT, t!(language, "body-too-slow"));
    let bytes = tokio::select! {
        // A body that is there already takes no place among the awaited.
        biased;
        bytes = to_bytes(body, limit) => bytes.map_err(|_| {
            ErrorResponse::new(StatusCode::PAYLOAD_TOO_LARGE, t!(language, "body-too-large", limit = limit >> 10))
        })?,
        () = tokio::time::sleep(BODY_PATIENCE) => return Err(too_slow()),
        () = site.body_is_overtaken(), if length <= MAX_BODY => return Err(too_slow()),
    };
    if cost(bytes.len()) > paid && !site.admit(client.0, cost(bytes.len()) - paid) {
        return Err(ErrorResponse::too_fast(language));
    }
    head.extensions.insert(client);
    Ok((Request::from_parts(head, Body::from(bytes)), room))
}
