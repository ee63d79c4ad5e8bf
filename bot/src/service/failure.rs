use sovereign_data::{ChannelId, Error, GuildId, Lobby, UserId};
use sovereign_rules::ActError;

use super::refusal::{ClubRefusal, Refusal};

pub type Result<T> = std::result::Result<T, Failure>;

/// Why nothing was done.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Fault(Fault),
    #[error("Discord is to be asked first")]
    Needs(Need),
}

/// What only Discord has. The adapter gets it, and asks again with it in the call.
#[derive(Debug)]
pub enum Need {
    /// This lobby's game is ready to start, in a thread of its own.
    Thread(Box<Lobby>),
    /// Which of these channels these people can see.
    Visibility(GuildId, Readers, Vec<ChannelId>),
    /// Which of these users are still in the server.
    Membership(GuildId, Vec<UserId>),
}

/// Who will see an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    Caller,
    /// Everyone who can see the call's channel.
    Channel,
}

impl From<Need> for Failure {
    fn from(need: Need) -> Self {
        Self::Needs(need)
    }
}

/// Something that went wrong on our side.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Storage(Error),
    #[error("a handler failed")]
    Internal,
}

impl Failure {
    /// Whether the database was in trouble, so that the same work may succeed later.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Fault(Fault::Storage(_))) && !self.is_damage()
    }

    /// Whether a game's rows are proven to make no sense. Any other fault may pass.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Fault(Fault::Storage(Error::Damaged { .. })))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::ChannelBusy => Refusal::ChannelBusy.into(),
            other => Fault::Storage(other).into(),
        }
    }
}

impl From<ActError> for Failure {
    fn from(error: ActError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<ClubRefusal> for Failure {
    fn from(refusal: ClubRefusal) -> Self {
        Refusal::Club(refusal).into()
    }
}
