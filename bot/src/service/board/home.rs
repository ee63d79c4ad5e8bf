//! All of a player's games in one place.

use crate::service::play::queue::Queue;
use sovereign_data::{ChallengeId, Climber, Game, Lobby, Rating, StudyHeading, Timestamp, Tournament};
use sovereign_rules::Variant;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::play::away;
use crate::service::policy::{clock, seating};
use crate::service::transaction::tx::Service;

const FINISHED_LISTED: u32 = 20;
const STUDIES_LISTED: u32 = 6;
const LOBBIES_LISTED: u32 = 10;

pub struct Overview {
    /// Those that wait for the user come first, and among them those with the least time.
    pub live: Vec<Game>,
    /// The tournaments that those belong to.
    pub tournaments: Vec<Tournament>,
    pub finished: Vec<Game>,
    pub studies: Vec<StudyHeading>,
    pub queue: Queue,
    pub lobbies: Vec<(ChallengeId, Lobby)>,
    pub ratings: Vec<(Variant, Rating)>,
    pub puzzle_rating: Rating,
    pub climber: Climber,
    pub away_until: Option<Timestamp>,
    pub days_away_left: u32,
    pub now: Timestamp,
}

impl Service {
    pub fn overview(&self, call: &Call) -> Result<Overview> {
        let puzzle_rating = self.solver_rating(call)?;
        let mut live = self.end_overdue_and_load(call, |tx| Ok(tx.live_games_of(call.user)?))?;
        live.retain(Game::is_live);
        live.sort_by_key(|game| (!seating::waits_for(game, call.user), clock::end_of_time(game)));
        self.read(call, |tx| {
            let finished = tx.finished_places(call.user, call.user, FINISHED_LISTED)?.into_iter();
            let mut overview = Overview {
                tournaments: tx.readable_tournaments(
                    live.iter().filter_map(|game| game.tournament).collect::<Vec<_>>(),
                )?,
                queue: tx.queue(call.user)?,
                studies: tx.studies_of(call.user, STUDIES_LISTED)?,
                live,
                finished: tx.readable(finished.map(|game| game.id))?,
                lobbies: Vec::new(),
                ratings: Vec::new(),
                puzzle_rating,
                climber: tx.climber_or_newcomer(call.user)?,
                away_until: away::current(tx, call.user)?.map(|time| time.end),
                days_away_left: away::days_left(tx, call.user)?,
                now: call.now,
            };
            for id in tx.challenges_of(call.user, call.now, LOBBIES_LISTED)? {
                overview.lobbies.extend(tx.lobby(id, call.now)?.map(|lobby| (id, lobby)));
            }
            for variant in Variant::ALL {
                overview
                    .ratings
                    .extend(tx.ratings_of(variant, call.user)?.into_iter().map(|rating| (variant, rating)));
            }
            Ok(overview)
        })
    }
}
