use serenity::all::{CreateAutocompleteResponse, User};
use sovereign_data::{Clock, First, Language};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Variant};

use super::Done;
use crate::app::{Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::{opponent, respond};
use crate::service::{DEFAULT_LEVEL, Odds, Opponents, Proposal, Refusal, Result};
use crate::view::LobbyAction;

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
    odds: Option<Choice<Odds>>,
    assist: Option<bool>,
) -> Done {
    let request = || {
        let proposal = Proposal {
            opponents: challenged(ctx, opponent.as_ref())?,
            assist,
            first: chosen(first).unwrap_or_default(),
            language: chosen(language),
            clock: super::read_any_clock(clock)?,
            rated,
            is_rated_with_computer: false,
            thread: thread.into(),
            record: Record::new(Position::start()),
        };
        with_start(proposal, position, chosen(odds))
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
    odds: Option<Choice<Odds>>,
) -> Done {
    let request = || {
        let proposal = Proposal {
            first: chosen(first).unwrap_or_default(),
            // The server's default clock applies only to games between people.
            clock: super::read_any_clock(clock)?.or(Some(Clock::None)),
            thread: thread.into(),
            ..Proposal::new(Opponents::Computer(level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL)))
        };
        with_start(proposal, position, chosen(odds))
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
            is_rated_with_computer: rated == Some(true),
            thread: thread.into(),
            record: Record::new(Position::start_of(Variant::Royale)),
            ..Proposal::new(Opponents::Gathered(level.and_then(Level::new).unwrap_or(DEFAULT_LEVEL)))
        }))
    });
    respond::to_command(ctx, request)
}

#[poise::command(slash_command)]
pub async fn ladder(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Action(LobbyAction::Ladder.into()))
}

#[poise::command(context_menu_command = "Challenge")]
pub async fn challenge_member(ctx: Context<'_>, member: User) -> Done {
    let request =
        challenged(ctx, Some(&member)).map(|opponents| Request::NewGame(Box::new(Proposal::new(opponents))));
    respond::to_command(ctx, request)
}

pub fn challenged(ctx: Context<'_>, chosen: Option<&User>) -> Result<Opponents> {
    match chosen {
        Some(_) => opponent::challenged(ctx.data(), ctx.interaction.guild_id.is_some()),
        None => Ok(Opponents::Challenged(None)),
    }
}

#[poise::command(slash_command, rename = "play")]
pub async fn panel(ctx: Context<'_>, #[autocomplete = clocks] clock: Option<String>) -> Done {
    respond::to_command(
        ctx,
        super::read_any_clock(clock).map(|clock| clock.map_or(Request::Panel, Request::FindOpponent)),
    )
}

fn with_start(proposal: Proposal, position: Option<String>, odds: Option<Odds>) -> Result<Request> {
    let proposal = match (position, odds) {
        (None, None) => proposal,
        (None, Some(odds)) => proposal.with_odds(odds),
        (Some(_), Some(_)) => return Err(Refusal::OddsWithPosition.into()),
        (Some(typed), None) => match super::read_position(&typed)? {
            start if start.variant() == Variant::Royale => return Err(Refusal::RoyalePosition.into()),
            start => Proposal { record: Record::new(start), ..proposal },
        },
    };
    Ok(Request::NewGame(Box::new(proposal)))
}

pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::clocks).await
}
