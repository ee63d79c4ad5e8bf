//! What the engine must see.

use crate::common;

use std::collections::BTreeSet;

use sovereign_engine::{Engine, Level, Limit, coach};
use sovereign_rules::{Act, Color, Game, Move, Outcome, Position, Record, Role, Side, Status};

fn best(position: &Position, nodes: u64) -> Move {
    Engine::new().think(&Game::new(position.clone()), Level::STRONGEST, Limit::Nodes(nodes), 1).unwrap().best
}

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

/// The rules' cases, and every position of their games.
fn positions() -> Vec<Position> {
    let mut positions: Vec<_> =
        common::vectors("cases").iter().map(|case| position(case["fen"].as_str().unwrap())).collect();
    for game in common::vectors("games") {
        let mut current = Position::start();
        for played in game["moves"].as_array().unwrap() {
            current = current.play(played.as_str().unwrap().parse().unwrap()).unwrap();
            positions.push(current.clone());
        }
    }
    positions
}

fn forces_mate(position: &Position, first: Move, turns: u8) -> bool {
    let after = position.play_unchecked(first);
    let has_mate = |reply| {
        let next = after.play_unchecked(reply);
        next.legal_moves().into_iter().any(|second| forces_mate(&next, second, turns - 1))
    };
    match after.status() {
        Status::Checkmate => true,
        Status::Stalemate => false,
        _ => turns > 1 && after.legal_moves().into_iter().all(has_mate),
    }
}

#[test]
fn level_five_finds_every_mate_in_one_or_two() {
    let mut found = [0, 0];
    for position in positions() {
        let moves = position.legal_moves();
        if let Some(turns) =
            (1..=2).find(|&turns| moves.iter().any(|&first| forces_mate(&position, first, turns)))
        {
            assert!(forces_mate(&position, best(&position, 1), turns), "{position}");
            found[usize::from(turns) - 1] += 1;
        }
    }
    assert!(found[0] >= 10 && found[1] >= 10, "{found:?}");
}

#[test]
fn it_mates_by_a_regime_change() {
    // The white king blocks its own rook, and neutral pawns keep it from stepping aside.
    let coup = position("bk2wk3wr8/bpbpgpgpgp11/16/16/16/16/16/16/16/5wp10/16/16/16/16/16/16");
    assert_eq!(best(&coup, 1_000).to_string(), "f7g7k");
}

#[test]
fn it_sees_a_regime_change_as_the_only_defense() {
    // With the pawn a step from its crown, the rooks' mate is none, and the engine does not claim it.
    let ladder = |pawn| position(&format!("8bk7/16/16/16/16/16/16/16/16/16/{pawn}/16/16/6br9/7br8/wk15 2"));
    let score = |pawn| {
        Engine::new().think(&Game::new(ladder(pawn)), Level::STRONGEST, Limit::Nodes(2_000), 1).unwrap().score
    };
    assert_eq!(score("wp15").mate_in(), Some(1));
    assert_ne!(score("8wp7").mate_in(), Some(1));
    assert_eq!(
        best(&ladder("8wp7").play("g3g1".parse().unwrap()).unwrap(), 2_000).promotion(),
        Some(Role::King)
    );
}

#[test]
fn it_takes_a_link_rather_than_a_rook() {
    let choice = position("8bk7/16/16/16/4bp10rr/15rn/16/16/4wr7br3/16/16/16/rq15/rb15/16/8wk7");
    assert_eq!(best(&choice, 5_000).to_string(), "e8e12");
}

/// Level 5 plays both sides to the end.
fn play_out(fen: &str) -> Record {
    let (mut record, mut engine) = (Record::new(position(fen)), Engine::new());
    while record.game().outcome().is_none() {
        let thought = engine.think(record.game(), Level::STRONGEST, Limit::Nodes(20_000), 1).unwrap();
        record.push(Act::Move(thought.best)).unwrap();
    }
    record
}

