//! How a tournament changes, and what a game's end means to its server.

use std::time::Duration;

use sovereign_data::GuildId;
use sovereign_data::{Decision, Match, Matter, Phase, Reason, Tournament, TournamentId};
use sovereign_rules::any::Side;

use super::tx::Tx;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::policy::tournament::rounds;
use crate::service::refusal::ClubRefusal;

/// Changes within this time share one edit of a message.
pub const EDIT_PAUSE: Duration = Duration::from_secs(1);

impl Tx<'_> {
    /// Owes a post about a game beside its news. A game outside any server is filed under server 0.
    pub fn owe_post(&self, game: &Match, matter: Matter, delay: Duration) -> Result<()> {
        if game.venue.is_in_browser() {
            return Ok(());
        }
        Ok(self.owe_bulletin(game.venue.guild.unwrap_or(GuildId(0)), matter, self.time.now + delay)?)
    }

    pub fn stored_tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.tournament(id)?.ok_or(ClubRefusal::TournamentOver)?)
    }

    /// Saves a change to a tournament, and puts every post that follows from it in the outbox.
    pub fn change_tournament(
        &self,
        id: TournamentId,
        apply: impl FnOnce(&mut Tournament) -> Result<()>,
    ) -> Result<Tournament> {
        let before = self.stored_tournament(id)?;
        let now = self.time.now;
        let mut after = before.clone();
        apply(&mut after)?;
        self.save_tournament(&before, &after)?;
        let owe = |matter, due| self.owe_bulletin(after.guild, matter, due);
        let opened = (0..)
            .zip(&after.pairings)
            .skip(before.pairings.len())
            .filter(|(_, pairing)| pairing.decision.is_none());
        for (number, _) in opened {
            owe(Matter::Thread(id, number), now)?;
        }
        if after.phase == Phase::Running && after.pairings.iter().all(|pairing| pairing.decision.is_some()) {
            owe(Matter::Progress(id), now)?;
        }
        if after.phase == Phase::Finished && before.phase != Phase::Finished {
            owe(Matter::Podium(id), now)?;
            owe(Matter::Games(id), now)?;
        }
        if after.phase == Phase::Canceled && before.phase != Phase::Canceled && !after.entrants.is_empty() {
            owe(Matter::Podium(id), now)?;
        }
        owe(Matter::Standings(id), now + EDIT_PAUSE)?;
        Ok(after)
    }

    /// Tells the results channel and the game's tournament that the game has just ended.
    pub fn report_to_club(&self, game: &Match) -> Result<()> {
        let (Some(guild), Some(finish)) = (game.venue.guild, game.finish) else { return Ok(()) };
        let is_between_people =
            game.seats.iter().filter(|(_, seat)| seat.player.level().is_none()).count() > 1;
        let is_private = game.thread.is_some_and(|thread| thread.is_private);
        if is_between_people
            && !is_private
            && finish.reason != Reason::Aborted
            && self.club(guild)?.results.is_some()
        {
            self.owe_bulletin(guild, Matter::Result(game.id), self.time.now)?;
        }
        let Some(id) = game.tournament else { return Ok(()) };
        let decide = |tournament: &mut Tournament| {
            let Some(number) = tournament.pairings.iter().position(|pairing| pairing.game == Some(game.id))
            else {
                return Ok(());
            };
            // After a swap, the first mover has the other side.
            let is_first = |side: Side| {
                game.seats[side].player.user() == tournament.entrants[tournament.pairings[number].first].user
            };
            let was_missed = finish.reason == Reason::Timeout && !seating::all_have_moved(game);
            let decision = match finish.winner.map(is_first) {
                None if finish.reason == Reason::Aborted => Decision::Void,
                None => Decision::Draw,
                Some(true) if was_missed => Decision::SecondAbsent,
                Some(false) if was_missed => Decision::FirstAbsent,
                Some(true) => Decision::FirstWins,
                Some(false) => Decision::SecondWins,
            };
            rounds::decide(tournament, number, decision);
            Ok(())
        };
        self.change_tournament(id, decide).map(drop)
    }

    /// Asks for a new thread for a tournament's game whose thread has been deleted.
    pub fn reopen_thread(&self, game: &Match) -> Result<()> {
        let (Some(id), true) = (game.tournament, game.is_live()) else { return Ok(()) };
        let reopen = |tournament: &mut Tournament| {
            for (number, pairing) in
                (0..).zip(&mut tournament.pairings).filter(|(_, pairing)| pairing.game == Some(game.id))
            {
                pairing.thread = None;
                self.owe_bulletin(tournament.guild, Matter::Thread(id, number), self.time.now)?;
            }
            Ok(())
        };
        self.change_tournament(id, reopen).map(drop)
    }
}
