//! Ratings and results, per server.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sovereign_data::{Climber, Contestant, Phase, Placings, Rating, Tally, UserId};
use sovereign_rules::Variant;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::tournament::standings::podium;
use crate::service::policy::visibility;
use crate::service::transaction::tx::{Service, Tx};

/// Medals are counted from so many of a player's latest tournaments.
const MOST_TOURNAMENTS: u32 = 200;
const OPPONENTS_SHOWN: usize = 10;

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
    /// How often they have come first, second and third in this server's tournaments.
    pub medals: [u32; 3],
    /// These three are the same in every server.
    pub against_computer: Tally,
    pub climber: Option<Climber>,
    pub puzzle_rating: Option<Rating>,
    pub against_people: Tally,
    /// The most played, in the games that the readers may see. `None` stands for those who were forgotten.
    pub opponents: Vec<(Option<NamedUser>, Tally)>,
}

impl Service {
    pub fn stats(&self, call: &Call, user: UserId) -> Result<Stats> {
        self.end_overdue_and_load(call, |tx| Ok(tx.live_games_of(user)?))?;
        self.read(call, |tx| {
            let mut tallies = tx.tallies(user, call.scope())?;
            // Outside a server the answer is private, and of the caller's own games.
            if call.venue.guild.is_some() {
                tallies = visibility::sift_for_channel(call, tallies, |&(_, venue, _)| venue)?;
            }
            let mut opponents = Vec::new();
            for (opponent, tally) in
                most_played(tallies.into_iter().map(|(opponent, _, tally)| (opponent, tally)))
            {
                opponents.push((opponent.map(|opponent| named(tx, call, opponent)).transpose()?, tally));
            }
            let mut ratings = Vec::new();
            for (variant, guild) in Variant::ALL.into_iter().zip(call.venue.guild.into_iter().cycle()) {
                let Some(rating) = tx.present_rating(variant, guild, user)? else { continue };
                ratings.push(VariantRating {
                    variant,
                    rating,
                    history: tx.rating_history(variant, guild, user)?,
                });
            }
            Ok(Stats {
                player: named(tx, call, user)?,
                against_people: tx.tally_against_people(user, call.scope())?,
                ratings,
                medals: medals(tx, call, user)?,
                against_computer: tx.tally_against_computer(user)?,
                climber: tx.climber(user)?,
                puzzle_rating: tx.puzzle_rating(Contestant::Solver(user))?,
                placings: tx.placings(user, call.scope())?,
                opponents,
            })
        })
    }
}

fn most_played(tallies: impl Iterator<Item = (Option<UserId>, Tally)>) -> Vec<(Option<UserId>, Tally)> {
    let mut sums = BTreeMap::<_, Tally>::new();
    for (opponent, tally) in tallies {
        *sums.entry(opponent).or_default() += tally;
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|(_, tally)| Reverse(tally.games()));
    sums.truncate(OPPONENTS_SHOWN);
    sums
}

fn named(tx: &Tx, call: &Call, user: UserId) -> Result<NamedUser> {
    Ok(NamedUser { user, name: tx.name_of(user, call.scope())? })
}

fn medals(tx: &Tx, call: &Call, user: UserId) -> Result<[u32; 3]> {
    let mut medals = [0; 3];
    if call.venue.guild.is_some() {
        for tournament in tx.readable_tournaments(tx.entered_tournaments(
            user,
            call.venue.guild,
            Phase::Finished,
            MOST_TOURNAMENTS,
        )?)? {
            let own =
                podium(&tournament).filter(|standing| Some(standing.entrant) == tournament.entrant(user));
            own.for_each(|standing| medals[standing.place - 1] += 1);
        }
    }
    Ok(medals)
}
