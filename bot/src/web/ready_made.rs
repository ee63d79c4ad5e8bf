//! Keeps each of the page's files as it was sent, so that it is stripped and compressed once.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock};

use axum::body::{Bytes, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// A path and an encoding.
type Key = (String, &'static str);

static SENT: LazyLock<RwLock<HashMap<Key, (HeaderMap, Bytes)>>> = LazyLock::new(RwLock::default);

pub async fn remember(mut request: Request, next: Next) -> Response {
    let path = request.uri().path().to_owned();
    // A file has endless other spellings, each of which would be made and kept anew.
    if ["%", "//", "/./"].iter().any(|spelling| path.contains(spelling)) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let accepted = request.headers().get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let is_accepted =
        |name: &&str| accepted.is_some_and(|list| list.split(',').any(|one| one.trim() == *name));
    let encoding = ["br", "gzip"].into_iter().find(is_accepted).unwrap_or("identity");
    request.headers_mut().insert(header::ACCEPT_ENCODING, HeaderValue::from_static(encoding));

    let key = (path, encoding);
    let known = SENT.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned();
    let held = request.headers().get(header::IF_NONE_MATCH).cloned();
    let has_copy = |headers: &HeaderMap| held.is_some() && headers.get(header::ETAG) == held.as_ref();
    let is_get = request.method() == Method::GET;
    if let Some(sent) = known.filter(|(headers, _)| is_get && !has_copy(headers)) {
        return sent.into_response();
    }
    let response = next.run(request).await;
    if !is_get || response.status() != StatusCode::OK {
        return response;
    }
    let (head, body) = response.into_parts();
    let Ok(bytes) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    SENT.write().unwrap_or_else(PoisonError::into_inner).insert(key, (head.headers.clone(), bytes.clone()));
    (head, bytes).into_response()
}
