use sovereign_data::{ChallengeId, GameId, ImportId, Offer, Revision, Subject, TournamentId, UserId};
use sovereign_engine::Theme;
use sovereign_rules::Move;
use sovereign_rules::any::Side;

use super::picking::tree::Step;
use super::rule_page::RulePage;
use crate::service::{
    GameVersion, Lesson, ProposedRuling, PuzzleStage, RecordId, SettingsChange, TournamentCommand,
};

/// What a button or a menu's option asks for. It holds all that is needed, so it works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Join(ChallengeId),
    LeaveLobby(ChallengeId),
    Start(ChallengeId),
    Swap(GameVersion),
    OpenPicker(GameVersion),
    /// The index chosen in each menu of a picker of the first release.
    Pick(GameVersion, Vec<u8>),
    Choose(PickerSubject, Step),
    /// Shows a step, and never plays it.
    Back(PickerSubject, Step),
    Threats(GameId),
    More(GameId),
    Hint(GameId),
    AskTakeback(GameId),
    OfferDraw(GameId),
    /// Asks in place of the menu that it is in.
    ResignInstead(GameId),
    MovesSoFar(GameId),
    Fen(GameId),
    /// Opens the list of lessons in a new message.
    Learn,
    Lessons,
    TryLesson(&'static Lesson, Move),
    /// An analysis after so many of its acts, with what can be done besides moving.
    Analysis(ImportId, u32),
    Evaluate(ImportId, u32),
    /// The next, of a theme or of any.
    Puzzle(Option<Theme>),
    Puzzles,
    TryPuzzle(PuzzleStage, Move),
    Solution(PuzzleStage),
    /// The puzzle's board, without the picker.
    PuzzleBoard(PuzzleStage),
    ShowHint(GameVersion, Advice),
    ShowMistake(GameId, Mistake),
    OpenBoard(GameId),
    RevokeLinks,
    /// Removes the conditional line at this place in the list.
    DropLine(GameVersion, u8),
    PlayComputer,
    ChallengeAnyone,
    Play(GameVersion, Move),
    /// Plays it although it leaves the king in check.
    Risk(GameVersion, Move),
    Resign(GameVersion),
    AcceptDraw(GameVersion),
    DeclineDraw(GameVersion),
    AcceptTakeback(GameVersion),
    DeclineTakeback(GameVersion),
    AskToResign(GameId),
    Abort(GameVersion),
    ConfirmAbort(GameId),
    ClaimWin(GameVersion),
    Rematch(GameId),
    Games(u32),
    Manage(GameId),
    History(UserId, u32),
    Leaderboard(u32),
    RoyaleLeaderboard(u32),
    Review(GameId),
    Browse(RecordId, u32),
    /// The slot only keeps two buttons that lead to the same turn apart.
    Step(RecordId, u32, u8),
    Continue(ImportId, Side),
    /// A button on a tournament's own message.
    Tournament(TournamentId, TournamentCommand),
    AskAboutTournament(TournamentId, TournamentCommand),
    ConfirmTournament(TournamentId, TournamentCommand),
    Standings(TournamentId),
    TurnStandings(TournamentId, u32),
    /// The server's puzzle of this day.
    Daily(u32),
    Live(u32),
    Watch(GameId),
    Rule(ProposedRuling),
    Commands,
    Forget,
    Rules(RulePage),
    TurnRulePage(RulePage),
    Settings(SettingsChange),
    Cancel,
}

/// What the engine would play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub line: Vec<Move>,
    pub mate_in: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub turn: u32,
    pub mated_in: Option<u32>,
    pub advice: Advice,
}

/// What a picker is open on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerSubject {
    Game(GameVersion),
    Lesson(&'static Lesson),
    Puzzle(PuzzleStage),
    /// After so many of its acts.
    Analysis(ImportId, u32),
}

impl Action {
    /// The moment of a live game that it acts on. With no revision of its own, it has the first.
    fn version(&self) -> Option<GameVersion> {
        match *self {
            Self::Swap(version)
            | Self::OpenPicker(version)
            | Self::Pick(version, _)
            | Self::Choose(PickerSubject::Game(version), _)
            | Self::Back(PickerSubject::Game(version), _)
            | Self::Play(version, _)
            | Self::Risk(version, _)
            | Self::Resign(version)
            | Self::DropLine(version, _)
            | Self::ShowHint(version, _)
            | Self::AcceptDraw(version)
            | Self::DeclineDraw(version)
            | Self::AcceptTakeback(version)
            | Self::DeclineTakeback(version)
            | Self::Abort(version)
            | Self::ClaimWin(version) => Some(version),
            Self::AskToResign(game)
            | Self::ConfirmAbort(game)
            | Self::Manage(game)
            | Self::Threats(game)
            | Self::More(game)
            | Self::Hint(game)
            | Self::AskTakeback(game)
            | Self::OfferDraw(game)
            | Self::ResignInstead(game)
            | Self::MovesSoFar(game)
            | Self::Fen(game) => Some(GameVersion { game, revision: Revision(0) }),
            _ => None,
        }
    }

    /// The live game that it acts on.
    pub fn game(&self) -> Option<GameId> {
        self.version().map(|version| version.game)
    }

    /// Whatever it names by a number.
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Self::Accept(id)
            | Self::Decline(id)
            | Self::Withdraw(id)
            | Self::Join(id)
            | Self::LeaveLobby(id)
            | Self::Start(id) => Some(Subject::Challenge(id)),
            Self::Continue(id, _)
            | Self::Analysis(id, _)
            | Self::Evaluate(id, _)
            | Self::Choose(PickerSubject::Analysis(id, _), _)
            | Self::Back(PickerSubject::Analysis(id, _), _)
            | Self::Browse(RecordId::Import(id), _)
            | Self::Step(RecordId::Import(id), ..) => Some(Subject::Import(id)),
            Self::Tournament(id, _)
            | Self::AskAboutTournament(id, _)
            | Self::ConfirmTournament(id, _)
            | Self::Standings(id)
            | Self::TurnStandings(id, _) => Some(Subject::Tournament(id)),
            Self::Rematch(id)
            | Self::Watch(id)
            | Self::Rule(ProposedRuling { game: id, .. })
            | Self::Review(id)
            | Self::OpenBoard(id)
            | Self::ShowMistake(id, _)
            | Self::Browse(RecordId::Game(id), _)
            | Self::Step(RecordId::Game(id), ..) => Some(Subject::Game(id, Revision(0))),
            _ => self.version().map(|version| Subject::Game(version.game, version.revision)),
        }
    }

    /// The offer that it answers.
    pub fn offer(&self) -> Option<Offer> {
        match *self {
            Self::Accept(id)
            | Self::Decline(id)
            | Self::Withdraw(id)
            | Self::Join(id)
            | Self::LeaveLobby(id)
            | Self::Start(id) => Some(Offer::Challenge(id)),
            Self::AcceptDraw(made) | Self::DeclineDraw(made) => Some(Offer::Draw(made.game, made.revision)),
            Self::AcceptTakeback(made) | Self::DeclineTakeback(made) => {
                Some(Offer::Takeback(made.game, made.revision))
            }
            _ => None,
        }
    }
}
