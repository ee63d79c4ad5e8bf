//! What a server is owed: its tournaments' messages and threads, results, rulings and the daily puzzle.

use sovereign_data::{
    Address, ChallengeId, ChannelId, Daily, DuePost, Game, GameId, Lobby, Phase, PostKind, Reach, Ruled,
    TableId, ThreadTrouble, Timestamp, Tournament, UserId,
};
use sovereign_rules::Side;
use std::time::Duration;

use super::queue_posts::{self, QueuePost};
use crate::service::club::pairings;
use crate::service::failure::Result;
use crate::service::learning::puzzles::puzzle;
use crate::service::play::seekers::SeekerSearch;
use crate::service::play::voting::TALLY_PAUSE;
use crate::service::play::{lobby, seekers};
use crate::service::policy::tournament::posts::{EDIT_PAUSE, STANDINGS_PAUSE};
use crate::service::policy::tournament::rounds;
use crate::service::records::archive::FullRecord;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::{Access, Service, Tx};
use sovereign_engine::Puzzle;

const LONGEST_RETRY_WAIT: Duration = Duration::from_mins(15);

/// A [`PostKind`], with all that it takes to word it.
pub enum ClubPost {
    Standings(Tournament),
    /// The tournament's time has come, with too few players.
    Shortage(Tournament),
    /// The pairing with this number needs its message if it has none, and otherwise its thread.
    Pairing(Tournament, usize),
    Podium(Tournament),
    Games(Tournament, Vec<FullRecord>),
    /// The entrant with this number has no opponent in this round.
    Bye(Tournament, u32),
    /// The entrant with this number has missed two games in a row.
    Withdrawn(Tournament, usize),
    /// The round waits for nothing but paused games.
    Stalled(Tournament),
    /// This side's player is ready to begin a league game.
    Ready(Box<Game>, Side),
    Archive(ChannelId),
    /// A game for the results channel, with its tournament if it has one.
    Result(ChannelId, Box<Game>, Option<Tournament>),
    Ruling(Box<Game>, Ruled),
    /// This side's player is away until then.
    Away(Box<Game>, Side, Timestamp),
    /// The first side's player has given the second's time.
    TimeGiven(Box<Game>, Side, Side),
    DirectReminder(Box<Game>),
    Seekers(Box<SeekerSearch>),
    /// A rematch that was asked for on the page, and the former players whom it invites.
    Rematch(ChallengeId, Box<Lobby>, Vec<UserId>),
    Queue(Box<QueuePost>),
    /// A vote game's post, and whether its picture is out of date too.
    Tally(Box<Snapshot>, Address, bool),
    /// The list holds each solver's name and streak.
    Daily(Daily, &'static Puzzle, Vec<(String, u32)>),
}

impl Service {
    /// Some posts only ask for work in the database. That is done here, and leaves nothing to send.
    pub(super) fn prepare_club_post(&self, post: DuePost, now: Timestamp) -> Result<Option<ClubPost>> {
        match post.kind {
            PostKind::Progress { tournament: id } => self.advance_tournament(post, id, now)?,
            PostKind::NextDaily { guild } => {
                self.transact(Access::Durable, now, |tx| tx.choose_daily(guild))?
            }
            PostKind::Search { .. }
            | PostKind::Waiting { .. }
            | PostKind::WaitingPing { .. }
            | PostKind::Table { .. }
            | PostKind::TableLost { .. }
            | PostKind::RematchWanted { .. } => {
                let prepared = self.transact(Access::Durable, now, |tx| queue_posts::prepare(tx, post))?;
                return Ok(prepared.map(Box::new).map(ClubPost::Queue));
            }
            PostKind::Tally { game } => return self.transact(Access::Lazy, now, |tx| tally(tx, post, game)),
            kind => match self.transact(Access::Read, now, |tx| read_post(tx, kind))? {
                Some(read) => return Ok(Some(read)),
                None => self.transact(Access::Lazy, now, |tx| Ok(tx.clear_post(post, now)?))?,
            },
        }
        Ok(None)
    }
}

fn tally(tx: &Tx, post: DuePost, id: GameId) -> Result<Option<ClubPost>> {
    let now = tx.time.now;
    if let Some(game) = tx.load_game(id)? {
        let snapshot = tx.snapshot(game.seen_by_mover())?;
        let game = &snapshot.game;
        let board = tx
            .shown_board(id, game.table.venue.channel, Timestamp(0), now)?
            .filter(|board| board.revision == game.revision);
        if let Some((poll, board)) = snapshot.poll.as_ref().zip(board) {
            let is_redrawn = tx.note_pictured(id, &poll.picture_key(game))? || post.attempts > 0;
            return Ok(Some(ClubPost::Tally(Box::new(snapshot), board.address, is_redrawn)));
        }
    }
    tx.drop_post(post.kind)?;
    Ok(None)
}

fn read_post(tx: &Tx, kind: PostKind) -> Result<Option<ClubPost>> {
    Ok(match kind {
        PostKind::Standings { tournament: id } => Some(ClubPost::Standings(tx.stored_tournament(id)?)),
        PostKind::Bye { tournament: id, round } => {
            let tournament = tx.stored_tournament(id)?;
            let is_anyone_idle = rounds::odd_one_out(&tournament, round)
                .or(rounds::left_without_opponent(&tournament, round).next())
                .is_some();
            (is_anyone_idle && tournament.phase == Phase::Running).then_some(ClubPost::Bye(tournament, round))
        }
        PostKind::Withdrawn { tournament: id, entrant } => {
            Some(ClubPost::Withdrawn(tx.stored_tournament(id)?, entrant as usize))
        }
        PostKind::Stalled { tournament: id } => {
            Some(tx.stored_tournament(id)?).filter(rounds::is_stalled).map(ClubPost::Stalled)
        }
        PostKind::Ready { game, side } => {
            live_game(tx, game, 0)?.filter(|game| game.seats[side].ready_at.is_some()).map(|game| {
                let other = game.variant().facing(side);
                ClubPost::Ready(Box::new(game.seen_by(other)), side)
            })
        }
        PostKind::Archive { thread } => {
            tx.live_game_in(thread)?.is_none().then_some(ClubPost::Archive(thread))
        }
        PostKind::Shortage { tournament: id } => Some(ClubPost::Shortage(tx.stored_tournament(id)?)),
        PostKind::Thread { tournament: id, pairing: number } => {
            let tournament = tx.stored_tournament(id)?;
            let number = number as usize;
            let is_open = tournament.pairings.get(number).is_some_and(|pairing| pairing.decision.is_none());
            is_open.then_some(ClubPost::Pairing(tournament, number))
        }
        PostKind::Podium { tournament: id } => Some(ClubPost::Podium(tx.stored_tournament(id)?)),
        PostKind::Games { tournament: id } => {
            let tournament = tx.stored_tournament(id)?;
            let games = tx.readable(tournament.pairings.iter().filter_map(|pairing| pairing.game))?;
            let records: Vec<_> =
                games.into_iter().flat_map(|game| tx.full_record(game, Some(&tournament))).collect();
            (!records.is_empty()).then_some(ClubPost::Games(tournament, records))
        }
        PostKind::Result { game } => {
            let Some(game) = tx.load_game(game)? else { return Ok(None) };
            let Some(guild) = game.table.venue.guild else { return Ok(None) };
            let tournament = tx.readable_tournaments(game.tournament)?.pop();
            tx.club(guild)?.results.map(|channel| ClubPost::Result(channel, game.into(), tournament))
        }
        PostKind::Ruling { game: id, number } => {
            let ruled = tx.rulings(id)?.into_iter().nth(number as usize);
            tx.load_game(id)?
                .zip(ruled)
                .map(|(game, ruled)| ClubPost::Ruling(tx.as_shown(game).into(), ruled))
        }
        PostKind::Daily { guild, day } => {
            let Some(daily) = tx.daily_until(guild, day)? else { return Ok(None) };
            let solvers = tx.daily_solvers(daily)?;
            puzzle(daily.puzzle).map(|puzzle| ClubPost::Daily(daily, puzzle, solvers))
        }
        PostKind::Away { game, table, side } => live_game(tx, game, table)?.and_then(|game| {
            let until = game.seats[side].away_until?;
            Some(ClubPost::Away(game, side, until))
        }),
        PostKind::TimeGiven { game, table, giver, receiver } => live_game(tx, game, table)?
            .filter(|game| game.table.reach == Reach::Open)
            .map(|game| ClubPost::TimeGiven(game, giver, receiver)),
        PostKind::DirectReminder { game, revision } => live_game(tx, game, 0)?
            .filter(|game| game.revision == revision)
            .map(|game| ClubPost::DirectReminder(Box::new(game.seen_by_mover()))),
        PostKind::Rematch { lobby: id } => match tx.lobby(id, tx.time.now)? {
            Some(lobby) => {
                let invited = lobby::former_players(tx, &lobby)?;
                Some(ClubPost::Rematch(id, Box::new(lobby), invited))
            }
            None => None,
        },
        PostKind::Seekers { lobby: id } => seekers::search(tx, id)?.map(Box::new).map(ClubPost::Seekers),
        PostKind::Progress { .. }
        | PostKind::NextDaily { .. }
        | PostKind::Search { .. }
        | PostKind::Waiting { .. }
        | PostKind::WaitingPing { .. }
        | PostKind::Table { .. }
        | PostKind::TableLost { .. }
        | PostKind::RematchWanted { .. }
        | PostKind::Tally { .. } => None,
    })
}

fn live_game(tx: &Tx, game: GameId, number: u8) -> Result<Option<Box<Game>>> {
    Ok(tx.game_at(TableId { game, number })?.filter(Game::is_live).map(|game| Box::new(tx.as_shown(game))))
}

pub fn record(tx: &Tx, post: DuePost, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    let after_a_pause = tx.time.now + EDIT_PAUSE;
    match (post.kind, result) {
        (PostKind::Table { .. }, _) => return queue_posts::record_table(tx, post, result, retry),
        (PostKind::Tally { .. }, DeliveryResult::Done(_)) => {
            return Ok(tx.clear_post(post, tx.time.now + TALLY_PAUSE)?);
        }
        (PostKind::Thread { tournament: id, .. }, DeliveryResult::MustWait(_) | DeliveryResult::NoRoom) => {
            return pairings::wait_for_discord(tx, id, result);
        }
        // No game is given up because Discord itself is in trouble.
        (PostKind::Thread { tournament: id, .. }, DeliveryResult::Failed) => {
            if post.attempts > 1 {
                pairings::note_trouble(tx, id, ThreadTrouble::Outage)?;
            }
            return Ok(tx.retry_post(post, retry.unwrap_or(tx.time.now + LONGEST_RETRY_WAIT))?);
        }
        (kind, DeliveryResult::Failed | DeliveryResult::Rejected | DeliveryResult::Blocked(_))
            if let Some(due) = retry =>
        {
            if let PostKind::Thread { tournament: id, .. } = kind {
                pairings::note_trouble(tx, id, ThreadTrouble::Permissions)?;
            }
            return Ok(tx.retry_post(post, due)?);
        }
        (
            PostKind::Thread { tournament: id, .. } | PostKind::Standings { tournament: id },
            DeliveryResult::ChannelGone,
        ) => pairings::cancel(tx, id)?,
        (PostKind::Thread { tournament: id, pairing: number }, _) => {
            return pairings::open_pairing(tx, id, number, result);
        }
        (PostKind::Standings { tournament: id }, DeliveryResult::Done(Some(message))) => {
            let before = tx.stored_tournament(id)?;
            let mut after = before.clone();
            after.message = Some(message);
            after.edited = Some(tx.time.now);
            tx.save_tournament(&before, &after)?;
            return Ok(tx.clear_post(post, tx.time.now + STANDINGS_PAUSE)?);
        }
        (PostKind::Stalled { .. }, DeliveryResult::Done(_)) => {
            tx.drop_post(post.kind)?;
            return Ok(tx.owe_post(post.guild, post.kind, tx.time.now + Duration::from_hours(24))?);
        }
        (PostKind::Daily { guild, day }, DeliveryResult::Done(Some(message))) => {
            if let Some(mut daily) = tx.daily_until(guild, day)? {
                daily.message = Some(message);
                tx.save_daily(daily)?;
            }
        }
        _ => {}
    }
    Ok(tx.clear_post(post, after_a_pause)?)
}
