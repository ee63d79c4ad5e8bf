use crate::service::{
    ClubChange, ClubRefusal, ClubSetting, CrowdsOpponent, Opponents, Result, RulingKind, RulingRequest,
    TournamentSpec, VoteGame,
};
use serenity::all::{ChannelId, CreateAutocompleteResponse, Permissions, User};
use sovereign_data::{Format, GameId, Language, UserId};

use super::Done;
use super::challenge::clocks;
use crate::app::{Request, suggest};
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::respond;

use crate::service::policy::time_control::read_vote_length;
use crate::view::ClubAction;

#[expect(clippy::too_many_arguments, reason = "each is one of the command's options")]
#[poise::command(slash_command)]
pub async fn tournament(
    ctx: Context<'_>,
    format: Choice<Format>,
    #[max_length = 60] name: Option<String>,
    #[autocomplete = clocks] clock: Option<String>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u32>,
    rated: Option<bool>,
    starts: Option<String>,
    every: Option<String>,
    #[min = 1]
    #[max = 2]
    cycles: Option<u32>,
) -> Done {
    respond::to_command(
        ctx,
        Request::Tournament(TournamentSpec {
            format: format.0,
            name,
            clock,
            rounds,
            rated,
            starts,
            every,
            cycles,
        }),
    )
}

#[expect(clippy::too_many_arguments, reason = "each is one of the command's options")]
#[poise::command(slash_command, default_member_permissions = "MANAGE_GUILD")]
pub async fn club(
    ctx: Context<'_>,
    #[autocomplete = clocks] clock: Option<String>,
    language: Option<Choice<Language>>,
    rated: Option<bool>,
    thread: Option<bool>,
    #[channel_types("Text", "News")] results: Option<ChannelId>,
    #[min = 0]
    #[max = 23]
    hour: Option<u8>,
    #[channel_types("Text", "News")] puzzles: Option<ChannelId>,
    off: Option<Choice<ClubSetting>>,
    #[autocomplete = zones] timezone: Option<String>,
    assist: Option<bool>,
    anywhere: Option<bool>,
) -> Done {
    let to_post = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let request = || {
        Ok(Request::Club(ClubChange {
            clock: super::read_any_clock(clock)?,
            language: chosen(language),
            rated,
            in_thread: thread,
            assist,
            anywhere,
            results: results.map(|channel| open_to_bot(ctx, channel, to_post)).transpose()?,
            puzzle_hour: hour,
            puzzle_channel: puzzles
                .map(|channel| open_to_bot(ctx, channel, to_post | Permissions::ATTACH_FILES))
                .transpose()?,
            zone: timezone,
            off: chosen(off),
        }))
    };
    respond::to_command(ctx, request())
}

#[poise::command(slash_command)]
pub async fn vote(
    ctx: Context<'_>,
    opponent: Option<User>,
    #[min = 1]
    #[max = 5]
    level: Option<u8>,
    every: Option<String>,
    anywhere: Option<bool>,
) -> Done {
    let request = || {
        let opponent = match (
            super::challenge::challenged(ctx, opponent.as_ref())?,
            level.and_then(sovereign_engine::Level::new),
            anywhere == Some(true),
        ) {
            (Opponents::Challenged(None), None, false) => VoteGame::USUAL.opponent,
            (Opponents::Challenged(None), Some(level), false) => CrowdsOpponent::Computer(level),
            (Opponents::Challenged(None), None, true) => CrowdsOpponent::AnotherServer,
            (Opponents::Challenged(Some(user)), None, false) => CrowdsOpponent::Member(user),
            _ => return Err(ClubRefusal::OneVoteOpponent.into()),
        };
        let every = every
            .as_deref()
            .map_or(Some(VoteGame::USUAL.every), read_vote_length)
            .ok_or(ClubRefusal::BadVoteLength)?;
        Ok(Request::VoteGame(VoteGame { opponent, every }))
    };
    respond::to_command(ctx, request())
}

fn open_to_bot(
    ctx: Context<'_>,
    chosen: ChannelId,
    needed: Permissions,
) -> Result<sovereign_data::ChannelId> {
    let channel = sovereign_data::ChannelId(chosen.get());
    match ctx.data().bot_may_in.iter().find(|(id, _)| *id == channel) {
        Some((_, may)) if !may.administrator() && !may.contains(needed) => {
            Err(ClubRefusal::CannotPostIn(channel).into())
        }
        _ => Ok(channel),
    }
}

async fn zones(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    respond::to_autocomplete(ctx, typed, suggest::zones).await
}

#[poise::command(slash_command)]
pub async fn standings(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Standings)
}

#[poise::command(slash_command)]
pub async fn live(ctx: Context<'_>) -> Done {
    respond::to_command(ctx, Request::Action(ClubAction::Live(0).into()))
}

#[poise::command(slash_command)]
pub async fn arbiter(
    ctx: Context<'_>,
    action: Choice<RulingKind>,
    game: Option<u64>,
    player: Option<User>,
    time: Option<String>,
    #[max_length = 200] reason: Option<String>,
) -> Done {
    let game = game.map(GameId);
    let player = player.map(|player| UserId(player.id.get()));
    respond::to_command(ctx, Request::Arbiter(RulingRequest { kind: action.0, game, player, time, reason }))
}
