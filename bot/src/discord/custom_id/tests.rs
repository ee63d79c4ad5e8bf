use proptest::prelude::*;
use sovereign_data::{
    ChallengeId, GameId, ImportId, Orientation, Revision, Ruling, Theme, TournamentId, UserId,
};
use sovereign_rules::Move;
use sovereign_rules::any::Act;
use sovereign_rules::any::Side;

use super::*;
use crate::service::policy::conditionals::LineId;
use crate::service::{
    Advice, GameVersion, Lesson, LessonStage, Mistake, ProposedRuling, PuzzleStage, RecordId, Retry,
    SettingsChange, TournamentCommand, puzzle,
};
use crate::view::picking::tree::Step;
use crate::view::{PickerSubject, RulePage};

/// Each spelling that has been released, with what it means. Only ever add to these.
fn released() -> Vec<(&'static str, Action)> {
    [
        first_release(),
        second_release_play(),
        second_release_learning(),
        second_release_club(),
        third_release(),
    ]
    .concat()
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
        ("accept/3", LobbyAction::Command(challenge, LobbyCommand::Accept).into()),
        ("decline/3", LobbyAction::Command(challenge, LobbyCommand::Decline).into()),
        ("withdraw/3", LobbyAction::Command(challenge, LobbyCommand::Withdraw).into()),
        ("swap/1.2", Action::command_at(version, GameCommand::Swap)),
        ("move/1.2", GameAction::OpenPicker.at(version)),
        ("pick/1.2/0.24", GameAction::PickByIndex(vec![0, 24]).at(version)),
        ("pick/1.2/", GameAction::PickByIndex(Vec::new()).at(version)),
        (
            "play/1.2/defect:navy:e6",
            Action::command_at(
                version,
                GameCommand::Move(MoveInput::Chosen("defect:navy:e6".parse().unwrap())),
            ),
        ),
        ("resign/1.2", Action::command_at(version, GameCommand::Resign(Confirmation::Given))),
        ("draw-yes/1.2", Action::command_at(version, GameCommand::AnswerDraw { accept: true })),
        ("draw-no/1.2", Action::command_at(version, GameCommand::AnswerDraw { accept: false })),
        ("undo-yes/1.2", Action::command_at(version, GameCommand::AnswerTakeback { accept: true })),
        ("undo-no/1.2", Action::command_at(version, GameCommand::AnswerTakeback { accept: false })),
        ("ask-resign/1", GameAction::Command(GameCommand::Resign(Confirmation::Needed)).in_game(game)),
        ("abort/1.2", Action::command_at(version, GameCommand::Abort(Confirmation::Needed))),
        ("claim/1.2", Action::command_at(version, GameCommand::Claim)),
        ("rematch/1", GameAction::Command(GameCommand::Rematch).in_game(game)),
        ("games/5", RecordsAction::Games(5).into()),
        ("manage/1", GameAction::Manage.in_game(game)),
        ("history/7/5", RecordsAction::History(UserId(7), 5).into()),
        ("leaderboard/5", RecordsAction::Leaderboard(Variant::TwoPlayer, 5).into()),
        ("review/1", LearningAction::Review(RecordId::Game(game)).into()),
        ("browse/game.1/9", RecordsAction::Browse(RecordId::Game(game), 9).into()),
        ("step/import.4/9/3", RecordsAction::Step(RecordId::Import(import), 9, 3).into()),
        ("continue/4/2", LobbyAction::Continue(import, Side::Two).into()),
        ("forget", RecordsAction::Forget.into()),
        ("rules/control", LearningAction::Rules(RulePage::Control).into()),
        ("rule-page/regime-change", LearningAction::TurnRulePage(RulePage::RegimeChange).into()),
        ("set/fixed.dark.true.", RecordsAction::Settings(settings).into()),
        (
            "set/...false",
            RecordsAction::Settings(SettingsChange { pings: Some(false), ..Default::default() }).into(),
        ),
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
        ("join/3", LobbyAction::Command(challenge, LobbyCommand::Join).into()),
        ("leave/3", LobbyAction::Command(challenge, LobbyCommand::Leave).into()),
        ("start/3", LobbyAction::Command(challenge, LobbyCommand::Start).into()),
        ("computer", LobbyAction::PlayComputer.into()),
        ("challenge", LobbyAction::ChallengeAnyone.into()),
        ("pick-step/1.2/pawns", choose(Step::Pawns)),
        ("pick-step/1.2/from.e2", choose(Step::Piece(square("e2")))),
        ("pick-step/1.2/promote.g6.g7", choose(Step::Promotion(square("g6"), square("g7")))),
        ("pick-step/1.2/defect", choose(Step::Defection)),
        ("pick-step/1.2/rest.e2e4", choose(Step::Rest(e4()))),
        ("pick-step/1.2/turn.e2e4", choose(Step::Turn(e4()))),
        ("back/1.2/start", Action::Back(PickerSubject::Game(version), Step::Start)),
        ("risk/1.2/e2e4", Action::command_at(version, GameCommand::Move(MoveInput::Risked(e4())))),
        ("threats/1", GameAction::Threats.in_game(game)),
        ("more/1", GameAction::More.in_game(game)),
        ("hint/1", GameAction::Hint.in_game(game)),
        ("undo/1", GameAction::Command(GameCommand::Undo).in_game(game)),
        ("draw/1", GameAction::Command(GameCommand::Draw(None)).in_game(game)),
        ("more-resign/1", GameAction::ResignFromMenu.in_game(game)),
        ("abort-yes/1", GameAction::Command(GameCommand::Abort(Confirmation::Given)).in_game(game)),
        ("moves/1", GameAction::MovesSoFar.in_game(game)),
        ("fen/1", GameAction::Fen.in_game(game)),
        ("board/1", GameAction::OpenBoard.in_game(game)),
        ("revoke", RecordsAction::RevokeLinks.into()),
        ("drop-line/1.2/4", Action::command_at(version, GameCommand::RemoveLineAt { place: 4 })),
        ("leaderboard-royale/5", RecordsAction::Leaderboard(Variant::Royale, 5).into()),
        ("set/....false", RecordsAction::Settings(confirms).into()),
    ]
}

