//! A game's news that no reply is known to have told.

use sovereign_data::{Clock, Error, GameId, Match, Notice, Reach, Timestamp, Topic};

use super::item::OutboxItem;
use crate::service::failure::Result;
use crate::service::transaction::change::Change;
use crate::service::transaction::claims::{DeliveryResult, OwedNews};
use crate::service::transaction::news::{is_offer, is_worth_telling, passes_turn, shows_board};
use crate::service::transaction::tx::{Access, Service, Tx};

/// After so many failed looks for a reply, telling its news twice is the lesser evil.
const MOST_LOOKS: u32 = 3;

impl Service {
    /// Fills `owed` with the notices for the game's next message.
    pub(super) fn prepare_news(&self, owed: &mut OwedNews, now: Timestamp) -> Result<Option<OutboxItem>> {
        let retries_early = self.outbox.lock().retry_early.remove(&owed.game);
        let prepared = self.transact(Access::Read, now, |tx| {
            let notices = tx.notices(owed.game)?;
            if retries_early || notices.iter().any(|notice| notice.due <= now) {
                owed.notices = notices;
                return next_item(tx, owed);
            }
            Ok(None)
        });
        match prepared {
            Ok(None) => self.transact(Access::Lazy, now, |tx| clear(tx, owed))?,
            Err(failure) if failure.is_damage() => {
                tracing::error!(?failure, "giving up the news of a game that cannot be read");
                self.transact(Access::Lazy, now, |tx| Ok(tx.clear_notices(owed.game)?))?;
            }
            other => return other,
        }
        Ok(None)
    }
}

/// Returns `None` if none of the notices is worth telling any more.
fn next_item(tx: &Tx, owed: &mut OwedNews) -> Result<Option<OutboxItem>> {
    let Some(game) = tx.load_match(owed.game)? else { return Ok(None) };
    if game.reach == Reach::Absent || !owed.notices.iter().any(|notice| is_worth_telling(notice, &game)) {
        return Ok(None);
    }
    let can_look_for = |notice: &Notice| {
        notice.receipt.clone().filter(|receipt| receipt.expires > tx.time.now && notice.attempts < MOST_LOOKS)
    };
    if let Some(receipt) = owed.notices.iter().find_map(can_look_for) {
        owed.notices.retain(|notice| notice.receipt.as_ref() == Some(&receipt));
        let revision = owed.notices.last().map_or(game.revision, |newest| newest.revision);
        return Ok(Some(OutboxItem::ReplyInDoubt(Box::new(game), revision, receipt)));
    }
    keep_one_message(&mut owed.notices, &game);
    owed.was_blocked = game.reach.obstacle().is_some();
    let news = Box::new(tx.gather_news(game, &owed.notices)?);
    if news.replaces.as_ref().is_some_and(|board| board.message.is_none()) {
        // The clean-up is about to learn the id of the message to edit. With no notices, none is cleared meanwhile.
        owed.notices.clear();
    }
    Ok(owed.notices.last().map(|newest| OutboxItem::News(newest.id, news)))
}

/// A message without a board goes alone. A board tells all up to the last board, except for offers that stand.
fn keep_one_message(notices: &mut Vec<Notice>, game: &Match) {
    let mut worth_telling = notices.iter().filter(|notice| is_worth_telling(notice, game));
    let Some(mut last) = worth_telling.next() else { return };
    if shows_board(last.topic) {
        last = worth_telling.rfind(|notice| shows_board(notice.topic)).unwrap_or(last);
    }
    let last = last.id;
    let is_standing_offer = |notice: &Notice| is_offer(notice.topic) && is_worth_telling(notice, game);
    notices.retain(|notice| notice.id == last || notice.id < last && !is_standing_offer(notice));
}

