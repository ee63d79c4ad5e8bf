use sovereign_data::{ChannelId, Clock, Club, Language, Matter};

use super::daily;
use crate::service::call::{Authority, Call};
use crate::service::failure::Result;

use crate::service::refusal::ClubRefusal;
use crate::service::transaction::tx::Service;

/// What to set; `None` leaves one as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClubChange {
    pub clock: Option<Clock>,
    pub language: Option<Language>,
    pub rated: Option<bool>,
    pub in_thread: Option<bool>,
    pub results: Option<ChannelId>,
    pub puzzle_hour: Option<u8>,
    pub puzzle_channel: Option<ChannelId>,
    /// A setting to remove. That is done before the others are set.
    pub off: Option<ClubSetting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ClubSetting {
    Defaults,
    Results,
    Puzzle,
}

impl Service {
    pub fn change_club(&self, call: &Call, change: ClubChange) -> Result<Club> {
        let guild = call.server()?;
        if call.authority < Authority::ManagesServer {
            return Err(ClubRefusal::NotServerManager.into());
        }
        self.write_once(call, |tx| {
            let mut club = tx.club(guild)?;
            match change.off {
                Some(ClubSetting::Defaults) => {
                    (club.clock, club.language, club.rated, club.in_thread) = Default::default()
                }
                Some(ClubSetting::Results) => club.results = None,
                Some(ClubSetting::Puzzle) => club.puzzle = None,
                None => {}
            }
            club.clock = change.clock.or(club.clock);
            club.language = change.language.or(club.language);
            club.rated = change.rated.or(club.rated);
            club.in_thread = change.in_thread.or(club.in_thread);
            club.results = change.results.or(club.results);
            if change.puzzle_hour.is_some() || change.puzzle_channel.is_some() {
                let (channel, hour) = club.puzzle.unzip();
                let hour = change
                    .puzzle_hour
                    .or(hour)
                    .filter(|&hour| hour < 24)
                    .ok_or(ClubRefusal::PuzzleHourMissing)?;
                club.puzzle = Some((change.puzzle_channel.or(channel).unwrap_or(call.venue.channel), hour));
                tx.drop_bulletin(Matter::NextDaily(guild))?;
                tx.owe_bulletin(guild, Matter::NextDaily(guild), daily::next_at(hour, call.now))?;
            }
            tx.save_club(guild, club)?;
            Ok(club)
        })
    }
}
