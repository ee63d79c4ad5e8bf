//! Answers to interactions, and posts.

use std::time::Duration;

use serde_json::{Value, json};

use super::rest::{Call, Refusal, invalid};
use super::server::State;
use super::{Route, Sent, Via, limits};

const FIRST_ANSWER: Duration = Duration::from_secs(3);

pub fn message(
    state: &mut State,
    via: Via,
    channel: u64,
    body: Value,
    file: Option<(String, Vec<u8>)>,
) -> Result<Sent, Refusal> {
    let sent = Sent { id: state.next_id(), via, channel, body, file };
    if let (Some(code), Some(_)) = (state.refuses_files, &sent.file) {
        return Err((403, code, "files are refused here".into()));
    }
    limits::check_message(&sent).map_err(invalid)?;
    Ok(sent)
}

pub fn publish(state: &mut State, sent: &Sent) {
    if let Some(public) =
        state.public.as_mut().filter(|_| !sent.is_private() && !matches!(sent.via, Via::Choices | Via::Form))
    {
        public.push(sent.without_file());
    }
}

/// A repeat of a nonce gets the first message back.
pub fn post(state: &mut State, call: Call) -> Result<Sent, Refusal> {
    let sent = message(state, Via::Post, call.ids[0], call.body, call.file)?;
    let first = *state.nonces.entry(sent.body["nonce"].to_string()).or_insert(sent.id);
    if sent.body["enforce_nonce"] == true && first != sent.id {
        return Ok(Sent { id: first, ..sent });
    }
    publish(state, &sent);
    state.posts.push(sent.clone());
    Ok(sent)
}

/// Returns the id of the answer's message.
pub fn callback(state: &mut State, mut call: Call) -> Result<u64, Refusal> {
    let pending = state.interactions.get(&call.ids[0]).ok_or((404, 10_062, "unknown interaction".into()))?;
    if pending.answer.is_some() {
        return Err((400, 40_060, "the interaction was answered twice".into()));
    }
    if pending.sent_at.elapsed() > FIRST_ANSWER {
        state.interactions.remove(&call.ids[0]);
        return Err((404, 10_062, "unknown interaction".into()));
    }
    let via = match (pending.kind, call.body["type"].as_u64()) {
        (2 | 3 | 5, Some(4)) => Via::Reply,
        (2 | 3 | 5, Some(5)) => Via::Deferral,
        (3 | 5, Some(6)) if pending.clicked.is_some() => Via::Hold,
        (3 | 5, Some(7)) if pending.clicked.is_some() => Via::Update,
        (2 | 3, Some(9)) => Via::Form,
        (4, Some(8)) => Via::Choices,
        other => return Err(invalid(format!("the answer does not fit the interaction: {other:?}"))),
    };
    if matches!(via, Via::Update | Via::Hold) {
        call.body["data"]["flags"] = pending.flags.clone();
    } else if pending.is_forced_private {
        call.body["data"]["flags"] = 64.into();
    }
    let replaced = pending.clicked.filter(|_| matches!(via, Via::Update | Via::Hold));
    let mut sent = message(state, via, pending.channel, call.body["data"].take(), call.file)?;
    sent.id = replaced.unwrap_or(sent.id);
    publish(state, &sent);
    let pending = state.interactions.get_mut(&call.ids[0]).unwrap();
    pending.answer = Some(sent.without_file());
    let id = sent.id;
    drop(pending.messages.send(sent));
    Ok(id)
}

pub fn webhook(state: &mut State, mut call: Call) -> Result<Value, Refusal> {
    let unknown = || (404, 10_015, "unknown webhook".to_owned());
    let pending = state.interactions.get(&call.ids[1]).ok_or_else(unknown)?;
    let (answer, messages) = (pending.answer.clone().ok_or_else(unknown)?, pending.messages.clone());
    let is_awaited = matches!(answer.via, Via::Deferral | Via::Hold) && !pending.is_filled_in;
    let via = match call.route {
        Route::FollowUp => Via::FollowUp,
        Route::EditFollowUp => {
            let follow_up =
                pending.follow_ups.iter().chain([&answer]).find(|sent| sent.id == call.ids[2]).cloned();
            return shrink(state, &follow_up.ok_or((404, 10_008, "unknown message".into()))?, &call);
        }
        Route::DeleteOriginal => return Ok(state.deleted.insert(answer.id).into()),
        Route::EditOriginal if !is_awaited && call.file.is_none() && call.body["components"] == json!([]) => {
            return shrink(state, &answer, &call);
        }
        Route::EditOriginal => Via::Edit,
        _ => return Ok(answer.as_discord_shows_it()),
    };
    if via == Via::Edit {
        call.body["flags"] = answer.body["flags"].clone();
    }
    let mut sent = message(state, via, answer.channel, call.body, call.file)?;
    if via == Via::Edit {
        sent.id = answer.id;
        state.interactions.get_mut(&call.ids[1]).unwrap().is_filled_in = true;
    }
    publish(state, &sent);
    if via == Via::FollowUp {
        state.interactions.get_mut(&call.ids[1]).unwrap().follow_ups.push(sent.without_file());
    }
    let shown = sent.as_discord_shows_it();
    drop(messages.send(sent));
    Ok(shown)
}

pub fn shrink(state: &mut State, message: &Sent, call: &Call) -> Result<Value, Refusal> {
    let body = &call.body;
    if [&body["components"], &body["attachments"], &body["allowed_mentions"]["parse"]] != [&json!([]); 3]
        || body["content"] == ""
    {
        return Err(invalid(format!("an edit that leaves too much or nothing, or may ping: {body}")));
    }
    state.shrunk.insert(message.id, body["content"].as_str().map(str::to_owned));
    Ok(message.as_discord_shows_it())
}
