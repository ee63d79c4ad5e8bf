//! Ratings and results, per server.

use sovereign_data::{Climber, Contestant, Phase};
use sovereign_data::{Placings, Rating, Tally, UserId};
use sovereign_rules::any::Variant;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::page::Page;
use crate::service::policy::tournament::standings::podium;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

/// Medals are counted from so many of a player's latest tournaments.
const MOST_TOURNAMENTS: u32 = 200;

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
    /// `None` stands for opponents who were forgotten.
    pub opponents: Vec<(Option<NamedUser>, Tally)>,
}

impl Service {
    pub fn leaderboard(&self, call: &Call, variant: Variant, page: u32) -> Result<Page<(NamedUser, Rating)>> {
        let guild = call.venue.guild.ok_or(Refusal::NoServer)?;
        self.read(call, |tx| {
            Page::fetch(page, |skip, limit| {
                let rows = tx.leaderboard_in(variant, guild, skip, limit)?.into_iter();
                rows.map(|(user, _)| Ok((named(tx, call, user)?, tx.rating_or_first(variant, guild, user)?)))
                    .collect()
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
                let Some(rating) = tx.present_rating(variant, guild, user)? else { continue };
                ratings.push(VariantRating {
                    variant,
                    rating,
                    history: tx.rating_history_in(variant, guild, user)?,
                });
            }
            Ok(Stats {
                player,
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
