//! Ratings and results, per server.

use sovereign_data::{Rating, Tally, UserId};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::refusal::Refusal;
use crate::service::transaction::session::Service;

pub struct Stats {
    pub user: UserId,
    pub rating: Option<Rating>,
    pub rating_history: Vec<f64>,
    /// `None` stands for opponents who were forgotten.
    pub opponents: Vec<(Option<UserId>, Tally)>,
}

impl Service {
    pub fn leaderboard(&self, call: &Call, page: u32) -> Result<Page<(UserId, Rating)>> {
        let guild = call.venue.guild.ok_or(Refusal::NoServer)?;
        self.read(call, |tx| Ok(Page::fetch(page, |skip, limit| tx.leaderboard(guild, skip, limit))?))
    }

    pub fn stats(&self, call: &Call, user: UserId) -> Result<Stats> {
        self.settled(call, |tx| Ok(tx.live_games_of(user)?))?;
        self.read(call, |tx| {
            let mut stats = Stats {
                user,
                rating: None,
                rating_history: Vec::new(),
                opponents: tx.tallies(user, call.scope())?,
            };
            if let Some(guild) = call.venue.guild {
                (stats.rating, stats.rating_history) =
                    (tx.rating(guild, user)?, tx.rating_history(guild, user)?);
            }
            Ok(stats)
        })
    }
}
