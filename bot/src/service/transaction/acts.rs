//! What an act does to a game: to its board, clocks, offers and result.

use sovereign_data::{Clock, Event, Finish, Offer, Reason, RemarkKind, Settlement, Topic};
use sovereign_rules::{Act, Move, Outcome, Side};

use super::change::Change;
use super::news::Headline;
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::policy::{conditionals, rights, seating};
use crate::service::refusal::ClubRefusal;

impl Change<'_> {
    /// The player to move takes a turn or swaps. Any conditional reply and any forced turns follow.
    pub fn act(&mut self, act: Act) -> Result<Headline> {
        if self.game.begin_by.is_some() {
            return Err(ClubRefusal::NotBegun.into());
        }
        if self.game.paused_after.is_some() {
            return Err(ClubRefusal::Paused.into());
        }
        let mut headline = self.choose(act)?;
        if let Some(reply) = self.conditional_reply(act)? {
            self.commit_held(headline)?;
            let preparer = self.game.turn();
            headline = self.choose(Act::Move(reply))?;
            self.tx.add_remark(&self.game, RemarkKind::Prepared, preparer)?;
        }
        headline = self.play_forced(headline)?;
        // There is nothing to vote on.
        while seating::is_crowds_turn(&self.game)
            && let [only] = self.game.state.position().legal_moves()[..]
        {
            self.commit_held(headline)?;
            headline = self.act(Act::Move(only))?;
        }
        Ok(headline)
    }

    fn choose(&mut self, act: Act) -> Result<Headline> {
        let mover = self.game.turn();
        self.clock().charge_turn();
        offers::lapse(&mut self.game.seats, mover);
        let headline = self.apply(act)?;
        if act != Act::Swap {
            return Ok(headline);
        }
        Ok(Headline { topic: Topic::Swap, side: self.game.variant().facing(mover) })
    }

    /// What the side that is now to move has prepared against an act. Its other lines are dropped.
    fn conditional_reply(&self, act: Act) -> Result<Option<Move>> {
        let side =
            if act == Act::Swap { self.game.variant().facing(self.game.turn()) } else { self.game.turn() };
        let lines = self.tx.conditional_lines(self.game.id, side)?;
        if lines.is_empty() {
            return Ok(None);
        }
        let (reply, rest) = conditionals::after(lines, act);
        self.tx.save_conditional_lines(self.game.id, side, &rest)?;
        Ok(if self.game.is_live() { reply } else { None })
    }

    /// Plays every forced turn. Returns the headline of the last act, which the caller is still to commit.
    pub fn play_forced(&mut self, mut headline: Headline) -> Result<Headline> {
        while self.game.is_live()
            && let Some(forced) = self.game.state.position().forced()
        {
            self.commit_held(headline)?;
            headline = self.apply(Act::Forced(forced))?;
        }
        Ok(headline)
    }

    /// A side gives up. With two players the other wins. With four the others play on, once every person has moved.
    pub fn forfeit(&mut self, side: Side, reason: Reason) -> Result<Headline> {
        if let Some(rival) = seating::sole_rival(&self.game, side) {
            return Ok(self.end(reason, Some(rival)));
        }
        if !seating::all_have_moved(&self.game) {
            return Ok(self.end(Reason::Aborted, None));
        }
        let seat = &mut self.game.seats[side];
        seat.departure = Some(reason);
        seat.draw_offer = None;
        offers::drop_takeback(&mut self.game.seats);
        let headline = self.apply(Act::Leave(side))?;
        if self.game.is_live() && seating::people(&self.game).next().is_none() {
            self.end(Reason::OnlyComputers, None);
        } else if self.game.is_live() && offers::consent_to_draw(&self.game.seats) == Consent::Unanimous {
            if let Some(made) = self.game.seats.iter().find_map(|(_, seat)| seat.draw_offer) {
                self.tx.save_settlement(Offer::Draw(self.game.id, made), Settlement::Accepted)?;
            }
            self.end(Reason::Agreement, None);
        }
        self.play_forced(headline)
    }

    /// Ends the turn of a player whose time has run out. A game that has not begun is aborted instead.
    pub fn run_out(&mut self) -> Result<Headline> {
        if seating::is_crowds_turn(&self.game) && seating::computers(&self.game).next().is_none() {
            return self.forfeit(self.game.turn(), Reason::Abandonment);
        }
        if self.game.terms.clock == Clock::None || rights::is_unbegun(&self.game) {
            self.tx.note_no_show(&self.game)?;
            return Ok(self.end(Reason::Aborted, None));
        }
        // A forfeit is won only by someone who has turned up.
        if self.game.begin_by.is_some() {
            return match seating::missing(&self.game).collect::<Vec<_>>()[..] {
                [absent] => self.forfeit(absent, Reason::Timeout),
                _ => Ok(self.end(Reason::DoubleForfeit, None)),
            };
        }
        if seating::missing(&self.game).any(|side| side != self.game.turn()) {
            return Ok(self.end(Reason::DoubleForfeit, None));
        }
        self.forfeit(self.game.turn(), Reason::Timeout)
    }

    fn apply(&mut self, act: Act) -> Result<Headline> {
        let side = if let Act::Leave(side) = act { side } else { self.game.turn() };
        let passes_turn = side == self.game.turn();
        self.game.state.act(act)?;
        if act == Act::Swap {
            self.game.seats.rotate();
        } else {
            self.game.remember_turns(self.game.state.last_turn().cloned());
        }
        if passes_turn {
            self.clock().start_turn();
        }
        self.events.push(Event::Act(act));
        self.game.finish = self
            .game
            .state
            .outcome()
            .map(|outcome| Finish::new(reason(outcome), outcome.winner(), self.tx.time.now));
        Ok(Headline { topic: Topic::Move, side })
    }
}

fn reason(outcome: Outcome) -> Reason {
    match outcome {
        Outcome::Checkmate(_) => Reason::Checkmate,
        Outcome::Stalemate => Reason::Stalemate,
        Outcome::FivefoldRepetition => Reason::FivefoldRepetition,
        Outcome::SeventyFiveMoves => Reason::SeventyFiveMoves,
        Outcome::BareKings => Reason::BareKings,
        Outcome::LastKing(_) => Reason::LastKing,
        Outcome::Repetition => Reason::Repetition,
        Outcome::TwoHundredTurns => Reason::TwoHundredTurns,
    }
}
