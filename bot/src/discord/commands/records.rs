use crate::service::Leaderboard;
use crate::view::{LearningAction, RecordsAction};
use serenity::all::{Attachment, User};
use sovereign_data::{GameId, UserId};

use super::Done;
use crate::app::Request;
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::handling::Incoming;
use crate::discord::respond;

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Games)
}

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>, player: Option<User>) -> Done {
    let user = named_or_caller(ctx, player);
    respond::to_command(ctx, Request::History(user))
}

#[poise::command(slash_command)]
pub async fn stats(ctx: Context<'_>, player: Option<User>) -> Done {
    let user = named_or_caller(ctx, player);
    respond::to_command(ctx, Request::Stats(user))
}

#[poise::command(slash_command)]
pub async fn leaderboard(ctx: Context<'_>, variant: Option<Choice<Leaderboard>>) -> Done {
    respond::to_command(ctx, Request::Leaderboard(chosen(variant).unwrap_or_default()))
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>, game: Option<u64>, all: Option<bool>) -> Done {
    let request = match all {
        Some(true) => Request::Action(RecordsAction::ExportAll(0).into()),
        _ => Request::Export(game.map(GameId)),
    };
    respond::to_command(ctx, request)
}

#[poise::command(slash_command)]
pub async fn import(ctx: Context<'_>, file: Option<Attachment>, #[min = 1] game: Option<u32>) -> Done {
    let incoming = match file {
        Some(file) => Incoming::Import { url: file.url, size: file.size as usize, game },
        None => Request::Action(LearningAction::Paste.into()).into(),
    };
    respond::to_command(ctx, incoming)
}

#[poise::command(slash_command)]
pub async fn replay(ctx: Context<'_>, game: Option<u64>) -> Done {
    respond::to_command(ctx, Request::Replay(game.map(GameId)))
}

#[poise::command(slash_command)]
pub async fn forget(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Forget)
}

fn named_or_caller(ctx: Context<'_>, player: Option<User>) -> UserId {
    UserId(player.map_or(ctx.author().id, |player| player.id).get())
}
