use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::messages::{callback, message, post, publish, shrink, webhook};
use super::server::State;
use super::{BOT_ID, Discord, Effect, Route, Sent, TOKEN, Via, application, layout, limits, person, threads};

/// A status, Discord's error code, and the cause. A cause of `field a.b` is given in `errors`.
pub type Refusal = (u16, u32, String);

pub struct Call {
    pub route: Route,
    pub wants_response: bool,
    /// The ids in the path, in order.
    pub ids: Vec<u64>,
    pub body: Value,
    pub file: Option<(String, Vec<u8>)>,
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
    let upload_time = discord.state().upload_time;
    if call.file.is_some() && !upload_time.is_zero() {
        tokio::time::sleep(upload_time).await;
    }
    match effect {
        Some(Effect::Refuse(400, 50_035)) => return refuse((400, 50_035, "field 3.description".into())),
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
        if let Err((_, 50_035 | 40_060, cause)) = &result
            && !cause.starts_with("field ")
        {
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
    let mut body = json!({ "code": code, "message": message, "retry_after": 0.1 });
    if let Some(path) = message.strip_prefix("field ") {
        let fault =
            json!({ "_errors": [{ "code": "BASE_TYPE_CHOICES", "message": "This value is not allowed." }] });
        body["errors"] = path.rsplit('.').fold(fault, |inner, name| json!({ name: inner }));
        body["message"] = "Invalid Form Body".into();
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

pub fn invalid(cause: String) -> Refusal {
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
        ("GET", ["oauth2", "applications", "@me"]) => Route::Application,
        ("GET", ["applications", .., "commands"]) => Route::ReadCommands,
        ("GET", ["webhooks", _, _, "messages", "@original"]) => Route::Original,
        ("PATCH", ["webhooks", _, _, "messages", "@original"]) => Route::EditOriginal,
        ("DELETE", ["webhooks", _, _, "messages", "@original"]) => Route::DeleteOriginal,
        ("DELETE", ["webhooks", _, _, "messages", _]) => Route::DeleteFollowUp,
        ("DELETE", ["channels", _, "messages", _]) => Route::DeletePost,
        ("PATCH", ["channels", _, "messages", _]) => Route::EditPost,
        ("GET", ["channels", _, "thread-members", _]) => Route::ThreadMember,
        ("GET", ["webhooks", _, _, "messages", _]) => Route::ReadFollowUp,
        ("PATCH", ["webhooks", _, _, "messages", _]) => Route::EditFollowUp,
        ("PATCH", ["channels", _]) => Route::EditThread,
        ("GET", ["channels", _]) => Route::ReadChannel,
        ("POST", ["channels", _, "messages"]) => Route::Post,
        ("POST", ["users", "@me", "channels"]) => Route::OpenDm,
        ("POST", ["channels", .., "threads"]) => Route::Thread,
        ("GET", ["guilds", _, "members", _]) => Route::Member,
        ("GET", ["guilds", _, "roles"]) => Route::Roles,
        ("GET", ["guilds", _, "channels"]) => Route::Channels,
        ("GET", ["guilds", _, "threads", "active"]) => Route::ActiveThreads,
        ("GET", ["attachments", _]) => Route::Download,
        _ => return Err(Unread::UnknownRoute),
    };
    let ids =
        segments.iter().filter_map(|segment| segment.trim_start_matches("token-").parse().ok()).collect();
    let wants_response = request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    let mut call = Call { route, wants_response, ids, body: Value::Null, file: None };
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

/// Discord's description of its API allows this null, which serenity cannot read. Any answer may name such a user.
fn add_decorated_user(reply: &mut Value) {
    let mut user = person::user(1);
    user["avatar_decoration_data"] = json!({ "asset": "a_fed43ab12698df65902ba06727e20c0e", "sku_id": null });
    if reply["mentions"].is_array() {
        reply["mentions"] = json!([user]);
    } else if reply["user"].is_object() {
        reply["user"]["avatar_decoration_data"] = user["avatar_decoration_data"].take();
    }
}

fn perform(state: &mut State, url: &str, call: Call) -> Result<Response, Refusal> {
    let mut reply = match call.route {
        Route::Gateway | Route::GatewayBot => json!({
            "url": url.replace("http", "ws"), "shards": state.shards,
            "session_start_limit": {
                "total": 1000, "remaining": state.sessions_left, "max_concurrency": 1,
                "reset_after": state.sessions_renew_in.as_millis() as u64,
            },
        }),
        Route::Application => state.application.clone(),
        Route::Register => application::register(state, &call)?,
        Route::ReadCommands => application::registered(state, call.ids.get(1).copied()),
        Route::DeleteOriginal => return webhook(state, call).map(|_| StatusCode::NO_CONTENT.into_response()),
        Route::DeleteFollowUp | Route::DeletePost => {
            state.deleted.insert(*call.ids.last().unwrap());
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        Route::EditPost if state.deleted.contains(&call.ids[1]) => {
            return Err((404, 10_008, "unknown message".into()));
        }
        Route::EditFollowUp if call.file.is_some() => {
            let channel = state.interactions[&call.ids[1]].channel;
            let edit = Sent { id: call.ids[2], ..message(state, Via::Edit, channel, call.body, call.file)? };
            publish(state, &edit);
            state.posts.push(edit.clone());
            edit.as_discord_shows_it()
        }
        Route::EditPost if call.file.is_some() || call.body["components"] != json!([]) => {
            let edit =
                Sent { id: call.ids[1], ..message(state, Via::Edit, call.ids[0], call.body, call.file)? };
            publish(state, &edit);
            state.posts.push(edit.clone());
            edit.as_discord_shows_it()
        }
        Route::EditPost => {
            let edited =
                Sent { id: call.ids[1], via: Via::Post, channel: call.ids[0], body: json!({}), file: None };
            shrink(state, &edited, &call)?
        }
        Route::ThreadMember if state.joined_threads.contains(&call.ids[0]) => {
            json!({ "id": call.ids[0].to_string(), "user_id": BOT_ID.to_string(), "join_timestamp": "2026-01-01T00:00:00Z", "flags": 0 })
        }
        Route::ThreadMember => return Err((403, 50_001, "Missing Access".into())),
        Route::Callback if call.wants_response => {
            json!({ "interaction": { "response_message_id": callback(state, call)?.to_string() } })
        }
        Route::Callback => return callback(state, call).map(|_| StatusCode::NO_CONTENT.into_response()),
        Route::FollowUp | Route::Original | Route::EditOriginal | Route::EditFollowUp => {
            webhook(state, call)?
        }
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
        Route::Post if state.failing_channels.contains(&call.ids[0]) => {
            return Err((500, 0, "this channel always fails".into()));
        }
        Route::Post | Route::ReadChannel if state.deleted_channels.contains(&call.ids[0]) => {
            return Err((404, 10_003, "unknown channel".into()));
        }
        Route::ReadChannel if let Some(listed) = layout::channel(state, call.ids[0]) => listed,
        Route::ReadChannel => {
            let is_new_there = |sent: &&Sent| {
                sent.channel == call.ids[0] && !matches!(sent.via, Via::Update | Via::Hold | Via::Edit)
            };
            let newest = state.public.iter().flatten().rfind(is_new_there).map(|sent| sent.id.to_string());
            json!({ "id": call.ids[0].to_string(), "guild_id": "1", "type": 0, "name": "chess", "last_message_id": newest })
        }

        Route::Post => {
            state.archived_threads.remove(&call.ids[0]);
            post(state, call)?.as_discord_shows_it()
        }
        Route::Member if state.outsiders.contains(&call.ids[1]) => {
            return Err((404, 10_007, "unknown member".into()));
        }
        Route::Member => {
            let roles = Vec::from_iter(state.member_roles.get(&call.ids[1]).map(u64::to_string));
            json!({ "user": person::user(call.ids[1]), "roles": roles, "deaf": false, "mute": false, "flags": 0 })
        }
        Route::Roles | Route::Channels | Route::ActiveThreads => layout::list(state, call.route),
        // A user's DM channel has the user's id.
        Route::OpenDm => {
            let id = &call.body["recipient_id"];
            json!({ "id": id, "type": 1, "recipients": [person::user(id.as_str().unwrap().parse().unwrap())] })
        }
        Route::Thread | Route::EditThread => return threads::handle(state, call),
        Route::Download => unreachable!(),
    };
    add_decorated_user(&mut reply);
    Ok(Json(reply).into_response())
}
