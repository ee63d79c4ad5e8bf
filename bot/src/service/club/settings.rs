use jiff::tz::TimeZone;
use sovereign_data::{ChannelId, Clock, Club, Language, PostKind, ServerZone, Timestamp};

use super::daily::next_daily;
use crate::service::call::{Authority, Call};
use crate::service::failure::Result;
use crate::service::policy::calendar::next_at;
use crate::service::policy::zones::{name_of_server_zone, read_zone, zoned};
use crate::service::transaction::tx::{Access, Service};

use crate::service::refusal::ClubRefusal;

/// What to set; `None` leaves one as it is.
#[derive(Clone, Debug, Default)]
pub struct ClubChange {
    pub clock: Option<Clock>,
    pub language: Option<Language>,
    pub rated: Option<bool>,
    pub in_thread: Option<bool>,
    pub assist: Option<bool>,
    /// Whether its members may play people in other servers.
    pub anywhere: Option<bool>,
    pub results: Option<ChannelId>,
    pub puzzle_hour: Option<u8>,
    pub puzzle_channel: Option<ChannelId>,
    /// The time zone, as typed.
    pub zone: Option<String>,
    /// A setting to remove. That is done before the others are set.
    pub off: Option<ClubSetting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ClubSetting {
    Defaults,
    Results,
    Puzzle,
    Timezone,
}

pub struct ClubSettings {
    pub club: Club,
    pub zone: Option<ServerZone>,
    pub next_daily: Option<Timestamp>,
}

impl Service {
    pub fn change_club(&self, call: &Call, change: ClubChange) -> Result<ClubSettings> {
        let guild = call.server()?;
        if call.authority < Authority::ManagesServer {
            return Err(ClubRefusal::NotServerManager.into());
        }
        let zone_name = change.zone.as_deref().map(name_of_server_zone).transpose()?;
        self.write_once(call, |tx| {
            let mut club = tx.club(guild)?;
            let mut zone = tx.time_zone(guild)?;
            match change.off {
                Some(ClubSetting::Defaults) => {
                    (club.clock, club.language, club.rated, club.in_thread, club.assist) = Default::default()
                }
                Some(ClubSetting::Results) => club.results = None,
                Some(ClubSetting::Puzzle) => club.puzzle = None,
                Some(ClubSetting::Timezone) => zone = None,
                None => {}
            }
            club.clock = change.clock.or(club.clock);
            club.language = change.language.or(club.language);
            club.rated = change.rated.or(club.rated);
            club.in_thread = change.in_thread.or(club.in_thread);
            club.assist = change.assist.or(club.assist);
            club.results = change.results.or(club.results);
            club.is_closed = change.anywhere.map_or(club.is_closed, |is_open| !is_open);
            if club.is_closed {
                tx.delete_requests_from(guild)?;
            }

            // A new zone leaves the next daily puzzle at the same moment, unless an hour comes with it.
            let mut next = club.puzzle.map(|(_, hour)| next_daily(zone.as_ref(), hour, call.now));
            zone = zone_name.map(|name| ServerZone { name, puzzle_hour: None }).or(zone);
            let local = zone.as_ref().map_or(Ok(TimeZone::UTC), |zone| read_zone(&zone.name))?;
            if let Some(hour) = change.puzzle_hour.filter(|&hour| hour < 24) {
                next = Some(next_at(hour, &local, call.now));
            }
            if let Some(zone) = &mut zone {
                zone.puzzle_hour = change.puzzle_hour.or(next.map(|next| zoned(next, &local).hour() as u8));
            }

            let channel = change.puzzle_channel.or(club.puzzle.map(|(channel, _)| channel));
            if channel.is_some() || change.puzzle_hour.is_some() {
                if channel.is_none() && call.barrier.is_some() {
                    return Err(ClubRefusal::CannotPostIn(call.venue.channel).into());
                }
                let in_utc = zoned(next.ok_or(ClubRefusal::PuzzleHourMissing)?, &TimeZone::UTC).hour() as u8;
                club.puzzle = Some((channel.unwrap_or(call.venue.channel), in_utc));
                next = Some(next_daily(zone.as_ref(), in_utc, call.now));
            }
            if let Some(next) = next
                && (change.puzzle_hour.is_some() || change.zone.is_some() || change.off.is_some())
            {
                tx.drop_post(PostKind::NextDaily { guild })?;
                tx.owe_post(guild, PostKind::NextDaily { guild }, next)?;
            }
            tx.save_club(guild, club)?;
            tx.save_time_zone(guild, zone.as_ref())?;
            Ok(ClubSettings { club, zone, next_daily: next })
        })
    }

    /// Archives some finished games' threads, in a server that has no room for another.
    pub fn make_room_for_threads(&self, call: &Call) -> Result<bool> {
        self.transact(Access::Lazy, call.now, |tx| tx.make_room_for_threads(call.server()?))
    }
}
