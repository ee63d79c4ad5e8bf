//! Who stands highest.

use std::time::Duration;

use sovereign_data::{Contestant, GuildId, Rating, Scope, Timestamp};
use sovereign_rules::Variant;

use super::ratings::NamedUser;
use crate::service::call::Call;
use crate::service::failure::{Need, Result};
use crate::service::page::Page;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service};

/// A player leaves a list of ratings after so long without a rated game.
const LISTED_FOR: Duration = Duration::from_hours(365 * 24);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Leaderboard {
    #[default]
    TwoPlayer,
    Royale,
    Ladder,
    Puzzles,
    /// The games between servers.
    Everywhere,
}

pub enum Ranked {
    Rated(Rating),
    /// The rung that they stand on, and the highest that they have beaten.
    Climbing(u8, Option<u8>),
}

impl Service {
    pub fn leaderboard(
        &self,
        call: &Call,
        board: Leaderboard,
        page: u32,
    ) -> Result<Page<(NamedUser, Ranked)>> {
        let guild = match board {
            Leaderboard::Everywhere => GuildId::EVERYWHERE,
            _ => call.venue.guild.ok_or(Refusal::NoServer)?,
        };
        let variant = if board == Leaderboard::Royale { Variant::Royale } else { Variant::TwoPlayer };
        self.read(call, |tx| {
            Page::fetch(page, |skip, limit| {
                let listed = match board {
                    Leaderboard::Ladder => tx.best_climbers(guild, skip, limit)?,
                    Leaderboard::Puzzles => tx.best_solvers(guild, skip, limit)?,
                    _ => {
                        let rows = tx.leaderboard(variant, guild, call.now - LISTED_FOR, skip, limit)?;
                        rows.into_iter().map(|(user, _)| (user, None)).collect()
                    }
                };
                let unchecked: Vec<_> = listed
                    .iter()
                    .map(|&(user, _)| user)
                    .filter(|user| !call.members.contains(user))
                    .collect();
                if !unchecked.is_empty() && call.server().is_ok_and(|own| own == guild) {
                    return Err(Need::Membership(guild, unchecked).into());
                }
                let row = |(user, name): (_, Option<String>)| {
                    let name = match name {
                        None => tx.name_of(user, Scope { viewer: call.user, guild: Some(guild) })?,
                        known => known,
                    };
                    let ranked = match board {
                        Leaderboard::Ladder => tx
                            .climber_or_newcomer(user)
                            .map(|climber| Ranked::Climbing(climber.rung, climber.best_win))?,
                        Leaderboard::Puzzles
                            if let Some(rating) = tx.puzzle_rating(Contestant::Solver(user))? =>
                        {
                            Ranked::Rated(rating)
                        }
                        _ => Ranked::Rated(tx.rating_or_first(variant, guild, user)?),
                    };
                    Ok((NamedUser { user, name }, ranked))
                };
                listed.into_iter().map(row).collect()
            })
        })
    }

    /// Puts the caller on the lists of the ladder and the puzzles in the server where they play them.
    pub fn note_regular(&self, call: &Call) -> Result<()> {
        let Ok(guild) = call.server() else { return Ok(()) };
        self.transact(Access::Lazy, call.now, |tx| Ok(tx.save_regular(guild, call.user, &call.name)?))
    }

    /// Takes those whom Discord no longer knows as members off a server's lists.
    pub fn note_members_left(
        &self,
        guild: GuildId,
        users: &[sovereign_data::UserId],
        now: Timestamp,
    ) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| {
            Ok(users.iter().try_for_each(|&user| tx.note_member_left(guild, user))?)
        })
    }
}
