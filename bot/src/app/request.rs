use crate::service::{
    ClubChange, GameCommand, Leaderboard, LobbyCommand, Proposal, RulingRequest, SettingsChange, Target,
    ThreadChoice, TournamentSpec, VoteGame,
};
use sovereign_data::{Clock, Epoch, GameId, UserId};
use sovereign_engine::Theme;

use super::studies::AnalysisOf;
use crate::view::picking::tree::Step;
use crate::view::{Action, GameAction, LobbyAction, PickerSubject};

/// What a user asks for in chat or in the terminal.
#[derive(Clone, Debug)]
pub enum Request {
    /// Something that a button can also ask for.
    Action(Action),
    /// A button, with the epoch that it was made in. Anyone can forge one, so each use case checks the caller
    /// as it would for a command.
    Press(Action, Epoch),
    /// What was typed in the form that this action stands for.
    Submit(Action, Epoch, String),
    Panel,
    /// A button that is not understood.
    UnknownButton,
    NewGame(Box<Proposal>),
    Board(BoardOptions),
    /// Where the piece on this square can go.
    Moves(Option<String>),
    ConditionalLines,
    Puzzle(Option<Theme>),
    Analyze(AnalysisOf),
    Help,
    Settings(SettingsChange),
    Games,
    History(UserId),
    Stats(UserId),
    Leaderboard(Leaderboard),
    /// `/play` with a clock.
    FindOpponent(Clock),
    VoteGame(VoteGame),
    Export(Option<GameId>),
    Replay(Option<GameId>),
    Forget,
    Block(UserId),
    Unblock(UserId),
    BlockedUsers,
    /// For so many days. With 0 the time away ends.
    Away(u32),
    /// Whether to hear of open games in this server.
    Alerts(bool),
    /// The text of a message, which may hold a position or a record.
    AnalyzeText(String),
    Tournament(TournamentSpec),
    Standings,
    Club(ClubChange),
    Arbiter(RulingRequest),
}

/// How `/board` is to show the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardOptions {
    pub private: bool,
    pub flipped: bool,
    pub as_text: bool,
}

impl Request {
    /// A command for the game in the caller's channel.
    pub fn command(command: GameCommand) -> Self {
        Self::in_this_game(GameAction::Command(command))
    }

    pub fn in_this_game(action: GameAction) -> Self {
        Self::Action(Action::Game(Target::Channel, action))
    }

    pub fn action(&self) -> Option<&Action> {
        if let Self::Action(action) | Self::Press(action, _) | Self::Submit(action, ..) = self {
            Some(action)
        } else {
            None
        }
    }

    /// The game that this request gives a command in, if it gives one. Such a request is served first.
    pub fn game_to_change(&self) -> Option<Target> {
        match *self.action()? {
            Action::Game(target, GameAction::Command(_)) => Some(target),
            Action::Choose(PickerSubject::Game(version), Step::Turn(_)) => Some(Target::At(version)),
            Action::Type(PickerSubject::Game(version)) if matches!(self, Self::Submit(..)) => {
                Some(Target::At(version))
            }
            _ => None,
        }
    }

    /// The live game that it shows, or whose place it would take. If that game's time has run out, its result
    /// is the answer. A command in a game finds that out by itself.
    pub(super) fn game_to_check(&self) -> Option<Target> {
        use LobbyAction::{ChallengeAnyone, Command, Continue, Ladder, PlayComputer};
        match (self, self.action()) {
            (Self::NewGame(proposal), _) if proposal.thread != ThreadChoice::Yes => Some(Target::Channel),
            (Self::Board(_) | Self::Moves(_) | Self::ConditionalLines, _)
            | (_, Some(Action::Game(_, GameAction::Command(GameCommand::Rematch))))
            | (
                _,
                Some(Action::Lobby(
                    Command(_, LobbyCommand::Accept) | Continue(..) | PlayComputer | Ladder | ChallengeAnyone,
                )),
            ) => Some(Target::Channel),
            (_, Some(Action::Game(_, GameAction::Command(_) | GameAction::OpenBoard))) => None,
            (_, Some(&Action::Game(target, _))) => Some(target),
            (
                _,
                Some(
                    &Action::Choose(PickerSubject::Game(version), _)
                    | &Action::Back(PickerSubject::Game(version), _)
                    | &Action::Type(PickerSubject::Game(version)),
                ),
            ) => Some(Target::At(version)),
            _ => None,
        }
    }
}
