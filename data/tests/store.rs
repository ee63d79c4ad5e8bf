//! What the database itself guarantees.

use std::path::Path;

use sovereign_data::{
    ChannelId, Clock, Error, Event, Game, OpenError, Player, Revision, Seat, Store, Terms, Timestamp, UserId,
    Venue,
};
use sovereign_rules::{Act, Position, Record};

const NOW: Timestamp = Timestamp(1_000);

fn start(store: &Store, channel: u64) -> Result<Game, Error> {
    let venue = Venue::of_channel(None, ChannelId(channel));
    let seats = [u64::MAX, 1]
        .map(|user| Seat::new(Player::Person(UserId(user)), "name".into(), Clock::None))
        .into_iter()
        .collect();
    store.write(|tx| {
        tx.create_game(
            (sovereign_data::Table::new(0, venue, Terms::default().language), None),
            venue.guild,
            Terms::default(),
            &Record::new(Position::start()),
            seats,
            NOW,
        )
    })
}

fn play(store: &Store, game: &mut Game, act: &str) -> Result<(), Error> {
    let act: Act = act.parse().unwrap();
    game.state.act(act).unwrap();
    if act != Act::Swap {
        game.remember_turns(game.state.last_turn().cloned());
    }
    store.write(|tx| tx.save_game(game, &[Event::Act(act)], NOW))
}

fn sql(path: &Path, statements: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(statements).unwrap();
}

#[test]
fn a_game_comes_back_whole_and_its_events_replay_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    let store = Store::open(&path).unwrap();
    let mut game = start(&store, 1).unwrap();
    for act in ["e2e4", "swap", "f16g14", "f1g3"] {
        play(&store, &mut game, act).unwrap();
    }
    drop(store);

    let store = Store::open(&path).unwrap();
    assert_eq!(store.read(|tx| tx.load_game(game.id)).unwrap().as_ref(), Some(&game));
    assert_eq!(store.read(|tx| tx.record(game.id, game.revision)).unwrap().game(), &game.state);
    assert_eq!(store.read(|tx| tx.record(game.id, Revision(1))).unwrap().acts().len(), 1);
}

#[test]
fn a_channel_holds_one_live_game() {
    let store = Store::in_memory().unwrap();
    let first = start(&store, 1).unwrap();
    assert!(matches!(start(&store, 1), Err(Error::ChannelBusy)));
    start(&store, 2).unwrap();
    store.write(|tx| tx.abort_damaged_game(first.id, NOW)).unwrap();
    start(&store, 1).unwrap();
}

#[test]
fn a_change_made_for_an_old_revision_is_refused() {
    let store = Store::in_memory().unwrap();
    let mut game = start(&store, 1).unwrap();
    let mut rival = game.clone();
    play(&store, &mut game, "e2e4").unwrap();
    assert!(matches!(play(&store, &mut rival, "f2f4"), Err(Error::Stale)));
    assert_eq!(store.read(|tx| tx.load_game(game.id)).unwrap(), Some(game));
}

#[test]
fn a_panic_rolls_back_and_leaves_the_store_usable() {
    let store = Store::in_memory().unwrap();
    let game = start(&store, 1).unwrap();
    let panicking = || store.write::<(), Error>(|tx| panic!("{:?}", tx.abort_damaged_game(game.id, NOW)));
    assert!(std::panic::catch_unwind(panicking).is_err());
    assert_eq!(store.read(|tx| tx.live_game_in(ChannelId(1))).unwrap(), Some(game.id));
}

#[test]
fn a_file_that_is_not_for_this_bot_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [text, other, newer] = ["notes.txt", "other.db", "newer.db"].map(|name| folder.path().join(name));
    std::fs::write(&text, "a shopping list, long enough to be taken for a header ".repeat(9)).unwrap();
    sql(&other, "CREATE TABLE recipes (name)");
    drop(Store::open(&newer).unwrap());
    sql(&newer, "PRAGMA user_version = 999");

    for (path, cause) in
        [(text, "not a Sovereign Chess"), (other, "not a Sovereign Chess"), (newer, "schema 999")]
    {
        let before = std::fs::read(&path).unwrap();
        let error = Store::open(&path).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_database_in_use_refuses_a_second_bot_but_not_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let [path, copy] = ["games.db", "copy.db"].map(|name| folder.path().join(name));
    let store = Store::open(&path).unwrap();
    let game = start(&store, 1).unwrap();
    assert!(matches!(Store::open(&path), Err(OpenError::InUse)));

    Store::backup(&path, &copy).unwrap();
    assert!(Store::backup(&path, &copy).is_err(), "a backup overwrites nothing");
    assert_eq!(Store::open(&copy).unwrap().read(|tx| tx.load_game(game.id)).unwrap(), Some(game));
}

#[test]
fn a_read_does_not_wait_for_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("games.db")).unwrap();
    let game = start(&store, 1).unwrap();
    let seen = store.write(|tx| {
        tx.abort_damaged_game(game.id, NOW)?;
        store.read(|tx| tx.live_game_in(ChannelId(1)))
    });
    assert_eq!(seen.unwrap(), Some(game.id));
}
