use serenity::all::{CreateAutocompleteResponse, Message};
use sovereign_data::{GameId, Orientation, Theme};
use sovereign_rules::Study;

use super::Done;
use crate::app::studies::AnalysisOf;
use crate::app::{Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::handling::Incoming;
use crate::discord::respond;
use crate::service::SettingsChange;
use crate::view::{GameAction, LearningAction, RulePage};

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Help)
}

#[poise::command(slash_command)]
pub async fn learn(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Action(LearningAction::Learn.into()))
}

#[poise::command(slash_command)]
pub async fn puzzle(
    ctx: Context<'_>,
    theme: Option<Choice<sovereign_engine::Theme>>,
    daily: Option<bool>,
) -> Done {
    let request = match daily {
        Some(true) => Request::Action(LearningAction::OwnDaily.into()),
        _ => Request::Puzzle(chosen(theme)),
    };
    respond::to_command(ctx, request)
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, topic: Option<Choice<RulePage>>) -> Done {
    respond::to_command(
        ctx,
        Request::Action(LearningAction::Rules(chosen(topic).unwrap_or(RulePage::Control)).into()),
    )
}

#[poise::command(slash_command)]
pub async fn moves(ctx: Context<'_>, #[autocomplete = pieces] square: Option<String>) -> Done {
    respond::to_command(ctx, Request::Moves(square))
}

#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    orientation: Option<Choice<Orientation>>,
    theme: Option<Choice<Theme>>,
    colorblind: Option<bool>,
    pings: Option<bool>,
    confirm: Option<bool>,
    challenges: Option<bool>,
) -> Done {
    let change = SettingsChange {
        orientation: chosen(orientation),
        theme: chosen(theme),
        color_blind: colorblind,
        pings,
        confirms: confirm,
        takes_challenges: challenges,
    };
    respond::to_command(ctx, Request::Settings(change))
}

#[poise::command(slash_command)]
pub async fn hint(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::in_this_game(GameAction::Hint))
}

#[poise::command(slash_command)]
pub async fn analyze(ctx: Context<'_>, game: Option<u64>, position: Option<String>) -> Done {
    let subject = match position {
        Some(fen) => super::read_position(&fen).map(|start| AnalysisOf::Record(Box::new(Study::new(start)))),
        None => Ok(AnalysisOf::Game(game.map(GameId))),
    };
    respond::to_command(ctx, subject.map(Request::Analyze))
}

#[poise::command(context_menu_command = "Analyze")]
pub async fn analyze_message(ctx: Context<'_>, message: Message) -> Done {
    // Only a picture or a video has a height.
    let incoming = match message.attachments.into_iter().find(|file| file.height.is_none()) {
        Some(file) => Incoming::Import { url: file.url, size: file.size as usize, game: None },
        None => Request::AnalyzeText(message.content).into(),
    };
    respond::to_command(ctx, incoming)
}

async fn pieces(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::pieces).await
}
