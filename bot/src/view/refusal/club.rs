use sovereign_data::Language;

use crate::service::ClubRefusal as Refusal;
use crate::view::{markup, words};

pub fn reason(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NoClubHere => t!(language, "no-club-here"),
        Refusal::NotServerManager => t!(language, "not-server-manager"),
        Refusal::PuzzleHourMissing => t!(language, "puzzle-hour-missing"),
        Refusal::DailyOver => t!(language, "daily-over"),
        Refusal::NotEventManager => t!(language, "not-event-manager"),
        Refusal::NoTournamentHere => t!(language, "no-tournament-here"),
        Refusal::TooManyTournaments(limit) => t!(language, "too-many-tournaments", limit = limit),
        Refusal::TournamentNeedsClock => t!(language, "tournament-needs-clock"),
        Refusal::RoundsAreFixed => t!(language, "rounds-are-fixed"),
        Refusal::AmbiguousDate([ref one, ref other]) => {
            t!(language, "ambiguous-date", one = one.as_str(), other = other.as_str())
        }
        Refusal::AmbiguousZone([one, other]) => t!(language, "ambiguous-zone", one = one, other = other),
        Refusal::ZoneOutOfSeason(place, hours) => {
            t!(language, "zone-out-of-season", place = place, offset = format!("UTC{hours:+}"))
        }
        Refusal::UnknownZone => t!(language, "unknown-zone"),
        Refusal::BadPeriod => t!(language, "bad-period"),
        Refusal::LeagueIsRoundRobin => t!(language, "league-is-round-robin"),
        Refusal::SeasonOpen => t!(language, "season-open"),
        Refusal::NoTournament => t!(language, "no-tournament"),
        Refusal::NotBegun => t!(language, "not-begun"),
        Refusal::PlayingOrganizer => t!(language, "playing-organizer"),
        Refusal::OwnGameArbiter => t!(language, "own-game-arbiter"),
        Refusal::TooMuchTime(most) => t!(language, "too-much-time", time = words::length(language, most)),
        Refusal::NothingToPause => t!(language, "nothing-to-pause"),
        Refusal::NoTimeOfDay => t!(language, "no-time-of-day"),
        Refusal::ResultStands => t!(language, "result-stands"),
        Refusal::AlreadyAwarded => t!(language, "already-awarded"),
        Refusal::CannotPostIn(channel) => t!(language, "cannot-post-in", channel = markup::channel(channel)),
        Refusal::BadStart => t!(language, "bad-start"),
        Refusal::StartOutOfRange(time) => t!(language, "start-out-of-range", time = markup::date_time(time)),
        Refusal::TournamentOver => t!(language, "tournament-gone"),
        Refusal::TournamentBegun => t!(language, "tournament-begun"),
        Refusal::TournamentFull(most) => t!(language, "tournament-full", most = most),
        Refusal::TooFewEntrants { joined, needed } => {
            t!(language, "too-few-entrants", joined = joined, needed = needed)
        }
        Refusal::AlreadyEntered => t!(language, "already-entered"),
        Refusal::NotEntered => t!(language, "not-entered"),
        Refusal::NotOrganizer => t!(language, "not-organizer"),
        Refusal::TournamentAbort => t!(language, "tournament-abort"),
        Refusal::NotArbiter => t!(language, "not-arbiter"),
        Refusal::InterestedArbiter => t!(language, "interested-arbiter"),
        Refusal::NotInGame(user) => t!(language, "not-in-game", player = markup::person(user)),
        Refusal::NoClockToAddTo => t!(language, "no-clock-to-add-to"),
        Refusal::BadLength => t!(language, "bad-length"),
        Refusal::PairingThread => t!(language, "pairing-thread"),
        Refusal::Paused => t!(language, "paused"),
        Refusal::NotPaused => t!(language, "not-paused"),
        Refusal::NoGameToRuleOn => t!(language, "no-game-to-rule-on"),
        Refusal::NothingToVoid => t!(language, "nothing-to-void"),
        Refusal::NoRoyaleAward => t!(language, "no-royale-award"),
        Refusal::RulingStale => t!(language, "ruling-stale"),
        Refusal::ChannelsUnknown => t!(language, "no-layout"),
    }
}
