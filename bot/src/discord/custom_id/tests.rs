use proptest::prelude::*;
use sovereign_data::{Orientation, Revision, Theme};

use super::*;

/// Each spelling that has been released, with what it means. Only ever add to these.
fn released() -> Vec<(&'static str, Action)> {
    [first_release(), second_release_play(), second_release_learning(), second_release_club()].concat()
}

fn first_release() -> Vec<(&'static str, Action)> {
    let (game, challenge, import) = (GameId(1), ChallengeId(3), ImportId(4));
    let version = GameVersion { game, revision: Revision(2) };
    let settings = SettingsChange {
        orientation: Some(Orientation::Fixed),
        theme: Some(Theme::Dark),
        color_blind: Some(true),
        ..SettingsChange::default()
    };
    vec![
        ("accept/3", Action::Accept(challenge)),
        ("decline/3", Action::Decline(challenge)),
        ("withdraw/3", Action::Withdraw(challenge)),
        ("swap/1.2", Action::Swap(version)),
        ("move/1.2", Action::OpenPicker(version)),
        ("pick/1.2/0.24", Action::Pick(version, vec![0, 24])),
        ("pick/1.2/", Action::Pick(version, Vec::new())),
        ("play/1.2/defect:navy:e6", Action::Play(version, "defect:navy:e6".parse().unwrap())),
        ("resign/1.2", Action::Resign(version)),
        ("draw-yes/1.2", Action::AcceptDraw(version)),
        ("draw-no/1.2", Action::DeclineDraw(version)),
        ("undo-yes/1.2", Action::AcceptTakeback(version)),
        ("undo-no/1.2", Action::DeclineTakeback(version)),
        ("ask-resign/1", Action::AskToResign(game)),
        ("abort/1.2", Action::Abort(version)),
        ("claim/1.2", Action::ClaimWin(version)),
        ("rematch/1", Action::Rematch(game)),
        ("games/5", Action::Games(5)),
        ("manage/1", Action::Manage(game)),
        ("history/7/5", Action::History(UserId(7), 5)),
        ("leaderboard/5", Action::Leaderboard(5)),
        ("review/1", Action::Review(game)),
        ("browse/game.1/9", Action::Browse(RecordId::Game(game), 9)),
        ("step/import.4/9/3", Action::Step(RecordId::Import(import), 9, 3)),
        ("continue/4/2", Action::Continue(import, Side::Two)),
        ("forget", Action::Forget),
        ("rules/control", Action::Rules(RulePage::Control)),
        ("rule-page/regime-change", Action::TurnRulePage(RulePage::RegimeChange)),
        ("set/fixed.dark.true.", Action::Settings(settings)),
        ("set/...false", Action::Settings(SettingsChange { pings: Some(false), ..Default::default() })),
        ("cancel", Action::Cancel),
    ]
}

fn second_release_play() -> Vec<(&'static str, Action)> {
    let (game, challenge) = (GameId(1), ChallengeId(3));
    let version = GameVersion { game, revision: Revision(2) };
    let square = |name: &str| name.parse().unwrap();
    let choose = |step| Action::Choose(PickerSubject::Game(version), step);
    let confirms = SettingsChange { confirms: Some(false), ..Default::default() };
    vec![
        ("join/3", Action::Join(challenge)),
        ("leave/3", Action::LeaveLobby(challenge)),
        ("start/3", Action::Start(challenge)),
        ("computer", Action::PlayComputer),
        ("challenge", Action::ChallengeAnyone),
        ("pick-step/1.2/pawns", choose(Step::Pawns)),
        ("pick-step/1.2/from.e2", choose(Step::Piece(square("e2")))),
        ("pick-step/1.2/promote.g6.g7", choose(Step::Promotion(square("g6"), square("g7")))),
        ("pick-step/1.2/defect", choose(Step::Defection)),
        ("pick-step/1.2/rest.e2e4", choose(Step::Rest(e4()))),
        ("pick-step/1.2/turn.e2e4", choose(Step::Turn(e4()))),
        ("back/1.2/start", Action::Back(PickerSubject::Game(version), Step::Start)),
        ("risk/1.2/e2e4", Action::Risk(version, e4())),
        ("threats/1", Action::Threats(game)),
        ("more/1", Action::More(game)),
        ("hint/1", Action::Hint(game)),
        ("undo/1", Action::AskTakeback(game)),
        ("draw/1", Action::OfferDraw(game)),
        ("more-resign/1", Action::ResignInstead(game)),
        ("abort-yes/1", Action::ConfirmAbort(game)),
        ("moves/1", Action::MovesSoFar(game)),
        ("fen/1", Action::Fen(game)),
        ("board/1", Action::OpenBoard(game)),
        ("revoke", Action::RevokeLinks),
        ("drop-line/1.2/4", Action::DropLine(version, 4)),
        ("leaderboard-royale/5", Action::RoyaleLeaderboard(5)),
        ("set/....false", Action::Settings(confirms)),
    ]
}

