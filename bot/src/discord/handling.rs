//! Taking what an interaction asks for to the runtime, and its answer back to Discord.

use std::collections::HashSet;
use std::time::Duration;
use std::time::Instant;

use sovereign_data::Address;
use sovereign_data::ChannelId;

use super::api_error::ApiError;
use super::bot::Bot;
use super::download::download;
use super::reply::Reply;
use super::visibility::Layout;
use super::visibility::Member;
use super::{cleanup, threads};
use crate::app::ImportFor;
use crate::app::{self, Answer, Job, Request, Response, SpectatorRequest};
use crate::service::Call;
use crate::service::Claim;
use crate::service::{ClubRefusal, Failure, MAX_IMPORT_BYTES, PostingBarrier, Refusal, Result};
use crate::view::play::lobby;
use crate::view::{Action, Message};

/// Waiting longer for one of our own requests would endanger the three seconds for an answer.
const REQUEST_PATIENCE: Duration = Duration::from_secs(1);

const VISIBILITY_LIFETIME: Duration = Duration::from_mins(1);

type Sent = std::result::Result<(), ApiError>;

/// What an interaction asks for.
pub enum Incoming {
    Request(Request),
    /// A file to download, which holds a record.
    Import {
        url: String,
        size: usize,
        purpose: ImportFor,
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
        Incoming::Import { url, size, purpose } => return (None, import(reply, &url, size, purpose).await),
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

/// If the request turns out to need a thread, or to know which channels its user can see, gets that and asks again.
async fn ask(reply: &mut Reply<'_>, request: Request) -> Result<Response> {
    let bot = reply.bot;
    let call = &mut reply.interaction.call;
    if reply.interaction.access.needs_membership() && !threads::is_member(bot, call.venue.channel).await {
        call.barrier = Some(PostingBarrier::Uninvited);
    }
    let response = bot.runtime.answer(call, request.clone()).await;
    reply.interaction.pending = None;
    match response {
        Err(Failure::Refused(Refusal::NeedsThread(lobby))) => {
            let thread = lobby::thread(&lobby);
            let opening = threads::open(bot, reply.interaction, &thread);
            reply.interaction.call.thread = Some(within_three_seconds(reply, opening).await?);
        }
        Err(Failure::Refused(Refusal::NeedsVisibility(channels))) => {
            let call = reply.interaction.call.clone();
            let looking = visible_channels(bot, &call, Member::of(reply.interaction), channels);
            reply.interaction.call.visible = Some(within_three_seconds(reply, looking).await?);
        }
        response => return response,
    }
    bot.runtime.answer(&reply.interaction.call, request).await
}

async fn within_three_seconds<T>(reply: &mut Reply<'_>, request: impl Future<Output = T>) -> T {
    let mut request = std::pin::pin!(request);
    match tokio::time::timeout(REQUEST_PATIENCE, &mut request).await {
        Ok(done) => done,
        Err(_) => tokio::join!(request, reply.acknowledge()).0,
    }
}

async fn visible_channels(
    bot: &Bot,
    call: &Call,
    member: Member,
    channels: Vec<ChannelId>,
) -> Result<HashSet<ChannelId>> {
    // Someone who steps through a game clicks many times in a row, and has just been found to see it.
    let was_seen = |&channel: &ChannelId| {
        bot.recently_visible.get(&(call.user, channel)).is_some_and(|at| at.elapsed() < VISIBILITY_LIFETIME)
    };
    if call.message.is_some() && channels.iter().all(was_seen) {
        return Ok(channels.into_iter().collect());
    }
    let _admission = bot.runtime.admit_spectator(call)?;
    let layout = Layout::fetch(bot, call.venue.guild.ok_or(ClubRefusal::NoClubHere)?, &channels)
        .await
        .map_err(|error| {
            tracing::warn!(%error, "cannot read a server's channels");
            ClubRefusal::ChannelsUnknown
        })?;
    let visible = layout.visible_to(&member, channels);
    visible.iter().for_each(|&channel| bot.recently_visible.insert((call.user, channel), Instant::now()));
    Ok(visible)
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

async fn import(reply: Reply<'_>, url: &str, size: usize, purpose: ImportFor) -> Sent {
    let bot = reply.bot;
    let call = reply.interaction.call.clone();
    let admission = match bot.runtime.admit_import(&call, size) {
        Ok(admission) => admission,
        Err(failure) => return refuse(reply, &failure).await,
    };
    let import = async {
        let download = bot.runtime.stopping.run_until_cancelled(download(&bot.web, url, MAX_IMPORT_BYTES));
        bot.runtime.import(&call, admission, download.await.ok_or(Refusal::Stopping)??, purpose).await
    };
    reply.later(true, import).await
}

async fn spectate(reply: Reply<'_>, wanted: SpectatorRequest) -> Sent {
    let bot = reply.bot;
    let call = reply.interaction.call.clone();
    let member = Member::of(reply.interaction);
    let shown = async {
        let visible = match bot.runtime.ask(&call, app::spectate, wanted).await {
            Err(Failure::Refused(Refusal::NeedsVisibility(channels))) => {
                visible_channels(bot, &call, member, channels).await?
            }
            shown => return shown,
        };
        bot.runtime.ask(&Call { visible: Some(visible), ..call.clone() }, app::spectate, wanted).await
    };
    reply.later(true, shown).await
}
