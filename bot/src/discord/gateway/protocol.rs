//! The gateway's frames, and what its close codes mean.

use anyhow::{Error, anyhow};
use serde::Deserialize;
use serde_json::{Value, json};

use super::identifies::rejected_token;

pub mod op {
    pub const EVENT: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ANSWER: u8 = 11;
}

/// Has no `Debug`, since an interaction holds its token.
#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(rename = "d", default)]
    pub data: Value,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
}

/// What it takes to go on after a lost connection, with the missed events replayed.
#[derive(Deserialize)]
pub struct Session {
    #[serde(rename = "session_id")]
    id: String,
    #[serde(rename = "resume_gateway_url")]
    pub resume_url: String,
    /// The number of the last event.
    #[serde(skip)]
    pub sequence: u64,
}

/// Why a connection is over, and what to do next.
pub enum Ending {
    Resume(String),
    NewSession(String),
    Final(Error),
    /// The bot is stopping, and has said so.
    Left,
}

impl Ending {
    pub fn after_close(code: Option<u16>) -> Self {
        let cause = code.map_or("closed with no code".to_owned(), |code| format!("closed with code {code}"));
        match code {
            Some(4004) => Self::Final(rejected_token()),
            Some(4010..=4014) => Self::Final(anyhow!(
                "Discord closed the gateway for good ({cause}); a restart asks for the shards anew"
            )),
            Some(4003 | 4007 | 4009) => Self::NewSession(cause),
            _ => Self::Resume(cause),
        }
    }
}

/// Commands and buttons need no intents.
pub fn identify(token: &str, shard: [u32; 2]) -> Value {
    let properties =
        json!({ "os": std::env::consts::OS, "browser": "sovereign-chess", "device": "sovereign-chess" });
    json!({ "op": op::IDENTIFY, "d": { "token": token, "intents": 0, "shard": shard, "properties": properties } })
}

pub fn resume(token: &str, session: &Session) -> Value {
    json!({ "op": op::RESUME, "d": { "token": token, "session_id": session.id, "seq": session.sequence } })
}

pub fn heartbeat(session: Option<&Session>) -> Value {
    json!({ "op": op::HEARTBEAT, "d": session.map(|session| session.sequence) })
}
