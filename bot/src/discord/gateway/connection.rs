//! One connection of one shard, from its handshake to its end.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::Value;
use serenity::constants::USER_AGENT;
use tokio::net::TcpStream;
use tokio::time::{MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::http::HeaderValue;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::protocol::{self, Ending, Frame, Session, op};
use crate::discord::bot::Identity;
use crate::discord::dispatcher::Dispatcher;
use crate::service::PendingCommand;

/// How long Discord has to say hello, to take a frame, or to begin a resume. READY may take any time.
const PATIENCE: Duration = Duration::from_secs(10);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Connection<'a> {
    pub dispatcher: &'a Arc<Dispatcher>,
    /// The shard's index, and how many shards there are.
    pub shard: [u32; 2],
    /// The session to resume, and later the one that is running.
    pub session: Option<Session>,
    pub ready_since: Option<Instant>,
}

impl Connection<'_> {
    pub async fn run(&mut self, url: &str) -> Ending {
        let (mut socket, heartbeat_interval) = match open(url).await {
            Ok(opened) => opened,
            Err(cause) => return Ending::Resume(cause),
        };
        let stopped = &self.dispatcher.bot.runtime.stopped;
        match stopped.run_until_cancelled(self.serve(&mut socket, heartbeat_interval)).await {
            Some(Err(ending)) => ending,
            None => {
                close(socket).await;
                Ending::Left
            }
        }
    }

    async fn serve(
        &mut self,
        socket: &mut Socket,
        heartbeat_interval: Duration,
    ) -> Result<Infallible, Ending> {
        let token = self.dispatcher.bot.api.token();
        let greeting = match &self.session {
            Some(session) => protocol::resume(token, session),
            None => protocol::identify(token, self.shard),
        };
        send(socket, &greeting).await?;

        // Discord asks for the first heartbeat at a random point of the interval.
        let first = tokio::time::Instant::now() + heartbeat_interval.mul_f64(fastrand::f64());
        let mut heartbeats = interval_at(first, heartbeat_interval);
        heartbeats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut awaits_answer = false;
        let mut awaits_replay = self.session.is_some();
        let mut replay_is_late = std::pin::pin!(sleep(PATIENCE));
        loop {
            // Frames come first, so that an answer that is waiting to be read is not taken for a missing one.
            let frame = tokio::select! {
                biased;
                frame = receive(socket) => frame?,
                _ = heartbeats.tick() => {
                    if std::mem::replace(&mut awaits_answer, true) {
                        return Err(Ending::Resume("a heartbeat was not answered".into()));
                    }
                    send(socket, &protocol::heartbeat(self.session.as_ref())).await?;
                    continue;
                }
                () = &mut replay_is_late, if awaits_replay => return Err(Ending::Resume("no answer to a resume".into())),
            };
            let arrival = Instant::now();
            let runtime = &self.dispatcher.bot.runtime;
            match frame.op {
                op::EVENT => {
                    awaits_replay = false;
                    // The event may be a move, which must be pending before its own sign of life can end a game.
                    let pending = runtime.hold_time_outs(arrival);
                    runtime.note_sign_of_life(self.shard[0], arrival);
                    self.take_event(frame, arrival, pending)?;
                }
                op::HEARTBEAT_ANSWER => {
                    awaits_answer = false;
                    runtime.note_sign_of_life(self.shard[0], arrival);
                }
                op::HEARTBEAT => send(socket, &protocol::heartbeat(self.session.as_ref())).await?,
                op::RECONNECT => return Err(Ending::Resume("Discord asked for a reconnect".into())),
                op::INVALID_SESSION if frame.data == true => {
                    return Err(Ending::Resume("the session is invalid".into()));
                }
                op::INVALID_SESSION => return Err(Ending::NewSession("the session is over".into())),
                _ => {}
            }
        }
    }

    fn take_event(
        &mut self,
        Frame { data, sequence, event, .. }: Frame,
        arrival: Instant,
        pending: PendingCommand,
    ) -> Result<(), Ending> {
        match event.as_deref() {
            Some("READY") => {
                let unreadable = |_| Ending::NewSession("READY could not be read".into());
                self.session = Some(Session::deserialize(&data).map_err(unreadable)?);
                let identity = Identity {
                    application: Deserialize::deserialize(&data["application"]["id"]).map_err(unreadable)?,
                    user: Deserialize::deserialize(&data["user"]["id"]).map_err(unreadable)?,
                };
                // Every session tells the same.
                self.dispatcher.bot.identity.set(identity).ok();
                self.become_ready();
            }
            Some("RESUMED") => self.become_ready(),
            Some("INTERACTION_CREATE") => self.dispatcher.dispatch(data, arrival, pending),
            _ => {}
        }
        if let (Some(session), Some(sequence)) = (&mut self.session, sequence) {
            session.sequence = sequence;
        }
        Ok(())
    }

    fn become_ready(&mut self) {
        self.ready_since = Some(Instant::now());
        self.dispatcher.bot.runtime.shard_connected(self.shard[0]);
        tracing::info!(shard = self.shard[0], "connected");
    }
}

/// Connects, and returns the heartbeat interval that Discord's hello names.
pub async fn open(url: &str) -> Result<(Socket, Duration), String> {
    let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
    let cannot_connect = |error| format!("cannot connect: {error}");
    let mut request = url.into_client_request().map_err(cannot_connect)?;
    request.headers_mut().insert("user-agent", HeaderValue::from_static(USER_AGENT));
    let opening = async {
        let (mut socket, _) = connect_async_with_config(request, None, true).await.map_err(cannot_connect)?;
        let hello = receive(&mut socket).await.or(Err("closed before its hello"))?;
        match hello.data["heartbeat_interval"].as_u64().map(u32::try_from) {
            Some(Ok(millis @ 1..)) if hello.op == op::HELLO => {
                Ok((socket, Duration::from_millis(millis.into())))
            }
            _ => Err("the first frame was no hello".to_owned()),
        }
    };
    timeout(PATIENCE, opening).await.or(Err("no hello in time"))?
}

/// A normal close ends the session, so that Discord shows the bot as offline at once.
pub async fn close(mut socket: Socket) {
    drop(socket.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await);
}

async fn receive(socket: &mut Socket) -> Result<Frame, Ending> {
    loop {
        match socket.next().await {
            Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                Ok(frame) => return Ok(frame),
                // The error is left out, since it may quote a token.
                Err(_) => tracing::warn!("cannot read a frame of the gateway's"),
            },
            Some(Ok(Message::Close(close))) => {
                return Err(Ending::after_close(close.map(|close| close.code.into())));
            }
            Some(Ok(_)) => {}
            Some(Err(error)) => return Err(Ending::Resume(error.to_string())),
            None => return Err(Ending::after_close(None)),
        }
    }
}

async fn send(socket: &mut Socket, frame: &Value) -> Result<(), Ending> {
    match timeout(PATIENCE, socket.send(Message::Text(frame.to_string()))).await {
        Ok(sent) => sent.map_err(|error| Ending::Resume(error.to_string())),
        Err(_) => Err(Ending::Resume("Discord takes no frames".into())),
    }
}
