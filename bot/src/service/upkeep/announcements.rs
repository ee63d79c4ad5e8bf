//! News that no reply has told: handing it out for posting, and retrying it.

use std::time::Duration;

use sovereign_data::{Clock, Error, GameId, Match, Notice, Reach, Receipt, Timestamp, Topic};

use crate::service::failure::Result;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{GameNews, is_offer, is_worth_telling, passes_turn, shows_board};
use crate::service::transaction::outbox::{Delivery, Parcel};
use crate::service::transaction::tx::{Access, Service, Tx};

/// With the wait doubling from a second, the last attempt comes after about nine hours.
const MAX_ATTEMPTS: u32 = 16;
/// After so many failed looks for a reply, a repeat is the lesser evil.
const MAX_LOOKS: u32 = 3;
/// While only some requests succeed, the rest are not tried again for each of those.
const WAKING_PAUSE: Duration = Duration::from_secs(2);

/// Something for an adapter to do, and to report to [`Service::delivered`].
#[derive(Debug)]
pub enum Errand {
    /// Find out whether this reply has told the parcel's news.
    Look(Parcel, Box<Match>, Receipt),
    Post(Parcel, Box<GameNews>),
}

impl Service {
    /// Takes up to `limit` games' news in hand. That needs no write.
    pub fn take_errands(&self, now: Timestamp, limit: usize) -> Result<Vec<Errand>> {
        let unnoted = std::mem::take(&mut *self.unnoted());
        unnoted.into_iter().for_each(|(parcel, delivery)| self.delivered(parcel, delivery, now));
        let enough = (limit + self.outbox.games_in_hand()) as u32;
        let due = self.transact(Access::Read, now, |tx| Ok(tx.games_with_news(now, enough)?))?;
        let mut errands = Vec::new();
        for game in due.into_iter().chain(self.woken(now)) {
            if errands.len() == limit {
                break;
            }
            // Claimed before it is read, or a reply could clear it in between.
            let (parcel, true) = self.outbox.claim(game) else { continue };
            let is_woken = self.outbox.state().woken.remove(&game);
            match self.transact(Access::Read, now, |tx| next_errand(tx, parcel, is_woken)) {
                Ok(Ok(errand)) => errands.push(errand),
                Ok(Err(worthless)) => self.delivered(worthless, Delivery::Done, now),
                Err(failure) => {
                    tracing::error!(?failure, game = game.0, "cannot read what is to be announced");
                    if failure.is_damage() {
                        drop(self.transact(Access::Lazy, now, |tx| Ok(tx.clear_notices(game)?)));
                    }
                }
            }
        }
        Ok(errands)
    }

    /// Any request that Discord takes is a reason to try again those that it failed.
    pub fn note_success(&self) {
        let mut state = self.outbox.state();
        state.has_succeeded = !state.backing_off.is_empty();
    }

    fn woken(&self, now: Timestamp) -> Vec<GameId> {
        let state = &mut *self.outbox.state();
        let has_rested = |last: Timestamp| now < last || now.since(last) >= WAKING_PAUSE;
        if state.has_succeeded && state.last_waking.is_none_or(has_rested) {
            (state.has_succeeded, state.last_waking) = (false, Some(now));
            state.woken.extend(state.backing_off.drain());
        }
        state.woken.iter().copied().collect()
    }

    /// Until this has been stored, the parcel stays in hand, and a crash would have it looked for or told again.
    pub fn delivered(&self, parcel: Parcel, delivery: Delivery, now: Timestamp) {
        if delivery == Delivery::Failed {
            self.outbox.state().backing_off.insert(parcel.game);
        }
        if parcel.notices.is_empty() || delivery == Delivery::InDoubt {
            return;
        }
        if let Err(failure) = self.transact(Access::Lazy, now, |tx| note(tx, &parcel, delivery)) {
            tracing::error!(?failure, game = parcel.game.0, "cannot note a delivery yet");
            self.unnoted().push((parcel, delivery));
        }
    }
}

