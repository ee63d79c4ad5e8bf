//! Taking what an interaction asks for to the runtime, and its answer back to Discord.

use std::time::Duration;

use sovereign_data::Address;

use super::api_error::ApiError;
use super::download::download;
use super::reply::Reply;
use super::visibility::Member;
use super::{cleanup, threads};
use crate::app::{self, Answer, Job, Request, Response, SpectatorRequest};
use crate::service::Claim;
use crate::service::{ClubRefusal, Failure, MAX_IMPORT_BYTES, PostingBarrier, Refusal, Result};
use crate::view::play::lobby;
use crate::view::{Action, Message};

/// A thread that takes longer to open would endanger the three seconds for an answer.
const THREAD_PATIENCE: Duration = Duration::from_secs(1);

type Sent = std::result::Result<(), ApiError>;

/// What an interaction asks for.
pub enum Incoming {
    Request(Request),
    /// A file to download, and the number of a game in it.
    Import {
        url: String,
        size: usize,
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
        Ok(response) => {
            (response.claim.as_ref().and_then(Claim::game).map(|game| game.0), reply.now(response).await)
        }
        Err(
            failure @ Failure::Refused(
                Refusal::NoOffer | Refusal::LobbyGone | Refusal::GameOver | Refusal::LostInRestore,
            ),
        ) if answers_offer => (None, refuse_lapsed_offer(reply, &failure).await),
        Err(failure) => (None, refuse(reply, &failure).await),
    }
}

/// Opens a thread first, if the request turns out to start a game in one.
async fn ask(reply: &mut Reply<'_>, request: Request) -> Result<Response> {
    let bot = reply.bot;
    let call = &mut reply.interaction.call;
    if reply.interaction.access.needs_membership() && !threads::is_member(bot, call.venue.channel).await {
        call.barrier = Some(PostingBarrier::Uninvited);
    }
    let response = bot.runtime.answer(call, request.clone()).await;
    reply.interaction.pending = None;
    let name = match response {
        Err(Failure::Refused(Refusal::NeedsThread(lobby))) => lobby::thread_name(&lobby),
        response => return response,
    };
    let mut opening = std::pin::pin!(threads::open(bot, reply.interaction, &name));
    let thread = match tokio::time::timeout(THREAD_PATIENCE, &mut opening).await {
        Ok(thread) => thread,
        Err(_) => tokio::join!(opening, reply.acknowledge()).0,
    };
    reply.interaction.call.thread = Some(thread?);
    bot.runtime.answer(&reply.interaction.call, request).await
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
        let download = bot.runtime.stopping.run_until_cancelled(download(&bot.web, url, MAX_IMPORT_BYTES));
        bot.runtime.import(&call, admission, download.await.ok_or(Refusal::Stopping)??, game).await
    };
    reply.later(true, import).await
}

async fn spectate(reply: Reply<'_>, wanted: SpectatorRequest) -> Sent {
    let bot = reply.bot;
    let call = reply.interaction.call.clone();
    let member = Member::of(reply.interaction);
    let shown = async {
        let _admission = bot.runtime.admit_spectator(&call)?;
        let channels = bot.runtime.ask(&call, app::live_channels, ()).await?;
        let visible =
            member.ok_or(ClubRefusal::NoClubHere)?.visible_among(bot, channels).await.map_err(|error| {
                tracing::warn!(%error, "cannot read a server's channels");
                ClubRefusal::ChannelsUnknown
            })?;
        bot.runtime.ask(&call, app::spectate, (visible, wanted)).await
    };
    reply.later(true, shown).await
}
