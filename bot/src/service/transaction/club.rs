//! How a tournament changes, and what a game's end means to its server.

use std::time::Duration;

use sovereign_data::{
    Decision, Finish, Game, GuildId, Pairing, PostKind, Reason, Table, Tournament, TournamentId,
};
use sovereign_rules::{Side, Swap};

use super::change::Change;
use super::tx::Tx;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::policy::tournament::posts::posts_after;
use crate::service::policy::tournament::rounds;
use crate::service::refusal::ClubRefusal;

const ARCHIVE_AFTER: Duration = Duration::from_hours(24);
/// How many finished games' threads are archived at once to make room.
const ARCHIVED_FOR_ROOM: u32 = 20;

impl Tx<'_> {
    /// Owes a post about a game at one of its tables, beside its news. One outside any server is filed under them all.
    pub fn owe_post_at(&self, table: Table, kind: PostKind, delay: Duration) -> Result<()> {
        if table.venue.is_in_browser() {
            return Ok(());
        }
        Ok(self.owe_post(table.venue.guild.unwrap_or(GuildId::EVERYWHERE), kind, self.time.now + delay)?)
    }

    pub fn stored_tournament(&self, id: TournamentId) -> Result<Tournament> {
        let mut tournament = self.tournament(id)?.ok_or(ClubRefusal::TournamentGone)?;
        for pairing in &mut tournament.pairings {
            pairing.away_until = pairing.away_until.filter(|&until| until > self.time.now);
        }
        Ok(tournament)
    }

    /// Leaves out a tournament that cannot be read, so that one cannot hide the rest.
    pub fn readable_tournaments(
        &self,
        ids: impl IntoIterator<Item = TournamentId>,
    ) -> Result<Vec<Tournament>> {
        Ok(ids.into_iter().filter_map(|id| self.stored_tournament(id).ok()).collect())
    }

    /// Saves a change to a tournament, and puts every post that follows from it in the outbox.
    pub fn change_tournament(
        &self,
        id: TournamentId,
        apply: impl FnOnce(&mut Tournament) -> Result<()>,
    ) -> Result<Tournament> {
        let before = self.stored_tournament(id)?;
        let mut after = before.clone();
        apply(&mut after)?;
        self.save_tournament(&before, &after)?;
        for (kind, due) in posts_after(&before, &after, self.time.now) {
            self.owe_post(after.guild, kind, due)?;
        }
        if self.forfeit_for_withdrawn(&after)? { self.stored_tournament(id) } else { Ok(after) }
    }

    /// Ends a league game that has not begun, and now cannot. Says whether there was one. Its end leads on to any other.
    fn forfeit_for_withdrawn(&self, tournament: &Tournament) -> Result<bool> {
        let has_withdrawn = |entrant: usize| tournament.entrants[entrant].has_withdrawn;
        let is_lost = |pairing: &&Pairing| {
            let waits = pairing.decision.is_none() && pairing.begin_by.is_some();
            waits && (has_withdrawn(pairing.first) || pairing.second.is_some_and(has_withdrawn))
        };
        let Some(pairing) = tournament.pairings.iter().find(is_lost) else { return Ok(false) };
        let Some(game) = self.readable(pairing.game)?.pop().filter(Game::is_live) else { return Ok(false) };
        let mut change = Change::new(self, game);
        let headline = match (has_withdrawn(pairing.first), pairing.second.is_some_and(has_withdrawn)) {
            (true, true) => change.end(Reason::DoubleForfeit, None),
            (true, false) => change.end(Reason::Abandonment, Some(Side::Two)),
            (false, _) => change.end(Reason::Abandonment, Some(Side::One)),
        };
        change.commit(headline)?;
        Ok(true)
    }

    /// Brings the standings up to date with something that has happened in a live game, such as a pause.
    pub fn refresh_tournament_of(&self, game: &Game) -> Result<()> {
        if let Some(id) = game.tournament {
            self.change_tournament(id, |_| Ok(()))?;
        }
        Ok(())
    }

    /// A thread that the bot has opened is archived a day after its last game has ended.
    pub fn plan_archiving(&self, game: &Game) -> Result<()> {
        for Table { venue, .. } in game.tables() {
            if let Some(guild) = venue.guild
                && self.is_own_thread(venue.channel)?
            {
                let archive = PostKind::Archive { thread: venue.channel };
                self.drop_post(archive)?;
                self.owe_post(guild, archive, self.time.now + ARCHIVE_AFTER)?;
            }
        }
        Ok(())
    }

    /// Has some finished games' threads archived now. Says whether there are any.
    pub fn make_room_for_threads(&self, guild: GuildId) -> Result<bool> {
        Ok(self.archive_early(guild, ARCHIVED_FOR_ROOM, self.time.now)?)
    }

    /// Tells the results channel and the game's tournament that the game has just ended.
    pub fn report_to_club(&self, game: &Game) -> Result<()> {
        let (Some(guild), Some(finish)) = (game.table.venue.guild, game.finish) else { return Ok(()) };
        let is_between_people = !game.is_between_servers()
            && !game.is_vote_game()
            && game.seats.iter().filter(|(_, seat)| seat.player.level().is_none()).count() > 1;
        if is_between_people
            && !game.table.venue.is_private_thread()
            && finish.reason != Reason::Aborted
            && self.club(guild)?.results.is_some()
        {
            self.owe_post(guild, PostKind::Result { game: game.id }, self.time.now)?;
        }
        let Some(id) = game.tournament else { return Ok(()) };
        let decide = |tournament: &mut Tournament| {
            let Some(number) = tournament.pairings.iter().position(|pairing| pairing.game == Some(game.id))
            else {
                return Ok(());
            };
            // After a swap, the first mover has the other side.
            let first = if game.state.swap() == Swap::Taken { Side::Two } else { Side::One };
            let has_come = |side: Side| game.seats[side].has_turned_up;
            tournament.pairings[number].is_excused =
                [Side::One, Side::Two].map(|side| game.begin_by.is_some() && has_come(side));
            for entrant in rounds::decide(tournament, number, decision(game, finish, first)) {
                self.owe_post(
                    guild,
                    PostKind::Withdrawn { tournament: id, entrant: entrant as u32 },
                    self.time.now,
                )?;
            }
            Ok(())
        };
        self.change_tournament(id, decide)?;
        Ok(())
    }

    /// Asks for a new thread for a tournament's game whose thread has been deleted.
    pub fn reopen_thread(&self, game: &Game) -> Result<()> {
        let (Some(id), true) = (game.tournament, game.is_live()) else { return Ok(()) };
        let reopen = |tournament: &mut Tournament| {
            for (number, pairing) in
                (0..).zip(&mut tournament.pairings).filter(|(_, pairing)| pairing.game == Some(game.id))
            {
                pairing.thread = None;
                self.owe_post(
                    tournament.guild,
                    PostKind::Thread { tournament: id, pairing: number },
                    self.time.now,
                )?;
            }
            Ok(())
        };
        self.change_tournament(id, reopen)?;
        Ok(())
    }
}

fn decision(game: &Game, finish: Finish, first_mover: Side) -> Decision {
    let was_missed =
        matches!(finish.reason, Reason::Timeout | Reason::Abandonment) && !seating::all_have_moved(game);
    match finish.winner.map(|winner| winner == first_mover) {
        None if finish.reason == Reason::Aborted => Decision::Void,
        None if finish.reason == Reason::DoubleForfeit => Decision::BothAbsent,
        None => Decision::Draw,
        Some(true) if was_missed => Decision::SecondAbsent,
        Some(false) if was_missed => Decision::FirstAbsent,
        Some(true) => Decision::FirstWins,
        Some(false) => Decision::SecondWins,
    }
}
