//! Taking what an interaction asks for to the runtime, and its answer back to Discord.

use std::time::Duration;

use sovereign_data::Address;

use super::api_error::ApiError;
use super::download::download;
use super::reply::Reply;
use super::{cleanup, lookups, threads};
use crate::app::records::Archive;
use crate::app::{self, Answer, Job, Request, Response, SpectatorRequest};
use crate::service::{Claim, Failure, MAX_IMPORT_BYTES, Need, PostingBarrier, Readers, Refusal, Result};
use crate::view::play::lobby;
use crate::view::records::record;
use crate::view::{Action, Message};

/// Once a request is this old, waiting longer for one of our own would endanger the three seconds for an answer.
const REQUEST_PATIENCE: Duration = Duration::from_secs(1);

type Sent = std::result::Result<(), ApiError>;

/// What an interaction asks for.
pub enum Incoming {
    Request(Request),
    /// A file to download, which holds a record.
    Import {
        url: String,
        size: usize,
        /// Its number in a file of several.
        game: Option<u32>,
    },
    /// The interaction's options or button could not be read.
    Unreadable(Failure),
}

impl From<Request> for Incoming {
    fn from(request: Request) -> Self {
        Self::Request(request)
    }
}

impl From<Result<Request>> for Incoming {
    fn from(read: Result<Request>) -> Self {
        read.map_or_else(Self::Unreadable, Self::Request)
    }
}

/// Returns the game whose news the answer tells, for the log, and how sending it went.
pub async fn handle(mut reply: Reply<'_>, incoming: Incoming) -> (Option<u64>, Sent) {
    let request = match incoming {
        Incoming::Request(request) => request,
        Incoming::Import { url, size, game } => return (None, import(reply, &url, size, game).await),
        Incoming::Unreadable(failure) => return (None, refuse(reply, &failure).await),
    };
    let answers_offer = request.action().and_then(Action::offer).is_some();
    match ask(&mut reply, request).await {
        Ok(Response { answer: Answer::Later(job), .. }) => (None, run_job(reply, job).await),
        Ok(Response { answer: Answer::Spectate(wanted), .. }) => (None, spectate(reply, wanted).await),
        Ok(Response { answer: Answer::Archive(first), .. }) => (None, archive(reply, first).await),
        Ok(response) => (
            response.claim.as_ref().and_then(Claim::table).map(|table| table.game.0),
            reply.now(response).await,
        ),
        Err(
            failure @ Failure::Refused(
                Refusal::NoOffer | Refusal::LobbyGone | Refusal::GameOver | Refusal::LostInRestore,
            ),
        ) if answers_offer => (None, refuse_lapsed_offer(reply, &failure).await),
        Err(failure) => (None, refuse(reply, &failure).await),
    }
}

/// Gets whatever the request turns out to need from Discord, and asks again.
async fn ask(reply: &mut Reply<'_>, request: Request) -> Result<Response> {
    let bot = reply.bot;
    let call = &mut reply.interaction.call;
    if reply.interaction.access.needs_membership() && !threads::is_member(bot, call.venue.channel).await {
        call.barrier = Some(PostingBarrier::Uninvited);
    }
    let mut unchecked = None;
    loop {
        let response = bot.runtime.answer(&reply.interaction.call, request.clone()).await;
        reply.interaction.pending = None;
        let Err(Failure::Needs(need)) = response else {
            let Some(failure) = unchecked else { return response };
            let note = t!(reply.interaction.call.language, "channels-unchecked");
            return Ok(response.or(Err(failure))?.with_note(note));
        };
        match need {
            Need::Thread(lobby) => {
                let thread = lobby::thread(&lobby);
                let opening = threads::open(bot, reply.interaction, &thread);
                reply.interaction.call.thread =
                    Some(within_three_seconds(reply, Readers::Caller, opening).await?);
            }
            Need::Visibility(guild, readers, channels) => {
                // If Discord cannot say, what is the caller's own, or of this channel, is shown all the same.
                reply.interaction.call.visible.extend(channels.iter().map(|&channel| (channel, false)));
                if unchecked.is_some() {
                    continue;
                }
                let call = reply.interaction.call.clone();
                let caller = Some(reply.interaction.member.clone());
                let looking = lookups::visible_channels(bot, &call, caller, guild, readers, channels);
                match within_three_seconds(reply, readers, looking).await {
                    Ok(visible) => reply.interaction.call.visible.extend(visible),
                    Err(failure) => unchecked = Some(failure),
                }
            }
            Need::Membership(guild, users) => {
                let call = reply.interaction.call.clone();
                let checking = lookups::check_members(bot, &call, guild, &users);
                // Whoever cannot be checked just now is taken to be still there.
                drop(within_three_seconds(reply, Readers::Channel, checking).await);
                reply.interaction.call.members.extend(users);
            }
        }
    }
}

