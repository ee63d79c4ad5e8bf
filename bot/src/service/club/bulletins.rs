//! What a server is owed: making each ready for an adapter, and noting how it went.

use std::time::Duration;

use sovereign_data::{
    Bulletin, ChannelId, Daily, Decision, GameId, Match, Matter, MessageId, Phase, Player, Reach, Ruled,
    Seat, Timestamp, Topic, Tournament, TournamentId, Venue,
};
use sovereign_engine::Puzzle;
use sovereign_rules::any::{Position, Record};

use crate::service::failure::{Failure, Result};
use crate::service::learning::puzzles::puzzle;
use crate::service::policy::tournament::rounds;
use crate::service::records::archive::FullRecord;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::club::EDIT_PAUSE;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::{Access, Service, Tx};

/// With the wait doubling from a second, the last comes after about half an hour.
const MOST_ATTEMPTS: u32 = 12;

/// What there is to tell.
pub enum ClubPost {
    /// With whether its threads are failing to open.
    Standings(Tournament, bool),
    Shortage(Tournament),
    /// The pairing with this number: its message if it has none, and else its thread.
    Pairing(Tournament, usize),
    Podium(Tournament),
    Games(Tournament, Vec<FullRecord>),
    Result(ChannelId, Box<Match>),
    Ruling(Box<Match>, Ruled),
    /// With its solvers' names and streaks.
    Daily(Daily, &'static Puzzle, Vec<(String, u32)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// Or edited.
    Posted(MessageId),
    ThreadOpened,
    MessageGone,
    ChannelGone,
    Failed,
}

impl Service {
    pub fn due_bulletins(&self, now: Timestamp) -> Result<Vec<Bulletin>> {
        self.transact(Access::Read, now, |tx| Ok(tx.due_bulletins(now)?))
    }

    /// `None` if that has settled it, with nothing to tell.
    pub fn prepare_bulletin(&self, bulletin: Bulletin, now: Timestamp) -> Result<Option<ClubPost>> {
        match bulletin.matter {
            Matter::Progress(id) => self.progress(bulletin, id, now)?,
            Matter::NextDaily(guild) => self.transact(Access::Durable, now, |tx| tx.choose_daily(guild))?,
            matter => match self.transact(Access::Read, now, |tx| post(tx, matter))? {
                None => self.transact(Access::Lazy, now, |tx| Ok(tx.clear_bulletin(bulletin, now)?))?,
                post => return Ok(post),
            },
        }
        Ok(None)
    }

    /// The pairing is worked out before the write begins, so that no move waits for it.
    fn progress(&self, bulletin: Bulletin, id: TournamentId, now: Timestamp) -> Result<()> {
        let read = self.transact(Access::Read, now, |tx| tx.stored_tournament(id))?;
        let mut paired = read.clone();
        rounds::advance(&mut paired);
        self.transact(Access::Durable, now, |tx| {
            tx.clear_bulletin(bulletin, now)?;
            let step = |tournament: &mut Tournament| match tournament.phase {
                Phase::SignUp => match tx.start_tournament(tournament) {
                    Err(Failure::Refused(Refusal::Club(ClubRefusal::TooFewEntrants { .. }))) => {
                        tournament.starts = None;
                        Ok(tx.owe_bulletin(tournament.guild, Matter::Shortage(id), now)?)
                    }
                    started => started,
                },
                // If someone has just joined or left, it is owed anew.
                _ => {
                    *tournament = if *tournament == read { paired } else { tournament.clone() };
                    Ok(())
                }
            };
            tx.change_tournament(id, step).map(drop)
        })
    }

