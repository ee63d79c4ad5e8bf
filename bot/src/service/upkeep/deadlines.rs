//! What comes due with nobody touching the game: reminders, time-outs and the computer's turns.

use std::time::Duration;

use sovereign_data::{GameId, PostKind, Reach, Revision, Seat, Timestamp, Topic};

use crate::service::failure::Result;
use crate::service::play::computer::ComputerTurn;
use crate::service::policy::{clock, schedule};
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::{Access, Service, Tx};

/// Games that wait for a sign of life stay due, so there must be room beside them.
const DEADLINES_PER_ROUND: u32 = 1_000;
/// After this time the computer is given its turn again. Deciding twice does no harm.
const COMPUTER_RETRY_AFTER: Duration = Duration::from_mins(2);
/// How long a game that fails on its own stands back for the others.
const AFTER_A_FAULT: Duration = Duration::from_secs(2);

impl Service {
    /// Acts on the deadlines that have come, where the clocks run. Returns the turns that the computer is to
    /// decide, for [`Service::play_computers_decision`].
    pub fn run_deadlines(&self, now: Timestamp) -> Result<Vec<ComputerTurn>> {
        let due = self.transact(Access::Read, now, |tx| {
            let mut due = tx.due_games_outside(&tx.time.stopped_inlets(), now, DEADLINES_PER_ROUND)?;
            due.retain(|&id| !matches!(tx.load_game(id), Ok(Some(game)) if tx.awaits_time_out(&game)));
            Ok(due)
        })?;
        let mut turns = Vec::new();
        for game in due {
            let put_off = |until| self.transact(Access::Lazy, now, |tx| Ok(tx.set_deadline(game, until)?));
            let met = match self.transact(Access::Lazy, now, |tx| take_computers_turn(tx, game)) {
                Ok(None) => self.transact(Access::Durable, now, |tx| meet_deadline(tx, game)),
                turn => turn.map(|turn| turns.extend(turn)),
            };
            let Err(failure) = met else { continue };
            tracing::error!(?failure, game = game.0, "cannot meet a deadline");
            if put_off((!failure.is_damage()).then_some(now + AFTER_A_FAULT)).is_err() {
                break;
            }
        }
        Ok(turns)
    }
}

fn take_computers_turn(tx: &Tx, id: GameId) -> Result<Option<ComputerTurn>> {
    let turn = tx.load_game(id)?.and_then(ComputerTurn::of);
    if turn.is_some() {
        tx.set_deadline(id, Some(tx.time.now + COMPUTER_RETRY_AFTER))?;
    }
    Ok(turn)
}

fn meet_deadline(tx: &Tx, id: GameId) -> Result<()> {
    let Some(game) = tx.load_game(id)?.filter(|game| game.is_live()) else {
        return Ok(tx.set_deadline(id, None)?);
    };
    let mut change = Change::new(tx, game.seen_by_mover());
    let now = change.clock_time();
    if clock::vote_closes(&change.game).is_some_and(|closes| closes <= now)
        && change.game.paused_after.is_none()
    {
        return change.close_vote();
    }
    let due: Vec<_> = schedule::reminders_left(&change.game).filter(|&(due, _)| due <= now).collect();
    let headline = match due.last() {
        _ if tx.is_overdue(&change.game) => change.run_out()?,
        Some(&(_, topic)) => {
            change.game.reminders += due.len() as u8;
            Headline { topic, side: change.game.turn() }
        }
        None => return Ok(tx.set_deadline(id, schedule::next_deadline(&change.game))?),
    };
    change.commit(headline)?;
    // A player who has left their server has lost their table too, and nothing tells the bot of that.
    let may_be_unseen = change.game.table.reach != Reach::Open || change.game.is_between_servers();
    if may_be_unseen && matches!(headline.topic, Topic::Reminder | Topic::Nudge) {
        tx.owe_post_at(
            change.game.table,
            PostKind::DirectReminder { game: id, revision: change.game.revision },
            Duration::ZERO,
        )?;
    }
    if change.game.table.reach.obstacle().is_some() {
        repeat_offers(&change)?;
    }
    Ok(())
}

/// Their announcements may have been given up when the channel was closed.
fn repeat_offers(Change { tx, game, .. }: &Change) -> Result<()> {
    let maker = |offer: fn(&Seat) -> Option<Revision>| {
        game.seats.sides().find(|&side| offer(&game.seats[side]).is_some())
    };
    let offers = [
        (Topic::DrawOffer, maker(|seat| seat.draw_offer)),
        (Topic::TakebackRequest, maker(|seat| seat.takeback_request)),
    ];
    for (topic, maker) in offers {
        if let Some(side) = maker {
            tx.owe_announcement(game.table_id(), game.revision, topic, side, tx.time.now)?;
        }
    }
    Ok(())
}
