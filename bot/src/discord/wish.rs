//! Taking what an interaction asks for to the runtime, and the answer back.

use std::time::Duration;

use sovereign_data::{Address, Epoch};

use super::download::download;
use super::reply::Reply;
use super::visibility::Member;
use super::{api_error, threads, tidying};
use crate::app::{self, Request, Response, SpectatorRequest, Study};
use crate::service::{
    ClubRefusal, Failure, MAX_IMPORT_BYTES, PostingBarrier, Refusal, Result, Service, Target,
};
use crate::view::Action;

/// A thread that takes longer would endanger the three seconds.
const THREAD_PATIENCE: Duration = Duration::from_secs(1);

/// What an interaction asks for.
#[expect(clippy::large_enum_variant, reason = "one is made for an interaction, and moved once")]
pub enum Wish {
    Answer(Request),
    Study(Study),
    /// A button, with the epoch that it was made in.
    Press(Action, Epoch),
    Import {
        url: String,
        size: usize,
        game: Option<u32>,
    },
    Spectate(SpectatorRequest),
    /// It fails before it gets to the runtime.
    Failed(Failure),
}

impl From<Request> for Wish {
    fn from(request: Request) -> Self {
        Self::Answer(request)
    }
}

impl From<Study> for Wish {
    fn from(study: Study) -> Self {
        Self::Study(study)
    }
}

impl From<Refusal> for Wish {
    fn from(refusal: Refusal) -> Self {
        Self::Failed(refusal.into())
    }
}

/// The game whose news the answer tells, and how sending it went.
type Granted = (Option<u64>, std::result::Result<(), api_error::ApiError>);

pub async fn grant(mut reply: Reply<'_>, wish: Wish) -> Granted {
    let (bot, visit) = (reply.bot, reply.exchange.visit.clone());
    let runtime = &bot.runtime;
    let offer = if let Wish::Press(action, _) = &wish { action.offer() } else { None };
    let response = match wish {
        Wish::Answer(request) => answer(&mut reply, request).await,
        Wish::Study(study) => return self::study(reply, study).await,
        Wish::Spectate(wanted) => return spectate(reply, wanted).await,
        Wish::Press(action, epoch) => match (check_epoch(&reply, &action, epoch).await, action) {
            (Err(failure), _) => Err(failure),
            (Ok(()), Action::Review(game)) => return study(reply, Study::Review(game)).await,
            (Ok(()), Action::Hint(game)) => return study(reply, Study::Hint(Target::Game(game))).await,
            (Ok(()), Action::Evaluate(id, acts)) => return study(reply, Study::EvaluateKept(id, acts)).await,
            (Ok(()), Action::Live(page)) => return spectate(reply, SpectatorRequest::Page(page)).await,
            (Ok(()), Action::Watch(game)) => return spectate(reply, SpectatorRequest::Game(game)).await,
            (Ok(()), action) => answer(&mut reply, Request::Press(action)).await,
        },
        Wish::Import { url, size, game } => match runtime.admit_import(&visit, size) {
            Ok(place) => {
                let import = async {
                    let download =
                        runtime.stopping.run_until_cancelled(download(&bot.web, &url, MAX_IMPORT_BYTES));
                    runtime.import(&visit, place, download.await.ok_or(Refusal::Stopping)??, game).await
                };
                return (None, reply.later(true, import).await);
            }
            Err(failure) => Err(failure),
        },
        Wish::Failed(failure) => Err(failure),
    };
    let has_lapsed = matches!(
        response,
        Err(Failure::Refused(Refusal::NoOffer | Refusal::LobbyGone | Refusal::GameOver | Refusal::Lost))
    );
    let granted = send(reply, response).await;
    // A message that was missed when its offer lapsed.
    if let (Some(_), Some(message), true, None) = (offer, visit.call.message, has_lapsed, visit.call.barrier)
    {
        drop(tidying::shrink(bot, &Address::by_id(visit.call.venue.channel, message, None), None).await);
    }
    granted
}

async fn send(reply: Reply<'_>, response: Result<Response>) -> Granted {
    let response =
        response.unwrap_or_else(|failure| Response::new(app::explain(&reply.exchange.visit.call, &failure)));
    (response.tells.as_ref().map(|told| told.game.0), reply.now(response).await)
}

async fn check_epoch(Reply { bot, exchange }: &Reply<'_>, action: &Action, epoch: Epoch) -> Result<()> {
    let Some(subject) = action.subject().filter(|_| epoch != bot.runtime.epoch) else { return Ok(()) };
    bot.runtime.serve(&exchange.visit, move |service, call| service.check_epoch(call, subject, epoch)).await
}

async fn study(reply: Reply<'_>, study: Study) -> Granted {
    let (runtime, visit) = (&reply.bot.runtime, reply.exchange.visit.clone());
    match runtime.admit(&visit, study).await {
        Ok(ticket) => (None, reply.later(ticket.work.is_private, runtime.study(&visit, ticket)).await),
        Err(failure) => send(reply, Err(failure)).await,
    }
}

async fn spectate(reply: Reply<'_>, wanted: SpectatorRequest) -> Granted {
    let (bot, visit, member) = (reply.bot, reply.exchange.visit.clone(), Member::of(reply.exchange));
    let shown = async {
        let (_place, channels) =
            (bot.runtime.admit_spectator(&visit)?, bot.runtime.serve(&visit, Service::live_channels).await?);
        let visible =
            member.ok_or(ClubRefusal::NoClubHere)?.sift(bot, channels).await.map_err(|failure| {
                tracing::warn!(%failure, "cannot read a server's channels");
                ClubRefusal::NoLayout
            })?;
        bot.runtime.serve(&visit, move |service, call| app::spectate(service, call, &visible, wanted)).await
    };
    (None, reply.later(true, shown).await)
}

async fn answer(reply: &mut Reply<'_>, request: Request) -> Result<Response> {
    let (bot, call) = (reply.bot, &mut reply.exchange.visit.call);
    if reply.exchange.access.needs_membership() && !threads::is_member(bot, call.venue.channel).await {
        call.barrier = Some(PostingBarrier::Uninvited);
    }
    if !request.may_start_a_game() {
        return bot.runtime.answer(&reply.exchange.visit, request).await;
    }
    open_thread(reply, request.clone()).await?;
    match bot.runtime.answer(&reply.exchange.visit, request.clone()).await {
        // Another game may have taken the channel just now, or another click a seat.
        Err(Failure::Refused(Refusal::ChannelBusy | Refusal::NoThread))
            if reply.exchange.visit.call.thread.is_none() =>
        {
            open_thread(reply, request.clone()).await?;
            bot.runtime.answer(&reply.exchange.visit, request).await
        }
        response => response,
    }
}

/// If the request's game needs one.
async fn open_thread(reply: &mut Reply<'_>, request: Request) -> Result<()> {
    let wanted = reply
        .bot
        .runtime
        .serve(&reply.exchange.visit, move |service, call| app::thread_wanted(service, call, &request));
    let Some(name) = wanted.await? else { return Ok(()) };
    let mut opening = std::pin::pin!(threads::open(reply.bot, reply.exchange, &name));
    let thread = match tokio::time::timeout(THREAD_PATIENCE, &mut opening).await {
        Ok(thread) => thread,
        Err(_) => tokio::join!(opening, reply.stall()).0,
    };
    reply.exchange.visit.call.thread = Some(thread?);
    Ok(())
}
