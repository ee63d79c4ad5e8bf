use sovereign_data::{GameId, Player, Timestamp, UserId};
use sovereign_rules::{ActError, Color, FenError, PgnError, ReadError, Turn};

use super::Moment;

/// Why nothing was done.
#[derive(Debug)]
pub enum Refusal {
    /// The event was handled before, and gets no second answer.
    Duplicate,
    Storage(sovereign_data::Error),
    /// A handler panicked.
    Internal,
    UnknownButton,

    NoGame,
    GameOver,
    /// The button was made before this game's latest event.
    Stale(GameId),
    /// The game's time has run out, and it is to be given to `Service::settle`.
    Overdue(GameId),
    NotPlaying,
    /// It is this player's turn.
    NotYourTurn(Player),

    Move(ReadError),
    /// Several legal turns fit, or a defection to `stepping_off` lacks its step.
    Choose {
        moment: Moment,
        turns: Vec<Turn>,
        stepping_off: Option<Color>,
    },
    UnknownColor,
    UnknownSquare,
    NoSwap,

    ChannelBusy,
    SelfChallenge,
    BotChallenge,
    TooManyChallenges(u32),
    TooManyGames(usize),
    ChallengeGone,
    /// The challenge is for this user.
    NotInvited(UserId),
    OwnChallenge,
    OpenToOthers,
    NotChallenger,
    BadClock,
    BadFen(FenError),
    PositionOver,
    NoThread,
    NoRematch,
    NoComputerHere,
    NoHints,
    StillLive,

    TooLateToAbort,
    AlreadyOffered,
    OwnOffer,
    NoOffer,
    NoDrawClaim,
    NothingToUndo,
    NothingToClaim,

    NoServer,
    NoSuchGame,
    FileTooLarge,
    DownloadFailed,
    BadRecord(Box<PgnError>),
    ImportGone,
    /// The user may ask again at this time.
    TooOften(Timestamp),
    /// Too many long jobs are waiting.
    Busy,
}

impl From<sovereign_data::Error> for Refusal {
    fn from(error: sovereign_data::Error) -> Self {
        match error {
            sovereign_data::Error::ChannelBusy => Self::ChannelBusy,
            other => Self::Storage(other),
        }
    }
}

impl From<ActError> for Refusal {
    fn from(error: ActError) -> Self {
        match error {
            ActError::GameOver => Self::GameOver,
            ActError::NoSwap => Self::NoSwap,
            ActError::Illegal(reason) => Self::Move(reason.into()),
        }
    }
}
