//! Telling members who have asked for it that someone is looking for a game.

use crate::service::refusal::ClubRefusal;
use sovereign_data::{ChallengeId, DistantSeeker, GameRequest, GuildId, Lobby, PostKind, Timestamp, UserId};
use std::time::Duration;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::transaction::tx::{Access, Service, Tx};

const PINGED_AT_MOST_EVERY: Duration = Duration::from_hours(6);
/// The ping comes after the lobby's own message, and not at all if that is withdrawn at once.
const DELAY: Duration = Duration::from_secs(2);

/// An open lobby, and whom it could ping.
pub struct SeekerSearch {
    pub id: ChallengeId,
    pub guild: GuildId,
    pub lobby: Lobby,
    /// The nearest to the host in rating come first.
    pub candidates: Vec<UserId>,
}

impl SeekerSearch {
    pub const MOST_PINGS: usize = 10;
}

impl Service {
    pub fn set_seeking(&self, call: &Call, is_seeking: bool) -> Result<()> {
        let guild = call.server()?;
        self.write_once(call, |tx| Ok(tx.set_seeking(guild, call.user, is_seeking)?))
    }

    /// Has the caller also told, in this channel, of people who are waiting in other servers.
    pub fn seek_elsewhere(&self, call: &Call) -> Result<()> {
        let guild = call.server()?;
        if call.barrier.is_some() {
            return Err(ClubRefusal::CannotPostIn(call.venue.channel).into());
        }
        self.write_once(call, |tx| {
            tx.require_open_club(call.venue)?;
            Ok(tx.save_distant_seeker(DistantSeeker {
                guild,
                user: call.user,
                channel: call.venue.channel,
                language: call.language,
            })?)
        })
    }

    /// Returns those who are still to be pinged, which is nobody if the lobby has closed meanwhile.
    pub fn note_seekers_pinged(
        &self,
        search: &SeekerSearch,
        mut users: Vec<UserId>,
        now: Timestamp,
    ) -> Result<Vec<UserId>> {
        self.transact(Access::Durable, now, |tx| {
            let still_wanted = self::search(tx, search.id)?.map(|again| again.candidates).unwrap_or_default();
            users.retain(|user| still_wanted.contains(user));
            users.iter().try_for_each(|&user| tx.note_seeker_pinged(search.guild, user, now))?;
            Ok(users)
        })
    }
}

/// Owes the ping for a new lobby, if anyone may join it.
pub(super) fn announce(tx: &Tx, call: &Call, id: ChallengeId, lobby: &Lobby) -> Result<()> {
    let is_for_anyone = lobby.invited.is_none() && lobby.rematch_of.is_none();
    match call.venue.guild {
        Some(guild)
            if is_for_anyone && call.barrier.is_none() && !tx.seekers(guild, call.now)?.is_empty() =>
        {
            Ok(tx.owe_post(guild, PostKind::Seekers { lobby: id }, call.now + DELAY)?)
        }
        _ => Ok(()),
    }
}

/// Returns `None` if the lobby has closed, or there is nobody to ping.
pub(in crate::service) fn search(tx: &Tx, id: ChallengeId) -> Result<Option<SeekerSearch>> {
    let Some(lobby) = tx.lobby(id, tx.time.now)? else { return Ok(None) };
    let Some(guild) = lobby.venue.guild else { return Ok(None) };
    let host = lobby.host.user;
    let rating =
        |user| tx.rating_or_first(lobby.record.start().variant(), guild, user).map(|rating| rating.rating);
    let hosts_rating = rating(host)?;
    let mut by_distance = Vec::new();
    for user in tx.seekers(guild, tx.time.now - PINGED_AT_MOST_EVERY)? {
        let has_joined = lobby.members().any(|member| member.user == user);
        if !has_joined && !tx.has_blocked(user, host)? && !tx.has_blocked(host, user)? {
            by_distance.push(((rating(user)? - hosts_rating).abs() as u32, user));
        }
    }
    by_distance.sort_by_key(|&(distance, _)| distance);
    let candidates: Vec<_> = by_distance.into_iter().map(|(_, user)| user).collect();
    Ok((!candidates.is_empty()).then_some(SeekerSearch { id, guild, lobby, candidates }))
}

/// Owes the pings for a request that is still waiting. Each member gets one, in however many servers they have asked.
pub(in crate::service) fn tell_of_request(tx: &Tx, request: &GameRequest) -> Result<()> {
    let now = tx.time.now;
    let mut told = Vec::new();
    for DistantSeeker { guild, user, .. } in
        tx.distant_seekers(request.asker.user, now - PINGED_AT_MOST_EVERY, SeekerSearch::MOST_PINGS as u32)?
    {
        tx.note_seeker_pinged(guild, user, now)?;
        if !told.contains(&user) {
            told.push(user);
            tx.owe_post(guild, PostKind::WaitingPing { request: request.id, guild, user }, now)?;
        }
    }
    Ok(())
}
