//! A game's news that no reply is known to have told.

use sovereign_data::{Announcement, Clock, Error, Game, Reach, TableId, Timestamp, Topic};

use super::item::OutboxItem;
use crate::service::failure::Result;
use crate::service::transaction::change::Change;
use crate::service::transaction::claims::{DeliveryResult, OwedNews};
use crate::service::transaction::news::{is_offer, is_worth_telling, passes_turn, shows_board};
use crate::service::transaction::tx::{Access, Service, Tx};

/// After so many failed looks for a reply, telling its news twice is the lesser evil.
const MOST_LOOKS: u32 = 3;

impl Service {
    /// Fills `owed` with the announcements for the game's next message.
    pub(super) fn prepare_news(&self, owed: &mut OwedNews, now: Timestamp) -> Result<Option<OutboxItem>> {
        let retries_early = self.outbox.lock().retry_early.remove(&owed.table);
        let prepared = self.transact(Access::Read, now, |tx| {
            let announcements = tx.announcements(owed.table)?;
            if retries_early || announcements.iter().any(|announcement| announcement.due <= now) {
                owed.announcements = announcements;
                return next_item(tx, owed);
            }
            Ok(None)
        });
        match prepared {
            Ok(None) => self.transact(Access::Lazy, now, |tx| clear(tx, owed))?,
            Err(failure) if failure.is_damage() => {
                tracing::error!(?failure, "giving up the news of a game that cannot be read");
                self.transact(Access::Lazy, now, |tx| Ok(tx.clear_announcements(owed.table)?))?;
            }
            other => return other,
        }
        Ok(None)
    }
}

/// Returns `None` if none of the announcements is worth telling any more.
fn next_item(tx: &Tx, owed: &mut OwedNews) -> Result<Option<OutboxItem>> {
    let Some(game) = tx.game_at(owed.table)? else { return Ok(None) };
    if game.table.reach == Reach::Absent && tx.board_to_edit(&game)?.is_none()
        || !owed.announcements.iter().any(|announcement| is_worth_telling(announcement, &game))
    {
        return Ok(None);
    }
    let can_look_for = |announcement: &Announcement| {
        announcement
            .receipt
            .clone()
            .filter(|receipt| receipt.expires > tx.time.now && announcement.attempts < MOST_LOOKS)
    };
    if let Some(receipt) = owed.announcements.iter().find_map(can_look_for) {
        owed.announcements.retain(|announcement| announcement.receipt.as_ref() == Some(&receipt));
        let revision = owed.announcements.last().map_or(game.revision, |newest| newest.revision);
        return Ok(Some(OutboxItem::ReplyInDoubt(Box::new(game), revision, receipt)));
    }
    keep_one_message(&mut owed.announcements, &game);
    owed.was_blocked = game.table.reach.obstacle().is_some();
    let news = Box::new(tx.gather_news(game, &owed.announcements)?);
    Ok(owed.announcements.last().map(|newest| OutboxItem::News(newest.id, news)))
}

/// A message without a board goes alone. A board tells all up to the last board, except for offers that stand.
fn keep_one_message(announcements: &mut Vec<Announcement>, game: &Game) {
    let mut worth_telling = announcements.iter().filter(|announcement| is_worth_telling(announcement, game));
    let Some(mut last) = worth_telling.next() else { return };
    if shows_board(last.topic) {
        last = worth_telling.rfind(|announcement| shows_board(announcement.topic)).unwrap_or(last);
    }
    let last = last.id;
    let is_standing_offer =
        |announcement: &Announcement| is_offer(announcement.topic) && is_worth_telling(announcement, game);
    announcements.retain(|announcement| {
        announcement.id == last || announcement.id < last && !is_standing_offer(announcement)
    });
}

