//! The handlers for commands, clicks and autocomplete.

use crate::app::suggest::Suggest;
use std::convert::Infallible;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, AutocompleteChoice, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    CreateAutocompleteResponse, Message, MessageFlags, ModalInteraction,
};
use sovereign_data::MessageId;

use super::bot::{Context, Received};
use super::handling::{Incoming, handle};
use super::interaction::Interaction;
use super::reply::Reply;
use super::{custom_id, opponent};
use crate::app::Request;
use crate::service::{Call, Fault, Proposal, Refusal};
use crate::view::{Action, LobbyAction, PickerSubject};

pub fn to_command(context: Context<'_>, incoming: impl Into<Incoming>) -> Result<(), Infallible> {
    let received = context.data();
    start(
        received,
        (context.interaction, received.installation).into(),
        &context.interaction.data.name,
        incoming.into(),
    );
    Ok(())
}

pub fn to_click(received: &Received, click: &ComponentInteraction) {
    let id = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().map_or("", String::as_str),
        _ => &click.data.custom_id,
    };
    let incoming = match custom_id::read(id) {
        Some((Action::Lobby(LobbyAction::ChallengeMember), _)) => {
            let opponents = opponent::challenged(received, click.guild_id.is_some());
            opponents.map(|opponents| Request::NewGame(Box::new(Proposal::new(opponents)))).into()
        }
        Some((action, epoch)) if !is_forged(&click.message, id) => Request::Press(action, epoch).into(),
        None if custom_id::names_dropped_puzzle(id) => Incoming::Unreadable(Refusal::PuzzleDropped.into()),
        _ => Request::UnknownButton.into(),
    };
    let mut interaction = Interaction::from((click, received.installation));
    note_message(&mut interaction.call, &click.message);
    start(received, interaction, "click", incoming);
}

pub fn to_form(received: &Received, form: &ModalInteraction) {
    let mut fields = form.data.components.iter().flat_map(|row| &row.components);
    let typed = fields.find_map(|field| {
        if let ActionRowComponent::InputText(text) = field { text.value.clone() } else { None }
    });
    let mut interaction = Interaction::from((form, received.installation));
    if let Some(message) = &form.message {
        note_message(&mut interaction.call, message);
    }
    let request = match custom_id::read(&form.data.custom_id) {
        // Only a game's box opens from a public message. Any other's answer would replace that message.
        Some((action, _))
            if interaction.call.is_message_public
                && !matches!(action, Action::Type(PickerSubject::Game(_))) =>
        {
            Request::UnknownButton
        }
        Some((action, epoch)) => Request::Submit(action, epoch, typed.unwrap_or_default()),
        None => Request::UnknownButton,
    };
    start(received, interaction, "form", request.into());
}

fn note_message(call: &mut Call, message: &Message) {
    call.message = Some(MessageId(message.id.get()));
    call.is_message_public = !is_private(message);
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
    suggest: Suggest,
) -> CreateAutocompleteResponse {
    let Received { bot, pending, .. } = context.data();
    drop(pending.lock().take());
    let call = Interaction::from((context.interaction, context.data().installation)).call;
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
    let received = framework.user_data;
    start(
        received,
        (interaction, received.installation).into(),
        "error",
        Incoming::Unreadable(Fault::Internal.into()),
    );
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
