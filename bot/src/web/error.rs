use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use sovereign_data::Language;

use super::json::note::PlainText;
use crate::service::{Failure, Refusal};
use crate::view;

/// Why a request was not carried out, in words for the page to show.
#[derive(Serialize)]
pub struct ErrorResponse {
    #[serde(skip)]
    status: StatusCode,
    error: String,
}

impl ErrorResponse {
    pub fn new(status: StatusCode, error: String) -> Self {
        Self { status, error }
    }

    pub fn too_fast(language: Language) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, t!(language, "too-fast"))
    }

    pub fn of(language: Language, failure: impl Into<Failure>) -> Self {
        let failure = failure.into();
        let status = match &failure {
            Failure::Refused(
                Refusal::LinkGone | Refusal::LinkSpent | Refusal::NotSignedIn | Refusal::NotSignedInLocally,
            ) => StatusCode::UNAUTHORIZED,
            Failure::Refused(
                Refusal::OutsideLink | Refusal::NotPlaying | Refusal::LivePosition | Refusal::WatchedPosition,
            ) => StatusCode::FORBIDDEN,
            Failure::Refused(Refusal::Stale(_)) => StatusCode::CONFLICT,
            Failure::Refused(Refusal::TooOften(_) | Refusal::Busy) => StatusCode::TOO_MANY_REQUESTS,
            Failure::Refused(Refusal::Stopping) => StatusCode::SERVICE_UNAVAILABLE,
            Failure::Refused(_) | Failure::Needs(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Failure::Fault(fault) => {
                tracing::error!(%fault, "a request of the board's failed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        let text = match failure {
            Failure::Refused(Refusal::NotYourTurn(_)) => t!(language, "web-not-your-turn"),
            Failure::Refused(Refusal::NotPlaying) => t!(language, "web-watching"),
            _ => PlainText::new(language).say(view::failure_text(language, &failure)),
        };
        Self::new(status, text)
    }
}

impl IntoResponse for ErrorResponse {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
