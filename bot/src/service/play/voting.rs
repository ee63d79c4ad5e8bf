//! Casting ballots, closing a vote, and following a game.

use crate::service::call::{Authority, Call, GameVersion, Target};
use std::time::Duration;

use sovereign_data::{Choice, Game, PostKind, Reason, Topic};
use sovereign_rules::{Act, Swap};

use super::command::{DrawAction, GameCommand, GameOutcome};
use super::proposal::member;
use super::turn::read_input;
use crate::service::failure::Result;
use crate::service::policy::{offers, seating, visibility, voting};
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::Service;

/// The least time between two edits of the tally.
pub const TALLY_PAUSE: Duration = Duration::from_secs(5);

impl Service {
    /// Takes a command as a ballot, if the caller is one of a crowd in that game.
    pub(super) fn as_ballot(
        &self,
        call: &Call,
        target: Target,
        command: &GameCommand,
    ) -> Result<Option<GameOutcome>> {
        let Ok(Some(game)) = self.read(call, |tx| tx.game_in_reach(call, target)) else { return Ok(None) };
        if !game.is_vote_game() || !game.is_live() {
            return Ok(None);
        }
        let choice = match command {
            GameCommand::Undo => return Err(Refusal::NoTakebackInVote.into()),
            _ if seating::side_voted_for(&game, call.user).is_none() => return Ok(None),
            _ if target.revision().is_some_and(|seen| seen != game.revision)
                && matches!(command, GameCommand::Move(_)) =>
            {
                return Err(Refusal::VoteClosed.into());
            }
            GameCommand::Move(input) => {
                require_open_vote(call, &game)?;
                match read_input(&game, input)? {
                    Ok(act) => Choice::Act(act),
                    Err(unclear) => return Ok(Some(GameOutcome::Unclear(unclear))),
                }
            }
            GameCommand::Swap => Choice::Act(Act::Swap),
            GameCommand::Draw(Some(DrawAction::Decline)) | GameCommand::AnswerDraw { accept: false } => {
                return Err(Refusal::DeclineByVoting.into());
            }
            GameCommand::Draw(_) | GameCommand::AnswerDraw { accept: true } => Choice::Draw,
            GameCommand::Resign(_) => Choice::Resign,
            _ => return Ok(None),
        };
        let seen = Target::At(GameVersion::of(&game));
        Ok(Some(GameOutcome::Voted(Box::new(self.vote(call, seen, choice)?), choice)))
    }

    /// Returns the game, in which the vote is still open.
    pub fn vote(&self, call: &Call, target: Target, choice: Choice) -> Result<Game> {
        self.write_once(call, |tx| {
            let game = tx.live_game(call, target.at_any_revision())?;
            if target.revision().is_some_and(|seen| seen != game.revision) {
                return Err(Refusal::VoteClosed.into());
            }
            require_open_vote(call, &game)?;
            let (side, crowd) = game.crowd_here().ok_or(Refusal::NotPlaying)?;
            visibility::require_in_its_server(call, &game)?;
            match choice {
                Choice::Act(Act::Swap) if game.state.swap() != Swap::Open => {
                    return Err(Refusal::NoSwap.into());
                }
                Choice::Act(Act::Leave(_)) => return Err(Refusal::UnknownButton.into()),
                Choice::Act(act) => game.state.clone().act(act)?,
                Choice::Draw
                    if game.seats[side].has_offered_draw
                        && !offers::is_draw_offered_to(&game.seats, side) =>
                {
                    return Err(Refusal::OfferedThisMove.into());
                }
                Choice::Draw | Choice::Resign => {}
            }
            tx.join_audience(game.table_id(), &member(call))?;
            if tx.table_in_audience(game.id, call.user)? != Some(game.table.number) {
                return Err(Refusal::VotedForOtherSide.into());
            }
            tx.add_watcher(call.user, game.id)?;
            tx.cast_ballot(game.id, call.user, choice)?;
            tx.owe_post_at(game.table, PostKind::Tally { game: game.id }, TALLY_PAUSE)?;
            let mut change = Change::new(tx, game);
            if change.game.vote_lasts.is_none() {
                change.clock().open_vote(crowd.every);
                change.save()?;
            }
            Ok(tx.as_shown(change.game))
        })
    }

    pub fn close_vote_early(&self, call: &Call, target: Target) -> Result<()> {
        self.write_once(call, |tx| {
            let game = tx.live_game(call, target.at_any_revision())?;
            if !may_run_vote(call, &game) {
                return Err(ClubRefusal::NotVoteOrganizer.into());
            }
            if target.revision() != Some(game.revision) {
                return Err(Refusal::VoteClosed.into());
            }
            require_open_vote(call, &game)?;
            game.vote_lasts.ok_or(Refusal::NoBallots)?;
            Change::new(tx, game).close_vote()
        })
    }

    /// Says whether the caller follows the game now.
    pub fn toggle_following(&self, call: &Call, target: Target) -> Result<(Game, bool)> {
        self.write_once(call, |tx| {
            let game = tx.live_game(call, target)?;
            tx.join_audience(game.table_id(), &member(call))?;
            let follows = tx.toggle_following(game.id, call.user)?;
            Ok((game, follows))
        })
    }
}

/// Whoever plays against the crowd must not decide when its vote closes.
pub fn may_run_vote(call: &Call, game: &Game) -> bool {
    let is_organizer = game.crowd_here().is_some_and(|(_, crowd)| {
        crowd.organizer == Some(call.user) || call.authority >= Authority::ManagesEvents
    });
    is_organizer && game.seats.side_of(call.user).is_none()
}

fn require_open_vote(call: &Call, game: &Game) -> Result<()> {
    match seating::side_voted_for(game, call.user) {
        None => Err(Refusal::PlayingTheCrowd.into()),
        Some(side) if side != game.turn() => Err(Refusal::NotYourTurn(Box::new(game.clone())).into()),
        Some(_) if game.paused_after.is_some() => Err(ClubRefusal::Paused.into()),
        Some(_) => Ok(()),
    }
}

impl Change<'_> {
    /// Does what the crowd has voted for. After an offer of a draw it still has to move, and so votes again.
    pub fn close_vote(mut self) -> Result<()> {
        let side = self.game.turn();
        let winner = voting::winner(&self.tx.vote_counts(self.game.id)?);
        self.tx.close_ballots(self.game.id, winner)?;
        self.game.vote_lasts = None;
        let can_claim = self.game.state.draw_claim().is_some();
        let headline = match winner {
            Some(Choice::Act(act)) => self.act(act)?,
            Some(Choice::Resign) => self.forfeit(side, Reason::Resignation)?,
            Some(Choice::Draw) if can_claim => self.draw(side, DrawAction::Claim)?,
            Some(Choice::Draw) if self.game.seats[side].draw_offer.is_none() => {
                self.draw(side, DrawAction::Offer)?
            }
            Some(Choice::Draw) | None => Headline { topic: Topic::VoteAgain, side },
        };
        if self.game.is_live() && !matches!(winner, Some(Choice::Act(_))) {
            self.clock().start_turn();
            if headline.topic != Topic::VoteAgain {
                self.commit(headline)?;
            }
            return self.commit(Headline { topic: Topic::VoteAgain, side });
        }
        if seating::is_computers_turn(&self.game) {
            self.commit_held(headline)
        } else {
            self.commit(headline)
        }
    }
}
