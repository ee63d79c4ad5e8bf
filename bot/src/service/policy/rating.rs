//! Ratings: Glicko-2 for two players, and Weng-Lin on the same scale for four. Each game is a rating period of its own.

use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};
use sovereign_data::{Match, Rating, Reason};
use sovereign_rules::any::Placing;

use super::seating::all_have_moved;

const PROVISIONAL_DEVIATION: f64 = 110.0;

pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation > PROVISIONAL_DEVIATION
}

pub fn newcomer() -> Rating {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Rating { rating, deviation, volatility, games: 0 }
}

/// Whether the game has ended in a way that changes ratings.
pub fn counts(game: &Match) -> bool {
    game.terms.rated
        && all_have_moved(game)
        && game.finish.is_some_and(|finish| finish.reason != Reason::Aborted)
}

/// Each side's rating after a game that ended like this for them.
pub fn after(before: &[Rating], placings: &[Placing]) -> Vec<Rating> {
    let estimates = match (before, placings) {
        (&[one, two], &[first, _]) => of_two([one, two], first),
        _ => of_many(before, placings),
    };
    let counted = |((rating, deviation, volatility), before): (_, &Rating)| Rating {
        rating,
        deviation,
        volatility,
        games: before.games + 1,
    };
    estimates.into_iter().zip(before).map(counted).collect()
}

/// A rating, its deviation and its volatility.
type Estimate = (f64, f64, f64);

fn of_two(before: [Rating; 2], first: Placing) -> Vec<Estimate> {
    let outcome = match first {
        Placing::Win => Outcomes::WIN,
        Placing::Tie => Outcomes::DRAW,
        Placing::Loss | Placing::Left => Outcomes::LOSS,
    };
    let [one, two] = before.map(|Rating { rating, deviation, volatility, .. }| Glicko2Rating {
        rating,
        deviation,
        volatility,
    });
    let after: [_; 2] = glicko2(&one, &two, &outcome, &Glicko2Config::new()).into();
    after.map(|new| (new.rating, new.deviation, new.volatility)).into()
}

fn of_many(before: &[Rating], placings: &[Placing]) -> Vec<Estimate> {
    // Weng-Lin's usual value for beta is half of a new player's deviation.
    let config = WengLinConfig { beta: newcomer().deviation / 2.0, ..WengLinConfig::new() };
    let teams: Vec<_> =
        before.iter().map(|old| [WengLinRating { rating: old.rating, uncertainty: old.deviation }]).collect();
    let ranks = placings.iter().map(|&placing| MultiTeamOutcome::new(placing as usize + 1));
    let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(ranks).collect();
    weng_lin_multi_team(&ranked, &config)
        .concat()
        .into_iter()
        .map(|new| (new.rating, new.uncertainty, 0.0))
        .collect()
}
