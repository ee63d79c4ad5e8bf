//! Finding an opponent in any server. One transaction takes a request and pairs it, so none gets two games.

use std::time::Duration;

use sovereign_data::{
    Clock, Game, GameId, GameRequest, GuildId, Home, Player, PostKind, RequestId, Revision, Searcher, Seat,
    Table, Terms, Timestamp, Topic, UserId, Venue,
};
use sovereign_rules::{Position, Record, Side, Variant};

use super::proposal::{member, require_room};
use super::{away, tables};
use crate::service::call::{Call, GameVersion};
use crate::service::failure::Result;
use crate::service::policy::time_control::is_quick;
use crate::service::policy::{rights, seating};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::{Service, Tx};

/// Live, a day a move, and three days a move.
pub const PACES: [Clock; 3] = [
    Clock::Total { initial: Duration::from_mins(15), increment: Duration::from_secs(10) },
    Clock::PerMove(Duration::from_hours(24)),
    Clock::PerMove(Duration::from_hours(3 * 24)),
];
const LIVE_WAIT: Duration = Duration::from_mins(15);
const SLOW_WAIT: Duration = Duration::from_hours(7 * 24);
/// For both players of a live game to say that they are there.
const TIME_TO_TURN_UP: Duration = Duration::from_mins(3);
/// The wait of someone who has missed two games in a row. It doubles with each further one.
const FIRST_DELAY: Duration = Duration::from_mins(10);
const LONGEST_DELAY: Duration = Duration::from_hours(24);
/// A request that is cancelled at once pings nobody.
const PING_DELAY: Duration = Duration::from_secs(10);

/// The queue, as one user sees it.
#[derive(Debug)]
pub struct Queue {
    /// How many others are waiting at each pace.
    pub waiting: [(Clock, u32); 3],
    pub own: Option<GameRequest>,
    /// Whether they have ever looked for an opponent.
    pub has_searched: bool,
}

#[derive(Debug)]
pub enum Search {
    Waiting(Box<Queue>),
    Paired(Box<Game>),
}

impl Service {
    pub fn queue(&self, call: &Call) -> Result<Queue> {
        self.read(call, |tx| tx.queue(call.user))
    }

    pub fn find_opponent(&self, call: &Call, clock: Clock) -> Result<Search> {
        if clock == Clock::None {
            return Err(Refusal::SearchNeedsClock.into());
        }
        self.write_once(call, |tx| ask(tx, call, clock, None, tables::home(tx, call)?))
    }

    pub fn stop_searching(&self, call: &Call, rematch_of: Option<GameId>) -> Result<Queue> {
        self.write_once(call, |tx| {
            if let Some(own) = tx.request_of(call.user, rematch_of, call.now)? {
                tx.delete_request(own.id)?;
                tx.wake_boards(rematch_of);
            }
            tx.queue(call.user)
        })
    }

    /// It is played where the caller has asked for it, or if that was on the page at their table.
    pub(super) fn ask_for_rematch(&self, call: &Call, game: &Game) -> Result<Search> {
        let side = game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        self.write_once(call, |tx| {
            let other = game.seats.users().find(|&user| user != call.user);
            if game.is_live() || other.is_none() || tx.rematch_after(game.id)?.is_some() {
                return Err(Refusal::NoRematch.into());
            }
            let Table { venue, language, .. } = game.table_of(side);
            let home = if call.is_from_browser() {
                Home { venue, language, in_thread: false }
            } else {
                tables::home(tx, call)?
            };
            tx.require_open_club(home.venue)?;
            tx.wake_boards(Some(game.id));
            ask(tx, call, game.terms.clock, Some(game.id), home)
        })
    }

    pub(super) fn block_opponent(&self, call: &Call, id: Option<GameId>) -> Result<()> {
        let (game, _) = self.recorded_game(call, id)?;
        game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        game.seats
            .users()
            .filter(|&user| user != call.user)
            .try_for_each(|other| self.set_block(call, other, true))
    }
}