fn second_release_learning() -> Vec<(&'static str, Action)> {
    let (game, import) = (GameId(1), ImportId(4));
    let version = GameVersion { game, revision: Revision(2) };
    let lesson = Lesson::named("army").unwrap();
    let stage = PuzzleStage { puzzle: puzzle(PUZZLE).unwrap(), step: 1 };
    let advice = |mate_in| Advice { line: vec![e4(), "e15e13".parse().unwrap()], mate_in };
    let mistake = Mistake { turn: 7, mated_in: Some(2), advice: advice(None) };
    vec![
        ("learn", Action::Learn),
        ("lessons", Action::Lessons),
        ("commands", Action::Commands),
        ("back/army/start", Action::Back(PickerSubject::Lesson(lesson), Step::Start)),
        ("try/army/e2e4", Action::TryLesson(lesson, e4())),
        ("pick-step/analysis.4.9/pawns", Action::Choose(PickerSubject::Analysis(import, 9), Step::Pawns)),
        ("analysis/4/9", Action::Analysis(import, 9)),
        ("evaluate/4/9", Action::Evaluate(import, 9)),
        ("puzzle/", Action::Puzzle(None)),
        ("puzzle/mate", Action::Puzzle(Some(sovereign_engine::Theme::Mate))),
        ("puzzles", Action::Puzzles),
        ("back/puzzle.2042649343.1/start", Action::Back(PickerSubject::Puzzle(stage), Step::Start)),
        ("solve/2042649343.1/e2e4", Action::TryPuzzle(stage, e4())),
        ("solution/2042649343.1", Action::Solution(stage)),
        ("ponder/2042649343.1", Action::PuzzleBoard(stage)),
        ("hint-move/1.2/3.e2e4.e15e13", Action::ShowHint(version, advice(Some(3)))),
        ("mistake/1/7.2..e2e4.e15e13", Action::ShowMistake(game, mistake)),
    ]
}

fn second_release_club() -> Vec<(&'static str, Action)> {
    let (game, id) = (GameId(1), TournamentId(6));
    let rule = |ruling| Action::Rule(ProposedRuling { game, ruling, earlier_rulings: 2, is_swapped: true });
    let five_minutes = std::time::Duration::from_mins(5);
    vec![
        ("tournament/6/join", Action::Tournament(id, TournamentCommand::Join)),
        ("tournament/6/start", Action::Tournament(id, TournamentCommand::Start)),
        ("tournament-ask/6/leave", Action::AskAboutTournament(id, TournamentCommand::Leave)),
        ("tournament-yes/6/cancel", Action::ConfirmTournament(id, TournamentCommand::Cancel)),
        ("standings/6", Action::Standings(id)),
        ("standings-page/6/5", Action::TurnStandings(id, 5)),
        ("daily/20000", Action::Daily(20_000)),
        ("live/5", Action::Live(5)),
        ("watch/1", Action::Watch(game)),
        ("rule/1.award:2.2.true", rule(Ruling::Award(Some(Side::Two)))),
        ("rule/1.award.2.true", rule(Ruling::Award(None))),
        ("rule/1.time:300:1.2.true", rule(Ruling::AddTime(five_minutes, Some(Side::One)))),
        ("rule/1.pause.2.true", rule(Ruling::Pause)),
        ("rule/1.resume.2.true", rule(Ruling::Resume)),
        ("rule/1.abort.2.true", rule(Ruling::Abort)),
        ("rule/1.void.2.true", rule(Ruling::Void)),
    ]
}

/// A mate in two.
const PUZZLE: u32 = 2_042_649_343;

fn e4() -> Move {
    "e2e4".parse().unwrap()
}

#[test]
fn no_spelling_is_left_out_of_these_tests() {
    let pinned: Vec<_> = released().into_iter().filter_map(|(text, _)| text.split('/').next()).collect();
    let missing: Vec<_> = NAMES.iter().filter(|name| !pinned.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_released_spelling_keeps_its_meaning() {
    for (text, meaning) in released() {
        assert_eq!(write(&meaning, Epoch(0)), text);
        assert_eq!(read(text), Some((meaning, Epoch(0))));
    }
}

proptest! {
    // `PROPTEST_CASES` asks for a longer run.
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_custom_id_is_refused_or_reads_back(
        at in 0..30_usize,
        cut in 0..4_usize,
        patch in "([0-9/.:@+-]|[0-9]{20}|\\PC){0,3}",
    ) {
        for (text, _) in released() {
            let mut text = text.to_owned();
            text.replace_range(at.min(text.len())..(at + cut).min(text.len()), &patch);
            if let Some((action, epoch)) = read(&text) {
                prop_assert_eq!(read(&write(&action, epoch)), Some((action, epoch)));
            }
        }
    }
}
