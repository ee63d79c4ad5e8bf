//! The game for four: every line of the files in `vectors/royale/`, and what they cannot cover.

use std::collections::BTreeMap;

use crate::common::{every_conceivable_move, seeded, sorted_names, vectors};
use proptest::prelude::*;
use serde::Deserialize;
use sovereign_rules::{
    Act, ActError, Forced, Game, IllegalMove, Move, Outcome, Pgn, PgnFault, Placing, Position, ReadError,
    Record, Role, Side, Standing, Turn, royale,
};

fn status(position: &royale::Position) -> (&'static str, Option<Vec<String>>) {
    match position.checkers(position.turn()).is_empty() {
        _ if position.is_over() => {
            ("over", Some(Side::ALL.map(|side| position.placing(side).to_string()).into()))
        }
        true => ("normal", None),
        false => ("check", None),
    }
}

fn after(position: &royale::Position, act: &str) -> royale::Position {
    position.after(act.parse::<Act>().unwrap()).unwrap()
}

#[test]
fn cases_and_positions() {
    #[derive(Deserialize)]
    struct Case {
        fen: String,
        status: String,
        moves: Vec<String>,
        checks: Vec<u8>,
        risky: Vec<String>,
        after: BTreeMap<String, String>,
        results: Option<Vec<String>>,
    }
    for case in ["royale/cases", "royale/positions"].into_iter().flat_map(vectors::<Case>) {
        let (fen, position): (_, royale::Position) = (&case.fen, case.fen.parse().unwrap());
        assert_eq!(&position.to_string(), fen);
        assert_eq!(status(&position), (case.status.as_str(), case.results), "{fen}");
        let mut turns = sorted_names(position.legal_moves());
        turns.extend(position.forced().map(|forced| forced.to_string()));
        assert_eq!(turns, case.moves, "{fen}");
        let checked = Side::ALL.into_iter().filter(|&side| !position.checkers(side).is_empty());
        assert_eq!(checked.map(Side::number).collect::<Vec<_>>(), case.checks, "{fen}");
        let is_risky =
            |act: &String| Turn::of(&position.clone().into(), act.parse().unwrap()).unwrap().is_risky();
        assert_eq!(turns.into_iter().filter(is_risky).collect::<Vec<_>>(), case.risky, "{fen}");
        for (act, reached) in &case.after {
            assert_eq!(&after(&position, act).to_string(), reached, "{act} in {fen}");
            assert_eq!(after(&position, act), reached.parse().unwrap(), "{act} in {fen}");
        }
    }
}

#[test]
fn games() {
    #[derive(Deserialize)]
    struct Played {
        moves: Vec<String>,
        fen: String,
        status: String,
        results: Option<Vec<String>>,
    }
    for game in vectors::<Played>("royale/games") {
        let end = game.moves.iter().fold(royale::Position::start(), |position, act| after(&position, act));
        assert_eq!((end.to_string(), status(&end)), (game.fen, (game.status.as_str(), game.results)));
    }
}

#[test]
fn node_counts() {
    for line in vectors::<serde_json::Value>("royale/perft") {
        let position: Position = line["fen"].as_str().unwrap().parse().unwrap();
        for (depth, expected) in (1..).zip(line["nodes"].as_array().unwrap()) {
            assert_eq!(&position.perft(depth), expected, "depth {depth} of {position}");
        }
    }
}

/// A random game that seeks out kings, crowns and colored squares, and in which anyone may leave.
fn eventful(seed: u64, acts: usize) -> Record {
    let (mut rng, mut record) = (fastrand::Rng::with_seed(seed), Record::new("royale".parse().unwrap()));
    while record.acts().len() < acts && record.game().outcome().is_none() {
        let position = record.game().position();
        let leaver = rng.choice(position.order_of_play().collect::<Vec<_>>()).filter(|_| rng.u8(..) < 1);
        let appeal = |&candidate: &Move| {
            let weight = match candidate {
                _ if position.victim(candidate).is_some_and(|victim| victim.role == Role::King) => 100.0,
                Move::Defect { step: Some(_), .. } | Move::Castle { .. } => 60.0,
                Move::Normal { promotion: Some(Role::King), .. } => 40.0,
                Move::Normal { to, .. } if to.color().is_some() => 12.0,
                Move::Normal { from, to, .. } if to.ring() > from.ring() => 3.0,
                _ => 1.0,
            };
            (rng.f64().powf(1.0 / weight) * 1e15) as u64
        };
        let turn = position.legal_moves().into_iter().max_by_key(appeal).map(Act::Move);
        record.push(leaver.map(Act::Leave).or(turn).or(position.forced().map(Act::Forced)).unwrap()).unwrap();
    }
    record
}

