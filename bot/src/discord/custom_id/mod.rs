//! How an [`Action`] is spelled as a `custom_id`. Public messages keep their buttons for years, so
//! those are respelled only for a gain.

mod fields;
#[cfg(test)]
mod tests;

use sovereign_data::Epoch;

use self::fields::Field;
use crate::service::{Confirmation, Course, GameCommand, LobbyCommand, MoveInput, RecordId, puzzle};
use crate::view::Action::{Club, Game, Learning, Lobby, Records};
use crate::view::GameAction::Command;
use crate::view::{Action, ClubAction, GameAction, LearningAction, LobbyAction, RecordsAction};

/// After a restore from a backup, an id ends in the epoch that it was made in.
pub fn write(action: &Action, epoch: Epoch) -> String {
    if epoch == Epoch(0) { spell(action) } else { format!("{}@{epoch}", spell(action)) }
}

pub fn read(text: &str) -> Option<(Action, Epoch)> {
    let (spelling, epoch) = text.split_once('@').unwrap_or((text, "0"));
    Some((meaning(spelling)?, epoch.parse().ok()?))
}

/// Whether an id cannot be read because its puzzle is no longer in the collection.
pub fn names_dropped_puzzle(text: &str) -> bool {
    let stage = match text.split('/').collect::<Vec<_>>()[..] {
        ["solve" | "solution" | "ponder", stage, ..] => Some(stage),
        ["pick-step" | "back" | "type", subject, ..] => subject.strip_prefix("puzzle."),
        _ => None,
    };
    let id = stage.and_then(|stage| stage.split('.').next()?.parse().ok());
    id.is_some_and(|id| puzzle(id).is_none())
}

/// One table gives the writer and the reader. An id is a name and then its fields, all joined by `/`. The
/// action in brackets is a pattern for the writer, and an expression for the reader.
macro_rules! spellings {
    ($($name:literal $(($($field:ident),+))? => [$($action:tt)+],)*) => {
        #[cfg(test)]
/// Each name, with its number of fields.
const NAMES: &[(&str, usize)] = &[$(($name, <[&str]>::len(&[$($(stringify!($field)),+)?]))),*];

        fn spell(action: &Action) -> String {
            use GameCommand::{AddLine, CallOffRematch, ClearLines, Draw, Flag, Move};
            use MoveInput::{Defection, Typed};
            match action {
                $($($action)+ => [$name.to_owned() $($(, $field.write())+)?].join("/"),)*
                // These are typed, or sent by the page, and have no button.
                Game(_, Command(Move(Typed(_) | Defection { .. }) | Draw(Some(_)) | Flag)) => "none".into(),
                Game(_, Command(AddLine { .. } | ClearLines | CallOffRematch)) => "none".into(),
            }
        }

        fn meaning(text: &str) -> Option<Action> {
            let mut parts = text.split('/');
            let action = match parts.next()? {
                $($name => {
                    $($(let $field = Field::read(parts.next()?)?;)+)?
                    $($action)+
                })*
                _ => return None,
            };
            parts.next().is_none().then_some(action)
        }
    };
}

