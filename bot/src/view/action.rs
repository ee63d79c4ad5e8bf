use sovereign_data::{ChallengeId, GameId, ImportId, Offer, Revision, Subject, TournamentId, UserId};
use sovereign_engine::Theme;
use sovereign_rules::Move;
use sovereign_rules::any::Side;

use super::picking::tree::Step;
use super::rule_page::RulePage;
use crate::service::{Attendance, Lesson, Moment, Motion, RecordId, SettingsChange, Stage};

/// What a button or a menu's option asks for. It holds all that is needed, so it works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Join(ChallengeId),
    LeaveLobby(ChallengeId),
    Start(ChallengeId),
    Swap(Moment),
    OpenPicker(Moment),
    /// The index chosen in each menu of a picker of the first release.
    Pick(Moment, Vec<u8>),
    Choose(Desk, Step),
    /// Shows a step, and never plays it.
    Back(Desk, Step),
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
    TryPuzzle(Stage, Move),
    Solution(Stage),
    /// The puzzle's board, without the picker.
    Ponder(Stage),
    ShowHint(Moment, Advice),
    ShowMistake(GameId, Mistake),
    OpenBoard(GameId),
    RevokeLinks,
    /// Removes the conditional line at this place in the list.
    DropLine(Moment, u8),
    PlayComputer,
    ChallengeAnyone,
    Play(Moment, Move),
    /// Plays it although it leaves the king in check.
    Risk(Moment, Move),
    Resign(Moment),
    AcceptDraw(Moment),
    DeclineDraw(Moment),
    AcceptTakeback(Moment),
    DeclineTakeback(Moment),
    AskToResign(GameId),
    Abort(Moment),
    ConfirmAbort(GameId),
    ClaimWin(Moment),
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
    Attend(TournamentId, Attendance),
    AskToAttend(TournamentId, Attendance),
    ConfirmAttendance(TournamentId, Attendance),
    Standings(TournamentId),
    TurnStandings(TournamentId, u32),
    /// The server's puzzle of this day.
    Daily(u32),
    Live(u32),
    Watch(GameId),
    Rule(Motion),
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
pub enum Desk {
    Game(Moment),
    Lesson(&'static Lesson),
    Puzzle(Stage),
    /// After so many of its acts.
    Analysis(ImportId, u32),
}

impl Action {
    /// The moment of a live game that it acts on. With no revision of its own, it has the first.
    fn moment(&self) -> Option<Moment> {
        match *self {
            Self::Swap(moment)
            | Self::OpenPicker(moment)
            | Self::Pick(moment, _)
            | Self::Choose(Desk::Game(moment), _)
            | Self::Back(Desk::Game(moment), _)
            | Self::Play(moment, _)
            | Self::Risk(moment, _)
            | Self::Resign(moment)
            | Self::DropLine(moment, _)
            | Self::ShowHint(moment, _)
            | Self::AcceptDraw(moment)
            | Self::DeclineDraw(moment)
            | Self::AcceptTakeback(moment)
            | Self::DeclineTakeback(moment)
            | Self::Abort(moment)
            | Self::ClaimWin(moment) => Some(moment),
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
            | Self::Fen(game) => Some(Moment { game, revision: Revision(0) }),
            _ => None,
        }
    }

    /// The live game that it acts on.
    pub fn game(&self) -> Option<GameId> {
        self.moment().map(|moment| moment.game)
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
            | Self::Choose(Desk::Analysis(id, _), _)
            | Self::Back(Desk::Analysis(id, _), _)
            | Self::Browse(RecordId::Import(id), _)
            | Self::Step(RecordId::Import(id), ..) => Some(Subject::Import(id)),
            Self::Attend(id, _)
            | Self::AskToAttend(id, _)
            | Self::ConfirmAttendance(id, _)
            | Self::Standings(id)
            | Self::TurnStandings(id, _) => Some(Subject::Tournament(id)),
            Self::Rematch(id)
            | Self::Watch(id)
            | Self::Rule(Motion { game: id, .. })
            | Self::Review(id)
            | Self::OpenBoard(id)
            | Self::ShowMistake(id, _)
            | Self::Browse(RecordId::Game(id), _)
            | Self::Step(RecordId::Game(id), ..) => Some(Subject::Game(id, Revision(0))),
            _ => self.moment().map(|moment| Subject::Game(moment.game, moment.revision)),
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
