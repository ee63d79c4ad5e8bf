//! Writes `web/types.d.ts`, against which the page is checked, from the structs that the server sends.

use std::fs;

use ts_rs::{Config, TS};

use super::json::{frame, game, home, note, premoves, steps};
use super::{
    analysis, editor, files, games, lessons, puzzles, records, reviews, rules, session, studies, trees,
};
use crate::service::policy::conditionals::LineId;
use crate::service::{GameCommand, MoveInput};

const HEADING: &str =
    "// Generated from the server's structs, by `INSTA_UPDATE=always cargo test --workspace`.\n";

macro_rules! declarations {
    ($($type:ty),* $(,)?) => {{
        let config = Config::new().with_large_int("number");
        [$(<$type>::decl(&config)),*].join("\n\n")
    }};
}

#[test]
fn the_pages_types_are_those_of_the_server() {
    let declarations = declarations![
        files::Words,
        files::NamedColor,
        frame::Frame,
        frame::Army,
        frame::SideState,
        frame::Choice,
        frame::Special,
        game::GameState,
        game::Seat,
        game::Offer,
        game::MoveEntry,
        game::MoveList,
        note::Note,
        note::FollowUp,
        GameCommand,
        MoveInput,
        LineId,
        games::CommandResult,
        game::ToldRemark,
        game::LadderGame,
        note::Retry,
        note::Practice,
        analysis::BookEntry,
        game::GameResult,
        frame::Diagram,
        steps::Step,
        steps::Steps,
        premoves::Premoves,
        home::Home,
        home::GameCard,
        home::FinishedGame,
        home::OpenChallenge,
        rules::RuleSection,
        analysis::LineEnd,
        analysis::EngineView,
        analysis::BestLine,
        editor::Setup,
        editor::CheckedSetup,
        trees::Tree,
        trees::TreeNode,
        trees::TreeNotes,
        trees::Opened,
        studies::ListedStudy,
        studies::ShownStudy,
        studies::StudyEdit,
        studies::StudyRequest,
        studies::Saved,
        records::ArchivePart,
        session::Place,
        session::Admission,
        session::Handover,
        game::Walkthrough,
        puzzles::Solver,
        reviews::RetryVerdict,
        lessons::Exercise,
        lessons::LessonVerdict,
        puzzles::Puzzle,
        puzzles::PuzzleVerdict,
        session::Session,
        home::ListedLesson,
        home::ListedTheme,
    ];
    let generated = format!("{HEADING}\n{}\n", declarations.replace(" \n", "\n"));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/types.d.ts");
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(path, &generated).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == generated,
        "web/types.d.ts is out of date; its first line says how to renew it"
    );
}
