use serenity::all::{Attachment, User};
use sovereign_data::{GameId, UserId};

use super::Done;
use crate::app::{App, reply};
use crate::discord::{Context, respond};

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |app, call| reply(app.games(call, 0)?)).await
}

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>, player: Option<User>) -> Done {
    let user = named_or_caller(ctx, player);
    respond::to_command(ctx, move |app, call| reply(app.history(call, user, 0)?)).await
}

#[poise::command(slash_command)]
pub async fn stats(ctx: Context<'_>, player: Option<User>) -> Done {
    let user = named_or_caller(ctx, player);
    respond::to_command(ctx, move |app, call| app.stats(call, user)).await
}

#[poise::command(slash_command)]
pub async fn leaderboard(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |app, call| reply(app.leaderboard(call, 0)?)).await
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>, game: Option<u64>) -> Done {
    respond::to_command(ctx, move |app, call| app.export(call, game.map(GameId))).await
}

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Attachment) -> Done {
    respond::to_command(ctx, move |app, call| app.import(call, file.url, file.size as usize)).await
}

#[poise::command(slash_command)]
pub async fn replay(ctx: Context<'_>, game: Option<u64>) -> Done {
    respond::to_command(ctx, move |app, call| app.replay(call, game.map(GameId))).await
}

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, |_, call| App::ask_to_forget(call)).await
}

fn named_or_caller(ctx: Context<'_>, player: Option<User>) -> UserId {
    UserId(player.map_or(ctx.author().id, |player| player.id).get())
}
