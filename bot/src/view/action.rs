use sovereign_data::{ChallengeId, GameId, ImportId, UserId};
use sovereign_rules::{Move, Side};

use super::rule_page::RulePage;
use crate::service::{Moment, RecordId, SettingsChange};

/// What a button or a menu's option asks for. It holds all that is needed, so it works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Accept(ChallengeId),
    Decline(ChallengeId),
    Withdraw(ChallengeId),
    Swap(Moment),
    OpenPicker(Moment),
    /// The index chosen in each of the picker's menus.
    Pick(Moment, Vec<u8>),
    Play(Moment, Move),
    Resign(Moment),
    AcceptDraw(Moment),
    DeclineDraw(Moment),
    AcceptTakeback(Moment),
    DeclineTakeback(Moment),
    AskToResign(GameId),
    Abort(Moment),
    ClaimWin(Moment),
    Rematch(GameId),
    Games(u32),
    Manage(GameId),
    History(UserId, u32),
    Leaderboard(u32),
    Review(GameId),
    Browse(RecordId, u32),
    /// The slot only keeps two buttons that lead to the same turn apart.
    Step(RecordId, u32, u8),
    Continue(ImportId, Side),
    Forget,
    Rules(RulePage),
    TurnRulePage(RulePage),
    Settings(SettingsChange),
    Cancel,
}

impl Action {
    /// The live game that it acts on.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::Swap(moment)
            | Self::OpenPicker(moment)
            | Self::Pick(moment, _)
            | Self::Play(moment, _)
            | Self::Resign(moment)
            | Self::AcceptDraw(moment)
            | Self::DeclineDraw(moment)
            | Self::AcceptTakeback(moment)
            | Self::DeclineTakeback(moment)
            | Self::Abort(moment)
            | Self::ClaimWin(moment) => Some(moment.game),
            Self::AskToResign(game) | Self::Manage(game) => Some(game),
            _ => None,
        }
    }
}
