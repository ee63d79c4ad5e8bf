//! What a game does to its player's place on the ladder.

use sovereign_data::{Climb, Climber, Game, Reason, UserId};
use sovereign_rules::Placing;

use super::tx::Tx;
use crate::service::failure::Result;
use crate::service::policy::{ladder, rights};

impl Tx<'_> {
    pub fn climber_or_newcomer(&self, user: UserId) -> Result<Climber> {
        Ok(self.climber(user)?.unwrap_or(ladder::NEWCOMER))
    }

    pub fn live_ladder_game(&self, user: UserId) -> Result<Option<Game>> {
        Ok(self.readable(self.live_games_of(user)?)?.into_iter().find(|game| game.climb.is_some()))
    }

    /// Moves the player of a ladder game that has just ended. One that they have deserted counts as lost.
    pub(super) fn settle_climb(&self, game: &mut Game) -> Result<()> {
        let (Some(climb), Some(finish), Some(user)) = (game.climb, game.finish, game.seats.users().next())
        else {
            return Ok(());
        };
        let was_deserted =
            !rights::is_unbegun(game) && (finish.by.is_none() || rights::is_deserted(game, finish.at));
        let placing = game
            .seats
            .side_of(user)
            .and_then(|side| game.placing(side))
            .or(was_deserted.then_some(Placing::Loss));
        let before = self.climber_or_newcomer(user)?;
        let after = match placing {
            // A rung holds in every server, so no server's arbiter can move it.
            Some(placing) if finish.reason != Reason::Awarded => {
                ladder::after(before, placing, climb.is_assisted)
            }
            _ => before,
        };
        game.climb = Some(Climb { rung_after: Some(after.rung), ..climb });
        Ok(self.save_climber(user, after)?)
    }
}
