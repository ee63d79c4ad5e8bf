use serenity::all::CreateAutocompleteResponse;

use super::Done;
use crate::app::{App, BoardOptions};
use crate::discord::choice::{Choice, chosen};
use crate::discord::{Context, respond};
use crate::service::{Attempt, DrawAction, Target};

#[poise::command(slash_command, rename = "move")]
pub async fn play(
    ctx: Context<'_>,
    #[rename = "move"]
    #[autocomplete = legal_moves]
    text: String,
) -> Done {
    respond::to_command(ctx, move |app, call| app.play(call, &Attempt::Typed(text))).await
}

#[poise::command(slash_command)]
pub async fn defect(
    ctx: Context<'_>,
    #[autocomplete = controlled_colors] color: String,
    #[autocomplete = forced_steps] to: Option<String>,
) -> Done {
    respond::to_command(ctx, move |app, call| app.play(call, &Attempt::Defection { color, step: to })).await
}

#[poise::command(slash_command)]
pub async fn swap(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |app, call| app.swap(call, Target::Channel)).await
}

#[poise::command(slash_command)]
pub async fn board(ctx: Context<'_>, private: Option<bool>, flip: Option<bool>, text: Option<bool>) -> Done {
    let [private, flipped, as_text] = [private, flip, text].map(Option::unwrap_or_default);
    respond::to_command(ctx, move |app, call| app.board(call, BoardOptions { private, flipped, as_text }))
        .await
}

#[poise::command(slash_command)]
pub async fn resign(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |app, call| app.ask_to_resign(call, Target::Channel)).await
}

#[poise::command(slash_command)]
pub async fn draw(ctx: Context<'_>, action: Option<Choice<DrawAction>>) -> Done {
    respond::to_command(ctx, move |app, call| app.draw(call, chosen(action))).await
}

#[poise::command(slash_command)]
pub async fn abort(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |app, call| app.abort(call, Target::Channel)).await
}

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, App::undo).await
}

async fn legal_moves(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, App::suggest_moves).await
}

async fn controlled_colors(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, App::suggest_colors).await
}

async fn forced_steps(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, App::suggest_steps).await
}