fn ask(tx: &Tx, call: &Call, clock: Clock, rematch_of: Option<GameId>, home: Home) -> Result<Search> {
    require_room(tx, call.user)?;
    let earlier = tx.request_of(call.user, rematch_of, call.now)?;
    let is_same = |own: &GameRequest| {
        own.home.venue == home.venue || own.home.venue.is_in_browser() && home.venue.is_in_browser()
    };
    if earlier.as_ref().is_some_and(|own| own.clock == clock && is_same(own)) {
        return Ok(Search::Waiting(Box::new(Queue { own: earlier, ..tx.queue(call.user)? })));
    }
    let searcher = tx.searcher(call.user)?.unwrap_or_default();
    tx.save_searcher(call.user, searcher)?;
    let delay = match searcher.no_shows {
        count @ 2.. if rematch_of.is_none() => {
            FIRST_DELAY.saturating_mul(2_u32.saturating_pow(count - 2)).min(LONGEST_DELAY)
        }
        _ => Duration::ZERO,
    };
    let mut request = GameRequest {
        id: RequestId(0),
        asker: member(call),
        clock,
        rematch_of,
        rating: tx.rating_or_first(Variant::TwoPlayer, GuildId::EVERYWHERE, call.user)?.rating,
        is_first: false,
        starts: call.now + delay,
        expires: call.now + delay + longest_wait(clock),
        home,
        game: None,
    };
    tx.create_request(&mut request)?;
    if let Some(game) = tx.pair_or_wait(&request)? {
        return Ok(Search::Paired(Box::new(game.seen_by_user(call.user))));
    }
    let (tell, due) = match rematch_of {
        Some(game) => (PostKind::RematchWanted { game, request: request.id }, call.now),
        None => (PostKind::Waiting { request: request.id }, request.starts + PING_DELAY),
    };
    // Moving a request for a rematch to another place is no news.
    if earlier.is_none() || rematch_of.is_none() {
        tx.owe_post(GuildId::EVERYWHERE, tell, due)?;
    }
    Ok(Search::Waiting(Box::new(Queue { own: Some(request), ..tx.queue(call.user)? })))
}

fn longest_wait(clock: Clock) -> Duration {
    if is_quick(clock) { LIVE_WAIT } else { SLOW_WAIT }
}