pub fn record(tx: &Tx, owed: &OwedNews, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    match result {
        DeliveryResult::InDoubt => Ok(()),
        DeliveryResult::Untold => Ok(owed
            .announcements
            .iter()
            .try_for_each(|announcement| tx.save_receipt(announcement.id, None))?),
        DeliveryResult::Failed
        | DeliveryResult::Rejected
        | DeliveryResult::MessageGone
        | DeliveryResult::MustWait(_)
        | DeliveryResult::NoRoom => {
            if let (DeliveryResult::Failed, Some(due)) = (result, retry) {
                restart_untold_turn(tx, owed, due)?;
            }
            put_off(tx, owed, retry)
        }
        DeliveryResult::Done(_) => {
            clear(tx, owed)?;
            start_turn_if_told_late(tx, owed)?;
            if owed.was_blocked { set_reach(tx, owed.table, Reach::Open) } else { Ok(()) }
        }
        DeliveryResult::Blocked(obstacle) => give_up(tx, owed, Reach::Blocked(obstacle)),
        DeliveryResult::ChannelGone => give_up(tx, owed, Reach::Absent),
    }
}

fn clear(tx: &Tx, owed: &OwedNews) -> Result<()> {
    Ok(owed.announcements.iter().try_for_each(|announcement| tx.clear_announcement(announcement.id))?)
}

pub fn count_attempts(tx: &Tx, owed: &OwedNews, next: Timestamp) -> std::result::Result<(), Error> {
    owed.announcements.iter().try_for_each(|announcement| tx.count_attempt(announcement.id, next))
}

fn put_off(tx: &Tx, owed: &OwedNews, retry: Option<Timestamp>) -> Result<()> {
    // An early retry is an extra one, and does not count.
    if owed.announcements.iter().any(|announcement| announcement.due <= tx.time.now) {
        match retry {
            Some(due) => count_attempts(tx, owed, due)?,
            None => clear(tx, owed)?,
        }
    }
    // The game's later news waits too, or its being due would have the failed message tried again at once.
    let all = match tx.announcements(owed.table) {
        Err(Error::Damaged { .. }) => return Ok(tx.clear_announcements(owed.table)?),
        all => all?,
    };
    let until = all.iter().map(|announcement| announcement.due).max().unwrap_or(tx.time.now);
    Ok(all.iter().try_for_each(|announcement| tx.reschedule_announcement(announcement.id, until))?)
}

/// The players of a tournament's game have not just agreed to it, so they too learn of their turn only now.
fn start_turn_if_told_late(tx: &Tx, owed: &OwedNews) -> Result<()> {
    let has_failed_before = owed.announcements.last().is_some_and(|newest| newest.attempts > 0);
    let is_start = owed.announcements.iter().any(|announcement| announcement.topic == Topic::Start);
    if has_failed_before
        || is_start && tx.readable([owed.table.game])?.iter().any(|game| game.tournament.is_some())
    {
        restart_untold_turn(tx, owed, tx.time.now)?;
    }
    Ok(())
}

/// While Discord fails to tell a player that it is their turn, their clock does not start, unless they play on the page.
fn restart_untold_turn(tx: &Tx, owed: &OwedNews, start: Timestamp) -> Result<()> {
    for mut game in tx.readable([owed.table.game])?.into_iter().filter(|game| game.is_live()) {
        let began_this_turn = |announcement: &Announcement| {
            passes_turn(announcement.topic) && announcement.revision == game.revision
        };
        if game.terms.clock != Clock::None
            && game.needs_gateway()
            && game.seats[game.turn()].table == owed.table.number
            && owed.announcements.iter().any(began_this_turn)
        {
            tx.clock(&mut game).restart_turn_at(start);
            Change::new(tx, game).save()?;
        }
    }
    Ok(())
}

fn give_up(tx: &Tx, owed: &OwedNews, reach: Reach) -> Result<()> {
    start_turn_if_told_late(tx, owed)?;
    tx.clear_announcements(owed.table)?;
    set_reach(tx, owed.table, reach)
}

fn set_reach(tx: &Tx, table: TableId, reach: Reach) -> Result<()> {
    for game in tx.readable([table.game])?.into_iter().filter(|game| game.is_live()) {
        let mut game = game.seen_from(table.number);
        game.table.reach = reach;
        if reach == Reach::Absent {
            tx.reopen_thread(&game)?;
        }
        if reach != Reach::Open && game.is_between_servers() {
            tx.report_lost_table(table)?;
        }
        Change::new(tx, game).save()?;
    }
    Ok(())
}
