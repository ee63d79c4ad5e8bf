use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;
use sovereign_data::{Language, Timestamp};

use crate::service::{Failure, Refusal};
use crate::view;

/// Why a request was not carried out, in words for the page to show.
pub struct ErrorResponse {
    status: StatusCode,
    pub text: String,
}

impl ErrorResponse {
    pub fn new(status: StatusCode, text: String) -> Self {
        Self { status, text }
    }

    pub fn too_fast(language: Language) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, t!(language, "too-fast"))
    }

    pub fn of(language: Language, failure: impl Into<Failure>) -> Self {
        let failure = failure.into();
        let status = match &failure {
            Failure::Refused(Refusal::LinkGone) => StatusCode::UNAUTHORIZED,
            Failure::Refused(Refusal::OutsideLink | Refusal::NotPlaying | Refusal::LivePosition) => {
                StatusCode::FORBIDDEN
            }
            Failure::Refused(Refusal::Stale(_)) => StatusCode::CONFLICT,
            Failure::Refused(Refusal::TooOften(_) | Refusal::Busy) => StatusCode::TOO_MANY_REQUESTS,
            Failure::Refused(Refusal::Stopping) => StatusCode::SERVICE_UNAVAILABLE,
            Failure::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Failure::Fault(fault) => {
                tracing::error!(%fault, "a request of the board's failed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        let text = match failure {
            Failure::Refused(Refusal::NotYourTurn(_)) => t!(language, "web-not-your-turn"),
            Failure::Refused(Refusal::NotPlaying) => t!(language, "web-watching"),
            _ => view::failure(language, &failure).text.plain(language, Timestamp::now(), |_| String::new()),
        };
        Self::new(status, text)
    }
}

impl IntoResponse for ErrorResponse {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.text }))).into_response()
    }
}
