//! How a game changes: in one durable transaction, which also owes the announcement.

use crate::service::policy::voting::Poll;
use std::time::Duration;

use sovereign_data::{
    Announcement, Event, Finish, Game, GameId, Reach, Reason, RemarkKind, TableId, Timestamp, Topic, UserId,
};
use sovereign_rules::Side;

use super::claims::{Lane, Owed, OwedNews};
use super::news::{self, GameNews, Headline};
use super::tx::{Access, Service, Tx};
use crate::service::call::{Call, GameVersion, PromisedReply, Target};
use crate::service::failure::Result;
use crate::service::policy::clock::GameClock;
use crate::service::policy::{openings, schedule, seating};

/// How long news may wait for the moves that follow it. Three computers think for far less.
const LONGEST_HOLD: Duration = Duration::from_secs(30);

/// A game that is being changed.
pub struct Change<'a> {
    pub tx: &'a Tx<'a>,
    pub game: Game,
    pub events: Vec<Event>,
    /// The announcements that it has made, in order.
    owed: Vec<Announcement>,
}

impl Service {
    /// Changes a live game for a caller, and hands them the news.
    pub(in crate::service) fn change<T: From<GameNews>>(
        &self,
        call: &Call,
        target: Target,
        apply: impl FnOnce(&mut Change) -> Result<Headline>,
    ) -> Result<T> {
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target)?);
            let headline = apply(&mut change)?;
            change.commit_for(call, headline).map(T::from)
        })
    }

    /// Ends the game that a call is about, if its time has run out. A call may come before the
    /// scheduler does, or where the scheduler cannot post.
    pub fn end_if_overdue(&self, call: &Call, target: Target) -> Result<Option<GameNews>> {
        let overdue = |tx: &Tx| Ok(tx.game_in_reach(call, target)?.filter(|game| tx.is_overdue(game)));
        if self.read(call, overdue)?.is_none() {
            return Ok(None);
        }
        self.transact_for(Access::Durable, call, |tx| {
            let Some(game) = overdue(tx)? else { return Ok(None) };
            tx.record_request(call)?;
            let mut change = Change::new(tx, game);
            let headline = change.run_out()?;
            change.commit_for(call, headline).map(Some)
        })
    }

    /// Ends those of the games that `find` names whose time has run out, and returns them all as they then are. The
    /// caller only wants to read, so a failed write is no error.
    pub(in crate::service) fn end_overdue_and_load(
        &self,
        call: &Call,
        find: impl FnOnce(&Tx) -> Result<Vec<GameId>>,
    ) -> Result<Vec<Game>> {
        let (ids, is_any_overdue) = self.read(call, |tx| {
            let ids = find(tx)?;
            let is_any_overdue = tx.readable(ids.clone())?.iter().any(|game| tx.is_overdue(game));
            Ok((ids, is_any_overdue))
        })?;
        if is_any_overdue
            && let Err(failure) = self.transact(Access::Durable, call.now, |tx| tx.end_overdue(ids.clone()))
        {
            tracing::error!(?failure, "cannot end a game whose time has run out");
        }
        self.read(call, |tx| Ok(tx.readable(ids)?.into_iter().map(|game| tx.as_shown(game)).collect()))
    }
}

impl Tx<'_> {
    pub fn end_overdue(&self, ids: impl IntoIterator<Item = GameId>) -> Result<()> {
        for game in self.readable(ids)?.into_iter().filter(|game| self.is_overdue(game)) {
            let mut change = Change::new(self, game);
            let headline = change.run_out()?;
            change.commit(headline)?;
        }
        Ok(())
    }
}

impl<'a> Change<'a> {
    pub fn new(tx: &'a Tx<'a>, game: Game) -> Self {
        Self { tx, game, events: Vec::new(), owed: Vec::new() }
    }

    /// The time on this game's clocks.
    pub fn clock_time(&self) -> Timestamp {
        self.tx.time.on_clock_of(&self.game)
    }

    /// The caller's side.
    pub fn player(&self, call: &Call) -> Result<Side> {
        Ok(seating::side_in_play(&self.game, call.user)?)
    }

