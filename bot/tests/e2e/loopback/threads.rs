//! Opening and archiving threads, within the cap and the waits that Discord has for them.

use std::time::Instant;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::limits;
use super::rest::{Call, Refusal, invalid};
use super::server::{Route, State};

pub fn handle(state: &mut State, call: Call) -> Result<Response, Refusal> {
    let reply = match call.route {
        Route::EditThread if !state.threads.contains_key(&call.ids[0]) => {
            return Err(invalid("the bot has not opened this thread".into()));
        }
        Route::EditThread => {
            state.archived_threads.extend((call.body["archived"] == true).then_some(call.ids[0]));
            json!({ "id": call.ids[0].to_string(), "guild_id": "1", "type": 11, "name": "archived" })
        }
        Route::Thread
            if let Some((until, was_told)) = state.thread_wait
                && until > Instant::now() =>
        {
            state
                .violations
                .extend(was_told.then(|| "the bot did not wait as long as it was asked to".to_owned()));
            state.thread_wait = Some((until, true));
            let body = json!({ "message": "You are being rate limited.", "retry_after": (until - Instant::now()).as_secs_f64() });
            return Ok((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response());
        }
        Route::Thread
            if state.threads.len() - state.archived_threads.len() >= state.thread_cap.unwrap_or(1_000) =>
        {
            return Err((400, 160_006, "Maximum number of active threads reached".into()));
        }
        _ => {
            limits::check_thread(&call.body).map_err(invalid)?;
            let id = call.ids.get(1).copied().unwrap_or_else(|| state.next_id());
            if state.threads.insert(id, call.body.clone()).is_some() {
                return Err((400, 160_004, "a thread has already been created for this message".into()));
            }
            json!({ "id": id.to_string(), "guild_id": "1", "type": 11, "name": call.body["name"] })
        }
    };
    Ok(Json(reply).into_response())
}
