use serenity::all::{ChannelId, User};
use sovereign_data::{Format, GameId, Language, UserId};

use super::Done;
use super::challenge::clocks;
use crate::app::Request;
use crate::discord::bot::Context;
use crate::discord::choice::{Choice, chosen};
use crate::discord::respond;

use crate::service::{ClubChange, ClubSetting, RulingKind, RulingRequest, TournamentSpec};
use crate::view::ClubAction;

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
) -> Done {
    respond::to_command(
        ctx,
        Request::Tournament(TournamentSpec { format: format.0, name, clock, rounds, rated, starts }),
    )
}

#[expect(clippy::too_many_arguments, reason = "each is one of the command's options")]
#[poise::command(slash_command)]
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
) -> Done {
    let own = |channel: ChannelId| sovereign_data::ChannelId(channel.get());
    let request = super::read_any_clock(clock).map(|clock| {
        Request::Club(ClubChange {
            clock,
            language: chosen(language),
            rated,
            in_thread: thread,
            results: results.map(own),
            puzzle_hour: hour,
            puzzle_channel: puzzles.map(own),
            off: chosen(off),
        })
    });
    respond::to_command(ctx, request)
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
) -> Done {
    let game = game.map(GameId);
    let player = player.map(|player| UserId(player.id.get()));
    respond::to_command(ctx, Request::Arbiter(RulingRequest { kind: action.0, game, player, time }))
}
