//! Glicko-2 ratings. Each game is a rating period of its own.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sovereign_data::{Match, Rating, Reason, SideNumber};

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

/// Each side's rating after a game; `None` for a number of sides that has no rating system.
pub fn after(before: &[Rating], winner: Option<SideNumber>) -> Option<Vec<Rating>> {
    let &[one, two] = before else { return None };
    let outcome = match winner.map(SideNumber::get) {
        Some(1) => Outcomes::WIN,
        Some(_) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let [one, two] = [one, two].map(|Rating { rating, deviation, volatility, .. }| Glicko2Rating {
        rating,
        deviation,
        volatility,
    });
    let after: [_; 2] = glicko2(&one, &two, &outcome, &Glicko2Config::new()).into();
    let counted = |(Glicko2Rating { rating, deviation, volatility }, before): (_, &Rating)| Rating {
        rating,
        deviation,
        volatility,
        games: before.games + 1,
    };
    Some(after.into_iter().zip(before).map(counted).collect())
}