fn second_release_learning() -> Vec<(&'static str, Action)> {
    let (game, import) = (GameId(1), ImportId(4));
    let version = GameVersion { game, revision: Revision(2) };
    let lesson = LessonStage::first(Lesson::named("army").unwrap());
    let stage = PuzzleStage { puzzle: puzzle(PUZZLE).unwrap(), step: 1 };
    let advice = |mate_in| Advice { line: vec![e4(), "e15e13".parse().unwrap()], mate_in };
    let mistake = Mistake { turn: 7, mated_in: Some(2), advice: advice(None) };
    vec![
        ("learn", LearningAction::Learn.into()),
        ("lessons", LearningAction::Lessons(Course::Rules).into()),
        ("commands", LearningAction::Commands.into()),
        ("back/army/start", Action::Back(PickerSubject::Lesson(lesson), Step::Start)),
        ("try/army/e2e4", LearningAction::TryLesson(lesson, Act::Move(e4())).into()),
        ("pick-step/analysis.4.9/pawns", Action::Choose(PickerSubject::Analysis(import, 9), Step::Pawns)),
        ("analysis/4/9", LearningAction::Analysis(import, 9).into()),
        ("evaluate/4/9", LearningAction::Evaluate(import, 9).into()),
        ("puzzle/", LearningAction::Puzzle(None).into()),
        ("puzzle/mate", LearningAction::Puzzle(Some(sovereign_engine::Theme::Mate)).into()),
        ("puzzles", LearningAction::Puzzles.into()),
        ("back/puzzle.2042649343.1/start", Action::Back(PickerSubject::Puzzle(stage), Step::Start)),
        ("solve/2042649343.1/e2e4", LearningAction::TryPuzzle(stage, e4()).into()),
        ("solution/2042649343.1", LearningAction::Solution(stage).into()),
        ("ponder/2042649343.1", LearningAction::PuzzleBoard(stage).into()),
        ("hint-move/1.2/3.e2e4.e15e13", GameAction::ShowHint(advice(Some(3))).at(version)),
        ("mistake/1/7.2..e2e4.e15e13", LearningAction::ShowMistake(RecordId::Game(game), mistake).into()),
    ]
}

