//! From a tournament's round to its games: pairing the players, and seating each pair in a thread.

use sovereign_data::{
    ChannelId, Decision, DuePost, GameId, Pairing, Phase, Player, PostKind, Reach, Seat, Table,
    ThreadTrouble, Timestamp, Topic, Tournament, TournamentId,
};
use sovereign_rules::{Position, Record};
use std::time::Duration;

use crate::service::failure::{Failure, Result};
use crate::service::play::away;
use crate::service::policy::tournament::posts::EDIT_PAUSE;
use crate::service::policy::tournament::{league, rounds};
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::{Access, Service, Tx};

impl Service {
    /// Starts a tournament, pairs its next round or ends it. The pairing is worked out before the write begins, so that no move waits for it.
    pub(in crate::service) fn advance_tournament(
        &self,
        post: DuePost,
        id: TournamentId,
        now: Timestamp,
    ) -> Result<()> {
        let read = self.transact(Access::Read, now, |tx| tx.stored_tournament(id))?;
        let mut paired = read.clone();
        league::advance(&mut paired, now);
        self.transact(Access::Durable, now, |tx| {
            tx.clear_post(post, now)?;
            let step = |tournament: &mut Tournament| match tournament.phase {
                Phase::SignUp => match tx.start_tournament(tournament) {
                    Err(Failure::Refused(Refusal::Club(ClubRefusal::TooFewEntrants { .. }))) => {
                        tournament.starts = None;
                        Ok(tx.owe_post(tournament.guild, PostKind::Shortage { tournament: id }, now)?)
                    }
                    started => started,
                },
                // If someone has just joined or left, the pairing is out of date, and that change has asked for a new one.
                _ => {
                    *tournament = if *tournament == read { paired } else { tournament.clone() };
                    Ok(())
                }
            };
            tx.change_tournament(id, step)?;
            Ok(())
        })
    }
}

/// Takes a pairing one step toward its game: its message is posted, and then a thread is opened on that. The
/// message's id is stored in between, so a second try finds the same thread.
pub fn open_pairing(tx: &Tx, id: TournamentId, number: u32, result: DeliveryResult) -> Result<()> {
    let index = number as usize;
    let mut needs_new_message = result == DeliveryResult::MessageGone;
    let tournament = tx.change_tournament(id, |tournament| {
        let Some(&pairing) = tournament.pairings.get(index) else { return Ok(()) };
        if matches!(result, DeliveryResult::Done(None)) {
            tournament.thread_trouble = None;
        }
        match result {
            _ if pairing.decision.is_some() => {}
            DeliveryResult::Done(Some(message)) => {
                tournament.pairings[index].thread = Some(ChannelId(message.0))
            }
            // A member may have opened the thread and begun a game in it before the pairing knew of it.
            DeliveryResult::Done(None) if is_taken(tx, pairing)? => {
                tournament.pairings[index].thread = None;
                needs_new_message = true;
            }
            DeliveryResult::Done(None) => tournament.pairings[index].game = seat(tx, tournament, index)?,
            DeliveryResult::MessageGone => tournament.pairings[index].thread = None,
            _ if pairing.game.is_none() => drop(rounds::decide(tournament, index, Decision::Void)),
            _ => {}
        }
        Ok(())
    })?;
    if matches!(result, DeliveryResult::Done(Some(_))) {
        return Ok(());
    }
    let kind = PostKind::Thread { tournament: id, pairing: number };
    tx.drop_post(kind)?;
    if needs_new_message {
        // A new post has a new id, so Discord does not take its message for a repeat.
        tx.owe_post(tournament.guild, kind, tx.time.now + EDIT_PAUSE)?;
    }
    Ok(())
}

fn is_taken(tx: &Tx, pairing: Pairing) -> Result<bool> {
    let Some(thread) = pairing.thread else { return Ok(false) };
    Ok(tx.live_game_in(thread)?.is_some_and(|live| Some(live) != pairing.game))
}

/// Starts a pairing's game in its thread, or moves it there with its turn begun afresh.
fn seat(tx: &Tx, tournament: &Tournament, number: usize) -> Result<Option<GameId>> {
    let pairing = tournament.pairings[number];
    let terms = tournament.terms;
    let Some(thread) = pairing.thread else { return Ok(pairing.game) };
    let venue = tournament.venue().in_thread(thread);
    let seat = |number: usize| {
        let entrant = &tournament.entrants[number];
        let player = entrant.user.map_or(Player::Forgotten, Player::Person);
        let mut seat = Seat::new(player, entrant.name.clone(), terms.clock);
        seat.has_turned_up = tournament.keeps_earlier_rules;
        seat
    };
    let mut game = match tx.readable(pairing.game)?.pop() {
        Some(game) => game,
        None => {
            let seats = [pairing.first].into_iter().chain(pairing.second).map(seat).collect();
            let table = Table::new(0, venue, terms.language);
            tx.create_game(
                (table, None),
                venue.guild,
                terms,
                &Record::new(Position::start()),
                seats,
                tx.time.now,
            )?
        }
    };
    tx.enter_game(&mut game, tournament.id)?;
    tx.save_venue(&mut game, venue)?;
    game.table.reach = Reach::Open;
    let mut change = Change::new(tx, game);
    change.clock().start_turn();
    if let (Some(period), None) = (tournament.period, pairing.game) {
        if league::has_appointments(tournament) {
            // A thread that opens late still leaves its players half a period.
            let at_least = tx.time.now + period / 2;
            change.clock().hold_until(tournament.period_ends.map_or(at_least, |end| end.max(at_least)));
        }
        away::wait_for_those_away(&mut change)?;
    }
    change.commit(Headline { topic: Topic::Start, side: change.game.turn() })?;
    Ok(Some(change.game.id))
}

/// Cancels a tournament whose channel is gone.
pub fn cancel(tx: &Tx, id: TournamentId) -> Result<()> {
    if !matches!(tx.stored_tournament(id)?.phase, Phase::SignUp | Phase::Running) {
        return Ok(());
    }
    let canceled = tx.change_tournament(id, |tournament| {
        tournament.phase = Phase::Canceled;
        Ok(())
    });
    tx.abort_games(&canceled?)?;
    Ok(())
}

/// Puts off a pairing that Discord will take later, and has the standings say why. It is never given up for that.
pub fn wait_for_discord(tx: &Tx, id: TournamentId, result: DeliveryResult) -> Result<()> {
    let guild = tx.stored_tournament(id)?.guild;
    let (trouble, wait) = match result {
        DeliveryResult::MustWait(wait) => (ThreadTrouble::RateLimit, wait),
        DeliveryResult::NoRoom if tx.make_room_for_threads(guild)? => {
            (ThreadTrouble::NoRoom, Duration::from_secs(3))
        }
        _ => (ThreadTrouble::NoRoom, Duration::from_mins(1)),
    };
    tx.put_off_threads(guild, tx.time.now + wait)?;
    note_trouble(tx, id, trouble)
}

pub fn note_trouble(tx: &Tx, id: TournamentId, trouble: ThreadTrouble) -> Result<()> {
    if tx.stored_tournament(id)?.thread_trouble != Some(trouble) {
        tx.change_tournament(id, |tournament| {
            tournament.thread_trouble = Some(trouble);
            Ok(())
        })?;
    }
    Ok(())
}
