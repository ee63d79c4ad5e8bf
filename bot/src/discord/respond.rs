//! Taking an interaction to the runtime, and its answer back.

use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AutocompleteChoice, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    CreateAutocompleteResponse, Message, MessageFlags,
};
use sovereign_data::ChannelId;

use super::bot::{Bot, Context};
use super::exchange::Exchange;
use super::{custom_id, failure, prerequisites, reply};
use crate::app::suggest::Suggestion;
use crate::app::{self, Request, Response, Study};
use crate::service::{Call, Failure, Fault, MAX_IMPORT_BYTES, Refusal, Result, Service};
use crate::view::Action;

/// What an interaction asks for.
pub enum Wish {
    Answer(Request),
    Study(Study),
    Import {
        url: String,
        size: usize,
    },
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

pub fn to_command(context: Context<'_>, wish: impl Into<Wish>) -> std::result::Result<(), Infallible> {
    start(context.data(), context.interaction.into(), &context.interaction.data.name, wish.into());
    Ok(())
}

pub fn to_click(bot: &Arc<Bot>, click: &ComponentInteraction) {
    let id = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map_or("", String::as_str),
        _ => &click.data.custom_id,
    };
    let wish = match custom_id::read(id).filter(|_| !is_forged(&click.message, id)) {
        Some(Action::Review(game)) => Study::Review(game).into(),
        Some(action) => Request::Press(action).into(),
        None => Refusal::UnknownButton.into(),
    };
    start(bot, Exchange { message: Some(click.message.id), ..click.into() }, "click", wish);
}

/// Many actions replace the clicked message, so on one that others can see, the action must be
/// one of its own buttons.
fn is_forged(message: &Message, id: &str) -> bool {
    let is_that_button = |component: &ActionRowComponent| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if custom_id == id)
    };
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    !is_private
        && !message.components.is_empty()
        && !message.components.iter().flat_map(|row| &row.components).any(is_that_button)
}

pub async fn to_autocomplete(
    context: Context<'_>,
    typed: &str,
    suggest: fn(&Service, &Call, &str) -> Vec<Suggestion>,
) -> CreateAutocompleteResponse {
    let (visit, typed) = (Exchange::from(context.interaction).visit, typed.to_owned());
    let runtime = Arc::clone(&context.data().runtime);
    let found = context.data().executor.spawn(async move {
        runtime
            .serve(&visit, move |service, call| Ok(suggest(service, call, &typed)))
            .await
            .unwrap_or_default()
    });
    let choices =
        found.await.into_iter().flatten().map(|found| AutocompleteChoice::new(found.label, found.value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// The one handler for what goes wrong in poise, such as a command from an older registration.
pub fn to_framework_error(error: &poise::FrameworkError<'_, Arc<Bot>, Infallible>) {
    tracing::error!(%error, "a command failed");
    let (framework, interaction) = match (error.ctx(), error) {
        (Some(poise::Context::Application(context)), _) => (context.framework, context.interaction),
        (_, &poise::FrameworkError::UnknownInteraction { framework, interaction, .. }) => {
            (framework, interaction)
        }
        _ => return,
    };
    start(framework.user_data, interaction.into(), "error", Wish::Failed(Fault::Internal.into()));
}

fn start(bot: &Arc<Bot>, mut exchange: Exchange, name: &str, wish: Wish) {
    if !bot.is_new(exchange.id) {
        return;
    }
    let (own, name) = (Arc::clone(bot), name.to_owned());
    let handle = async move {
        let (game, sent) = grant(&own, &mut exchange, wish).await;
        let (name, latency_ms) = (name.as_str(), exchange.visit.arrival.elapsed().as_millis());
        match sent {
            Ok(()) => tracing::info!(name, game, latency_ms, "answered"),
            Err(failure) => tracing::warn!(name, game, latency_ms, %failure, "could not answer"),
        }
    };
    bot.runtime.in_hand.spawn_on(handle, &bot.executor);
}

/// Returns the game whose news the answer tells, and how sending it went.
async fn grant(
    bot: &Bot,
    exchange: &mut Exchange,
    wish: Wish,
) -> (Option<u64>, std::result::Result<(), failure::Failure>) {
    let (runtime, visit) = (&bot.runtime, &exchange.visit);
    let response = match wish {
        Wish::Answer(request) => answer(bot, exchange, request).await,
        Wish::Failed(failure) => Err(failure),
        Wish::Study(study) => match runtime.admit(visit, study).await {
            Ok(ticket) => {
                let is_private = ticket.work.is_private;
                return (None, reply::later(bot, exchange, is_private, runtime.study(visit, ticket)).await);
            }
            Err(failure) => Err(failure),
        },
        Wish::Import { url, size } => match runtime.admit_import(visit, size) {
            Ok(place) => {
                let import = async {
                    let download = prerequisites::download(&bot.web, &url, MAX_IMPORT_BYTES);
                    let bytes =
                        runtime.stopping.run_until_cancelled(download).await.ok_or(Refusal::Stopping)??;
                    runtime.import(visit, place, bytes).await
                };
                return (None, reply::later(bot, exchange, true, import).await);
            }
            Err(failure) => Err(failure),
        },
    };
    let response = response
        .unwrap_or_else(|failure| Response::new(app::explain(exchange.visit.call.language, &failure)));
    (response.tells.as_ref().map(|told| told.game.0), reply::now(bot, exchange, response).await)
}

async fn answer(bot: &Bot, exchange: &mut Exchange, request: Request) -> Result<Response> {
    if request.may_start_a_game() {
        let asked = request.clone();
        let wanted = bot
            .runtime
            .serve(&exchange.visit, move |service, call| app::thread_wanted(service, call, &asked));
        if let Some(name) = wanted.await? {
            let channel = exchange.visit.call.venue.channel.0.into();
            let thread = prerequisites::open_thread(&bot.http, channel, exchange.message, &name).await?;
            exchange.visit.call.thread = Some(ChannelId(thread));
        }
    }
    bot.runtime.answer(&exchange.visit, request).await
}