fn second_release_club() -> Vec<(&'static str, Action)> {
    let (game, id) = (GameId(1), TournamentId(6));
    let rule = |ruling| {
        ClubAction::Rule(ProposedRuling {
            game,
            ruling,
            earlier_rulings: 2,
            is_swapped: true,
            is_correction: false,
        })
        .into()
    };
    let five_minutes = std::time::Duration::from_mins(5);
    vec![
        ("tournament/6/join", ClubAction::Tournament(id, TournamentCommand::Join).into()),
        ("tournament/6/start", ClubAction::Tournament(id, TournamentCommand::Start).into()),
        ("tournament-ask/6/leave", ClubAction::AskAboutTournament(id, TournamentCommand::Leave).into()),
        ("tournament-yes/6/cancel", ClubAction::ConfirmTournament(id, TournamentCommand::Cancel).into()),
        ("standings/6", ClubAction::Standings(id).into()),
        ("standings-page/6/5", ClubAction::TurnStandings(id, 5).into()),
        ("daily/20000", ClubAction::Daily(20_000).into()),
        ("live/5", ClubAction::Live(5).into()),
        ("watch/1", ClubAction::Watch(game).into()),
        ("rule/1.award:2.2.true", rule(Ruling::Award(Some(Side::Two)))),
        ("rule/1.award.2.true", rule(Ruling::Award(None))),
        ("rule/1.time:300:1.2.true", rule(Ruling::AddTime(five_minutes, Some(Side::One)))),
        ("rule/1.pause.2.true", rule(Ruling::Pause)),
        ("rule/1.resume.2.true", rule(Ruling::Resume)),
        ("rule/1.abort.2.true", rule(Ruling::Abort)),
        ("rule/1.void.2.true", rule(Ruling::Void)),
    ]
}

fn third_release() -> Vec<(&'static str, Action)> {
    let version = GameVersion { game: GameId(1), revision: Revision(2) };
    let import = RecordId::Import(ImportId(4));
    let retry = Retry { source: import, turn: 7, better: e4() };
    let mistake = Mistake { turn: 7, mated_in: None, advice: Advice { line: vec![e4()], mate_in: None } };
    let stage = LessonStage::new(Lesson::named("when-to-swap").unwrap(), 1).unwrap();
    let correction = ProposedRuling {
        game: GameId(1),
        ruling: Ruling::Award(None),
        earlier_rulings: 0,
        is_swapped: false,
        is_correction: true,
    };
    vec![
        ("rule/1.award.0.false.correction", ClubAction::Rule(correction).into()),
        ("ladder", LobbyAction::Ladder.into()),
        ("strategy", LearningAction::Lessons(Course::Strategy).into()),
        ("try/when-to-swap.1/swap", LearningAction::TryLesson(stage, Act::Swap).into()),
        ("practice-lesson/when-to-swap.1", LearningAction::PracticeLesson(stage).into()),
        ("practice-puzzles/mate", LearningAction::PracticePuzzles(sovereign_engine::Theme::Mate).into()),
        ("review-import/4", LearningAction::Review(import).into()),
        ("mistake-import/4/7...e2e4", LearningAction::ShowMistake(import, mistake).into()),
        ("back/retry.7.e2e4.import.4/start", Action::Back(PickerSubject::Retry(retry), Step::Start)),
        ("retry/7.e2e4.import.4/e2e4", LearningAction::TryAgain(retry, e4()).into()),
        ("computer-thread", LobbyAction::PlayComputerInThread.into()),
        ("close-lobby/3", LobbyAction::Command(ChallengeId(3), LobbyCommand::Close).into()),
        ("give-time/1.2", Action::command_at(version, GameCommand::GiveTime)),
        ("remove-line/1.2/77", Action::command_at(version, GameCommand::RemoveLine { line: LineId(77) })),
        ("ready/1", GameAction::Command(GameCommand::Ready).in_game(GameId(1))),
        ("cross-table/6", ClubAction::CrossTable(TournamentId(6)).into()),
        ("next-season/6", ClubAction::NextSeason(TournamentId(6)).into()),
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