    pub fn report_bulletin(&self, bulletin: Bulletin, report: Report, now: Timestamp) -> Result<()> {
        self.transact(Access::Durable, now, |tx| {
            if report == Report::Failed && bulletin.attempts + 1 < MOST_ATTEMPTS {
                if let Matter::Thread(id, _) = bulletin.matter {
                    tx.owe_bulletin(bulletin.guild, Matter::Standings(id), now + EDIT_PAUSE)?;
                }
                return Ok(tx.retry_bulletin(bulletin, now + Duration::from_secs(1 << bulletin.attempts))?);
            }
            match (bulletin.matter, report) {
                (Matter::Thread(id, _) | Matter::Standings(id), Report::ChannelGone) => cancel(tx, id)?,
                (Matter::Thread(id, number), _) => {
                    return open_pairing(tx, bulletin, (id, number as usize), report);
                }
                (Matter::Standings(id), Report::Posted(message)) => {
                    let before = tx.stored_tournament(id)?;
                    let mut after = before.clone();
                    after.message = Some(message);
                    tx.save_tournament(&before, &after)?;
                }
                (Matter::Daily(guild, day), Report::Posted(message)) => {
                    if let Some(mut daily) = tx.daily_until(guild, day)? {
                        daily.message = Some(message);
                        tx.save_daily(daily)?;
                    }
                }
                _ => {}
            }
            Ok(tx.clear_bulletin(bulletin, now + EDIT_PAUSE)?)
        })
    }
}

fn post(tx: &Tx, matter: Matter) -> Result<Option<ClubPost>> {
    Ok(match matter {
        Matter::Standings(id) => {
            Some(ClubPost::Standings(tx.stored_tournament(id)?, tx.has_thread_trouble(id)?))
        }
        Matter::Shortage(id) => Some(ClubPost::Shortage(tx.stored_tournament(id)?)),
        Matter::Thread(id, number) => {
            let (tournament, number) = (tx.stored_tournament(id)?, number as usize);
            let is_open = tournament.pairings.get(number).is_some_and(|pairing| pairing.decision.is_none());
            is_open.then_some(ClubPost::Pairing(tournament, number))
        }
        Matter::Podium(id) => Some(ClubPost::Podium(tx.stored_tournament(id)?)),
        Matter::Games(id) => {
            let tournament = tx.stored_tournament(id)?;
            let games = tx.readable(tournament.pairings.iter().filter_map(|pairing| pairing.game))?;
            let records: Vec<_> =
                games.into_iter().flat_map(|game| tx.full_record(game, Some(&tournament))).collect();
            (!records.is_empty()).then_some(ClubPost::Games(tournament, records))
        }
        Matter::Result(id) => {
            let game = tx.load_match(id)?;
            let club =
                game.as_ref().and_then(|game| game.venue.guild).map(|guild| tx.club(guild)).transpose()?;
            club.and_then(|club| club.results)
                .zip(game)
                .map(|(channel, game)| ClubPost::Result(channel, game.into()))
        }
        Matter::Ruling(id, number) => {
            let ruled = tx.rulings(id)?.into_iter().nth(number as usize);
            tx.load_match(id)?
                .zip(ruled)
                .map(|(game, ruled)| ClubPost::Ruling(tx.as_shown(game).into(), ruled))
        }
        Matter::Daily(guild, day) => {
            let posed = tx.daily_until(guild, day)?.and_then(|daily| Some((daily, puzzle(daily.puzzle)?)));
            posed
                .map(|(daily, puzzle)| {
                    tx.daily_solvers(daily).map(|solvers| ClubPost::Daily(daily, puzzle, solvers))
                })
                .transpose()?
        }
        _ => None,
    })
}

fn cancel(tx: &Tx, id: TournamentId) -> Result<()> {
    if !matches!(tx.stored_tournament(id)?.phase, Phase::SignUp | Phase::Running) {
        return Ok(());
    }
    let canceled = tx.change_tournament(id, |tournament| {
        tournament.phase = Phase::Canceled;
        Ok(())
    });
    tx.abort_games(&canceled?).map(drop)
}

/// A thread hangs from a message, whose id is stored first. So a second try finds the same thread.
fn open_pairing(
    tx: &Tx,
    bulletin: Bulletin,
    (id, number): (TournamentId, usize),
    report: Report,
) -> Result<()> {
    let open = |tournament: &mut Tournament| {
        let pairing = tournament.pairings[number];
        match report {
            _ if pairing.decision.is_some() => {}
            Report::Posted(message) => tournament.pairings[number].thread = Some(ChannelId(message.0)),
            Report::MessageGone => tournament.pairings[number].thread = None,
            Report::ThreadOpened => tournament.pairings[number].game = seat(tx, tournament, number)?,
            _ if pairing.game.is_none() => rounds::decide(tournament, number, Decision::Void),
            _ => {}
        }
        Ok(())
    };
    let tournament = tx.change_tournament(id, open)?;
    if matches!(report, Report::Posted(_)) {
        return Ok(());
    }
    tx.drop_bulletin(bulletin.matter)?;
    // As a new bulletin, so that Discord does not take its message for a repeat.
    let anew = (report == Report::MessageGone)
        .then(|| tx.owe_bulletin(tournament.guild, bulletin.matter, tx.time.now + EDIT_PAUSE));
    Ok(anew.transpose().map(drop)?)
}

/// Starts a pairing's game in its thread, or moves it there with its turn begun afresh.
fn seat(tx: &Tx, tournament: &Tournament, number: usize) -> Result<Option<GameId>> {
    let (pairing, terms) = (tournament.pairings[number], tournament.terms);
    let Some(thread) = pairing.thread else { return Ok(pairing.game) };
    let venue = Venue { guild: Some(tournament.guild), channel: thread };
    let seat = |number: usize| {
        let entrant = &tournament.entrants[number];
        Seat::new(entrant.user.map_or(Player::Forgotten, Player::Person), entrant.name.clone(), terms.clock)
    };
    let mut game = match tx.readable(pairing.game)?.pop() {
        Some(game) => game,
        None => {
            let seats = [pairing.first].into_iter().chain(pairing.second).map(seat).collect();
            tx.create_match(venue, terms, &Record::new(Position::start()), seats, tx.time.now)?
        }
    };
    tx.place_game(game.id, tournament.id, thread)?;
    (game.venue, game.tournament, game.reach) = (venue, Some(tournament.id), Reach::Open);
    let mut change = Change::new(tx, game);
    change.clock().start_turn();
    change.commit(Headline { topic: Topic::Start, side: change.game.turn() })?;
    Ok(Some(change.game.id))
}
