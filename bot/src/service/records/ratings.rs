//! Ratings and results, per server.

use sovereign_data::{Placings, Rating, Tally, UserId};
use sovereign_rules::any::Variant;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

/// A user, with their name in their latest game here, if they have played one.
pub struct NamedUser {
    pub user: UserId,
    pub name: Option<String>,
}

pub struct VariantRating {
    pub variant: Variant,
    pub rating: Rating,
    pub history: Vec<f64>,
}

pub struct Stats {
    pub player: NamedUser,
    /// The player's rating in each variant that they have played in this server.
    pub ratings: Vec<VariantRating>,
    pub placings: Placings,
    /// `None` stands for opponents who were forgotten.
    pub opponents: Vec<(Option<NamedUser>, Tally)>,
}

impl Service {
    pub fn leaderboard(&self, call: &Call, variant: Variant, page: u32) -> Result<Page<(NamedUser, Rating)>> {
        let guild = call.venue.guild.ok_or(Refusal::NoServer)?;
        self.read(call, |tx| {
            Page::fetch(page, |skip, limit| {
                let rows = tx.leaderboard_in(variant, guild, skip, limit)?.into_iter();
                rows.map(|(user, rating)| Ok((named(tx, call, user)?, rating))).collect()
            })
        })
    }

    pub fn stats(&self, call: &Call, user: UserId) -> Result<Stats> {
        self.end_overdue_and_load(call, |tx| Ok(tx.live_matches_of(user, None)?))?;
        self.read(call, |tx| {
            let opponents = tx.tallies(user, call.scope())?.into_iter().map(|(opponent, tally)| {
                Ok((opponent.map(|opponent| named(tx, call, opponent)).transpose()?, tally))
            });
            let player = named(tx, call, user)?;
            let opponents = opponents.collect::<Result<_>>()?;
            let mut ratings = Vec::new();
            for (variant, guild) in Variant::ALL.into_iter().zip(call.venue.guild.into_iter().cycle()) {
                let Some(rating) = tx.rating_in(variant, guild, user)? else { continue };
                ratings.push(VariantRating {
                    variant,
                    rating,
                    history: tx.rating_history_in(variant, guild, user)?,
                });
            }
            Ok(Stats { player, ratings, placings: tx.placings(user, call.scope())?, opponents })
        })
    }
}

fn named(tx: &Tx, call: &Call, user: UserId) -> Result<NamedUser> {
    Ok(NamedUser { user, name: tx.name_of(user, call.scope())? })
}
