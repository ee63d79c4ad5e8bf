//! What must hold of the views in every position of the rules' test vectors.

use sovereign_rules::{Move, Position, ReadError, Record, Side, Turn};
use std::collections::BTreeSet;

use serde_json::Value;
use sovereign_data::{
    ChannelId, Finish, Language, Member, Reason, Settings, Store, Timestamp, UserId, Venue,
};
use sovereign_render::Mark;
use strum::VariantArray;

use super::GameAction;
use super::picking::tree;
use super::play::threats;
use crate::service::policy::time_control::read_clock;
use crate::service::{
    Call, GameCommand, Lesson, LessonStage, LobbyState, MoveInput, Opponents, Proposal, Reviewable, Service,
    Snapshot,
};
use crate::view::action::Action;
use crate::view::learning::review;
use crate::view::message::{Content, Row};
use crate::view::picking::tree::Step;
use crate::view::play::{picker, status};
use crate::view::refusal::illegal;
use crate::view::{Viewer, words};

fn vectors() -> Vec<Value> {
    let read = |name| {
        std::fs::read_to_string(format!("{}/../rules/tests/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
    };
    (read("cases") + &read("positions") + &read("royale/cases"))
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn position(vector: &Value) -> Position {
    vector["fen"].as_str().unwrap().parse().unwrap()
}

/// The vectors' positions, and some beyond what play brings about.
fn positions() -> Vec<Position> {
    let queen_in_the_center = "1bk14/16/16/16/16/16/16/16/8nq7/16/16/4wp11/16/16/16/wk15".to_owned();
    let seventy_pieces =
        format!("bk15/16/16/16/16/16/16/16/16/16/16/16/{0}/{0}/{0}/wk{1}", "wn".repeat(16), "wq".repeat(15));
    let queens = format!("bkbp14/bpbp14/16/{0}/16/16/16/16/16/16/16/16/{0}/16/16/wk15", "wq".repeat(16));
    let crowded = [queen_in_the_center, seventy_pieces, queens].map(|fen| fen.parse::<Position>().unwrap());
    assert!(crowded[2].legal_moves().len() > 350);
    vectors().iter().map(position).chain(crowded).collect()
}

fn snapshot(position: &Position) -> Snapshot {
    let service = Service::new(Store::in_memory().unwrap(), Timestamp(0), drop).unwrap();
    let venue = Venue::of_channel(None, ChannelId(1));
    let call = Call::new(UserId(1), String::new(), venue, Timestamp(0));
    let opponents = Opponents::SameScreen(
        (2..=4).map(|user| Member { user: UserId(user), name: String::new() }).collect(),
    );
    let proposal = Proposal { record: Record::new(position.clone()), ..Proposal::new(opponents) };
    let LobbyState::Started(_, news) = service.propose_game(&call, proposal).unwrap() else { panic!() };
    news.snapshot
}

/// Presses every choice, and collects what the Confirm buttons play.
fn explore(snapshot: &Snapshot, step: Step, above: Option<Step>, reached: &mut Vec<Move>) {
    let message = picker::picker(snapshot, Language::English, step).unwrap();
    let buttons =
        |row: &Row| if let Row::Buttons(buttons) = row { buttons.clone() } else { panic!("a menu") };
    let mut buttons: Vec<_> = message.rows.iter().flat_map(buttons).collect();
    assert!(buttons.len() <= 25 && buttons.iter().all(|button| button.label.chars().count() > 1));
    let shown = |step| format!("{:?}", picker::picker(snapshot, Language::English, step).unwrap().rows);
    match (buttons.pop().unwrap().action, above) {
        (Action::Back(_, back), Some(above)) => assert!(back == above || shown(back) == shown(above)),
        (back, above) => assert_eq!((back, above), (Action::Cancel, None)),
    }
    buttons.retain(|button| !matches!(button.action, Action::Type(_)));
    let warns = message.text.0.contains("leaves your king in check");
    let Content::Board(scene) = message.attachment.unwrap().content else { panic!("no board") };
    for &(square, mark) in &scene.marks {
        let is_named = |button: &super::Button| button.label.contains(&square.to_string());
        assert!(
            mark != Mark::Named(square)
                || matches!(step, Step::Promotion(..))
                || buttons.iter().any(is_named)
        );
    }
    for button in &buttons {
        match button.action {
            Action::Choose(_, Step::Turn(shortcut)) if reached.contains(&shortcut) => {}
            Action::Choose(_, deeper) => explore(snapshot, deeper, Some(step), reached),
            Action::Game(_, GameAction::Command(GameCommand::Move(MoveInput::Chosen(confirmed))))
            | Action::Game(_, GameAction::Command(GameCommand::Move(MoveInput::Risked(confirmed)))) => {
                let is_risky = Turn::new(snapshot.game.state.position(), confirmed).unwrap().is_risky();
                assert_eq!(
                    (
                        matches!(
                            button.action,
                            Action::Game(_, GameAction::Command(GameCommand::Move(MoveInput::Risked(_))))
                        ),
                        warns
                    ),
                    (is_risky, is_risky)
                );
                reached.push(confirmed);
            }
            ref other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_turns_reachable_by_buttons_are_exactly_the_legal_ones() {
    let positions = positions();
    std::thread::scope(|scope| {
        for part in positions.chunks(positions.len().div_ceil(4)) {
            scope.spawn(|| explore_each(part));
        }
    });
}

fn explore_each(positions: &[Position]) {
    for position in positions {
        let (mut legal, mut reached) = (position.legal_moves(), Vec::new());
        if legal.is_empty() || position.board().occupied().len() == 2 {
            continue;
        }
        explore(&snapshot(position), Step::Start, None, &mut reached);
        legal.sort();
        reached.sort();
        assert_eq!(reached, legal, "{position}");
    }
}

#[test]
fn every_label_reads_back_as_its_move() {
    for position in positions() {
        for (legal, &language) in position
            .legal_moves()
            .into_iter()
            .flat_map(|legal| Language::VARIANTS.iter().map(move |language| (legal, language)))
        {
            let label = words::move_label(language, &position, legal);
            assert!(label.chars().count() <= 80, "{label}");
            assert_eq!(position.read_move(&label), Ok(legal), "{label} in {position}");
        }
    }
}

#[test]
fn every_kind_of_illegal_move_has_its_words() {
    let mut attempts: Vec<_> =
        ["e3e4", "f1f3", "e2f3"].map(|text| (Position::start(), text.to_owned())).into();
    for vector in vectors() {
        attempts.extend(
            vector["refused"]
                .as_object()
                .into_iter()
                .flatten()
                .map(|(text, _)| (position(&vector), text.clone())),
        );
    }
    let (mut kinds, mut said) = (BTreeSet::new(), String::new());
    for (position, text) in attempts {
        let reason = position.check(text.parse().unwrap()).unwrap_err();
        if kinds.insert(reason.kind()) {
            for &language in Language::VARIANTS {
                said += &format!(
                    "{text}: {}\n",
                    illegal::explain(language, &ReadError::Illegal(reason.clone())).0
                );
            }
        }
    }
    assert_eq!(kinds.len(), 26);
    insta::assert_snapshot!(said);
}

#[test]
fn every_ending_has_its_words() {
    let game = snapshot(&Position::start()).game;
    for &language in Language::VARIANTS {
        let result = |&reason| status::result(language, &game, Finish::new(reason, None, Timestamp(0)));
        let results: BTreeSet<_> = Reason::VARIANTS.iter().map(result).collect();
        assert_eq!(results.len(), Reason::VARIANTS.len());
        let with_four =
            [Reason::LastKing, Reason::Repetition, Reason::TwoHundredTurns, Reason::OnlyComputers];
        let mut with_two = Reason::VARIANTS.iter().filter(|reason| !with_four.contains(reason)).map(result);
        assert!(with_two.all(|text| text.contains("<person 1>") && text.contains("<person 2>")));
    }
}

#[test]
fn a_review_is_about_the_askers_moves_and_says_first_what_they_allowed() {
    let queens_hang = "8bk7/16/16/16/16/16/16/16/16/16/16/16/1bq14/15bp/12wp3/1wq6wk7 1 w b - 20";
    let record =
        format!("[FEN \"{queens_hang}\"] i1i2 i16i15").parse::<sovereign_rules::Pgn>().unwrap().record;
    let [of_white, of_black] = [Side::One, Side::Two].map(|side| {
        let game = Some(snapshot(&queens_hang.parse().unwrap()).game);
        let subject = Reviewable { source: None, game, record: record.clone(), sides: vec![side] };
        let review = subject.explain(sovereign_engine::coach(&record, &[side], 200_000, || false, |_| ()));
        review::summary(Viewer::new(Language::English, Settings::default(), Some(side)), &review).text()
    });
    assert!(of_white.contains("1. ⚪ You, move 11:") && !of_white.contains("\n2. "), "{of_white}");
    assert!(
        of_white.contains("It allowed: Black queen b4 takes white queen on b1. Better was"),
        "{of_white}"
    );
    assert!(of_black.contains("1. 🔲 You, move 11:") && of_black.contains("Accuracy: ⚪"), "{of_black}");
}

#[test]
fn nine_steps_in_ten_have_few_choices_and_a_move_takes_few_taps() {
    let mut sizes = Vec::new();
    let mut moves = 0;
    for seed in 0..12 {
        let mut game = sovereign_rules::Game::new(Position::start());
        let level = sovereign_engine::Level::new(2 + seed as u8 % 3).unwrap();
        let mut engine = sovereign_engine::Engine::new();
        while game.turns() < 80
            && let Some(thought) = engine.think(&game, level, sovereign_engine::Limit::Nodes(2_000), seed)
        {
            let scene = sovereign_render::Scene::new(game.position());
            let root = tree::Tree { position: game.position(), scene: &scene, has_shortcuts: true }.root();
            let way = root.way_to(Step::Turn(thought.best)).unwrap();
            sizes.extend(way[..way.len() - 1].iter().map(|node| node.choices.len()));
            moves += 1;
            game.act(sovereign_rules::Act::Move(thought.best)).unwrap();
        }
    }
    let short = sizes.iter().filter(|&&size| size <= tree::FEW_CHOICES).count() as f64 / sizes.len() as f64;
    // Move and Confirm are a tap each.
    let taps = 2.0 + sizes.len() as f64 / f64::from(moves);
    println!("{moves} moves: {short:.3} of the steps are short, and a move takes {taps:.2} taps");
    assert!(short >= 0.9 && taps <= 4.5);
}

#[test]
fn a_move_in_brief_can_be_typed_as_it_stands() {
    for position in positions() {
        for legal in position.legal_moves() {
            for &language in Language::VARIANTS {
                let brief = words::brief(language, &Turn::new(&position, legal).unwrap());
                assert_eq!(position.read_move(&brief).ok(), Some(legal), "{brief} in {position}");
            }
        }
    }
}

#[test]
fn only_a_real_loss_gets_the_warning_sign() {
    for (row_below, moved, expected) in [
        (
            "16",
            "l4l5",
            "⚠️ Your white pawn on l5 can be captured by the black rook on l10. <b>You would lose control of red",
        ),
        (
            "11wr4",
            "l4l5",
            "<small>Your white pawn on l5 can be captured by the black rook on l10. It is defended: the white rook on l3",
        ),
    ] {
        let fen = format!("8bk7/16/16/16/16/16/11br4/16/16/16/16/16/11wp4/{row_below}/16/8wk7");
        let warning = threats::warn(
            Language::English,
            &Turn::new(&fen.parse().unwrap(), moved.parse().unwrap()).unwrap(),
        );
        assert!(warning.text.starts_with(expected), "{}", warning.text);
    }
}

#[test]
fn a_clock_is_told_in_words_and_its_suggestion_reads_back() {
    let told = |typed| words::clock(Language::English, read_clock(typed).unwrap());
    assert_eq!(
        ["10080+1440", "90m"].map(told),
        ["7 days each, plus 24 minutes a move", "1 hour 30 minutes per move"]
    );
    for clock in ["10080+1440", "5+0", "90m", "36h", "none"].map(|typed| read_clock(typed).unwrap()) {
        for &language in Language::VARIANTS {
            assert_eq!(read_clock(&words::typed_clock(language, clock)).unwrap(), clock);
        }
    }
}

#[test]
fn every_step_of_every_lesson_has_its_words() {
    for (lesson, language) in
        Lesson::all().flat_map(|lesson| [(lesson, Language::English), (lesson, Language::Japanese)])
    {
        for stage in (0..).map_while(|step| LessonStage::new(lesson, step)) {
            let task = super::learning::lessons::task(language, stage);
            assert!(task.ends_with("</b>") && !task.contains("lesson-"), "{task}");
        }
    }
}
