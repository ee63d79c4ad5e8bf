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

mod announcements;
mod archive;
mod challenges;
mod clock;
mod columns;
mod deadlines;
mod error;
mod events;
mod game;
mod games;
mod housekeeping;
mod ids;
mod imports;
mod open;
mod ratings;
mod settings;
mod store;
mod time;

pub use announcements::{Announcement, Topic};
pub use archive::{Scope, Tally};
pub use challenges::{Challenge, First};
pub use clock::{Clock, ParseClockError};
pub use error::{Error, OpenError};
pub use events::Event;
pub use game::{Ending, Language, Player, RatingChange, Reason, Seat, StoredGame, Terms, Venue};
pub use ids::{
    AnnouncementId, ChallengeId, ChannelId, GameId, GuildId, ImportId, InteractionId, Revision, UserId,
};
pub use ratings::Rating;
pub use settings::{Orientation, Settings, Theme};
pub use store::{Store, Transaction};
pub use time::Timestamp;
