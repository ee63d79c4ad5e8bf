//! What a server is owed: its tournaments' messages and threads, results, rulings and the daily puzzle.

use sovereign_data::{Bulletin, Matter, Timestamp};
use sovereign_data::{GameId, Match, Reach};
use sovereign_data::{Phase, ThreadTrouble};
use sovereign_rules::any::Side;
use std::time::Duration;

use super::item::{ClubPost, OutboxItem};
use crate::service::club::pairings;
use crate::service::failure::Result;
use crate::service::learning::puzzles::puzzle;
use crate::service::play::lobby;
use crate::service::play::seekers;
use crate::service::policy::tournament::posts::{EDIT_PAUSE, STANDINGS_PAUSE};
use crate::service::policy::tournament::rounds;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::tx::{Access, Service, Tx};

const LONGEST_RETRY_WAIT: Duration = Duration::from_mins(15);

impl Service {
    /// Some bulletins only ask for work in the database. That is done here, and leaves nothing to send.
    pub(super) fn prepare_club_post(&self, bulletin: Bulletin, now: Timestamp) -> Result<Option<OutboxItem>> {
        match bulletin.matter {
            Matter::Progress(id) => self.advance_tournament(bulletin, id, now)?,
            Matter::NextDaily(guild) => self.transact(Access::Durable, now, |tx| tx.choose_daily(guild))?,
            matter => match self.transact(Access::Read, now, |tx| read_post(tx, matter))? {
                Some(post) => return Ok(Some(OutboxItem::ClubPost(bulletin.id, Box::new(post)))),
                None => self.transact(Access::Lazy, now, |tx| Ok(tx.clear_bulletin(bulletin, now)?))?,
            },
        }
        Ok(None)
    }
}

fn read_post(tx: &Tx, matter: Matter) -> Result<Option<ClubPost>> {
    Ok(match matter {
        Matter::Standings(id) => Some(ClubPost::Standings(tx.stored_tournament(id)?)),
        Matter::Bye(id, round) => {
            let tournament = tx.stored_tournament(id)?;
            let is_anyone_idle = rounds::odd_one_out(&tournament, round)
                .or(rounds::left_without_opponent(&tournament, round).next())
                .is_some();
            (is_anyone_idle && tournament.phase == Phase::Running).then_some(ClubPost::Bye(tournament, round))
        }
        Matter::Withdrawn(id, entrant) => {
            Some(ClubPost::Withdrawn(tx.stored_tournament(id)?, entrant as usize))
        }
        Matter::Stalled(id) => {
            Some(tx.stored_tournament(id)?).filter(rounds::is_stalled).map(ClubPost::Stalled)
        }
        Matter::Ready(id, number) => live_game(tx, id)?.and_then(|game| {
            let side = seated(&game, number).filter(|&side| game.seats[side].ready_at.is_some())?;
            Some(ClubPost::Ready(game, side))
        }),
        Matter::Archive(thread) => {
            tx.live_match_in(thread, None)?.is_none().then_some(ClubPost::Archive(thread))
        }
        Matter::Shortage(id) => Some(ClubPost::Shortage(tx.stored_tournament(id)?)),
        Matter::Thread(id, number) => {
            let tournament = tx.stored_tournament(id)?;
            let number = number as usize;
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
            let tournament = tx.readable_tournaments(game.as_ref().and_then(|game| game.tournament))?.pop();
            club.and_then(|club| club.results)
                .zip(game)
                .map(|(channel, game)| ClubPost::Result(channel, game.into(), tournament))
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
        Matter::Away(id, number) => live_game(tx, id)?.and_then(|game| {
            let side = seated(&game, number)?;
            let until = game.seats[side].away_until?;
            Some(ClubPost::Away(game, side, until))
        }),
        Matter::TimeGiven(id, sides) => {
            live_game(tx, id)?.filter(|game| game.reach == Reach::Open).and_then(|game| {
                let (giver, receiver) = seated(&game, sides / 10).zip(seated(&game, sides % 10))?;
                Some(ClubPost::TimeGiven(game, giver, receiver))
            })
        }
        Matter::DirectReminder(id, revision) => live_game(tx, id)?
            .filter(|game| game.revision.0 == u64::from(revision))
            .map(ClubPost::DirectReminder),
        Matter::Rematch(id) => match tx.lobby_or_challenge(id, tx.time.now)? {
            Some(lobby) => {
                let invited = lobby::former_players(tx, &lobby)?;
                Some(ClubPost::Rematch(id, Box::new(lobby), invited))
            }
            None => None,
        },
        Matter::Seekers(id) => seekers::search(tx, id)?.map(Box::new).map(ClubPost::Seekers),
        _ => None,
    })
}

fn live_game(tx: &Tx, id: GameId) -> Result<Option<Box<Match>>> {
    Ok(tx.load_match(id)?.filter(Match::is_live).map(|game| Box::new(tx.as_shown(game))))
}

fn seated(game: &Match, number: u32) -> Option<Side> {
    game.seats.sides().find(|side| u32::from(side.number()) == number)
}

pub fn record(tx: &Tx, bulletin: Bulletin, result: DeliveryResult, retry: Option<Timestamp>) -> Result<()> {
    let after_a_pause = tx.time.now + EDIT_PAUSE;
    match (bulletin.matter, result) {
        (Matter::Thread(id, _), DeliveryResult::MustWait(_) | DeliveryResult::NoRoom) => {
            return pairings::wait_for_discord(tx, id, result);
        }
        // No game is given up because Discord itself is in trouble.
        (Matter::Thread(id, _), DeliveryResult::Failed) => {
            if bulletin.attempts > 1 {
                pairings::note_trouble(tx, id, ThreadTrouble::Outage)?;
            }
            return Ok(tx.retry_bulletin(bulletin, retry.unwrap_or(tx.time.now + LONGEST_RETRY_WAIT))?);
        }
        (matter, DeliveryResult::Failed | DeliveryResult::Rejected | DeliveryResult::Blocked(_))
            if let Some(due) = retry =>
        {
            if let Matter::Thread(id, _) = matter {
                pairings::note_trouble(tx, id, ThreadTrouble::Permissions)?;
            }
            return Ok(tx.retry_bulletin(bulletin, due)?);
        }
        (Matter::Thread(id, _) | Matter::Standings(id), DeliveryResult::ChannelGone) => {
            pairings::cancel(tx, id)?
        }
        (Matter::Thread(id, number), _) => return pairings::open_pairing(tx, id, number, result),
        (Matter::Standings(id), DeliveryResult::Done(Some(message))) => {
            let before = tx.stored_tournament(id)?;
            let mut after = before.clone();
            after.message = Some(message);
            after.edited = Some(tx.time.now);
            tx.save_tournament(&before, &after)?;
            return Ok(tx.clear_bulletin(bulletin, tx.time.now + STANDINGS_PAUSE)?);
        }
        (Matter::Stalled(_), DeliveryResult::Done(_)) => {
            tx.drop_bulletin(bulletin.matter)?;
            return Ok(tx.owe_bulletin(
                bulletin.guild,
                bulletin.matter,
                tx.time.now + Duration::from_hours(24),
            )?);
        }
        (Matter::Daily(guild, day), DeliveryResult::Done(Some(message))) => {
            if let Some(mut daily) = tx.daily_until(guild, day)? {
                daily.message = Some(message);
                tx.save_daily(daily)?;
            }
        }
        _ => {}
    }
    Ok(tx.clear_bulletin(bulletin, after_a_pause)?)
}
