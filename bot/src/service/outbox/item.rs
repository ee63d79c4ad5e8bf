//! What there is to send, as data.

use sovereign_data::Timestamp;
use sovereign_data::{AnnouncementId, ChannelId, Chore, Daily, Match, Receipt, Revision, Ruled, Tournament};
use sovereign_data::{ChallengeId, Lobby, UserId};
use sovereign_engine::Puzzle;
use sovereign_rules::any::Side;

use crate::service::play::seekers::SeekerSearch;
use crate::service::records::archive::FullRecord;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::snapshot::Snapshot;

/// An id in here is the same for every attempt at the item, so that Discord can drop a repeat.
pub enum OutboxItem {
    News(AnnouncementId, Box<GameNews>),
    /// A reply may have told the game's news up to this revision. The adapter is to find out.
    ReplyInDoubt(Box<Match>, Revision, Receipt),
    ClubPost(AnnouncementId, Box<ClubPost>),
    Cleanup(Box<Cleanup>),
}

pub enum ClubPost {
    Standings(Tournament),
    /// The tournament's time has come, with too few players.
    Shortage(Tournament),
    /// The pairing with this number needs its message if it has none, and otherwise its thread.
    Pairing(Tournament, usize),
    Podium(Tournament),
    Games(Tournament, Vec<FullRecord>),
    /// The entrant with this number has no opponent in this round.
    Bye(Tournament, u32),
    /// The entrant with this number has missed two games in a row.
    Withdrawn(Tournament, usize),
    /// The round waits for nothing but paused games.
    Stalled(Tournament),
    /// This side's player is ready to begin a league game.
    Ready(Box<Match>, Side),
    Archive(ChannelId),
    /// A game for the results channel, with its tournament if it has one.
    Result(ChannelId, Box<Match>, Option<Tournament>),
    Ruling(Box<Match>, Ruled),
    /// This side's player is away until then.
    Away(Box<Match>, Side, Timestamp),
    /// The first side's player has given the second's time.
    TimeGiven(Box<Match>, Side, Side),
    DirectReminder(Box<Match>),
    Seekers(Box<SeekerSearch>),
    /// A rematch that was asked for on the page, and the former players whom it invites.
    Rematch(ChallengeId, Box<Lobby>, Vec<UserId>),
    /// The list holds each solver's name and streak.
    Daily(Daily, &'static Puzzle, Vec<(String, u32)>),
}

/// Something to do to a message that has gone out of date.
pub struct Cleanup {
    pub chore: Chore,
    /// The game, if the chore is to open its picker again.
    pub game: Option<Snapshot>,
}
