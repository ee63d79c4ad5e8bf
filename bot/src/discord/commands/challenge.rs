use serenity::all::{CreateAutocompleteResponse, User};
use sovereign_data::{Clock, First, Language, UserId};
use sovereign_engine::Level;
use sovereign_rules::any::{Position, Record, Variant};

use super::Done;
use crate::app::{Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::respond;
use crate::discord::wish::Wish;
use crate::service::policy::time_control::read_clock;
use crate::service::{DEFAULT_LEVEL, Proposal, Refusal, Said};

#[expect(clippy::too_many_arguments, reason = "each is one of the command's options")]
#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: Option<User>,
    first: Option<Choice<First>>,
    #[autocomplete = clocks] clock: Option<String>,
    rated: Option<bool>,
    thread: Option<bool>,
    position: Option<String>,
    language: Option<Choice<Language>>,
) -> Done {
    let own_id = ctx.framework().bot_id();
    let request = || {
        let start = position.as_deref().map_or(Ok(Position::start()), super::read_position);
        let proposal = Proposal {
            opponent: opponent.as_ref().map(|user| UserId(user.id.get())),
            first: chosen(first).unwrap_or_default(),
            language: chosen(language),
            said: Said { clock: clock.as_deref().map(read_clock).transpose()?, rated, in_thread: thread },
            record: Record::new(start?),
            ..Proposal::default()
        };
        match opponent {
            Some(user) if user.id == own_id => Ok(Request::Computer(proposal, DEFAULT_LEVEL)),
            Some(user) if user.bot => Err(Refusal::BotChallenge),
            _ => Ok(Request::Challenge(proposal)),
        }
    };
    respond::to_command(ctx, request().map_or_else(Wish::from, Wish::from))
}

#[poise::command(slash_command)]
pub async fn computer(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 5]
    level: Option<u8>,
    first: Option<Choice<First>>,
    thread: Option<bool>,
    #[autocomplete = clocks] clock: Option<String>,
    position: Option<String>,
) -> Done {
    let request = || {
        let proposal = Proposal {
            first: chosen(first).unwrap_or_default(),
            // The server's clock is for games between people.
            said: Said {
                clock: Some(clock.as_deref().map_or(Ok(Clock::None), read_clock)?),
                rated: None,
                in_thread: thread,
            },
            record: Record::new(position.as_deref().map_or(Ok(Position::start()), super::read_position)?),
            ..Proposal::default()
        };
        Ok::<_, Refusal>(Request::Computer(proposal, level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL)))
    };
    respond::to_command(ctx, request().map_or_else(Wish::from, Wish::from))
}

#[poise::command(slash_command)]
pub async fn royale(
    ctx: Context<'_>,
    #[autocomplete = clocks] clock: Option<String>,
    rated: Option<bool>,
    thread: Option<bool>,
    language: Option<Choice<Language>>,
    #[min = 1]
    #[max = 5]
    level: Option<u8>,
) -> Done {
    let request = clock.as_deref().map(read_clock).transpose().map(|clock| {
        let proposal = Proposal {
            language: chosen(language),
            said: Said { clock, rated, in_thread: thread },
            record: Record::new(Position::start_of(Variant::Royale)),
            ..Proposal::default()
        };
        Request::Royale(proposal, level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL))
    });
    respond::to_command(ctx, request.map_or_else(Wish::from, Wish::from))
}

pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::clocks).await
}
