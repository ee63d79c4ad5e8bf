use serenity::all::User;
use sovereign_data::{First, Language, UserId};

use super::Done;
use crate::discord::choice::{Choice, chosen};
use crate::discord::{Context, respond};
use crate::service::{Proposal, Refusal};

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: Option<User>,
    first: Option<Choice<First>>,
    language: Option<Choice<Language>>,
) -> Done {
    let proposal = Proposal {
        opponent: opponent.as_ref().map(|user| UserId(user.id.get())),
        first: chosen(first).unwrap_or_default(),
        language: chosen(language),
        ..Proposal::default()
    };
    respond::to_command(ctx, move |app, call| match opponent {
        Some(user) if user.bot => Err(Refusal::BotChallenge),
        _ => app.challenge(call, proposal),
    })
    .await
}
