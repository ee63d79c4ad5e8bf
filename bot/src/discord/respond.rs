//! Answering an interaction.

use std::convert::Infallible;
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{
    ActionRowComponent, AutocompleteChoice, Builder, ButtonKind, ComponentInteraction,
    ComponentInteractionDataKind, CreateAutocompleteResponse, CreateInteractionResponse,
    CreateInteractionResponseMessage, Http, Message, MessageFlags,
};
use sovereign_data::ChannelId;

use super::failure::{self, Failure};
use super::interaction::Source;
use super::{Bot, Context, errands, outgoing, post, receipt};
use crate::app::{self, Answer, App, Handled, Response, Suggestion};
use crate::service::{Call, Delivery, Refusal};

/// Discord takes no first answer after three seconds, so there is little point in waiting longer.
const ANSWER_PATIENCE: Duration = Duration::from_secs(5);

const MAX_SLOW_ANSWERS: usize = 20;

trait Handler: FnOnce(&App, &Call) -> Handled + Send + 'static {}
impl<F: FnOnce(&App, &Call) -> Handled + Send + 'static> Handler for F {}

pub async fn to_command(
    context: Context<'_>,
    handler: impl FnOnce(&App, &Call) -> Handled + Send + 'static,
) -> Result<(), Infallible> {
    let name = &context.interaction.data.name;
    respond(context.data(), &context.serenity_context().http, context.interaction.into(), name, handler)
        .await;
    Ok(())
}

pub async fn to_click(bot: &Arc<Bot>, http: &Http, click: &ComponentInteraction) {
    let action = match &click.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned().unwrap_or_default(),
        _ => click.data.custom_id.clone(),
    };
    let source = Source { message: Some(click.message.id), ..click.into() };
    let is_forged = is_forged(&click.message, &action);
    respond(bot, http, source, "click", move |app, call| {
        if is_forged { Err(Refusal::UnknownButton) } else { app.press(call, &action) }
    })
    .await;
}

/// Many actions replace the clicked message, so on one that others can see, the action must be
/// one of its own buttons.
fn is_forged(message: &Message, action: &str) -> bool {
    let is_that_button = |component: &ActionRowComponent| {
        let ActionRowComponent::Button(button) = component else { return false };
        matches!(&button.data, ButtonKind::NonLink { custom_id, .. } if custom_id == action)
    };
    let is_private = message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    !is_private
        && !message.components.is_empty()
        && !message.components.iter().flat_map(|row| &row.components).any(is_that_button)
}

