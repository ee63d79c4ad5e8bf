//! Positions that are easy to get wrong, from `faults.jsonl`, and other blind spots.

use serde_json::Value;
use sovereign_engine::{Engine, Level, Limit, coach};
use sovereign_rules::{Act, Checkpoint, Game, Move, Outcome, Position, PositionKey, Record, Side};

fn cases(expected: &str) -> Vec<(Position, Value)> {
    let all = include_str!("faults.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let fitting = all.filter(|case| case["expect"].as_str().unwrap().contains(expected));
    let cases: Vec<_> = fitting.map(|case| (case["fen"].as_str().unwrap().parse().unwrap(), case)).collect();
    assert!(!cases.is_empty());
    cases
}

fn named(value: &Value) -> Move {
    value.as_str().unwrap().parse().unwrap()
}

#[track_caller]
fn assert_it_mates(mut game: Game, is_over: impl Fn(&Game) -> bool) {
    let (start, mut engine) = (game.position().clone(), Engine::new());
    while game.outcome().is_none() && !is_over(&game) {
        let thought = engine.think(&game, Level::STRONGEST, Limit::Nodes(40_000), 1).unwrap();
        game.act(Act::Move(thought.best)).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Checkmate(Side::One)), "{start} ended as {}", game.position());
}

#[test]
fn it_mates_a_lone_king_before_a_draw_can_be_claimed() {
    for (start, _) in cases("mates before") {
        assert_it_mates(Game::new(start), |game| game.draw_claim().is_some());
    }
}

#[test]
fn it_finds_the_mate_in_three() {
    for (position, case) in cases("mate in three") {
        let thought =
            Engine::new().think(&Game::new(position), Level::STRONGEST, Limit::Nodes(1_000), 1).unwrap();
        assert_eq!((thought.best, thought.score.mate_in()), (named(&case["best"]), Some(3)));
    }
}

#[test]
fn a_review_gives_doubtful_advice_only_if_a_far_deeper_search_agrees() {
    for (position, case) in cases("a review") {
        let (played, advised) = (named(&case["played"]), named(&case["advised"]));
        let worth = |only| {
            let found = Engine::new().best_of(&Game::new(position.clone()), vec![only], 1_000_000, &|| false);
            found.unwrap().thought.score
        };
        let record = Record::replay(position.clone(), [Act::Move(played)]).unwrap();
        let is_advised = coach(&record, &[position.turn()], 3_000_000, || false, |_| ())
            .mistakes
            .iter()
            .any(|mistake| mistake.better == advised);
        assert!(!is_advised || worth(advised) > worth(played), "{position}");
    }
}

#[test]
fn past_fifty_moves_it_still_mates() {
    let position: Position =
        "16/16/16/16/16/16/16/16/16/16/16/3wk12/16/8wq7/16/bk15 1 w b - 0".parse().unwrap();
    let earlier = (0..110).map(PositionKey).collect();
    let late = Game::resume(Checkpoint { earlier, ..Game::new(position).checkpoint().clone() });
    assert!(late.draw_claim().is_some());
    assert_it_mates(late, |game| game.turns() >= 16);
}

#[test]
fn its_first_move_is_one_that_it_would_take_from_either_side() {
    let start = Game::new(Position::start());
    let after = |first: Move| {
        let game = Game::new(start.position().play(first).unwrap());
        Engine::new().think(&game, Level::STRONGEST, Limit::Nodes(100_000), 0).unwrap().score.pawns().abs()
    };
    let most_lopsided = start.position().legal_moves().into_iter().map(after).fold(0.0, f64::max);
    for (level, seed) in [(4, 0), (4, 1), (5, 0), (5, 1)] {
        let first = Engine::new()
            .think(&start, Level::new(level).unwrap(), Limit::Nodes(300_000), seed)
            .unwrap()
            .best;
        assert!(
            after(first) < most_lopsided / 2.0,
            "level {level}: {first} gives {}, of {most_lopsided}",
            after(first)
        );
    }
}

#[test]
fn a_low_level_overlooks_a_distant_guard_but_not_a_near_one() {
    let takes = |ranks: &str| {
        let bait =
            Game::new(format!("8bk7/16/16/16/16/{ranks}/1bn14/16/1wq6wk7 1 w b - 20").parse().unwrap());
        let level = Level::new(1).unwrap();
        let chosen =
            (0..40).map(|seed| Engine::new().think(&bait, level, Limit::Nodes(5_000), seed).unwrap().best);
        chosen.filter(|best| best.to_string() == "b1b3").count()
    };
    assert!(takes("1br14/16/16/16/16/16/16/16") > 20);
    assert_eq!(takes("16/16/16/16/16/16/16/1br14"), 0);
}
