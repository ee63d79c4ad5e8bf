//! What buttons ask for, grouped by feature.

use crate::service::policy::study_tree::Spot;
use crate::service::{
    Advice, Course, GameCommand, GameVersion, Leaderboard, LessonStage, LobbyCommand, Mistake,
    ProposedRuling, PuzzleStage, RecordId, Retry, SettingsChange, Target, TournamentCommand,
};
use sovereign_data::{
    ChallengeId, Choice, Clock, GameId, Offer, Revision, StudyId, Subject, TicketId, TournamentId, UserId,
    VoteOfferId,
};
use sovereign_engine::Theme;
use sovereign_rules::{Act, Move, Side};

use super::picking::tree::Step;
use super::rule_page::RulePage;

/// What a button or a menu's option asks for. It holds all that is needed, so it works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Game(Target, GameAction),
    Lobby(LobbyAction),
    Learning(LearningAction),
    Club(ClubAction),
    Records(RecordsAction),
    /// About a study, at one of its positions.
    Study(StudyId, Spot, StudyAction),
    /// Takes a step in the picker, which may play a move.
    Choose(PickerSubject, Step),
    /// Shows a step of the picker, and never plays it.
    Back(PickerSubject, Step),
    /// Opens a box for typing a move, and takes what was typed in it.
    Type(PickerSubject),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameAction {
    Command(GameCommand),
    /// Asks about resigning, in place of the menu that the button is in.
    ResignFromMenu,
    OpenPicker,
    Threats,
    More,
    /// Offers the ways to end a game, from `/games`.
    Manage,
    Hint,
    ShowHint(Advice),
    MovesSoFar,
    Fen,
    OpenBoard,
    /// Moves the caller's table of a game between servers to where they are.
    TakeUp,
    Vote(Choice),
    CloseVote,
    Follow,
    /// Starts a vote game like this one.
    VoteAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Command(ChallengeId, LobbyCommand),
    /// Offers to go on with an imported game, on this side.
    Continue(StudyId, Side),
    PlayComputer,
    PlayComputerInThread,
    ChallengeAnyone,
    /// It comes with the member who was chosen.
    ChallengeMember,
    GatherFour,
    Ladder,
    /// Shows the queue for all servers.
    Queue,
    FindOpponent(Clock),
    StopSearching,
    /// Asks for pings when someone is waiting in another server.
    SeekElsewhere,
    AnswerVoteOffer(VoteOfferId, bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearningAction {
    /// Opens the list of lessons in a new message.
    Learn,
    Lessons(Course),
    TryLesson(LessonStage, Act),
    /// Opens a box for a record, and takes what was pasted in it.
    Paste,
    /// Gives the next puzzle, of a theme or of any.
    Puzzle(Option<Theme>),
    Puzzles,
    TryPuzzle(PuzzleStage, Move),
    Solution(PuzzleStage),
    /// Shows the puzzle's board without the picker.
    PuzzleBoard(PuzzleStage),
    Review(RecordId),
    ShowMistake(RecordId, Mistake),
    TryAgain(Retry, Move),
    /// These two answer in a new message, so that the review which points to them stays.
    PracticeLesson(LessonStage),
    OwnDaily,
    /// The caller's own mistake that has been due the longest.
    DueMistake,
    PracticePuzzles(Theme),
    Commands,
    Rules(RulePage),
    TurnRulePage(RulePage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum StudyAction {
    /// These five only show the position. They differ as no two buttons of a message may be alike.
    Show,
    First,
    Back,
    Next,
    Last,
    /// Shows the end of the main line.
    Open,
    OpenOnPage,
    Evaluate,
    /// Opens a box for its name, and takes what was typed in it.
    Rename,
    Export,
    PostPosition,
    PostReplay,
    AskToDelete,
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClubAction {
    /// A button on a tournament's own message.
    Tournament(TournamentId, TournamentCommand),
    AskAboutTournament(TournamentId, TournamentCommand),
    ConfirmTournament(TournamentId, TournamentCommand),
    Standings(TournamentId),
    TurnStandings(TournamentId, u32),
    CrossTable(TournamentId),
    NextSeason(TournamentId),
    /// Opens the server's puzzle of this day.
    Daily(u32),
    /// Shows this page of the server's live games.
    Live(u32),
    Watch(GameId),
    Rule(ProposedRuling),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    Games(u32),
    History(UserId, u32),
    Leaderboard(Leaderboard, u32),
    /// Opens a record at this turn, in a new message.
    Browse(GameId, u32),
    /// The last number only keeps two buttons that lead to the same turn apart.
    Step(RecordId, u32, u8),
    /// All of one's games and studies, from the one with this index.
    ExportAll(u32),
    SignOut(TicketId),
    Replay(GameId),
    Settings(SettingsChange),
    RevokeLinks,
    Forget,
}

/// What a picker is open on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerSubject {
    Game(GameVersion),
    Lesson(LessonStage),
    Retry(Retry),
    Puzzle(PuzzleStage),
    Study(StudyId, Spot),
}

macro_rules! groups {
    ($($variant:ident($group:ty)),*) => {$(
        impl From<$group> for Action {
            fn from(action: $group) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

groups!(Lobby(LobbyAction), Learning(LearningAction), Club(ClubAction), Records(RecordsAction));

impl GameAction {
    pub fn in_game(self, game: GameId) -> Action {
        Action::Game(Target::Game(game), self)
    }

    pub fn at(self, version: GameVersion) -> Action {
        Action::Game(Target::At(version), self)
    }
}

impl Action {
    pub fn command_at(version: GameVersion, command: GameCommand) -> Self {
        GameAction::Command(command).at(version)
    }

    /// The game, lobby, study or tournament that the action names. A restore from a backup may reuse its number.
    pub fn subject(&self) -> Option<Subject> {
        use ClubAction::{
            AskAboutTournament, ConfirmTournament, CrossTable, NextSeason, Rule, Standings, Tournament,
            TurnStandings, Watch,
        };
        use LearningAction::{Review, ShowMistake, TryAgain};
        let game = |id| Subject::Game(id, Revision(0));
        let kept = |record| match record {
            RecordId::Game(id) => game(id),
            RecordId::Study(id) => Subject::Study(id),
        };
        Some(match *self {
            Self::Game(target, _) => Subject::Game(target.game()?, target.revision().unwrap_or(Revision(0))),
            Self::Choose(subject, _) | Self::Back(subject, _) | Self::Type(subject) => match subject {
                PickerSubject::Game(version) => Subject::Game(version.game, version.revision),
                PickerSubject::Study(id, _) => Subject::Study(id),
                PickerSubject::Retry(retry) => kept(retry.source),
                PickerSubject::Lesson(_) | PickerSubject::Puzzle(_) => return None,
            },
            Self::Records(RecordsAction::Step(record, ..))
            | Self::Learning(
                Review(record) | ShowMistake(record, _) | TryAgain(Retry { source: record, .. }, _),
            ) => kept(record),
            Self::Lobby(LobbyAction::Command(id, _)) => Subject::Challenge(id),
            Self::Lobby(LobbyAction::Continue(id, _)) | Self::Study(id, ..) => Subject::Study(id),
            Self::Club(Watch(id) | Rule(ProposedRuling { game: id, .. }))
            | Self::Records(RecordsAction::Replay(id) | RecordsAction::Browse(id, _)) => game(id),
            Self::Club(
                Tournament(id, _)
                | AskAboutTournament(id, _)
                | ConfirmTournament(id, _)
                | Standings(id)
                | TurnStandings(id, _)
                | CrossTable(id)
                | NextSeason(id),
            ) => Subject::Tournament(id),
            Self::Lobby(_) | Self::Learning(_) | Self::Club(_) | Self::Records(_) | Self::Cancel => {
                return None;
            }
        })
    }

    /// The offer that it answers, if any.
    pub fn offer(&self) -> Option<Offer> {
        match *self {
            Self::Lobby(LobbyAction::Command(id, _)) => Some(Offer::Challenge(id)),
            Self::Game(Target::At(made), GameAction::Command(GameCommand::AnswerDraw { .. })) => {
                Some(Offer::Draw(made.game, made.revision))
            }
            Self::Game(Target::At(made), GameAction::Command(GameCommand::AnswerTakeback { .. })) => {
                Some(Offer::Takeback(made.game, made.revision))
            }
            _ => None,
        }
    }
}