pub async fn to_autocomplete(
    context: Context<'_>,
    typed: &str,
    suggest: fn(&App, &Call, &str) -> Vec<Suggestion>,
) -> CreateAutocompleteResponse {
    let (call, typed) = (Source::from(context.interaction).call, typed.to_owned());
    let suggestions =
        context.data().blocking(move |app| Ok(suggest(app, &call, &typed))).await.unwrap_or_default();
    let choices =
        suggestions.into_iter().map(|Suggestion { label, value }| AutocompleteChoice::new(label, value));
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// The one handler for what goes wrong in poise, such as a command from an older registration.
pub async fn to_framework_error(error: poise::FrameworkError<'_, Arc<Bot>, Infallible>) {
    tracing::error!(%error, "a command failed");
    let (framework, interaction) = match (error.ctx(), &error) {
        (Some(poise::Context::Application(context)), _) => (context.framework, context.interaction),
        (_, &poise::FrameworkError::UnknownInteraction { framework, interaction, .. }) => {
            (framework, interaction)
        }
        _ => return,
    };
    respond(framework.user_data, &framework.serenity_context.http, interaction.into(), "error", |_, _| {
        Err(Refusal::Internal)
    })
    .await;
}

async fn respond(bot: &Arc<Bot>, http: &Http, source: Source, name: &str, handler: impl Handler) {
    let started = Instant::now();
    let _in_hand = bot.work.read().await;
    if !bot.recent.lock().unwrap_or_else(PoisonError::into_inner).note(source.id) {
        return;
    }
    let mut response = prepare(bot, &source.call, handler).await;
    if let Answer::Thread { name, then } = response.answer {
        let thread =
            errands::open_thread(http, source.call.venue.channel.0.into(), source.message, &name).await;
        response = prepare(bot, &source.call, |app, call| then(app, call, ChannelId(thread?))).await;
    }
    if matches!(response.answer, Answer::Later { .. }) && bot.slow_answers.jobs() >= MAX_SLOW_ANSWERS {
        response = app::refuse(&source.call, &Refusal::Busy);
    }
    let tells = response.tells;
    let sent = send(bot, http, &source, response).await;
    let (game, latency_ms) = (tells.map(|told| told.game.0), started.elapsed().as_millis());
    match &sent {
        Ok(()) => tracing::info!(name, game, latency_ms, "answered"),
        Err(failure) => tracing::warn!(name, game, latency_ms, %failure, "could not answer"),
    }
    if let Some(announcement) = tells {
        post::note_delivery(bot, announcement, if sent.is_ok() { Delivery::Done } else { Delivery::Failed })
            .await;
    }
    bot.wake.notify_one();
}

async fn prepare(bot: &Arc<Bot>, call: &Call, handler: impl Handler) -> Response {
    let own_call = call.clone();
    let prepared = bot.blocking(move |app| {
        let mut response = app.handle(&own_call, handler);
        if let Answer::New(message) | Answer::Update(message) = &mut response.answer {
            message.draw();
        }
        response.follow_up.iter_mut().for_each(crate::view::Message::draw);
        Ok(response)
    });
    prepared.await.unwrap_or_else(|refusal| app::refuse(call, &refusal))
}

async fn send(bot: &Arc<Bot>, http: &Http, source: &Source, response: Response) -> Result<(), Failure> {
    let is_in_doubt = |sent: &_| response.tells.is_some() && matches!(sent, Err(Failure::Unsure(_)));
    match response.answer {
        Answer::Nothing | Answer::Thread { .. } => {}
        Answer::Later { is_private, work } => {
            defer(http, source, CreateInteractionResponseMessage::new().ephemeral(is_private)).await?;
            let done = bot.slow_answers.run(work).await;
            fill_in(http, source, prepare(bot, &source.call, |_, _| app::reply(done?)).await).await?;
        }
        Answer::Download { url, limit, then } => {
            defer(http, source, CreateInteractionResponseMessage::new().ephemeral(true)).await?;
            let bytes = errands::download(&bot.web, &url, limit).await;
            fill_in(http, source, prepare(bot, &source.call, |app, call| then(app, call, bytes?)).await)
                .await?;
        }
        Answer::New(message) => {
            let is_private = message.is_private;
            let sent = answer(
                http,
                source,
                CreateInteractionResponse::Message(outgoing::response(message).ephemeral(is_private)),
            )
            .await;
            if !(is_in_doubt(&sent) && receipt::reply_arrived(http, source).await) {
                sent?;
            }
        }
        Answer::Update(message) => {
            answer(http, source, CreateInteractionResponse::UpdateMessage(outgoing::response(message)))
                .await?
        }
    }
    if let Some(message) = response.follow_up {
        let text = message.text.clone();
        let sent = failure::attempt(outgoing::follow_up(message).execute(http, (None, &source.token)));
        let sent = sent.await.map(drop);
        if !(is_in_doubt(&sent) && receipt::follow_up_arrived(http, source, &text).await) {
            sent?;
        }
    }
    Ok(())
}

async fn answer(http: &Http, source: &Source, response: CreateInteractionResponse) -> Result<(), Failure> {
    failure::attempt_within(ANSWER_PATIENCE, response.execute(http, (source.id, &source.token))).await
}

async fn defer(http: &Http, source: &Source, flags: CreateInteractionResponseMessage) -> Result<(), Failure> {
    answer(http, source, CreateInteractionResponse::Defer(flags)).await
}

async fn fill_in(http: &Http, source: &Source, response: Response) -> Result<(), Failure> {
    let Answer::New(message) = response.answer else { return Ok(()) };
    failure::attempt(outgoing::edit(message).execute(http, &source.token)).await.map(drop)
}