spellings! {
    "play"(game, chosen) => [Game(game, Command(GameCommand::Move(MoveInput::Chosen(chosen))))],
    "risk"(game, chosen) => [Game(game, Command(GameCommand::Move(MoveInput::Risked(chosen))))],
    "swap"(game) => [Game(game, Command(GameCommand::Swap))],
    "draw"(game) => [Game(game, Command(GameCommand::Draw(None)))],
    "undo"(game) => [Game(game, Command(GameCommand::Undo))],
    "draw-yes"(game) => [Game(game, Command(GameCommand::AnswerDraw { accept: true }))],
    "draw-no"(game) => [Game(game, Command(GameCommand::AnswerDraw { accept: false }))],
    "undo-yes"(game) => [Game(game, Command(GameCommand::AnswerTakeback { accept: true }))],
    "undo-no"(game) => [Game(game, Command(GameCommand::AnswerTakeback { accept: false }))],
    "ask-resign"(game) => [Game(game, Command(GameCommand::Resign(Confirmation::Needed)))],
    "resign"(game) => [Game(game, Command(GameCommand::Resign(Confirmation::Given)))],
    "abort"(game) => [Game(game, Command(GameCommand::Abort(Confirmation::Needed)))],
    "abort-yes"(game) => [Game(game, Command(GameCommand::Abort(Confirmation::Given)))],
    "claim"(game) => [Game(game, Command(GameCommand::Claim))],
    "give-time"(game) => [Game(game, Command(GameCommand::GiveTime))],
    "ready"(game) => [Game(game, Command(GameCommand::Ready))],
    "rematch"(game) => [Game(game, Command(GameCommand::Rematch))],
    "remove-line"(game, line) => [Game(game, Command(GameCommand::RemoveLine { line }))],
    "more-resign"(game) => [Game(game, GameAction::ResignFromMenu)],
    "move"(game) => [Game(game, GameAction::OpenPicker)],
    "threats"(game) => [Game(game, GameAction::Threats)],
    "more"(game) => [Game(game, GameAction::More)],
    "manage"(game) => [Game(game, GameAction::Manage)],
    "hint"(game) => [Game(game, GameAction::Hint)],
    "hint-move"(game, advice) => [Game(game, GameAction::ShowHint(advice))],
    "moves"(game) => [Game(game, GameAction::MovesSoFar)],
    "fen"(game) => [Game(game, GameAction::Fen)],
    "board"(game) => [Game(game, GameAction::OpenBoard)],

    "block"(game) => [Game(game, Command(GameCommand::Block))],
    "take-up"(game) => [Game(game, GameAction::TakeUp)],
    "vote"(game, choice) => [Game(game, GameAction::Vote(choice))],
    "close-vote"(game) => [Game(game, GameAction::CloseVote)],
    "follow"(game) => [Game(game, GameAction::Follow)],
    "crowd-again"(game) => [Game(game, GameAction::VoteAgain)],
    "crowd-offer"(id, accept) => [Lobby(LobbyAction::AnswerVoteOffer(id, accept))],
    "queue" => [Lobby(LobbyAction::Queue)],
    "find"(clock) => [Lobby(LobbyAction::FindOpponent(clock))],
    "stop-searching" => [Lobby(LobbyAction::StopSearching)],
    "seek-elsewhere" => [Lobby(LobbyAction::SeekElsewhere)],
    "accept"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Accept))],
    "decline"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Decline))],
    "withdraw"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Withdraw))],
    "join"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Join))],
    "leave"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Leave))],
    "start"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Start))],
    "continue"(study, side) => [Lobby(LobbyAction::Continue(study, side))],
    "computer" => [Lobby(LobbyAction::PlayComputer)],
    "computer-thread" => [Lobby(LobbyAction::PlayComputerInThread)],
    "ladder" => [Lobby(LobbyAction::Ladder)],
    "close-lobby"(id) => [Lobby(LobbyAction::Command(id, LobbyCommand::Close))],
    "challenge" => [Lobby(LobbyAction::ChallengeAnyone)],

    "challenge-member" => [Lobby(LobbyAction::ChallengeMember)],
    "royale" => [Lobby(LobbyAction::GatherFour)],
    "learn" => [Learning(LearningAction::Learn)],
    "lessons" => [Learning(LearningAction::Lessons(Course::Rules))],
    "strategy" => [Learning(LearningAction::Lessons(Course::Strategy))],
    "try"(lesson, tried) => [Learning(LearningAction::TryLesson(lesson, tried))],
    "paste" => [Learning(LearningAction::Paste)],
    "study"(id, spot, action) => [Action::Study(id, spot, action)],
    "puzzle"(theme) => [Learning(LearningAction::Puzzle(theme))],
    "own-daily" => [Learning(LearningAction::OwnDaily)],
    "due-mistake" => [Learning(LearningAction::DueMistake)],
    "puzzles" => [Learning(LearningAction::Puzzles)],
    "solve"(stage, tried) => [Learning(LearningAction::TryPuzzle(stage, tried))],
    "solution"(stage) => [Learning(LearningAction::Solution(stage))],
    "ponder"(stage) => [Learning(LearningAction::PuzzleBoard(stage))],
    "review"(game) => [Learning(LearningAction::Review(RecordId::Game(game)))],
    "review-study"(id) => [Learning(LearningAction::Review(RecordId::Study(id)))],
    "mistake"(game, mistake) => [Learning(LearningAction::ShowMistake(RecordId::Game(game), mistake))],
    "mistake-study"(id, mistake) => [Learning(LearningAction::ShowMistake(RecordId::Study(id), mistake))],
    "retry"(retry, tried) => [Learning(LearningAction::TryAgain(retry, tried))],
    "practice-lesson"(stage) => [Learning(LearningAction::PracticeLesson(stage))],
    "practice-puzzles"(theme) => [Learning(LearningAction::PracticePuzzles(theme))],
    "commands" => [Learning(LearningAction::Commands)],
    "rules"(page) => [Learning(LearningAction::Rules(page))],
    "rule-page"(page) => [Learning(LearningAction::TurnRulePage(page))],

    "tournament"(id, command) => [Club(ClubAction::Tournament(id, command))],
    "tournament-ask"(id, command) => [Club(ClubAction::AskAboutTournament(id, command))],
    "tournament-yes"(id, command) => [Club(ClubAction::ConfirmTournament(id, command))],
    "standings"(id) => [Club(ClubAction::Standings(id))],
    "standings-page"(id, page) => [Club(ClubAction::TurnStandings(id, page))],
    "cross-table"(id) => [Club(ClubAction::CrossTable(id))],
    "next-season"(id) => [Club(ClubAction::NextSeason(id))],
    "daily"(day) => [Club(ClubAction::Daily(day))],
    "live"(page) => [Club(ClubAction::Live(page))],
    "watch"(game) => [Club(ClubAction::Watch(game))],
    "rule"(proposed) => [Club(ClubAction::Rule(proposed))],

    "games"(page) => [Records(RecordsAction::Games(page))],
    "history"(user, page) => [Records(RecordsAction::History(user, page))],
    "browse"(source, turn) => [Records(RecordsAction::Browse(source, turn))],
    "step"(source, turn, slot) => [Records(RecordsAction::Step(source, turn, slot))],
    "replay"(game) => [Records(RecordsAction::Replay(game))],
    "set"(change) => [Records(RecordsAction::Settings(change))],
    "export-all"(first) => [Records(RecordsAction::ExportAll(first))],
    "sign-out"(ticket) => [Records(RecordsAction::SignOut(ticket))],
    "revoke" => [Records(RecordsAction::RevokeLinks)],
    "forget" => [Records(RecordsAction::Forget)],
    "leaderboard"(board, page) => [Records(RecordsAction::Leaderboard(board, page))],

    "pick-step"(subject, step) => [Action::Choose(subject, step)],
    "back"(subject, step) => [Action::Back(subject, step)],
    "type"(subject) => [Action::Type(subject)],
    "cancel" => [Action::Cancel],
}
