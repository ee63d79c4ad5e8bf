//! The same game again, with the sides changed.

use sovereign_data::{First, Game, GameId, Member, Player};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Variant};

use super::command::GameOutcome;
use super::computer::DEFAULT_LEVEL;
use super::lobby::{self, LobbyCommand};
use super::proposal::{Opponents, Proposal, ThreadChoice};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::odds::Odds;
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::Service;

impl Service {
    pub(super) fn call_off_rematch(&self, call: &Call, id: Option<GameId>) -> Result<GameOutcome> {
        let game = self.recorded_game(call, id)?.0;
        if game.is_between_servers() {
            return self.stop_searching(call, Some(game.id)).map(|_| GameOutcome::Unchanged);
        }
        let open = self.read(call, |tx| {
            Ok(tx.lobby_after(game.id, game.table.venue.channel, call.now)?.ok_or(Refusal::ChallengeGone)?)
        })?;
        self.answer_lobby(call, open, false).map(|_| GameOutcome::Unchanged)
    }

    /// Joins the rematch that another player has asked for, or else asks for one.
    pub(super) fn rematch(&self, call: &Call, id: Option<GameId>) -> Result<GameOutcome> {
        let (game, record) = self.recorded_game(call, id)?;
        if game.is_between_servers() {
            return self.ask_for_rematch(call, &game).map(GameOutcome::Search);
        }
        // A rematch that is asked for on the page is played where the game was.
        let venue = if call.is_from_browser() { game.table.venue } else { call.venue };
        let call = &Call { venue, ..call.clone() };
        let proposal = same_again(call, &game, record.start())?;
        self.check_fair_start(call, &proposal)?;
        let state = self.write_once(call, |tx| {
            let Some(open) = tx.lobby_after(game.id, call.venue.channel, call.now)? else {
                return lobby::open(tx, call, proposal, Some(game.id));
            };
            match game.variant() {
                Variant::Royale => lobby::perform(tx, call, open, LobbyCommand::Join),
                Variant::TwoPlayer
                    if tx.rematch_by(call.user, game.id, call.venue.channel, call.now)?.is_some() =>
                {
                    Err(Refusal::AlreadyOffered.into())
                }
                Variant::TwoPlayer => lobby::perform(tx, call, open, LobbyCommand::Accept),
            }
        })?;
        Ok(GameOutcome::Rematch(Box::new(state)))
    }
}

fn same_again(call: &Call, game: &Game, start: &Position) -> Result<Proposal> {
    let side = game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
    game.finish.ok_or(Refusal::NoRematch)?;
    let rival = seating::sole_rival(game, side).map(|rival| game.seats[rival].player);
    let level = game.seats.iter().find_map(|(_, seat)| seat.player.level()).and_then(Level::new);
    let others = game.seats.others(side).map(|other| &game.seats[other]);
    let others: Vec<_> = others
        .filter_map(|seat| Some(Member { user: seat.player.user()?, name: seat.name.clone() }))
        .collect();
    let opponents = match (rival, level) {
        (Some(Player::Forgotten | Player::Crowd(_)), _) => return Err(Refusal::NoRematch.into()),
        _ if game.climb.is_some() => Opponents::Ladder,
        (Some(_), Some(level)) => Opponents::Computer(level),
        (None, Some(level)) if others.is_empty() => Opponents::Computer(level),
        _ if game.is_at_one_screen() => Opponents::SameScreen(others),
        (Some(rival), None) => Opponents::Challenged(rival.user()),
        (None, level) => Opponents::Gathered(level.unwrap_or(DEFAULT_LEVEL)),
    };
    Ok(Proposal {
        opponents,
        first: match rival {
            None => First::Random,
            Some(_) if side == start.turn() => First::Opponent,
            Some(_) => First::Me,
        },
        language: Some(game.table.language),
        clock: Some(game.terms.clock),
        rated: Some(game.terms.rated),
        is_rated_with_computer: game.terms.rated && level.is_some(),
        assist: Some(game.terms.assist),
        thread: ThreadChoice::BesideOthersGame,
        // The players change sides, and any odds go with the one who gave them.
        record: Record::new(
            Odds::of(start).map_or(start.clone(), |(odds, giver)| odds.start(game.variant().facing(giver))),
        ),
    })
}