impl Tx<'_> {
    pub fn queue(&self, user: UserId) -> Result<Queue> {
        let own = self.request_of(user, None, self.time.now)?;
        let mut waiting = PACES.map(|pace| (pace, 0));
        for (pace, others) in &mut waiting {
            let is_own = own.as_ref().is_some_and(|own| own.clock == *pace);
            *others = self.count_requests(*pace)?.saturating_sub(is_own.into());
        }
        Ok(Queue { waiting, own, has_searched: self.searcher(user)?.is_some() })
    }

    fn wake_boards(&self, game: Option<GameId>) {
        self.changed_games.borrow_mut().extend(game.map(|game| GameVersion { game, revision: Revision(0) }));
    }

    /// Starts a request's game, or else has it looked at again when its delay or its wait is over.
    pub fn pair_or_wait(&self, request: &GameRequest) -> Result<Option<Game>> {
        let now = self.time.now;
        let mut next_look = request.starts;
        if request.starts <= now {
            let last_opponent =
                self.searcher(request.asker.user)?.and_then(|searcher| searcher.last_opponent);
            let rank = |other: &GameRequest| {
                (
                    Some(other.asker.user) == last_opponent,
                    !other.is_first,
                    (other.rating - request.rating).abs() as u32,
                    other.id,
                )
            };
            if let Some(other) = self.nearest_requests(request, now)?.into_iter().min_by_key(rank) {
                return self.start_between(request, &other).map(Some);
            }
            next_look = request.expires;
        }
        self.owe_post(GuildId::EVERYWHERE, PostKind::Search { request: request.id }, next_look)?;
        Ok(None)
    }

    /// Each table is on the page until its place in Discord has been set up.
    fn start_between(&self, one: &GameRequest, other: &GameRequest) -> Result<Game> {
        let earlier = self.readable(one.rematch_of)?.pop();
        let moves_first =
            earlier.map_or_else(fastrand::bool, |game| game.seats.side_of(one.asker.user) == Some(Side::Two));
        let requests = if moves_first { [one, other] } else { [other, one] };
        let shares_table = one.home.venue.channel == other.home.venue.channel;
        let table = |number: u8| {
            Table::new(
                number,
                Venue::in_browser(fastrand::u64(..)),
                requests[usize::from(number)].home.language,
            )
        };
        let seat = |(request, number): (&GameRequest, u8)| Seat {
            table: if shares_table { 0 } else { number },
            ..Seat::new(Player::Person(request.asker.user), request.asker.name.clone(), request.clock)
        };
        let game = self.create_game(
            (table(0), (!shares_table).then(|| table(1))),
            Some(GuildId::EVERYWHERE),
            Terms { language: one.home.language, clock: one.clock, rated: true, assist: true },
            &Record::new(Position::start()),
            requests.into_iter().zip(0..).map(seat).collect(),
            self.time.now,
        )?;
        for (own, opponent) in [(one, other), (other, one)] {
            self.save_game_of_request(own.id, game.id)?;
            self.drop_post(PostKind::Search { request: own.id })?;
            let searcher = self.searcher(own.asker.user)?.unwrap_or_default();
            self.save_searcher(
                own.asker.user,
                Searcher { last_opponent: Some(opponent.asker.user), ..searcher },
            )?;
        }
        if let Some(earlier) = one.rematch_of {
            self.save_rematch(game.id, earlier)?;
        }
        let mut change = Change::new(self, game);
        if is_quick(one.clock) {
            change.clock().hold_until(self.time.now + TIME_TO_TURN_UP);
        } else {
            away::wait_for_those_away(&mut change)?;
        }
        change.commit(Headline { topic: Topic::Start, side: Side::One })?;
        for request in &requests[..if shares_table { 1 } else { 2 }] {
            self.set_up_table(&mut change, request)?;
        }
        Ok(change.game)
    }

    /// A game has run out of time before it began. Whoever was there goes back to the head of the queue.
    pub fn note_no_show(&self, game: &Game) -> Result<()> {
        for request in self.requests_in(game.id)? {
            let Some(side) = game.seats.side_of(request.asker.user) else { continue };
            let was_there = if game.begin_by.is_some() {
                game.seats[side].ready_at.is_some()
            } else {
                side != game.turn()
            };
            if was_there {
                self.put_back(request)?;
            } else {
                let searcher = self.searcher(request.asker.user)?.unwrap_or_default();
                self.save_searcher(
                    request.asker.user,
                    Searcher { no_shows: searcher.no_shows + 1, ..searcher },
                )?;
            }
        }
        Ok(())
    }

    /// A player has aborted a game before it began, which is to cost the other nothing.
    pub fn note_walk_out(&self, game: &Game, leaver: UserId) -> Result<()> {
        for request in self.requests_in(game.id)? {
            let was_there = |side| seating::has_moved(game, side) || game.seats[side].ready_at.is_some();
            if request.asker.user != leaver && game.seats.side_of(request.asker.user).is_some_and(was_there) {
                self.put_back(request)?;
            }
        }
        Ok(())
    }

    fn put_back(&self, request: GameRequest) -> Result<()> {
        let now: Timestamp = self.time.now;
        let is_asking_anew = self.request_of(request.asker.user, None, now)?.is_some();
        if request.rematch_of.is_some()
            || is_asking_anew
            || self.require_open_club(request.home.venue).is_err()
        {
            return Ok(());
        }
        let mut again = GameRequest {
            is_first: true,
            starts: now,
            expires: now + longest_wait(request.clock),
            game: None,
            ..request
        };
        self.create_request(&mut again)?;
        Ok(self.owe_post(GuildId::EVERYWHERE, PostKind::Search { request: again.id }, now)?)
    }

    /// A game has ended. If it was played, its players' earlier absences are forgiven.
    pub fn close_requests(&self, game: &Game) -> Result<()> {
        for request in self.requests_in(game.id)? {
            self.delete_request(request.id)?;
            if let Some(searcher) = self.searcher(request.asker.user)?.filter(|_| !rights::is_unbegun(game)) {
                self.save_searcher(request.asker.user, Searcher { no_shows: 0, ..searcher })?;
            }
        }
        Ok(())
    }
}
