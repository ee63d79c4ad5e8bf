//! The handlers for commands, clicks and autocomplete.

use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AutocompleteChoice, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    CreateAutocompleteResponse, Message, MessageFlags,
};
use sovereign_data::MessageId;

use super::bot::{Context, Received};
use super::custom_id;
use super::handling::{Incoming, handle};
use super::interaction::Interaction;
use super::reply::Reply;
use crate::app::Request;
use crate::app::suggest::Suggestion;
use crate::service::{self, Call, Fault, Refusal, Service};

pub fn to_command(context: Context<'_>, incoming: impl Into<Incoming>) -> Result<(), Infallible> {
    start(context.data(), context.interaction.into(), &context.interaction.data.name, incoming.into());
    Ok(())
}

pub fn to_click(received: &Received, click: &ComponentInteraction) {
    let id = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map_or("", String::as_str),
        _ => &click.data.custom_id,
    };
    let incoming = match custom_id::read(id) {
        Some((action, epoch)) if !is_forged(&click.message, id) => Request::Press(action, epoch).into(),
        None if custom_id::names_dropped_puzzle(id) => Incoming::Unreadable(Refusal::PuzzleDropped.into()),
        _ => Request::UnknownButton.into(),
    };
    let mut interaction = Interaction::from(click);
    interaction.call.message = Some(MessageId(click.message.id.get()));
    interaction.is_message_private = is_private(&click.message);
    start(received, interaction, "click", incoming);
}

/// Many actions replace the clicked message, so on one that others can see, the action must be
/// one of its own buttons.
fn is_forged(message: &Message, id: &str) -> bool {
    let is_that_button = |component: &ActionRowComponent| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if custom_id == id)
    };
    !is_private(message)
        && !message.components.is_empty()
        && !message.components.iter().flat_map(|row| &row.components).any(is_that_button)
}

fn is_private(message: &Message) -> bool {
    message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

pub async fn to_autocomplete(
    context: Context<'_>,
    typed: &str,
    suggest: fn(&Service, &Call, &str) -> service::Result<Vec<Suggestion>>,
) -> CreateAutocompleteResponse {
    let Received { bot, pending, .. } = context.data();
    drop(pending.lock().take());
    let call = Interaction::from(context.interaction).call;
    let typed = typed.to_owned();
    let found =
        bot.runtime.ask(&call, move |service, call| suggest(service, call, &typed)).await.unwrap_or_default();
    let choices = found.into_iter().map(|found| AutocompleteChoice::new(found.label, found.value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// The one handler for what goes wrong in poise, such as a command from an older registration.
pub fn to_framework_error(error: &poise::FrameworkError<'_, Received, Infallible>) {
    tracing::error!(%error, "a command failed");
    let (framework, interaction) = match (error.ctx(), error) {
        (Some(poise::Context::Application(context)), _) => (context.framework, context.interaction),
        (_, &poise::FrameworkError::UnknownInteraction { framework, interaction, .. }) => {
            (framework, interaction)
        }
        _ => return,
    };
    start(framework.user_data, interaction.into(), "error", Incoming::Unreadable(Fault::Internal.into()));
}

fn start(received: &Received, mut interaction: Interaction, name: &str, incoming: Incoming) {
    let bot = &received.bot;
    let pending = received.pending.lock().take();
    interaction.call.arrival = Some(received.arrival);
    if matches!(&incoming, Incoming::Request(request) if request.game_to_change().is_some()) {
        interaction.pending = pending;
    }
    if !bot.is_new(interaction.id) {
        return;
    }
    let own = Arc::clone(bot);
    let name = name.to_owned();
    let task = async move {
        let (game, sent) = handle(Reply { bot: &own, interaction: &mut interaction }, incoming).await;
        let name = name.as_str();
        let latency_ms = interaction.call.waited().as_millis();
        match sent {
            Ok(()) => tracing::info!(name, game, latency_ms, "answered"),
            Err(failure) => tracing::warn!(name, game, latency_ms, %failure, "could not answer"),
        }
    };
    bot.runtime.unfinished.spawn(task);
}