pub fn record(tx: &Tx, owed: &OwedNews, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    match result {
        DeliveryResult::InDoubt => Ok(()),
        DeliveryResult::Untold => {
            Ok(owed.notices.iter().try_for_each(|notice| tx.save_receipt(notice.id, None))?)
        }
        DeliveryResult::Failed
        | DeliveryResult::Rejected
        | DeliveryResult::MessageGone
        | DeliveryResult::MustWait(_)
        | DeliveryResult::NoRoom => {
            if let (DeliveryResult::Failed, Some(due)) = (result, retry) {
                restart_untold_turn(tx, owed, due)?;
            }
            count_attempt(tx, owed, retry)
        }
        DeliveryResult::Done(_) => {
            clear(tx, owed)?;
            start_turn_if_told_late(tx, owed)?;
            if owed.was_blocked { set_reach(tx, owed.game, Reach::Open) } else { Ok(()) }
        }
        DeliveryResult::Blocked(obstacle) => give_up(tx, owed, Reach::Blocked(obstacle)),
        DeliveryResult::ChannelGone => give_up(tx, owed, Reach::Absent),
    }
}

fn clear(tx: &Tx, owed: &OwedNews) -> Result<()> {
    Ok(owed.notices.iter().try_for_each(|notice| tx.clear_announcement(notice.id))?)
}

fn count_attempt(tx: &Tx, owed: &OwedNews, retry: Option<Timestamp>) -> Result<()> {
    // An early retry is an extra one, and does not count.
    if owed.notices.iter().any(|notice| notice.due <= tx.time.now) {
        match retry {
            Some(due) => {
                owed.notices.iter().try_for_each(|notice| tx.count_attempt(notice.id, due).map(drop))?
            }
            None => clear(tx, owed)?,
        }
    }
    // The game's later news waits too, or its being due would have the failed message tried again at once.
    let all = match tx.notices(owed.game) {
        Err(Error::Damaged { .. }) => return Ok(tx.clear_notices(owed.game)?),
        all => all?,
    };
    let until = all.iter().map(|notice| notice.due).max().unwrap_or(tx.time.now);
    Ok(all.iter().try_for_each(|notice| tx.reschedule_announcement(notice.id, until))?)
}

/// The players of a tournament's game have not just agreed to it, so they too learn of their turn only now.
fn start_turn_if_told_late(tx: &Tx, owed: &OwedNews) -> Result<()> {
    let has_failed_before = owed.notices.last().is_some_and(|newest| newest.attempts > 0);
    let is_start = owed.notices.iter().any(|notice| notice.topic == Topic::Start);
    if has_failed_before || is_start && tx.readable([owed.game])?.iter().any(|game| game.tournament.is_some())
    {
        restart_untold_turn(tx, owed, tx.time.now)?;
    }
    Ok(())
}

/// While Discord fails to tell a player that it is their turn, their clock does not start, unless they play on the page.
fn restart_untold_turn(tx: &Tx, owed: &OwedNews, start: Timestamp) -> Result<()> {
    for mut game in tx.readable([owed.game])?.into_iter().filter(|game| game.is_live()) {
        let began_this_turn = |notice: &Notice| passes_turn(notice.topic) && notice.revision == game.revision;
        if game.terms.clock != Clock::None && game.needs_gateway() && owed.notices.iter().any(began_this_turn)
        {
            tx.clock(&mut game).restart_turn_at(start);
            Change::new(tx, game).save()?;
        }
    }
    Ok(())
}

fn give_up(tx: &Tx, owed: &OwedNews, reach: Reach) -> Result<()> {
    start_turn_if_told_late(tx, owed)?;
    tx.clear_notices(owed.game)?;
    set_reach(tx, owed.game, reach)
}

fn set_reach(tx: &Tx, id: GameId, reach: Reach) -> Result<()> {
    for mut game in tx.readable([id])?.into_iter().filter(|game| game.is_live()) {
        game.reach = reach;
        if reach == Reach::Absent {
            tx.reopen_thread(&game)?;
        }
        Change::new(tx, game).save()?;
    }
    Ok(())
}