fn records() -> impl Strategy<Value = Record> {
    (any::<u64>(), 0..400_usize).prop_map(|(seed, acts)| eventful(seed, acts))
}

/// The text without the count of turns.
fn likeness(position: &Position) -> String {
    position.to_string().rsplit_once(' ').unwrap().0.to_owned()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn positions_and_records_read_back(record in records()) {
        for turn in record.turns() {
            prop_assert_eq!(&turn.after().to_string().parse::<Position>().unwrap(), turn.after());
        }
        let written = Pgn { tags: vec![("Result".into(), "tie-win-loss-left".into())], record };
        prop_assert_eq!(&written.to_string().parse(), &Ok(written.clone()));
        let chosen = written.record.acts().iter().filter(|act| !matches!(act, Act::Forced(_)));
        let list = format!("Royale {}", chosen.map(Act::to_string).collect::<Vec<_>>().join(" "));
        if written.record.acts().iter().all(|act| !matches!(act, Act::Leave(_))) && !written.record.acts().is_empty() {
            prop_assert!(written.record.acts().starts_with(list.parse::<Pgn>().unwrap().record.acts()));
        }
    }

    #[test]
    fn every_notation_of_a_move_reads_back(record in records()) {
        let position = record.game().position();
        for legal in position.legal_moves() {
            let shown = Turn::new(position, legal).unwrap().to_string();
            prop_assert!(!shown.contains("O-O-O"));
            for text in [legal.to_string(), shown.to_uppercase(), shown.to_lowercase(), shown] {
                prop_assert_eq!(position.read_move(&text), Ok(legal), "{}", text);
            }
        }
    }

    #[test]
    fn the_validator_accepts_exactly_what_the_generator_yields(record in records()) {
        let position = record.game().position();
        let accepted = every_conceivable_move().filter(|&attempt| position.check(attempt).is_ok());
        prop_assert_eq!(sorted_names(accepted), sorted_names(position.legal_moves()));
    }

    #[test]
    fn anyone_may_leave_at_any_moment_but_only_once(record in records()) {
        for (before, side) in record.turns().flat_map(|turn| Side::ALL.map(|side| (turn.before().clone(), side))) {
            let Ok(left) = before.after(Act::Leave(side)) else {
                prop_assert_eq!(before.standing(side), Standing::Left);
                continue;
            };
            let mut stayed = before.board().pieces().filter(|&(square, _)| Some(square) != before.king(side));
            prop_assert!(left.board().pieces().eq(&mut stayed));
            prop_assert_eq!((left.standing(side), left.pieces(side).len()), (Standing::Left, 0));
            prop_assert_eq!(Some(left.turn()), before.order_of_play().find(|&next| next != side));
            prop_assert_eq!(left.move_number(), before.move_number());
            prop_assert_eq!(&left.to_string().parse(), &Ok(left.clone()));
            prop_assert!(left.after(Act::Leave(side)).is_err());
        }
    }

    /// A few pieces shuffle about, and the draws are counted here from the text alone.
    #[test]
    fn the_draws_come_exactly_when_the_rules_say(seed in any::<u64>(), choices in prop::sample::select(vec![2, 99])) {
        let start = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/16/1wp14/8wk7 1 w a s b - 0";
        let (mut rng, mut game) = (fastrand::Rng::with_seed(seed), Game::new(start.parse().unwrap()));
        let (mut seen, mut quiet) = (vec![likeness(game.position())], 0);
        while game.outcome().is_none() {
            let mut moves = game.position().legal_moves();
            moves.retain(|&legal| game.position().king(game.position().turn()) == Some(game.position().origin(legal)) || rng.u8(..) < 2);
            moves.sort();
            let chosen = rng.choice(moves.into_iter().take(choices).collect::<Vec<_>>()).map(Act::Move);
            let leaving = (rng.u8(..) < 1).then(|| Act::Leave(game.position().turn()));
            game.act(leaving.or(chosen).or(game.position().forced().map(Act::Forced)).unwrap_or(Act::Leave(game.position().turn()))).unwrap();
            let (turn, now) = (game.last_turn().unwrap(), likeness(game.position()));
            quiet = match turn.act() {
                Act::Leave(_) => quiet,
                Act::Move(_) if turn.captured().is_some() || turn.piece().unwrap().role == Role::Pawn => 0,
                _ => quiet + 1,
            };
            let kings: Vec<_> = Side::ALL.into_iter().filter(|&side| game.position().king(side).is_some()).collect();
            let expected = match kings[..] {
                [winner] => Some(Outcome::LastKing(winner)),
                _ if seen.iter().filter(|&earlier| *earlier == now).count() == 2 => Some(Outcome::Repetition),
                _ => (quiet == 200).then_some(Outcome::TwoHundredTurns),
            };
            prop_assert_eq!((game.outcome(), game.draw_claim()), (expected, None));
            seen.push(now);
        }
        prop_assert_eq!(game.act(Act::Leave(game.position().turn())), Err(ActError::GameOver));
    }
}

