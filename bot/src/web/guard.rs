//! What every request passes first: the checks on where it comes from, and the limits.

use std::sync::Arc;
use std::time::Duration;

use axum::body::HttpBody;
use axum::body::{Body, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::sync::SemaphorePermit;

use super::client;
use super::error::ErrorResponse;
use crate::service::Refusal;

use super::site::Site;

pub const MAX_BODY: usize = 64 << 10;
/// A body up to this size, as a move's is, is taken even when others have used up the room for bodies.
const SMALL_BODY: usize = 2 << 10;
const BODY_PATIENCE: Duration = Duration::from_secs(10);
/// So many bytes of a body count as one request more, as reading moves is what takes time.
const BYTES_A_REQUEST: usize = 512;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = match admit(&site, request).await {
        Ok((request, _room)) => next.run(request).await,
        Err(problem) => problem.into_response(),
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .entry(HeaderName::from_static(name))
            .or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The request keeps its room among the bodies until it is answered.
async fn admit(site: &Site, request: Request) -> Result<(Request, SemaphorePermit<'_>), ErrorResponse> {
    let (mut head, body) = request.into_parts();
    let language = client::language(&head.headers);
    if !is_own(site, &head.headers) {
        return Err(ErrorResponse::new(StatusCode::FORBIDDEN, t!(language, "foreign-request")));
    }
    let client = client::identify(&head.headers, head.extensions.get().copied());
    if !site.admit(client.0, 1) {
        return Err(ErrorResponse::too_fast(language));
    }
    let length = body.size_hint().upper().map_or(MAX_BODY, |declared| declared.min(MAX_BODY as u64) as usize);
    let room = site.room_for_bodies.try_acquire_many(if length <= SMALL_BODY { 0 } else { length as u32 });
    let room = room.map_err(|_| ErrorResponse::of(language, Refusal::Busy))?;
    let bytes = match tokio::time::timeout(BODY_PATIENCE, to_bytes(body, MAX_BODY)).await {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => {
            return Err(ErrorResponse::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                t!(language, "body-too-large", limit = MAX_BODY >> 10),
            ));
        }
        Err(_) => return Err(ErrorResponse::new(StatusCode::REQUEST_TIMEOUT, t!(language, "body-too-slow"))),
    };
    if bytes.len() >= BYTES_A_REQUEST && !site.admit(client.0, bytes.len() / BYTES_A_REQUEST) {
        return Err(ErrorResponse::too_fast(language));
    }
    head.extensions.insert(client);
    Ok((Request::from_parts(head, Body::from(bytes)), room))
}

/// Another site can make a browser send a request here, or give its own name this address. Neither gets through.
fn is_own(site: &Site, headers: &HeaderMap) -> bool {
    let is_among = |value: &HeaderValue, own: &[String]| {
        own.iter().any(|own| value.as_bytes().eq_ignore_ascii_case(own.as_bytes()))
    };
    let is_foreign_fetch = headers.get("sec-fetch-site").is_some_and(|from| from != "same-origin")
        && headers.get("sec-fetch-dest").is_some_and(|kind| kind != "document");
    headers.get(header::HOST).is_some_and(|host| is_among(host, &site.hosts))
        && headers.get(header::ORIGIN).is_none_or(|origin| is_among(origin, &site.origins))
        && !is_foreign_fetch
}
