use std::time::Duration;

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::server::State;
use super::{BOT_ID, Discord, Effect, Route, Sent, TOKEN, Via, limits, person};

const FIRST_ANSWER: Duration = Duration::from_secs(3);

/// A status, Discord's error code, and the cause.
type Refusal = (u16, u32, String);

struct Call {
    route: Route,
    /// The ids in the path, in order.
    ids: Vec<u64>,
    is_edit: bool,
    body: Value,
    file: Option<(String, Vec<u8>)>,
}

pub async fn handle(Shared(discord): Shared<Discord>, request: Request) -> Response {
    let line = format!("{} {}", request.method(), request.uri().path());
    let token = request.headers().get("authorization").map(|value| value.to_str().unwrap().to_owned());
    let call = match read(request).await {
        Ok(call) => call,
        Err(Unread::CutOff) => return StatusCode::BAD_REQUEST.into_response(),
        Err(Unread::UnknownRoute) => {
            discord.state().violations.push(format!("unknown route {line}"));
            return StatusCode::NOT_FOUND.into_response();
        }
    };
    let effect = discord.update(|state| {
        *state.requests.entry(call.route).or_default() += 1;
        let fault = state.faults.iter_mut().find(|fault| fault.route == call.route && fault.times > 0)?;
        fault.times -= 1;
        Some(fault.effect)
    });
    match effect {
        Some(Effect::Refuse(status, code)) => return refuse((status, code, "a planted fault".into())),
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Effect::LoseAnswer | Effect::WithholdAnswer) | None => {}
    }
    let result = discord.update(|state| {
        let result = match (call.route, token) {
            (Route::Download, None) => Ok(state.files[&call.ids[0]].clone().into_response()),
            (Route::Download, Some(_)) => Err(invalid("the token went to an attachment's host".into())),
            (_, token) if token != Some(format!("Bot {TOKEN}")) => Err((401, 0, "401: Unauthorized".into())),
            _ => perform(state, &discord.url, call),
        };
        if let Err((_, 50_035 | 40_060, cause)) = &result {
            state.violations.push(format!("{line}: {cause}"));
        }
        result
    });
    match effect {
        Some(Effect::LoseAnswer) => StatusCode::BAD_GATEWAY.into_response(),
        Some(Effect::WithholdAnswer) => std::future::pending().await,
        _ => result.unwrap_or_else(refuse),
    }
}

fn refuse((status, code, message): Refusal) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": message, "retry_after": 0.1 })),
    )
        .into_response()
}

fn invalid(cause: String) -> Refusal {
    (400, 50_035, cause)
}

enum Unread {
    UnknownRoute,
    /// The bot was killed as it sent.
    CutOff,
}

async fn read(request: Request) -> Result<Call, Unread> {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let segments: Vec<_> = path.trim_start_matches("/api/v10").split('/').skip(1).collect();
    let route = match (method.as_str(), &segments[..]) {
        ("GET", ["gateway"]) => Route::Gateway,
        ("GET", ["gateway", "bot"]) => Route::GatewayBot,
        ("PUT", ["applications", .., "commands"]) => Route::Register,
        ("POST", ["interactions", _, _, "callback"]) => Route::Callback,
        ("POST", ["webhooks", _, _]) => Route::FollowUp,
        ("GET" | "PATCH", ["webhooks", _, _, "messages", "@original"]) => Route::Original,
        ("GET", ["webhooks", _, _, "messages", _]) => Route::ReadFollowUp,
        ("GET", ["channels", _]) => Route::ReadChannel,
        ("POST", ["channels", _, "messages"]) => Route::Post,
        ("POST", ["users", "@me", "channels"]) => Route::OpenDm,
        ("POST", ["channels", .., "threads"]) => Route::Thread,
        ("GET", ["attachments", _]) => Route::Download,
        _ => return Err(Unread::UnknownRoute),
    };
    let ids =
        segments.iter().filter_map(|segment| segment.trim_start_matches("token-").parse().ok()).collect();
    let mut call = Call { route, ids, is_edit: method == "PATCH", body: Value::Null, file: None };
    if request.headers().get("content-type").is_some_and(|kind| kind.as_bytes().starts_with(b"multipart")) {
        let mut form = Multipart::from_request(request, &()).await.or(Err(Unread::CutOff))?;
        while let Some(field) = form.next_field().await.or(Err(Unread::CutOff))? {
            let name = field.file_name().map(str::to_owned);
            let bytes = field.bytes().await.or(Err(Unread::CutOff))?;
            match name {
                Some(name) => call.file = Some((name, bytes.into())),
                None => call.body = serde_json::from_slice(&bytes).unwrap(),
            }
        }
    } else {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.or(Err(Unread::CutOff))?;
        call.body = serde_json::from_slice(&bytes).unwrap_or_default();
    }
    Ok(call)
}

