//! What the engine must see with four players.

use crate::common;

use std::cell::Cell;
use std::collections::BTreeSet;

use sovereign_engine::{Analysis, Engine, Level, Limit};
use sovereign_rules::{Act, File, Forced, Game, Outcome, Position, Rank, Role, Side, Square, Variant};

const KINGS: &str = "wki1 aka9 skp8 bkh16";
const NODES: u64 = 5_000;

/// From pieces such as `wki1`, and the fields for the side to move and the owned colors.
fn position(pieces: &str, sides: &str) -> Position {
    let piece_on = |square: Square| {
        pieces.split(' ').find(|piece| piece[2..] == square.to_string()).map(|piece| &piece[..2])
    };
    let rank = |rank| {
        let row: Vec<_> = File::all().map(|file| piece_on(Square::new(file, rank))).collect();
        let runs = row.chunk_by(|left, right| left.is_none() && right.is_none());
        runs.map(|run| run[0].map_or_else(|| run.len().to_string(), String::from)).collect::<String>()
    };
    let ranks: Vec<_> = Rank::all().rev().map(rank).collect();
    format!("royale {} {sides} - 20", ranks.join("/")).parse().unwrap()
}

fn levels() -> impl Iterator<Item = Level> {
    (1..=5).filter_map(Level::new)
}

fn analyze(game: &Game, level: Level, seed: u64) -> Option<Analysis> {
    Engine::new().analyze(game, level, Limit::Nodes(NODES), seed, || false)
}

/// Asserts something of the position after the move of every level from `weakest`, with several seeds.
#[track_caller]
fn assert_after_move(start: &Position, weakest: u8, holds: impl Fn(&Position) -> bool) {
    for level in levels().filter(|level| level.number() >= weakest) {
        for seed in 0..4 {
            let best = analyze(&Game::new(start.clone()), level, seed).unwrap().thought.best;
            assert!(holds(&start.after(Act::Move(best)).unwrap()), "{level:?} plays {best} in {start}");
        }
    }
}

/// Side 1 is level 5 and the others level 2, until `is_done` or the end.
fn play_until(start: Position, is_done: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(start);
    while game.outcome().is_none() && !is_done(&game) {
        let level = Level::new(if game.position().turn() == Side::One { 5 } else { 2 }).unwrap();
        let chosen = analyze(&game, level, game.turns().into()).map(|found| Act::Move(found.thought.best));
        game.act(chosen.or(game.position().forced().map(Act::Forced)).unwrap()).unwrap();
    }
    game
}

#[test]
fn it_takes_any_rivals_king_rather_than_a_queen() {
    for (rival, offer) in [(Side::Two, "wra3 sqc3"), (Side::Three, "wrp3 bqn3"), (Side::Four, "wrc16 aqc14")]
    {
        let start = position(&format!("{KINGS} {offer}"), "1 w a s b");
        assert_after_move(&start, 1, |after| after.king(rival).is_none());
    }
}

#[test]
fn it_guards_its_king_from_each_rival_rather_than_take_a_queen() {
    for color in ["a", "s", "b"] {
        let start = position(&format!("{KINGS} {color}ri4 wrc2 {color}qc5"), "1 w a s b");
        assert!(!start.checkers(Side::One).is_empty());
        assert_after_move(&start, 1, |after| after.checkers(Side::One).is_empty());
    }
}

#[test]
fn it_sees_that_one_rival_can_uncover_anothers_attack() {
    // Ash moves before Black, so White would get no turn to answer the check.
    let start = position(&format!("{KINGS} ani4 bri7 wrc2 sbc5"), "1 w a s b");
    let king_falls = |after: &Position| {
        let uncovers = |reply| {
            let next = after.after(Act::Move(reply)).unwrap();
            next.checkers(Side::Two).is_empty()
                && !(next.checkers(Side::One) & next.pieces(Side::Four)).is_empty()
        };
        after.legal_moves().into_iter().any(uncovers)
    };
    assert!(king_falls(&start.after("c2c5".parse().unwrap()).unwrap()));
    assert_after_move(&start, 4, |after| !king_falls(after));
}

#[test]
fn with_no_king_it_crowns_a_pawn_rather_than_take_a_queen() {
    let start = position("aka9 skp8 bkh16 wph6 wrc2 sqc5", "1 w a s b");
    assert_after_move(&start, 1, |after| after.king(Side::One).is_some());
}

