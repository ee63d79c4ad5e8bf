use std::{fmt, num::ParseIntError, str::FromStr};

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        // SQLite's integers are signed, so the top bit is stored as the sign.
        impl ToSql for $name {
            fn to_sql(&self, parameter: Assign) -> rusqlite::Result<()> {
                self.0.cast_signed().to_sql(parameter)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map(|id| Self(id.cast_unsigned()))
            }
        }
    )*};
}

ids! {
    UserId,
    /// A Discord channel, thread or DM.
    ChannelId,
    GuildId,
    /// One use of a command, button or menu.
    InteractionId,
    /// A game. An id is used again only after a restore, which begins a new [`Epoch`].
    GameId,
    MessageId,
    ChallengeId,
    TournamentId,
    StudyId,
    /// A link that signs a browser in.
    TicketId,
    /// A request for an opponent.
    RequestId,
    VoteOfferId,
    /// An announcement that is still owed.
    AnnouncementId,
    /// How many events a game has had. Unlike the count of turns, it never repeats.
    Revision,
    /// The time since the database was made, which is epoch 0, or since it was last restored from a backup.
    Epoch,
}

impl GuildId {
    /// Stands for all servers together, which have a rating of their own. No server has this id.
    pub const EVERYWHERE: Self = Self(0);
}