async fn within_three_seconds<T>(
    reply: &mut Reply<'_>,
    readers: Readers,
    request: impl Future<Output = T>,
) -> T {
    let mut request = std::pin::pin!(request);
    let patience = REQUEST_PATIENCE.saturating_sub(reply.interaction.call.waited());
    match tokio::time::timeout(patience, &mut request).await {
        Ok(done) => done,
        Err(_) => tokio::join!(request, reply.acknowledge(readers == Readers::Caller)).0,
    }
}

async fn refuse(reply: Reply<'_>, failure: &Failure) -> Sent {
    let explanation = app::explain(&reply.interaction.call, failure);
    reply.now(Response::new(explanation)).await
}

/// Also takes the buttons off the offer's message, which the clean-up has missed.
async fn refuse_lapsed_offer(reply: Reply<'_>, failure: &Failure) -> Sent {
    let bot = reply.bot;
    let call = reply.interaction.call.clone();
    let sent = refuse(reply, failure).await;
    if let (Some(message), None) = (call.message, call.barrier) {
        drop(cleanup::shrink(bot, &Address::by_id(call.venue.channel, message, None), None).await);
    }
    sent
}

async fn run_job(reply: Reply<'_>, job: Job<Message>) -> Sent {
    let runtime = &reply.bot.runtime;
    match runtime.admit(&reply.interaction.call, job.kind) {
        Ok(admission) => reply.later(job.is_private(), runtime.run(admission, job)).await,
        Err(failure) => refuse(reply, &failure).await,
    }
}

async fn import(reply: Reply<'_>, url: &str, size: usize, game: Option<u32>) -> Sent {
    let bot = reply.bot;
    let call = reply.interaction.call.clone();
    let admission = match bot.runtime.admit_import(&call, size) {
        Ok(admission) => admission,
        Err(failure) => return refuse(reply, &failure).await,
    };
    let import = async {
        let download =
            bot.runtime.stopping.run_until_cancelled(download(&bot.api.client, url, MAX_IMPORT_BYTES));
        bot.runtime.import(&call, admission, download.await.ok_or(Refusal::Stopping)??, game).await
    };
    reply.later(true, import).await
}

async fn archive(reply: Reply<'_>, first: u32) -> Sent {
    let runtime = &reply.bot.runtime;
    let call = reply.interaction.call.clone();
    let written = async {
        let Archive { text, range, count } = runtime.archive(&call, first).await?;
        Ok(record::archive(call.language, text, range, count))
    };
    reply.later(true, written).await
}

async fn spectate(reply: Reply<'_>, wanted: SpectatorRequest) -> Sent {
    let bot = reply.bot;
    let mut call = reply.interaction.call.clone();
    let caller = reply.interaction.member.clone();
    let shown = async move {
        loop {
            let shown =
                bot.runtime.ask(&call, move |service, call| app::spectate(service, call, wanted)).await;
            let Err(Failure::Needs(Need::Visibility(guild, readers, channels))) = shown else { return shown };
            let visible =
                lookups::visible_channels(bot, &call, Some(caller.clone()), guild, readers, channels).await?;
            call.visible.extend(visible);
        }
    };
    reply.later(true, shown).await
}
