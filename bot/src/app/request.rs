use sovereign_data::{GameId, Member, UserId};
use sovereign_engine::{Level, Theme};
use sovereign_rules::any::Variant;

use crate::service::{
    AnalysisOf, Call, ClubChange, DrawAction, MoveInput, PlanChange, Proposal, Result, RulingRequest, Said,
    Service, SettingsChange, Target, TournamentSpec,
};
use crate::view::{Action, RulePage};

/// Something that is answered at once. What takes longer is a [`Study`](super::Study).
#[derive(Clone, Debug)]
pub enum Request {
    Challenge(Proposal),
    Computer(Proposal, Level),
    /// The level is for seats that stay empty.
    Royale(Proposal, Level),
    /// For those who share the caller's screen, with the computer in any other seat.
    AtOnce(Proposal, Vec<Member>, Level),
    Play(MoveInput),
    Swap,
    Board(BoardOptions),
    Moves(Option<String>),
    Resign,
    Draw(Option<DrawAction>),
    Abort,
    Undo,
    Threats,
    MovesSoFar,
    Fen,
    Learn,
    Puzzle(Option<Theme>),
    Analyze(AnalysisOf),
    /// With no change, it lists them.
    Conditional(Option<PlanChange>),
    Help,
    Rules(RulePage),
    Settings(SettingsChange),
    Games,
    History(UserId),
    Stats(UserId),
    Leaderboard(Variant),
    Export(Option<GameId>),
    Forget,
    Tournament(TournamentSpec),
    Club(ClubChange),
    Arbiter(RulingRequest),
    /// A button or a menu's option. That it was sent proves nothing: each use case checks the
    /// caller as it would for a command.
    Press(Action),
}

/// How `/board` is to show the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardOptions {
    pub private: bool,
    pub flipped: bool,
    pub as_text: bool,
}

impl Request {
    /// With the server's defaults for what a new game's players have left unsaid.
    pub(super) fn completed(mut self, service: &Service, call: &Call) -> Result<Self> {
        if let Self::Press(Action::ChallengeAnyone) = self {
            self = Self::Challenge(Proposal {
                said: Said { rated: Some(false), ..Said::default() },
                ..Proposal::default()
            });
        }
        if let Self::Challenge(proposal) | Self::Computer(proposal, _) | Self::Royale(proposal, _) = &mut self
        {
            service.complete(call, proposal)?;
        }
        Ok(self)
    }

    pub fn may_start_a_game(&self) -> bool {
        matches!(
            self,
            Self::Computer(..)
                | Self::Press(Action::Accept(_) | Action::Rematch(_) | Action::Join(_) | Action::Start(_))
        )
    }

    /// The live game that it acts on or shows, or whose place it would take.
    pub(super) fn target(&self) -> Option<Target> {
        match self {
            Self::Challenge(proposal) | Self::Computer(proposal, _) | Self::Royale(proposal, _)
                if proposal.in_thread =>
            {
                None
            }
            Self::Challenge(_)
            | Self::Computer(..)
            | Self::Royale(..)
            | Self::AtOnce(..)
            | Self::Play(_)
            | Self::Swap
            | Self::Board(_)
            | Self::Moves(_)
            | Self::Resign
            | Self::Draw(_)
            | Self::Abort
            | Self::Undo
            | Self::Threats
            | Self::Conditional(_)
            | Self::Press(
                Action::Accept(_) | Action::Rematch(_) | Action::Continue(..) | Action::PlayComputer,
            ) => Some(Target::Channel),
            Self::Press(action) => action.game().map(Target::Game),
            Self::Help
            | Self::Learn
            | Self::Puzzle(_)
            | Self::Analyze(_)
            | Self::MovesSoFar
            | Self::Fen
            | Self::Rules(_)
            | Self::Settings(_)
            | Self::Games
            | Self::History(_)
            | Self::Stats(_)
            | Self::Leaderboard(_)
            | Self::Export(_)
            | Self::Tournament(_)
            | Self::Club(_)
            | Self::Arbiter(_)
            | Self::Forget => None,
        }
    }
}
