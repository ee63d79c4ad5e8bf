//! A game against the computer keeps to one message in its channel, and pings its player only when they may have left.

use std::time::Duration;

use sovereign_data::{Announcement, Game, Reach, Reason, Revision, ShownBoard, Topic};

use super::tx::Tx;
use crate::service::failure::Result;
use crate::service::policy::clock;

/// A board that nothing has changed for this long may be far up the channel, so a new one is posted.
const BOARD_IS_OLD_AFTER: Duration = Duration::from_mins(15);
const COMPUTER_IS_LATE_AFTER: Duration = Duration::from_mins(1);

/// Whether one person has had the game to themselves from its start.
pub fn is_for_one(game: &Game) -> bool {
    game.seats.iter().filter(|(_, seat)| seat.player.level().is_none()).count() == 1 && !game.is_vote_game()
}

impl Tx<'_> {
    /// The board that this game's next one is to replace, if any.
    pub fn board_to_edit(&self, game: &Game) -> Result<Option<ShownBoard>> {
        if !is_for_one(game) {
            return Ok(None);
        }
        let now = self.time.now;
        let board = self.shown_board(game.id, game.table.venue.channel, now - BOARD_IS_OLD_AFTER, now)?;
        // Where the bot cannot post, it can still edit a reply for as long as that reply's token lasts.
        Ok(board.filter(|board| game.table.reach == Reach::Open || board.address.token.is_some()))
    }

    /// Whether the player is waiting for this news, having just done something.
    pub fn is_awaited(&self, game: &Game, announcements: &[&Announcement]) -> Result<bool> {
        let (true, Some(first), Some(last)) = (is_for_one(game), announcements.first(), announcements.last())
        else {
            return Ok(false);
        };
        let is_players_own = match (last.topic, game.finish) {
            (Topic::Move | Topic::Swap | Topic::Takeback, _) => {
                game.seats.iter().all(|(_, seat)| seat.departure != Some(Reason::Timeout))
            }
            (Topic::End, Some(finish)) => finish.by.is_none() && finish.at < clock::end_of_time(game),
            _ => false,
        };
        // The computer's move is timed from the event that it answers.
        let is_computers = first.topic != Topic::End && game.seats[first.side].player.level().is_some();
        let awaited_from = Revision(first.revision.0.saturating_sub(is_computers.into()));
        Ok(is_players_own
            && self.time.now.since(self.time_of_revision(game.id, awaited_from)?) <= COMPUTER_IS_LATE_AFTER)
    }
}
