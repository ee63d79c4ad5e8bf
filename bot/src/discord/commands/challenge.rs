use serenity::all::{CreateAutocompleteResponse, User};
use sovereign_data::{Clock, First, Language, UserId};
use sovereign_engine::Level;
use sovereign_rules::any::{Position, Record, Variant};

use super::Done;
use crate::app::{Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::respond;

use crate::service::{DEFAULT_LEVEL, Opponents, Proposal, Refusal, Result};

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
        let opponents = match opponent {
            Some(user) if user.id == own_id => Opponents::Computer(DEFAULT_LEVEL),
            Some(user) if user.bot => return Err(Refusal::BotChallenge.into()),
            _ => Opponents::Challenged(opponent.map(|user| UserId(user.id.get()))),
        };
        Ok(Request::NewGame(Box::new(Proposal {
            opponents,
            first: chosen(first).unwrap_or_default(),
            language: chosen(language),
            clock: super::read_any_clock(clock)?,
            rated,
            in_thread: thread,
            record: start_for_two(position)?,
        })))
    };
    respond::to_command(ctx, request())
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
        Ok(Request::NewGame(Box::new(Proposal {
            first: chosen(first).unwrap_or_default(),
            // The server's default clock applies only to games between people.
            clock: super::read_any_clock(clock)?.or(Some(Clock::None)),
            in_thread: thread,
            record: start_for_two(position)?,
            ..Proposal::new(Opponents::Computer(level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL)))
        })))
    };
    respond::to_command(ctx, request())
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
    let request = super::read_any_clock(clock).map(|clock| {
        Request::NewGame(Box::new(Proposal {
            language: chosen(language),
            clock,
            rated,
            in_thread: thread,
            record: Record::new(Position::start_of(Variant::Royale)),
            ..Proposal::new(Opponents::Gathered(level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL)))
        }))
    });
    respond::to_command(ctx, request)
}

fn start_for_two(typed: Option<String>) -> Result<Record> {
    let start = typed.map_or(Ok(Position::start()), |typed| super::read_position(&typed))?;
    if start.variant() == Variant::Royale {
        return Err(Refusal::RoyalePosition.into());
    }
    Ok(Record::new(start))
}

pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::clocks).await
}
