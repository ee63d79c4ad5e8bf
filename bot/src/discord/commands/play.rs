use serenity::all::CreateAutocompleteResponse;

use super::Done;
use crate::app::{BoardOptions, Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::respond;
use crate::service::{Confirmation, DrawAction, GameCommand, MoveInput};

#[poise::command(slash_command, rename = "move")]
pub async fn make_move(
    ctx: Context<'_>,
    #[rename = "move"]
    #[autocomplete = legal_moves]
    text: String,
) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Move(MoveInput::Typed(text))))
}

#[poise::command(slash_command)]
pub async fn defect(
    ctx: Context<'_>,
    #[autocomplete = controlled_colors] color: String,
    #[autocomplete = forced_steps] to: Option<String>,
) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Move(MoveInput::Defection { color, step: to })))
}

#[poise::command(slash_command)]
pub async fn swap(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Swap))
}

#[poise::command(slash_command)]
pub async fn board(ctx: Context<'_>, private: Option<bool>, flip: Option<bool>, text: Option<bool>) -> Done {
    let [private, flipped, as_text] = [private, flip, text].map(Option::unwrap_or_default);
    respond::to_command(ctx, Request::Board(BoardOptions { private, flipped, as_text }))
}

#[poise::command(slash_command)]
pub async fn resign(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Resign(Confirmation::Needed)))
}

#[poise::command(slash_command)]
pub async fn draw(ctx: Context<'_>, action: Option<Choice<DrawAction>>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Draw(chosen(action))))
}

#[poise::command(slash_command)]
pub async fn abort(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Abort(Confirmation::Needed)))
}

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::Undo))
}

#[poise::command(slash_command)]
pub async fn givetime(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::command(GameCommand::GiveTime))
}

#[poise::command(slash_command)]
pub async fn conditional(ctx: Context<'_>, moves: Option<String>, clear: Option<bool>) -> Done {
    let request = match moves {
        Some(text) => Request::command(GameCommand::AddLine { text }),
        None if clear == Some(true) => Request::command(GameCommand::ClearLines),
        None => Request::ConditionalLines,
    };
    respond::to_command(ctx, request)
}

async fn legal_moves(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::moves).await
}

async fn controlled_colors(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::colors).await
}

async fn forced_steps(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::steps).await
}
