//! Finding out what the service needs to know of a server.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use sovereign_data::{ChannelId, GuildId, UserId};

use super::api_error::ApiError;
use super::bot::Bot;
use super::layout::{Layout, Member};
use crate::service::{Call, ClubRefusal, Failure, Readers, Result};

const VISIBILITY_LIFETIME: Duration = Duration::from_mins(1);
/// Someone who has left a server may stay on its lists for so long. Each check is a request to Discord.
const MEMBERSHIP_LIFETIME: Duration = Duration::from_mins(10);

/// Whether the readers can see each of the channels.  `caller` is fetched unless an interaction has told it.
pub async fn visible_channels(
    bot: &Bot,
    call: &Call,
    caller: Option<Member>,
    guild: GuildId,
    readers: Readers,
    channels: Vec<ChannelId>,
) -> Result<HashMap<ChannelId, bool>> {
    // Someone who steps through a game clicks many times in a row, and has just been found to see it.
    let was_seen = |&channel: &ChannelId| {
        bot.recently_visible.get(&(call.user, channel)).is_some_and(|at| at.elapsed() < VISIBILITY_LIFETIME)
    };
    if readers == Readers::Caller && call.message.is_some() && channels.iter().all(was_seen) {
        return Ok(channels.into_iter().map(|channel| (channel, true)).collect());
    }
    let _admission = bot.runtime.admit_spectator(call)?;
    let layout = Layout::fetch(&bot.api, guild, &channels).await.map_err(unknown)?;
    let mut visible = HashMap::new();
    if readers == Readers::Channel {
        for channel in channels {
            let is_shown = layout.shows_to_readers_of(&bot.api, channel, call.venue.outer_channel()).await;
            visible.insert(channel, is_shown.map_err(unknown)?);
        }
        return Ok(visible);
    }
    let caller = match caller {
        Some(told) => Some(told),
        None => Member::fetch(&bot.api, guild, call.user).await.map_err(unknown)?,
    };
    for channel in channels {
        let is_shown = caller.as_ref().is_some_and(|caller| layout.shows(channel, caller));
        if is_shown {
            bot.recently_visible.insert((call.user, channel), Instant::now());
        }
        visible.insert(channel, is_shown);
    }
    Ok(visible)
}

/// Tells the runtime which of these users have left the server.
pub async fn check_members(bot: &Bot, call: &Call, guild: GuildId, users: &[UserId]) -> Result<()> {
    let was_seen =
        |user| bot.recent_members.get(&(guild, user)).is_some_and(|at| at.elapsed() < MEMBERSHIP_LIFETIME);
    let doubtful: Vec<_> = users.iter().copied().filter(|&user| !was_seen(user)).collect();
    if doubtful.is_empty() {
        return Ok(());
    }
    let _admission = bot.runtime.admit_spectator(call)?;
    let fetches = doubtful.iter().map(|&user| Member::fetch(&bot.api, guild, user));
    let members = try_join_all(fetches).await.map_err(unknown)?;
    let mut gone = Vec::new();
    for (user, member) in doubtful.into_iter().zip(members) {
        match member {
            Some(_) => bot.recent_members.insert((guild, user), Instant::now()),
            None => gone.push(user),
        }
    }
    bot.runtime.note_members_left(guild, gone).await;
    Ok(())
}

/// Answers what the page's requests need to know.
pub async fn serve_other_adapters(bot: &Arc<Bot>) -> Infallible {
    loop {
        let question = bot.runtime.questions.next().await;
        let bot = Arc::clone(bot);
        tokio::spawn(async move {
            let visible = visible_channels(
                &bot,
                &question.call,
                None,
                question.guild,
                Readers::Caller,
                question.channels,
            )
            .await;
            // The asker may have given up.
            drop(question.answer.send(visible));
        });
    }
}

fn unknown(error: ApiError) -> Failure {
    tracing::warn!(%error, "cannot read a server's channels or members");
    ClubRefusal::ChannelsUnknown.into()
}
