use serenity::all::CreateAutocompleteResponse;
use sovereign_data::{Orientation, Theme};

use super::Done;
use crate::app::App;
use crate::discord::choice::{Choice, chosen};
use crate::discord::{Context, respond};
use crate::service::SettingsChange;
use crate::view::RulePage;

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |_, call| App::help(call)).await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, topic: Option<Choice<RulePage>>) -> Done {
    respond::to_command(ctx, move |app, call| app.rules(call, chosen(topic).unwrap_or(RulePage::Control)))
        .await
}

#[poise::command(slash_command)]
pub async fn moves(ctx: Context<'_>, #[autocomplete = pieces] square: Option<String>) -> Done {
    respond::to_command(ctx, move |app, call| app.moves(call, square.as_deref())).await
}

#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    orientation: Option<Choice<Orientation>>,
    theme: Option<Choice<Theme>>,
    colorblind: Option<bool>,
    pings: Option<bool>,
) -> Done {
    let change = SettingsChange {
        orientation: chosen(orientation),
        theme: chosen(theme),
        color_blind: colorblind,
        pings,
    };
    respond::to_command(ctx, move |app, call| app.settings(call, change)).await
}

#[poise::command(slash_command)]
pub async fn hint(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, App::hint).await
}

async fn pieces(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, App::suggest_pieces).await
}
