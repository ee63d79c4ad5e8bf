//! Seeded games, and putting them straight into a database.

use std::ops::Range;

use sovereign_data::{
    ChannelId, Clock, Error, Event, Finish, GuildId, Player, Reason, Seat, Store, Terms, Timestamp,
    Transaction, UserId, Venue,
};
use sovereign_rules::{Act, Move, Position, Record};

/// A seeded game of random moves, of those that `allowed` lets through, which never ends.
pub fn random_game(seed: u64, turns: u32, allowed: impl Fn(&Record, Move) -> bool) -> Record {
    let (mut rng, mut record) = (fastrand::Rng::with_seed(seed), Record::new(Position::start()));
    while record.game().turns() < turns {
        let mut moves = record.game().position().legal_moves();
        rng.shuffle(&mut moves);
        moves.sort_by_key(|&candidate| !allowed(&record, candidate));
        let goes_on = |&act: &Act| {
            let mut game = record.game().clone();
            game.act(act).is_ok() && game.outcome().is_none()
        };
        record
            .push(moves.into_iter().map(Act::Move).find(goes_on).expect("a move that does not end the game"))
            .unwrap();
    }
    record
}

pub fn prefix(record: &Record, turns: usize) -> Record {
    Record::replay(record.start().clone(), record.acts()[..turns].iter().copied()).unwrap()
}

/// The two users who play in a channel.
pub fn players_in(channel: u64) -> [u64; 2] {
    [10_000 + 2 * channel, 10_001 + 2 * channel]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Live,
    Finished,
}

/// Stores this game in each of the channels, before the bot starts.
pub fn store_games(world: &super::World, channels: Range<u64>, record: &Record, stage: Stage) {
    store_games_between(world, channels, record, stage, players_in);
}

pub fn store_games_between(
    world: &super::World,
    channels: Range<u64>,
    record: &Record,
    stage: Stage,
    players_in: fn(u64) -> [u64; 2],
) {
    let store_one = |tx: &Transaction, channel| {
        let (now, venue) =
            (Timestamp::now(), Venue::of_channel(Some(GuildId(super::GUILD)), ChannelId(channel)));
        let seats = players_in(channel)
            .map(|user| Seat::new(Player::Person(UserId(user)), "name".into(), Clock::None))
            .into_iter()
            .collect();
        let mut game = tx.create_game(
            (sovereign_data::Table::new(0, venue, Terms::default().language), None),
            venue.guild,
            Terms::default(),
            record,
            seats,
            now,
        )?;
        if stage == Stage::Live {
            return tx.set_deadline(game.id, Some(now + std::time::Duration::from_hours(72)));
        }
        game.finish = Some(Finish::new(Reason::Agreement, None, now));
        tx.save_game(&mut game, &[Event::End], now)
    };
    let store = Store::open(&world.database_path()).unwrap();
    store
        .write::<(), Error>(|tx| channels.into_iter().try_for_each(|channel| store_one(tx, channel)))
        .unwrap();
}

/// Keeps a game from ending: nothing is captured, and a pawn moves only when one must.
pub fn lasts(record: &Record, candidate: sovereign_rules::Move) -> bool {
    let position = record.game().position();
    position.victim(candidate).is_none()
        && position.is_irreversible(candidate) == (record.game().checkpoint().earlier.len() > 140)
}
