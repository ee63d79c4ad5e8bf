use sovereign_data::{ChallengeId, GameId, ImportId, Offer, Revision, Subject, UserId};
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
    ConfirmAbort(GameId),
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
    /// The moment of a live game that it acts on. With no revision of its own, it has the first.
    fn moment(&self) -> Option<Moment> {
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
            | Self::ClaimWin(moment) => Some(moment),
            Self::AskToResign(game) | Self::ConfirmAbort(game) | Self::Manage(game) => {
                Some(Moment { game, revision: Revision(0) })
            }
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
            Self::Accept(id) | Self::Decline(id) | Self::Withdraw(id) => Some(Subject::Challenge(id)),
            Self::Continue(id, _)
            | Self::Browse(RecordId::Import(id), _)
            | Self::Step(RecordId::Import(id), ..) => Some(Subject::Import(id)),
            Self::Rematch(id)
            | Self::Review(id)
            | Self::Browse(RecordId::Game(id), _)
            | Self::Step(RecordId::Game(id), ..) => Some(Subject::Game(id, Revision(0))),
            _ => self.moment().map(|moment| Subject::Game(moment.game, moment.revision)),
        }
    }

    /// The offer that it answers.
    pub fn offer(&self) -> Option<Offer> {
        match *self {
            Self::Accept(id) | Self::Decline(id) | Self::Withdraw(id) => Some(Offer::Challenge(id)),
            Self::AcceptDraw(made) | Self::DeclineDraw(made) => Some(Offer::Draw(made.game, made.revision)),
            Self::AcceptTakeback(made) | Self::DeclineTakeback(made) => {
                Some(Offer::Takeback(made.game, made.revision))
            }
            _ => None,
        }
    }
}
