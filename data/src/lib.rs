//! The Sovereign Chess bot's only state: one SQLite database, its schema and its typed queries.
//!
//! ```
//! use sovereign_data::{Error, Settings, Store, UserId};
//!
//! let store = Store::in_memory()?;
//! let mut settings = Settings::default();
//! settings.pings = false;
//! store.write(|tx| tx.save_settings(UserId(7), settings))?;
//! assert_eq!(store.read(|tx| tx.settings(UserId(7)))?, settings);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(missing_docs, reason = "a query or a column whose name says it all gets no comment")]

mod announcements;
mod archive;
mod away;
mod backup;
mod challenges;
mod cleanups;
mod clock;
mod club;
mod columns;
mod conditionals;
mod courtesy;
mod deadlines;
mod epochs;
mod erasures;
mod error;
mod events;
mod files;
mod game;
mod games;
mod housekeeping;
mod ids;
mod ladder;
mod lessons;
mod links;
mod lobbies;
mod messages;
mod open;
mod outages;
mod places;
#[cfg(test)]
mod plans;
mod practice;
mod pulse;
mod puzzles;
mod ratings;
mod remarks;
mod rematches;
mod requests;
mod restore;
mod results;
mod schema;
mod seats;
mod seekers;
mod settings;
mod store;
mod stored_times;
mod studies;
mod tables;
mod terms;
mod time;
mod votes;

pub use announcements::{Announcement, Receipt, Topic};
pub use archive::{Placings, Scope, Tally};
pub use challenges::First;
pub use cleanups::{Cleanup, Job};
pub use clock::{Clock, ParseClockError};
pub use club::{
    Club, Daily, Decision, DuePost, Entrant, Format, Pairing, Phase, PostKind, Ruled, Ruling, ServerZone,
    ThreadTrouble, Tournament,
};
pub use epochs::Subject;
pub use erasures::Erasure;
pub use error::{Error, OpenError};
pub use events::{Event, Timing};
pub use game::{Finish, Game, Reason};
pub use ids::{
    AnnouncementId, ChallengeId, ChannelId, Epoch, GameId, GuildId, InteractionId, MessageId, RequestId,
    Revision, StudyId, TicketId, TournamentId, UserId, VoteOfferId,
};
pub use ladder::{Climb, Climber};
pub use links::{Destination, Link, LinkKind};
pub use lobbies::{Lobby, Member};
pub use messages::{Address, Offer, Purpose, Settlement, ShownBoard};
pub use open::{Contents, Survey};
pub use outages::{Inlet, Shard};
pub use places::GamePlace;
pub use practice::Drill;
pub use pulse::Pulse;
pub use puzzles::Contestant;
pub use ratings::Rating;
pub use remarks::{Remark, RemarkKind};
pub use requests::{GameRequest, Home, Searcher};
pub use restore::Restored;
pub use seats::{Crowd, Player, RatingChange, Seat, Seats};
pub use seekers::DistantSeeker;
pub use settings::{Orientation, Settings, Theme};
pub use store::{Origin, Store, Transaction};
pub use studies::{StoredStudy, StudyHeading, StudySource};
pub use tables::{Obstacle, Reach, Table, TableId};
pub use terms::{Language, Terms, Thread, Venue};
pub use time::Timestamp;
pub use votes::{Choice, Turnout, VoteOffer};