#[test]
fn it_brings_a_second_color_against_a_sheltered_king() {
    let record = play_out("16/16/16/16/16/16/16/7bk8/16/16/16/16/rq15/16/16/wqwr6wk7");
    assert_eq!(record.game().outcome(), Some(Outcome::Checkmate(Side::One)));
    assert!(record.turns().any(|turn| turn.piece().unwrap().color == Color::Red));
}

#[test]
fn with_one_army_it_keeps_the_king_from_its_shelter() {
    let record = play_out("16/16/16/16/16/10bk5/16/16/16/16/16/16/16/1wq14/16/4wq3wk7");
    assert_eq!(record.game().outcome(), Some(Outcome::Checkmate(Side::One)));
}

#[test]
fn when_lost_it_repeats() {
    let mut game = Game::new(position("8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/16/wqwq6wk7"));
    for act in ["a1a2", "i16i15", "a2a1", "i15i16", "a1a2"] {
        game.act(act.parse().unwrap()).unwrap();
    }
    let thought = Engine::new().think(&game, Level::STRONGEST, Limit::Nodes(5_000), 1).unwrap();
    assert_eq!((thought.best.to_string(), thought.score.pawns()), ("i16i15".into(), 0.0));
}

#[test]
fn games_vary_with_the_seed() {
    let start = Game::new(Position::start());
    for level in (1..=5).filter_map(Level::new) {
        let openings: BTreeSet<_> = (0..20)
            .map(|seed| Engine::new().think(&start, level, Limit::Nodes(3_000), seed).unwrap().best)
            .collect();
        assert!(openings.len() > 1, "{level:?}");
    }
}

#[test]
fn a_review_finds_the_blunder_and_the_better_move() {
    let start = position("8bk7/16/16/16/16/16/16/16/16/16/16/16/1bq14/15bp/16/2wq5wk7");
    let record =
        Record::replay(start, ["i1i2", "b4c3", "i2i1", "c3c1"].map(|act| act.parse().unwrap())).unwrap();
    let review = coach(&record, &[Side::One], 20_000, || false, |_| ());
    assert_eq!(review.chances.len(), 5);
    assert!(review.mistakes.iter().any(|point| point.turn == 3 && point.better.to_string() == "c1c3"));
}

#[test]
fn an_analysis_gives_a_legal_line_and_stops_when_asked() {
    let game = Game::new(Position::start());
    let analysis = Engine::new().analyze(&game, Level::STRONGEST, Limit::Nodes(20_000), 1, || false).unwrap();
    assert!(analysis.depth >= 3 && analysis.line.len() >= 2, "{analysis:?}");
    assert_eq!(analysis.line[0], analysis.thought.best);
    analysis.line.iter().try_fold(Position::start(), |position, &next| position.play(next)).unwrap();

    let stopped = Engine::new().analyze(&game, Level::STRONGEST, Limit::Nodes(u64::MAX), 1, || true).unwrap();
    assert!(stopped.depth < analysis.depth && Position::start().check(stopped.thought.best).is_ok());
}

#[test]
fn a_review_with_no_time_still_scores_every_turn() {
    let start = position("8bk7/16/16/16/16/16/16/16/16/16/16/16/1bq14/15bp/16/1wq6wk7");
    let record = Record::replay(start, ["b1b4", "i16i15"].map(|act| act.parse().unwrap())).unwrap();
    let hurried = coach(&record, &[Side::One, Side::Two], u64::MAX, || true, |_| ());
    assert_eq!((hurried.chances.len(), hurried.mistakes.len()), (3, 0));
    assert!(hurried.chances[1] > hurried.chances[0], "White has won a queen: {hurried:?}");
}

#[test]
fn a_review_with_no_time_still_tells_of_a_move_that_allowed_mate() {
    let start = position("8bk7/7bpbpbp6/16/16/16/16/16/16/2wr13/16/16/16/16/16/15bq/wk15 2 w b - 20");
    let record = Record::replay(start, ["p2p3".parse().unwrap()]).unwrap();
    let hurried = coach(&record, &[Side::One, Side::Two], u64::MAX, || true, |_| ());
    assert_eq!(hurried.mistakes.iter().map(|mistake| mistake.turn).collect::<Vec<_>>(), [1]);
}