/// The game's next errand, or else a parcel of all that is not worth one.
fn next_errand(tx: &Tx, mut parcel: Parcel, is_woken: bool) -> Result<std::result::Result<Errand, Parcel>> {
    let (now, mut owed) = (tx.time.now, tx.notices(parcel.game)?);
    if !is_woken && owed.iter().all(|notice| notice.due > now) {
        return Ok(Err(parcel));
    }
    let game = tx.load_match(parcel.game)?.filter(|game| game.reach != Reach::Absent);
    let Some(game) = game.filter(|game| owed.iter().any(|notice| is_worth_telling(notice, game))) else {
        parcel.notices = owed;
        return Ok(Err(parcel));
    };
    let in_doubt = |notice: &Notice| {
        notice.receipt.clone().filter(|receipt| receipt.expires > now && notice.attempts < MAX_LOOKS)
    };
    if let Some(receipt) = owed.iter().find_map(in_doubt) {
        owed.retain(|notice| notice.receipt.as_ref() == Some(&receipt));
        parcel.notices = owed;
        return Ok(Ok(Errand::Look(parcel, Box::new(game), receipt)));
    }
    // A message without a board goes alone. A board takes all up to the last board, but for offers that stand.
    let worth = || owed.iter().enumerate().filter(|(_, notice)| is_worth_telling(notice, &game));
    let last = match worth().next() {
        Some((first, notice)) if !shows_board(notice.topic) => first,
        _ => worth().rfind(|(_, notice)| shows_board(notice.topic)).map_or(0, |(last, _)| last),
    };
    let stays = |at, notice: &Notice| at < last && is_offer(notice.topic) && is_worth_telling(notice, &game);
    let taken = owed.into_iter().take(last + 1).enumerate().filter(|(at, notice)| !stays(*at, notice));
    parcel.notices = taken.map(|(_, notice)| notice).collect();
    parcel.tests_reach = game.reach.obstacle().is_some();
    let news = tx.gather(game, &parcel.notices)?;
    Ok(Ok(Errand::Post(parcel, Box::new(news))))
}

fn note(tx: &Tx, parcel: &Parcel, delivery: Delivery) -> Result<()> {
    let now = tx.time.now;
    let is_scheduled = parcel.notices.iter().any(|notice| notice.due <= now);
    // The newest decides, so that it does not wait out what went wrong before it.
    let attempts = parcel.notices.last().map_or(0, |newest| newest.attempts);
    let wait = Duration::from_secs(1 << attempts.min(MAX_ATTEMPTS));
    for notice in &parcel.notices {
        match delivery {
            Delivery::Done => tx.clear_announcement(notice.id)?,
            Delivery::Untold => tx.save_receipt(notice.id, None)?,
            Delivery::Failed | Delivery::Rejected if is_scheduled => {
                if attempts + 1 >= MAX_ATTEMPTS {
                    tx.clear_announcement(notice.id)?;
                }
                tx.count_attempt(notice.id, now + wait)?;
            }
            _ => {}
        }
    }
    match delivery {
        Delivery::Failed if attempts + 1 < MAX_ATTEMPTS => start_untold_turn(tx, parcel, now + wait)?,
        Delivery::Done | Delivery::Blocked(_) | Delivery::Gone
            if attempts > 0 || starts_pairing(tx, parcel)? =>
        {
            start_untold_turn(tx, parcel, now)?
        }
        _ => {}
    }
    match delivery {
        Delivery::Failed | Delivery::Rejected => hold_the_rest(tx, parcel),
        Delivery::Blocked(obstacle) => close(tx, parcel.game, Reach::Blocked(obstacle)),
        Delivery::Gone => close(tx, parcel.game, Reach::Absent),
        Delivery::Done if parcel.tests_reach => set_reach(tx, parcel.game, Reach::Open),
        _ => Ok(()),
    }
}

/// Nobody has just agreed to such a game, so its players learn of it only now.
fn starts_pairing(tx: &Tx, parcel: &Parcel) -> Result<bool> {
    let is_start = parcel.notices.iter().any(|notice| notice.topic == Topic::Start);
    Ok(is_start && tx.readable([parcel.game])?.iter().any(|game| game.tournament.is_some()))
}

/// While Discord fails to tell a player that it is their turn, their clock does not start.
fn start_untold_turn(tx: &Tx, parcel: &Parcel, at: Timestamp) -> Result<()> {
    for mut game in tx.readable([parcel.game])?.into_iter().filter(|game| game.is_live()) {
        let began_it = |notice: &Notice| passes_turn(notice.topic) && notice.revision == game.revision;
        if game.terms.clock != Clock::None && parcel.notices.iter().any(began_it) {
            tx.clock(&mut game).restart_turn_at(at);
            Change::new(tx, game).save()?;
        }
    }
    Ok(())
}

/// What was owed behind a failed parcel waits with it, or it would have the parcel tried again at once.
fn hold_the_rest(tx: &Tx, parcel: &Parcel) -> Result<()> {
    let owed = match tx.notices(parcel.game) {
        Err(Error::Damaged { .. }) => return Ok(tx.clear_notices(parcel.game)?),
        owed => owed?,
    };
    let until = owed.iter().map(|notice| notice.due).max().unwrap_or(tx.time.now);
    Ok(owed.iter().try_for_each(|notice| tx.reschedule_announcement(notice.id, until))?)
}

fn close(tx: &Tx, game: GameId, reach: Reach) -> Result<()> {
    tx.clear_notices(game)?;
    set_reach(tx, game, reach)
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
