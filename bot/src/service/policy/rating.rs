//! Ratings: Glicko-2 for two players, and Weng-Lin on the same scale for four. Each game is a rating period of its own.

use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};
use sovereign_data::{Game, Rating, Reason};
use sovereign_rules::Placing;
use std::time::Duration;

use super::seating::all_have_moved;

const PROVISIONAL_DEVIATION: f64 = 110.0;

/// A day without a rated game adds this to a rating's variance. A year then makes a settled rating provisional.
const VARIANCE_A_DAY: f64 = 24.0;
/// Each game for four first adds this to the variance. Weng-Lin has no volatility, and would freeze without it.
const VARIANCE_A_GAME: f64 = 64.0;

/// A rating after its player has played no rated game for so long.
pub fn after_rest(rating: Rating, rest: Duration) -> Rating {
    let days = (rest.as_secs() / 86_400) as f64;
    let grown = (rating.deviation.powi(2) + VARIANCE_A_DAY * days).sqrt();
    Rating { deviation: grown.min(newcomer().deviation), ..rating }
}

pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation > PROVISIONAL_DEVIATION
}

pub fn newcomer() -> Rating {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Rating { rating, deviation, volatility, games: 0 }
}

/// Whether the game has ended in a way that changes ratings.
pub fn counts(game: &Game) -> bool {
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
    let teams: Vec<_> = before
        .iter()
        .map(|old| {
            [WengLinRating {
                rating: old.rating,
                uncertainty: (old.deviation.powi(2) + VARIANCE_A_GAME).sqrt(),
            }]
        })
        .collect();
    let ranks = placings.iter().map(|&placing| MultiTeamOutcome::new(placing as usize + 1));
    let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(ranks).collect();
    weng_lin_multi_team(&ranked, &config)
        .concat()
        .into_iter()
        .map(|new| (new.rating, new.uncertainty, 0.0))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deviation_grows_with_rest_up_to_a_newcomers() {
        let settled = Rating { deviation: 62.0, ..newcomer() };
        let after_days = |days: u64| after_rest(settled, Duration::from_hours(24 * days));
        assert_eq!([0, 30, 365].map(|days| is_provisional(after_days(days))), [false, false, true]);
        assert_eq!((after_days(0), after_days(100_000)), (settled, newcomer()));
    }

    #[test]
    fn a_win_among_four_is_still_worth_points_in_the_thousandth_game() {
        let mut rng = fastrand::Rng::with_seed(23);
        let mut ratings = vec![newcomer(); 4];
        let mut gains = Vec::new();
        for _ in 0..1_000 {
            let winner = rng.usize(..4);
            let placings = [0, 1, 2, 3].map(|side| if side == winner { Placing::Win } else { Placing::Loss });
            let before = ratings[winner].rating;
            ratings = after(&ratings, &placings);
            gains.push(ratings[winner].rating - before);
        }
        let mean_around = |game: usize| gains[game - 50..game].iter().sum::<f64>() / 50.0;
        println!("A win gives {:.0} points around the 300th game.", mean_around(325));
        assert!([325, 1_000].iter().all(|&game| (20.0..40.0).contains(&mean_around(game))));
    }
}
