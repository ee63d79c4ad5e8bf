use sovereign_data::Language;

use crate::service::ClubRefusal as Refusal;
use crate::view::{markup, words};

pub fn reason(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::TooManyTournaments(limit) => t!(language, "too-many-tournaments", limit = limit),
        Refusal::AmbiguousDate([ref one, ref other]) => {
            t!(language, "ambiguous-date", one = one.as_str(), other = other.as_str())
        }
        Refusal::AmbiguousZone([one, other]) => t!(language, "ambiguous-zone", one = one, other = other),
        Refusal::ZoneOutOfSeason(place, hours) => {
            t!(language, "zone-out-of-season", place = place, offset = format!("UTC{hours:+}"))
        }
        Refusal::TooMuchTime(most) => t!(language, "too-much-time", time = words::length(language, most)),
        Refusal::CannotPostIn(channel) => t!(language, "cannot-post-in", channel = markup::channel(channel)),
        Refusal::StartOutOfRange(time) => t!(language, "start-out-of-range", time = markup::date_time(time)),
        Refusal::TournamentFull(most) => t!(language, "tournament-full", most = most),
        Refusal::TooFewEntrants { joined, needed } => {
            t!(language, "too-few-entrants", joined = joined, needed = needed)
        }
        Refusal::NotInGame(user) => t!(language, "not-in-game", player = markup::person(user)),
        _ => t!(language, refusal.into()),
    }
}
