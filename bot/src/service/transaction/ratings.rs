//! Reading ratings as they stand now, and rating a game that has ended.

use sovereign_data::{Game, GuildId, Rating, RatingChange, UserId};
use sovereign_rules::{Placing, Side, Variant};

use super::tx::Tx;
use crate::service::failure::Result;
use crate::service::policy::rating;

impl Tx<'_> {
    /// A user's rating, which has grown less sure since their last rated game.
    pub fn present_rating(&self, variant: Variant, guild: GuildId, user: UserId) -> Result<Option<Rating>> {
        let Some(stored) = self.rating(variant, guild, user)? else { return Ok(None) };
        let since = self.rated_at(variant, guild, user)?.unwrap_or(self.time.now);
        Ok(Some(rating::after_rest(stored, self.time.now.since(since))))
    }

    pub fn rating_or_first(&self, variant: Variant, guild: GuildId, user: UserId) -> Result<Rating> {
        Ok(self.present_rating(variant, guild, user)?.unwrap_or_else(rating::newcomer))
    }

    /// Each side's rating in the game's server. The computer has none.
    pub fn ratings_at(&self, game: &Game) -> Result<Vec<Option<Rating>>> {
        let rating = |(guild, user)| self.rating_or_first(game.variant(), guild, user);
        game.seats
            .iter()
            .map(|(_, seat)| game.guild.zip(seat.player.user()).map(rating).transpose())
            .collect()
    }

    /// Moves its players' ratings, if the game has ended in a way that does.
    pub fn rate(&self, game: &mut Game) -> Result<()> {
        let (true, Some(guild)) = (rating::counts(game), game.guild) else { return Ok(()) };
        let before = self.ratings_at(game)?;
        for (side, before, after) in outcome(game, &before) {
            let Some(user) = game.seats[side].player.user() else { continue };
            self.save_rating(game.variant(), guild, user, after)?;
            self.note_rated(game, user, before.deviation, self.time.now)?;
            game.seats[side].rating_change =
                Some(RatingChange { before: before.rating, after: after.rating });
        }
        Ok(())
    }

    /// Moves back the points that a game's earlier result moved, and rates its new one as it would have been rated then.
    pub fn rate_anew(&self, game: &mut Game) -> Result<()> {
        if game.seats.iter().all(|(_, seat)| seat.rating_change.is_none()) {
            return self.rate(game);
        }
        let mut then = self.ratings_at(game)?;
        for (rating, (_, seat)) in then.iter_mut().zip(game.seats.iter()) {
            let (Some(rating), Some(user), Some(change)) = (rating, seat.player.user(), seat.rating_change)
            else {
                continue;
            };
            rating.rating = change.before;
            rating.deviation = self.deviation_before(game.id, user)?.unwrap_or(rating.deviation);
        }
        for (side, _, anew) in outcome(game, &then) {
            let seat = &mut game.seats[side];
            let (Some(user), Some(change)) = (seat.player.user(), &mut seat.rating_change) else { continue };
            let earlier = std::mem::replace(&mut change.after, anew.rating);
            self.shift_rating(game, user, anew.rating - earlier)?;
        }
        Ok(())
    }
}

/// Each person's side, with their rating before and after. Only the people's places count, and not the computer's.
/// Someone who has been forgotten counts as a newcomer.
fn outcome(game: &Game, ratings: &[Option<Rating>]) -> Vec<(Side, Rating, Rating)> {
    let sides: Vec<_> =
        game.seats.sides().filter(|&side| game.seats[side].player.level().is_none()).collect();
    let before: Vec<_> =
        sides.iter().map(|&side| ratings[side as usize].unwrap_or_else(rating::newcomer)).collect();
    let placings: Vec<Placing> = sides.iter().filter_map(|&side| game.placing(side)).collect();
    let after = rating::after(&before, &placings);
    sides.into_iter().zip(before).zip(after).map(|((side, before), after)| (side, before, after)).collect()
}