#[test]
fn the_third_time_draws_and_an_escaped_side_ties() {
    let start = "royale 7bk8/16/16/16/16/16/16/16/16/16/16/16/16/16/16/8wk7 1 w a* s b - 0";
    let round = "i1i2 pass pass h16h15 i2i1 pass pass h15h16 ".repeat(2);
    let game = format!("[FEN \"{start}\"] {round}").parse::<Pgn>().unwrap().record.game().clone();
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
    let Position::Royale(end) = game.position() else { panic!("{game:?}") };
    assert_eq!(
        Side::ALL.map(|side| end.placing(side)),
        [Placing::Tie, Placing::Tie, Placing::Loss, Placing::Tie]
    );
}

#[test]
fn a_refusal_names_its_rule() {
    let kingless = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/4wp11/16/16/16/16 1 w a s b - 0";
    let cornered = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/1bq14/16/wk15 1 w a s b - 0";
    let won = "royale 7bk8/16/16/16/16/16/16/16/16/16/16/16/16/16/16/16 4 w a s b - 0";
    let refusals = [
        ("royale", "b5d5", "opponent-piece"),
        ("royale", "defect ash", "opponent-color"),
        ("royale", "O-O", "blocked"),
        ("royale", "castle a7", "castling-destination"),
        (kingless, "defect navy", "no-king"),
        (kingless, "defect", "no-king"),
        (kingless, "castle", "no-king"),
        (cornered, "Kb1", "must-escape"),
        (won, "h16h15", "last-king"),
    ];
    for (fen, text, kind) in refusals {
        let refusal = fen.parse::<Position>().unwrap().read_move(text).unwrap_err();
        assert!(
            matches!(&refusal, ReadError::Illegal(reason) if reason.kind() == kind),
            "{text}: {refusal:?}"
        );
    }
    let start: Position = "royale".parse().unwrap();
    assert_eq!(start.after(Act::Forced(Forced::Pass)), Err(IllegalMove::NoPass.into()));
    assert_eq!(start.after(Act::Forced(Forced::Escape)), Err(IllegalMove::NoEscape.into()));
    assert_eq!("royale e4 pass".parse::<Pgn>().unwrap_err().fault, PgnFault::Pass("pass".into()));
}

#[test]
fn castling_along_a_file_is_typed_as_along_a_rank() {
    let position: Position =
        "royale 7bk8/16/16/16/ar15/16/16/ak15/15sk/16/16/ar15/16/16/16/8wk7 2 w a s b a12,a5 0"
            .parse()
            .unwrap();
    for (text, to) in
        [("O-O@a7", "a7"), ("0-0 a11", "a11"), ("Ka6", "a6"), ("a9a11", "a11"), ("キャスリング a8", "a8")]
    {
        assert_eq!(position.read_move(text), Ok(format!("castle:{to}").parse().unwrap()), "{text}");
    }
    let choices = |text| match position.read_move(text) {
        Err(ReadError::Ambiguous(choices)) => choices.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(["O-O", "castle short", "castle long"].map(choices), [5, 2, 3]);
}

#[test]
fn a_position_is_refused_with_its_cause() {
    let board = |first: &str| format!("royale 7bk8/16/16/16/16/16/16/16/16/16/16/16/16/16/16/{first}");
    let causes = [
        (board("8wk7 1 w a s b -"), "not 7"),
        (board("8wk7 5 w a s b - 0"), "1, 2, 3 or 4"),
        (board("8wk7 1 w a x b - 0"), "side 3's color"),
        (board("8wk7 1 w a s b d1 0"), "castling squares"),
        (board("8wk7 1 w a a b - 0"), "own ash"),
        (board("8rk7 1 w a s b - 0"), "no side owns the color of the king on i1"),
        (board("wk7wk7 1 w a s b - 0"), "one king too many"),
        (board("8wk7 1 w* a s b - 0"), "marked as escaped"),
        (board("8wk7 2 w - s b - 0"), "has left"),
        (board("16 1 w a s b - 0").replace("7bk8", "16"), "there is no king"),
    ];
    for (text, cause) in causes {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert!(
        board("4wr3wk7 1 w a s b l1,e1,a5 0").parse::<Position>().unwrap().to_string().ends_with(" e1 0")
    );
}