#[test]
fn with_no_king_it_walks_a_pawn_to_its_crown() {
    let start = position("aka16 skp16 bkp1 wpd3 wrb1", "1 w a s b");
    let game = play_until(start, |game| game.position().king(Side::One).is_some() || game.turns() > 40);
    assert_eq!(game.last_turn().unwrap().played().unwrap().promotion(), Some(Role::King));
}

#[test]
fn with_no_king_it_does_not_hand_the_game_to_the_last_one() {
    let start = position("aka9 skp8 wra3 wpd3", "1 w a s b");
    assert_after_move(&start, 1, |after| after.king(Side::Two).is_some());
}

#[test]
fn it_hunts_down_three_kings() {
    let game = play_until(position(&format!("{KINGS} wqc2 wqd3 wre2 wrf3"), "1 w a s b"), |_| false);
    assert_eq!(game.outcome(), Some(Outcome::LastKing(Side::One)));
}

#[test]
fn it_takes_the_last_king_after_two_sides_have_left() {
    let start = Game::new(position("wki1 skp8 wrp3", "1 w - s -"));
    let thought = analyze(&start, Level::STRONGEST, 0).unwrap().thought;
    assert_eq!((thought.best.to_string(), thought.score.mate_in()), ("p3p8".into(), Some(1)));
}

#[test]
fn a_forced_turn_or_a_finished_game_has_no_move() {
    let escape = position("wka1 aqc2 aka9 skp8 bkh16", "1 w a s b");
    let pass = position("aka9 skp8 bkh16", "1 w a s b");
    assert_eq!([escape.forced(), pass.forced()], [Some(Forced::Escape), Some(Forced::Pass)]);
    for start in [escape, pass, position("wki1 arc2", "1 w a s b")] {
        assert_eq!(analyze(&Game::new(start), Level::STRONGEST, 0), None);
    }
}

#[test]
fn every_level_has_a_legal_move_wherever_there_is_one() {
    let mut engine = Engine::new();
    for line in
        common::vectors("royale/cases").iter().chain(common::vectors("royale/positions").iter().step_by(8))
    {
        let start: Position = line["fen"].as_str().unwrap().parse().unwrap();
        for level in levels() {
            let found = engine.analyze(&Game::new(start.clone()), level, Limit::Nodes(1_500), 1, || false);
            let verdict = found.map(|found| start.check(found.thought.best));
            assert_eq!(verdict, start.legal_moves().first().map(|_| Ok(())), "{level:?} in {start}");
        }
    }
}

#[test]
fn a_seed_repeats_a_search_and_other_seeds_vary_it() {
    let start = Game::new(Position::start_of(Variant::Royale));
    for level in levels() {
        let analyses = || (0..12).map(|seed| analyze(&start, level, seed).unwrap()).collect::<Vec<_>>();
        assert_eq!(analyses(), analyses());
        assert!(analyses().iter().map(|found| found.thought.best).collect::<BTreeSet<_>>().len() > 1);
    }
}

#[test]
fn it_stops_when_first_asked_and_still_guards_its_king() {
    let start = position(&format!("{KINGS} sri4 wrc2 sqc5"), "1 w a s b");
    let asked = Cell::new(0);
    let should_stop = || {
        asked.set(asked.get() + 1);
        true
    };
    let found = Engine::new().analyze(
        &Game::new(start.clone()),
        Level::STRONGEST,
        Limit::Nodes(100_000),
        1,
        should_stop,
    );
    assert_eq!(asked.get(), 1);
    assert!(start.after(Act::Move(found.unwrap().thought.best)).unwrap().checkers(Side::One).is_empty());
}

#[test]
fn a_lead_is_against_the_strongest_rival_and_no_army_makes_up_for_a_king() {
    let engine = Engine::new();
    let leads = |position: &Position| Side::ALL.map(|side| engine.lead(position, side).pawns());
    assert!(leads(&Position::start_of(Variant::Royale)).iter().all(|lead| lead.abs() < 1.0));

    let [one, two, ..] = leads(&position(&format!("{KINGS} wqc2 wqd2 sqn3"), "1 w a s b"));
    assert!((7.0..14.0).contains(&one) && two < -17.0, "{one} {two}");

    let queens: Vec<_> = (2..=14).map(|rank| format!("sqn{rank}")).collect();
    let [.., kingless, gone] = leads(&position(&format!("wki1 aka9 {}", queens.join(" ")), "1 w a s -"));
    assert!(kingless < -30.0 && gone < kingless, "{kingless} {gone}");

    let [one, two, ..] =
        leads(&"8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/bp15/2wr5wk7 2".parse().unwrap());
    assert!(one > 0.0 && two == -one, "{one} {two}");
}