fn perform(state: &mut State, url: &str, call: Call) -> Result<Response, Refusal> {
    let reply = match call.route {
        Route::Gateway | Route::GatewayBot => json!({
            "url": url.replace("http", "ws"), "shards": state.shards,
            "session_start_limit": {
                "total": 1000, "remaining": state.sessions_left, "max_concurrency": 1,
                "reset_after": state.sessions_renew_in.as_millis() as u64,
            },
        }),
        Route::Register => {
            limits::check_commands(&call.body).map_err(invalid)?;
            (state.commands, state.command_guild) =
                (call.body.as_array().unwrap().clone(), call.ids.get(1).copied());
            let registered = |command: &Value| {
                json!({ "id": "1", "type": 1, "application_id": BOT_ID.to_string(), "version": "1",
                        "name": command["name"], "description": command["description"] })
            };
            state.commands.iter().map(registered).collect()
        }
        Route::Callback => return callback(state, call).map(|()| StatusCode::NO_CONTENT.into_response()),
        Route::FollowUp | Route::Original => webhook(state, call)?,
        Route::ReadFollowUp => {
            let pending = state.interactions.get(&call.ids[1]);
            let found =
                pending.and_then(|pending| pending.follow_ups.iter().find(|sent| sent.id == call.ids[2]));
            let mut shown = found.ok_or((404, 10_008, "unknown message".into()))?.as_discord_shows_it();
            shown["interaction_metadata"] = json!({
                "id": call.ids[1].to_string(), "type": 3, "user": person::user(1),
                "authorizing_integration_owners": {}, "interacted_message_id": "1",
            });
            shown
        }
        Route::ReadChannel => {
            let is_new_there =
                |sent: &&Sent| sent.channel == call.ids[0] && !matches!(sent.via, Via::Update | Via::Edit);
            let newest = state.public.iter().flatten().rfind(is_new_there).map(|sent| sent.id.to_string());
            json!({ "id": call.ids[0].to_string(), "guild_id": "1", "type": 0, "name": "chess", "last_message_id": newest })
        }
        Route::Post => {
            let sent = message(state, Via::Post, call.ids[0], call.body, call.file)?;
            if sent.body["enforce_nonce"] != true || state.nonces.insert(sent.body["nonce"].to_string()) {
                publish(state, &sent);
                state.posts.push(sent.clone());
            }
            sent.as_discord_shows_it()
        }
        // A user's DM channel has the user's id.
        Route::OpenDm => {
            let id = &call.body["recipient_id"];
            json!({ "id": id, "type": 1, "recipients": [person::user(id.as_str().unwrap().parse().unwrap())] })
        }
        Route::Thread => {
            limits::check_thread(&call.body).map_err(invalid)?;
            let id = call.ids.get(1).copied().unwrap_or_else(|| state.next_id());
            if state.threads.insert(id, call.body.clone()).is_some() {
                return Err((400, 160_004, "a thread has already been created for this message".into()));
            }
            json!({ "id": id.to_string(), "guild_id": "1", "type": 11, "name": call.body["name"] })
        }
        Route::Download => unreachable!(),
    };
    Ok(Json(reply).into_response())
}

fn message(
    state: &mut State,
    via: Via,
    channel: u64,
    body: Value,
    file: Option<(String, Vec<u8>)>,
) -> Result<Sent, Refusal> {
    let sent = Sent { id: state.next_id(), via, channel, body, file };
    limits::check_message(&sent).map_err(invalid)?;
    Ok(sent)
}

fn publish(state: &mut State, sent: &Sent) {
    if let Some(public) = state.public.as_mut().filter(|_| !sent.is_private() && sent.via != Via::Choices) {
        public.push(sent.without_file());
    }
}

fn callback(state: &mut State, mut call: Call) -> Result<(), Refusal> {
    let pending = state.interactions.get(&call.ids[0]).ok_or((404, 10_062, "unknown interaction".into()))?;
    if pending.answer.is_some() {
        return Err((400, 40_060, "the interaction was answered twice".into()));
    }
    if pending.sent_at.elapsed() > FIRST_ANSWER {
        state.interactions.remove(&call.ids[0]);
        return Err((404, 10_062, "unknown interaction".into()));
    }
    let via = match (pending.kind, call.body["type"].as_u64()) {
        (2 | 3, Some(4)) => Via::Reply,
        (2 | 3, Some(5)) => Via::Deferral,
        (3, Some(7)) => Via::Update,
        (4, Some(8)) => Via::Choices,
        other => return Err(invalid(format!("the answer does not fit the interaction: {other:?}"))),
    };
    if via == Via::Update {
        call.body["data"]["flags"] = pending.flags.clone();
    }
    let sent = message(state, via, pending.channel, call.body["data"].take(), call.file)?;
    publish(state, &sent);
    let pending = state.interactions.get_mut(&call.ids[0]).unwrap();
    pending.answer = Some(sent.without_file());
    drop(pending.messages.send(sent));
    Ok(())
}

fn webhook(state: &mut State, mut call: Call) -> Result<Value, Refusal> {
    let unknown = || (404, 10_015, "unknown webhook".to_owned());
    let pending = state.interactions.get(&call.ids[1]).ok_or_else(unknown)?;
    let (answer, messages) = (pending.answer.clone().ok_or_else(unknown)?, pending.messages.clone());
    let via = match call.route {
        Route::FollowUp => Via::FollowUp,
        _ if call.is_edit => Via::Edit,
        _ => return Ok(answer.as_discord_shows_it()),
    };
    if via == Via::Edit {
        call.body["flags"] = answer.body["flags"].clone();
    }
    let sent = message(state, via, answer.channel, call.body, call.file)?;
    publish(state, &sent);
    if via == Via::FollowUp {
        state.interactions.get_mut(&call.ids[1]).unwrap().follow_ups.push(sent.without_file());
    }
    let shown = sent.as_discord_shows_it();
    drop(messages.send(sent));
    Ok(shown)
}
