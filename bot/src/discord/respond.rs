//! The handlers for commands, clicks and autocomplete.

use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AutocompleteChoice, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    CreateAutocompleteResponse, Message, MessageFlags,
};
use sovereign_data::MessageId;

use super::bot::{Bot, Context};
use super::custom_id;
use super::exchange::Exchange;
use super::reply::Reply;
use super::wish::{Wish, grant};
use crate::app::suggest::Suggestion;
use crate::service::{Call, Fault, Refusal, Service};

pub fn to_command(context: Context<'_>, wish: impl Into<Wish>) -> Result<(), Infallible> {
    start(context.data(), context.interaction.into(), &context.interaction.data.name, wish.into());
    Ok(())
}

pub fn to_click(bot: &Arc<Bot>, click: &ComponentInteraction) {
    let id = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map_or("", String::as_str),
        _ => &click.data.custom_id,
    };
    let read = custom_id::read(id).filter(|_| !is_forged(&click.message, id));
    let wish = read.map_or(Refusal::UnknownButton.into(), |(action, epoch)| Wish::Press(action, epoch));
    let mut exchange = Exchange::from(click);
    exchange.visit.call.message = Some(MessageId(click.message.id.get()));
    start(bot, exchange, "click", wish);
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
        let (game, sent) = grant(Reply { bot: &own, exchange: &mut exchange }, wish).await;
        let (name, latency_ms) = (name.as_str(), exchange.visit.arrival.elapsed().as_millis());
        match sent {
            Ok(()) => tracing::info!(name, game, latency_ms, "answered"),
            Err(failure) => tracing::warn!(name, game, latency_ms, %failure, "could not answer"),
        }
    };
    bot.runtime.in_hand.spawn_on(handle, &bot.executor);
}
