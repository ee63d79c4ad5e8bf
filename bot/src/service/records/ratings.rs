//! Ratings and results, per server.

use sovereign_data::{Rating, Tally, UserId};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::refusal::Refusal;
use crate::service::transaction::session::{Service, Session};

/// A user, with their name in their latest game here, if they have played one.
pub struct Named {
    pub user: UserId,
    pub name: Option<String>,
}

pub struct Stats {
    pub player: Named,
    pub rating: Option<Rating>,
    pub rating_history: Vec<f64>,
    /// `None` stands for opponents who were forgotten.
    pub opponents: Vec<(Option<Named>, Tally)>,
}

impl Service {
    pub fn leaderboard(&self, call: &Call, page: u32) -> Result<Page<(Named, Rating)>> {
        let guild = call.venue.guild.ok_or(Refusal::NoServer)?;
        self.read(call, |tx| {
            Page::fetch(page, |skip, limit| {
                let rows = tx.leaderboard(guild, skip, limit)?.into_iter();
                rows.map(|(user, rating)| Ok((named(tx, call, user)?, rating))).collect()
            })
        })
    }

    pub fn stats(&self, call: &Call, user: UserId) -> Result<Stats> {
        self.settled(call, |tx| Ok(tx.live_games_of(user)?))?;
        self.read(call, |tx| {
            let opponents = tx.tallies(user, call.scope())?.into_iter().map(|(opponent, tally)| {
                Ok((opponent.map(|opponent| named(tx, call, opponent)).transpose()?, tally))
            });
            let (player, opponents) = (named(tx, call, user)?, opponents.collect::<Result<_>>()?);
            let mut stats = Stats { player, rating: None, rating_history: Vec::new(), opponents };
            if let Some(guild) = call.venue.guild {
                (stats.rating, stats.rating_history) =
                    (tx.rating(guild, user)?, tx.rating_history(guild, user)?);
            }
            Ok(stats)
        })
    }
}

fn named(tx: &Session, call: &Call, user: UserId) -> Result<Named> {
    Ok(Named { user, name: tx.name_of(user, call.scope())? })
}
