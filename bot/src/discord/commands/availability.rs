use serenity::all::User;
use sovereign_data::UserId;

use super::Done;
use crate::app::Request;
use crate::discord::bot::Context;
use crate::discord::respond;

#[poise::command(slash_command)]
pub async fn block(ctx: Context<'_>, member: Option<User>, remove: Option<bool>) -> Done {
    let request = match member.map(|member| UserId(member.id.get())) {
        None => Request::BlockedUsers,
        Some(user) if remove == Some(true) => Request::Unblock(user),
        Some(user) => Request::Block(user),
    };
    respond::to_command(ctx, request)
}

#[poise::command(slash_command)]
pub async fn away(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 30]
    days: u32,
) -> Done {
    respond::to_command(ctx, Request::Away(days))
}

#[poise::command(slash_command)]
pub async fn alerts(ctx: Context<'_>, on: Option<bool>) -> Done {
    respond::to_command(ctx, Request::Alerts(on.unwrap_or(true)))
}