    pub fn clock(&mut self) -> GameClock<'_> {
        self.tx.clock(&mut self.game)
    }

    /// Gives time to one side, or with `None` to all. It stays theirs through a takeback.
    pub fn add_time(&mut self, time: Duration, only: Option<Side>) -> Result<()> {
        self.tx.add_time_to_past_turns(&self.game, time, only)?;
        self.clock().add_time(time, only);
        Ok(())
    }

    /// Ends the game other than by a turn.
    pub fn end(&mut self, reason: Reason, winner: Option<Side>) -> Headline {
        self.clock().stop();
        self.game.finish = Some(Finish::new(reason, winner, self.tx.time.now));
        self.events.push(Event::End);
        Headline { topic: Topic::End, side: self.game.turn() }
    }

    /// Ends the game with no result. `outsider` is who did that, if it was none of its players.
    pub fn abort(&mut self, outsider: Option<UserId>) -> Headline {
        let headline = self.end(Reason::Aborted, None);
        self.game.finish = self.game.finish.map(|finish| Finish { by: outsider, ..finish });
        headline
    }

    pub fn save(&mut self) -> Result<()> {
        self.tx.save_game(&mut self.game, &std::mem::take(&mut self.events), self.tx.time.now)?;
        self.tx.changed_games.borrow_mut().push(GameVersion::of(&self.game));
        Ok(self.tx.set_deadline(self.game.id, schedule::next_deadline(&self.game))?)
    }

    /// Saves the game, and its ratings if it has ended. The news is to be posted.
    pub fn commit(&mut self, headline: Headline) -> Result<()> {
        self.owe(headline, self.tx.time.now)
    }

    /// Commits news that is held back, so that it comes in one message with the news that is about to follow.
    pub fn commit_held(&mut self, headline: Headline) -> Result<()> {
        self.owe(headline, self.tx.time.now + LONGEST_HOLD)
    }

    fn owe(&mut self, Headline { topic, side }: Headline, due: Timestamp) -> Result<()> {
        self.tx.rate(&mut self.game)?;
        if !self.game.is_live() {
            self.tx.settle_climb(&mut self.game)?;
            // A game whose history is damaged can still end.
            let record = self.tx.record(self.game.id, self.game.revision).ok();
            self.game.opening =
                record.as_ref().and_then(openings::opening_of).map(|opening| opening.name.to_owned());
        }
        self.save()?;
        let remark = match topic {
            Topic::Swap => Some(RemarkKind::Swapped),
            Topic::DrawDeclined => Some(RemarkKind::DrawDeclined),
            Topic::TakebackDeclined => Some(RemarkKind::TakebackDeclined),
            Topic::Takeback => Some(RemarkKind::TakenBack),
            _ => None,
        };
        if let Some(kind) = remark {
            self.tx.add_remark(&self.game, kind, side)?;
        }
        if !self.game.is_live() {
            self.tx.save_conditional_lines(self.game.id, side, &[])?;
            self.tx.plan_archiving(&self.game)?;
            self.tx.report_to_club(&self.game)?;
            self.tx.close_requests(&self.game)?;
            if self.game.is_vote_game() {
                self.tx.close_ballots(self.game.id, None)?;
            }
        } else if seating::is_crowds_turn(&self.game) && self.game.vote_lasts.is_none() {
            self.tx.note_pictured(self.game.id, &Poll::new(&self.game, &[]).picture_key(&self.game))?;
        }
        for table in self.game.tables().filter(|table| !table.venue.is_in_browser()) {
            let table = TableId { game: self.game.id, number: table.number };
            self.owed.push(self.tx.owe_announcement(table, self.game.revision, topic, side, due)?);
        }
        Ok(())
    }

    /// Commits, and gives the news to the caller if their reply will reach the game's channel.
    pub fn commit_for(mut self, call: &Call, headline: Headline) -> Result<GameNews> {
        let channel = self.game.table.venue.channel;
        if call.venue.channel == channel && !call.is_from_browser() {
            self.game.table.reach = if call.barrier.is_none() { Reach::Open } else { Reach::Absent };
            // Some stored games know their thread only as if it were a channel.
            if self.game.table.venue.thread.is_none() && call.venue.thread.is_some() {
                self.tx.save_venue(&mut self.game, call.venue)?;
            }
        }
        let reply = call.reply.as_ref().filter(|reply| reply.channel == channel);
        // A reply that follows a click would be one more message, where the last board can be edited instead.
        let follows_click =
            reply.and_then(|reply| reply.receipt.as_ref()).is_some_and(|receipt| receipt.by_follow_up);
        let edits_board = follows_click
            && news::shows_board(headline.topic)
            && self.tx.board_to_edit(&self.game)?.is_some();
        if edits_board && seating::is_computers_turn(&self.game) {
            self.commit_held(headline)?;
        } else {
            self.commit(headline)?;
        }
        let Self { tx, game, owed, .. } = self;
        if call.is_from_browser() {
            owed.iter().try_for_each(|announcement| tx.mark_from_browser(announcement.id))?;
        }
        let (Some(PromisedReply { receipt, .. }), false) = (reply, edits_board) else {
            return Ok(GameNews::unclaimed(headline, tx.snapshot(game)?));
        };
        let place = tx.claims.enter(Lane::News(game.table_id()));
        let mut announcements = owed;
        announcements.retain(|announcement| announcement.table == game.table_id());
        if place.is_first && news::shows_board(headline.topic) {
            // A board takes along what is owed from before, or an older board would land after it.
            let is_untold =
                |announcement: &Announcement| announcement.receipt.is_none() || announcement.attempts > 0;
            announcements = tx.announcements(game.table_id())?;
            announcements
                .retain(|announcement| !news::is_offer(announcement.topic) && is_untold(announcement));
        }
        announcements
            .iter()
            .try_for_each(|announcement| tx.save_receipt(announcement.id, receipt.as_ref()))?;
        let news = tx.gather_news(game, &announcements)?;
        let owed = OwedNews { table: news.snapshot.game.table_id(), announcements, was_blocked: false };
        Ok(GameNews { claim: Some(place.claim(Owed::News(owed))), ..news })
    }
}
