//! Glicko-2 ratings, per server. Each game is a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sovereign_data::{Rating, RatingChange, Reason, StoredGame, Tally, Transaction, UserId};
use sovereign_rules::Side;

use super::{Call, Page, Refusal, Result, Service};

const PROVISIONAL_DEVIATION: f64 = 110.0;

pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation > PROVISIONAL_DEVIATION
}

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
        Ok(self.store.read(|tx| Page::fetch(page, |skip, limit| tx.leaderboard(guild, skip, limit)))?)
    }

    pub fn stats(&self, call: &Call, user: UserId) -> Result<Stats> {
        self.store.read(|tx| {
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

/// Applies the result of a game that has just ended, if it is one that counts.
pub(super) fn rate(tx: &Transaction, game: &mut StoredGame) -> Result<()> {
    let ending = game.ending.filter(|ending| game.terms.rated && ending.reason != Reason::Aborted);
    let users = Side::ALL.map(|side| game.seats[side].player.user());
    let (Some(ending), Some(guild), [Some(one), Some(two)]) = (ending, game.venue.guild, users) else {
        return Ok(());
    };
    let stored = [tx.rating(guild, one)?, tx.rating(guild, two)?];
    let before =
        stored.map(|stored| {
            stored.map_or(Glicko2Rating::new(), |Rating { rating, deviation, volatility, .. }| {
                Glicko2Rating { rating, deviation, volatility }
            })
        });
    let outcome = match ending.winner {
        Some(Side::One) => Outcomes::WIN,
        Some(Side::Two) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let after: [_; 2] = glicko2(&before[0], &before[1], &outcome, &Glicko2Config::new()).into();
    for (index, (side, user)) in Side::ALL.into_iter().zip([one, two]).enumerate() {
        let Glicko2Rating { rating, deviation, volatility } = after[index];
        let games = stored[index].map_or(0, |stored| stored.games) + 1;
        tx.save_rating(guild, user, Rating { rating, deviation, volatility, games })?;
        game.seats[side].rating_change = Some(RatingChange { before: before[index].rating, after: rating });
    }
    Ok(())
}
