use sovereign_data::{ChannelId, Game, GameId, Timestamp, UserId, Venue};
use sovereign_rules::{ActError, FenError, PgnError, ReadError};
use std::time::Duration;

/// Why what was asked cannot be done. Nothing is wrong with the bot.
#[derive(Debug, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    UnknownButton,
    /// The same request has been acted on before.
    Repeated,
    /// The button names something that a restore from a backup has lost.
    LostInRestore,

    NoGame,
    GameOver,
    /// The clock shows no time left, but the result waits until no move can still be on its way.
    TimeOutPending,
    /// The button was made before this game's latest event.
    Stale(GameId),
    NotPlaying,
    YouHaveLeft,
    NotYourTurn(Box<Game>),
    /// The game's players have agreed to do without Threats.
    NoAssist,

    Move(ReadError),
    UnknownColor,
    UnknownSquare,
    NoSwap,

    ChannelBusy,
    SelfBlock,
    TooManyBlocks(usize),
    /// How many challenges, lobbies and games may come in a row, and when the next may.
    TooManyPosts(u32, Timestamp),
    /// This user has turned challenges off, or has blocked the caller. The caller is not told which.
    NotTakingChallenges(UserId),
    AlreadyChallenged(UserId, Venue),
    ChallengedTooOften(UserId, Timestamp),
    NotInServer(UserId),
    NotHostOrModerator(UserId),
    NoTimeToGive,
    NotAway,
    /// The user can be away for only so many more days.
    TooLongAway(u32),
    OddsWithPosition,
    NothingToAnalyze,
    /// The engine would be telling a spectator the best move in a live rated game.
    WatchedPosition,
    CannotSeeChannel(UserId),
    /// The link has signed a browser in already, or is too old to.
    LinkSpent,
    NotSignedIn,
    NotSignedInLocally,
    AcceptInChat,
    SelfChallenge,
    BotChallenge,
    TooManyChallenges(u32),
    TooManyGames(usize),
    /// The limit for 24 hours, and when the next game may begin.
    TooManyGamesToday(u32, Timestamp),
    ChallengeGone,
    /// The challenge is for this user.
    NotInvited(UserId),
    OwnChallenge,
    OpenToOthers,
    NotChallenger,
    LobbyGone,
    AlreadyJoined,
    /// Someone in the lobby has blocked the caller, who is not told that.
    LobbyNotForYou,
    NotJoined,
    /// Only this user may start the lobby's game early.
    NotHost(UserId),
    /// A game for two was asked for, from a position for four.
    RoyalePosition,
    BadClock,
    BadFen(FenError),
    PositionOver,
    NoThread,
    ThreadFailed,
    /// Discord opens no thread in this server until then.
    ThreadMustWait(Timestamp),
    NoRoomForThread,
    NoRematch,
    SearchNeedsClock,
    /// The bot could not post a game between servers here.
    NoTableHere,
    /// This server keeps out of games with others.
    ClubClosed,
    /// The button was for an earlier move.
    VoteClosed,
    NoBallots,
    PlayingTheCrowd,
    VotedForOtherSide,
    NoTakebackInVote,
    DeclineByVoting,
    LadderGameLive(GameId, Venue),
    PuzzleDropped,
    NoComputerHere(PostingBarrier),
    NoHints,
    StillLive,
    NoRoyaleReview,
    NoMistakesDue,

    TooLateToAbort,
    AlreadyOffered,
    /// A player may make one draw offer and one takeback request for each of their own moves.
    OfferedThisMove,
    OwnOffer,
    NoOffer,
    NoDrawClaim,
    NoRoyaleClaim,
    NothingToUndo,
    UndoPastLeaving,
    /// Someone else's request for a takeback is to be answered first.
    OtherRequest,
    NothingToClaim,

    /// The link is unknown, expired or revoked.
    LinkGone,
    /// The link does not open the game or the page that was asked for.
    OutsideLink,
    NoBoard,
    /// The engine would be helping in a game against people.
    LivePosition,
    NoLinesHere,
    LinesOnOwnTurn,
    /// This text in the line is no legal move.
    BadLine(String, Box<ReadError>),
    UnpairedLine,
    TooManyLines {
        lines: usize,
        moves: usize,
    },
    NoServer,
    Club(ClubRefusal),
    /// The file has several games. It holds the first few, as their tags name them, and how many there are.
    SeveralGames(Vec<String>, usize),
    RecordTooLarge,
    GameTooLarge,
    NoSuchGame,
    FileTooLarge,
    DownloadFailed,
    BadRecord(Box<PgnError>),
    GoneStudy,
    /// The move that a button was made at has been deleted from its study.
    GoneStudyMove,
    TooManyStudies(u32),
    /// The limit for all of a user's studies, in megabytes.
    StudiesTooLarge(u32),
    /// The user may ask again at this time.
    TooOften(Timestamp),
    /// Too many long jobs are waiting.
    Busy,
    /// The bot is shutting down.
    Stopping,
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

/// Why something that a server does together cannot be done.
#[derive(Debug, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum ClubRefusal {
    NoClubHere,
    NotServerManager,
    PuzzleHourMissing,
    DailyOver,

    NotEventManager,
    NoTournamentHere,
    TooManyTournaments(u32),
    TournamentNeedsClock,
    RoundsAreFixed,
    BadStart,
    /// The two days that a typed date may mean.
    AmbiguousDate([String; 2]),
    /// Two zones that an abbreviation may mean.
    AmbiguousZone([&'static str; 2]),
    /// An abbreviation of the other season: the place that uses it, and its own hours from UTC.
    ZoneOutOfSeason(&'static str, i8),
    UnknownZone,
    BadPeriod,
    LeagueIsRoundRobin,
    SeasonOpen,
    NoTournament,
    /// A league game waits for both its players to be ready.
    NotBegun,
    PlayingOrganizer,
    OwnGameArbiter,
    TooMuchTime(Duration),
    NothingToPause,
    NoTimeOfDay,
    /// A finished game's result can be corrected only while its tournament runs.
    ResultStands,
    AlreadyAwarded,
    CannotPostIn(ChannelId),
    /// The start is in the past, or too far off.
    StartOutOfRange(Timestamp),
    TournamentGone,
    TournamentBegun,
    TournamentFull(usize),
    TooFewEntrants {
        joined: usize,
        needed: usize,
    },
    AlreadyEntered,
    NotEntered,
    NotOrganizer,
    TournamentAbort,
    /// The thread is kept for a tournament's game that has not begun yet.
    PairingThread,

    NotArbiter,
    BetweenServers,
    NotVoteOrganizer,
    VoteNeedsChannel,
    BadVoteLength,
    OneVoteOpponent,
    /// The arbiter plays in the game, or in its tournament.
    InterestedArbiter,
    NotInGame(UserId),
    NoClockToAddTo,
    BadLength,
    Paused,
    NotPaused,
    NothingToVoid,
    NoGameToRuleOn,
    NoRoyaleAward,
    /// The game has changed since the arbiter was asked to confirm.
    RulingStale,
    /// Discord did not say which channels there are.
    ChannelsUnknown,
}

/// What keeps the bot from posting in a channel on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostingBarrier {
    /// The app is the user's own install, in a place that the bot is not in.
    NotThere,
    Hidden,
    /// The bot may see the channel, but not write in it.
    Muted,
    /// The bot is not a member of this private thread.
    Uninvited,
}
