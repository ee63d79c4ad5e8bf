use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::person::user;
use super::{BOT_ID, Discord, TOKEN};

pub type Session = mpsc::UnboundedSender<Order>;

pub enum Order {
    Dispatch(&'static str, Value),
    Raw(Value),
    /// With a close code, or by just dropping the socket.
    Close(Option<u16>),
    CloseWithNoCode,
}

pub async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let is_refused = discord.update(|state| {
        state.user_agent = headers.get("user-agent").map(|name| name.to_str().unwrap().to_owned());
        let left = state.refuses_connections;
        state.refuses_connections = left.saturating_sub(1);
        left > 0
    });
    if is_refused {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let stalls = discord
        .update(|state| state.stalls_handshakes.checked_sub(1).map(|left| state.stalls_handshakes = left));
    if stalls.is_some() {
        std::future::pending::<()>().await;
    }
    let is_for_resumes = uri.path().starts_with("/resume");
    upgrade.on_upgrade(move |socket| async move { drop(serve(discord, socket, is_for_resumes).await) })
}

async fn serve(discord: Discord, mut socket: WebSocket, is_for_resumes: bool) -> Result<(), axum::Error> {
    let text = |payload: Value| Message::Text(payload.to_string().into());
    let (session, mut orders) = mpsc::unbounded_channel();
    let mut sequence = 0;
    let interval = discord.state().heartbeat_interval;
    let mut has_confirmed_an_event = false;
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": interval.as_millis() } }))).await?;
    loop {
        tokio::select! {
            received = socket.recv() => {
                if let Some(Ok(Message::Close(Some(close)))) = &received {
                    discord.update(|state| state.closes.push(close.code));
                }
                let Some(Ok(Message::Text(frame))) = received else { return Ok(()) };
                let frame: Value = serde_json::from_str(&frame).unwrap();
                match frame["op"].as_u64() {
                    Some(1) => {
                        // The first events may still be on their way when a heartbeat is sent.
                        let is_right = frame["d"].as_u64().map_or(!has_confirmed_an_event, |last| last <= sequence);
                        has_confirmed_an_event |= !frame["d"].is_null();
                        let is_answered = discord.update(|state| {
                            state.violations.extend((!is_right).then(|| format!("a heartbeat with {}", frame["d"])));
                            state.heartbeats.push(frame["d"].as_u64());
                            !state.ignores_heartbeats
                        });
                        if is_answered {
                            socket.send(text(json!({ "op": 11 }))).await?;
                        }
                    }
                    Some(2) => identify(&discord, &frame["d"], &session),
                    Some(6) => {
                        discord.state().violations.extend((!is_for_resumes).then(|| "a resume at the first address".into()));
                        sequence = frame["d"]["seq"].as_u64().unwrap();
                        resume(&discord, &frame["d"], &session);
                    }
                    _ => {}
                }
            }
            Some(order) = orders.recv() => match order {
                Order::Dispatch(name, data) => {
                    sequence += 1;
                    socket.send(text(json!({ "op": 0, "s": sequence, "t": name, "d": data }))).await?;
                }
                Order::Raw(frame) => socket.send(text(frame)).await?,
                Order::Close(Some(code)) => socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?,
                Order::Close(None) => return Ok(()),
                Order::CloseWithNoCode => socket.send(Message::Close(None)).await?,
            }
        }
    }
}

fn identify(discord: &Discord, data: &Value, session: &Session) {
    discord.update(|state| {
        state.identifies += 1;
        if data["intents"] != 0 || data["shard"][1] != state.shards {
            state.violations.push(format!("identified with intents {} as shard {}", data["intents"], data["shard"]));
        }
        let is_known = data["token"].as_str().unwrap().trim_start_matches("Bot ") == TOKEN;
        if let Some(code) = state.refuses_identify.or((!is_known).then_some(4004)) {
            return drop(session.send(Order::Close(Some(code))));
        }
        let shard = data["shard"][0].as_u64().unwrap();
        if state.cut_shards.contains(&shard) {
            return drop(session.send(Order::Close(None)));
        }
        let ready = json!({
            "v": 10, "user": user(BOT_ID), "guilds": [], "session_id": shard.to_string(), "shard": data["shard"],
            "resume_gateway_url": discord.url.replace("http", "ws") + "/resume",
            "application": { "id": BOT_ID.to_string(), "flags": 0 },
        });
        let (discord, session, delay) = (discord.clone(), session.clone(), state.ready_delay);
        tokio::spawn(async move {
            tokio::time::sleep(delay).await;
            drop(session.send(Order::Dispatch("READY", ready)));
            discord.update(|state| state.sessions.insert(shard, session));
        });
    });
}

fn resume(discord: &Discord, data: &Value, session: &Session) {
    discord.update(|state| {
        state.resumes += 1;
        let shard = data["session_id"].as_str().unwrap().parse().unwrap();
        if state.drops_resumes || state.cut_shards.contains(&shard) {
            return drop(session.send(Order::Close(None)));
        }
        drop(session.send(Order::Dispatch("RESUMED", json!({}))));
        state.sessions.insert(shard, session.clone());
    });
}

impl Discord {
    /// Waits until the shard of a server is connected.
    pub fn session(&self, guild: Option<u64>) -> Session {
        self.wait_for("a gateway session", |state| {
            state.sessions.get(&((guild.unwrap_or(0) >> 22) % state.shards)).cloned()
        })
    }

    pub fn dispatch(&self, interaction: &Value) {
        let session = self.session(interaction["guild_id"].as_str().map(|id| id.parse().unwrap()));
        drop(session.send(Order::Dispatch("INTERACTION_CREATE", interaction.clone())));
    }

    pub fn dispatch_raw(&self, frame: Value) {
        drop(self.session(None).send(Order::Raw(frame)));
    }

    pub fn drop_gateway(&self, code: Option<u16>) {
        for (_, session) in self.state().sessions.drain() {
            drop(session.send(Order::Close(code)));
        }
    }

    pub fn close_gateway_with_no_code(&self) {
        self.state().sessions.drain().for_each(|(_, session)| drop(session.send(Order::CloseWithNoCode)));
    }

    /// Drops one shard, and drops its attempts to come back until it is mended.
    pub fn cut_shard(&self, shard: u64) {
        self.update(|state| {
            state.cut_shards.insert(shard);
            drop(state.sessions.remove(&shard).unwrap().send(Order::Close(None)));
        });
    }

    pub fn mend_shard(&self, shard: u64) {
        self.state().cut_shards.remove(&shard);
    }
}
