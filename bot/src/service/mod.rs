//! The use cases. Each takes a [`Call`], which holds the time, and returns an outcome or a typed
//! [`Refusal`]. Nothing here knows Discord's types or any wording.

mod announcements;
mod archive;
mod challenge;
mod change;
mod clock;
mod computer;
mod deadlines;
mod draw;
mod ending;
mod page;
mod play;
mod ratings;
mod refusal;
mod settings;
mod takeback;

use std::sync::Mutex;

use sovereign_data::{
    Announcement, AnnouncementId, GameId, InteractionId, Language, Revision, Scope, Settings, Store,
    StoredGame, Timestamp, Transaction, UserId, Venue,
};
use sovereign_rules::{BySide, Side};

pub use announcements::Delivery;
pub use archive::{MAX_IMPORT_BYTES, Source};
pub use challenge::{Offer, Proposal};
pub use clock::{end_of_time, is_absent, read_clock};
pub use computer::{DEFAULT_LEVEL, Task, computer_side};
pub use draw::DrawAction;
pub use ending::{may_abort, may_claim_win};
pub use page::Page;
pub use play::Attempt;
pub use ratings::{Stats, is_provisional};
pub use refusal::Refusal;
pub use settings::SettingsChange;
pub use takeback::Verdict;

pub type Result<T> = std::result::Result<T, Refusal>;

pub struct Service {
    store: Store,
    /// When this process last wrote a heartbeat.
    last_beat: Mutex<Option<Timestamp>>,
    /// Announcements that were made while the database took no writes, and are still to be cleared.
    told: Mutex<Vec<AnnouncementId>>,
}

/// Who asks for something, where and when.
#[derive(Clone, Debug)]
pub struct Call {
    /// By this, a duplicated event is known. The terminal has none.
    pub id: Option<InteractionId>,
    pub user: UserId,
    pub name: String,
    pub language: Language,
    /// Whether the user has Manage Messages here.
    pub is_moderator: bool,
    pub venue: Venue,
    /// Whether the bot can post here on its own, which a user-installed app cannot.
    pub reachable: bool,
    pub can_open_thread: bool,
    pub now: Timestamp,
}

impl Call {
    fn scope(&self) -> Scope {
        Scope { viewer: self.user, guild: self.venue.guild }
    }
}

/// A game as it stood when a button was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub game: GameId,
    pub revision: Revision,
}

impl Moment {
    pub fn of(game: &StoredGame) -> Self {
        Self { game: game.id, revision: game.revision }
    }
}

/// Which live game a call is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The one in the call's channel.
    Channel,
    Game(GameId),
    /// This one, unless it has moved on.
    At(Moment),
}

/// A game as it stands at `now`, with its players' settings.
#[derive(Clone, Debug)]
pub struct Table {
    pub game: StoredGame,
    pub settings: BySide<Settings>,
    pub now: Timestamp,
}

/// Something that has happened, is on the disk, and is to be told.
#[derive(Clone, Debug)]
pub struct News {
    pub announcement: Announcement,
    pub table: Table,
}

impl Service {
    pub fn new(store: Store) -> Self {
        Self { store, last_beat: Mutex::default(), told: Mutex::default() }
    }

    /// The channel's live game, or else its last one.
    pub fn latest_table(&self, call: &Call) -> Result<Table> {
        self.store.read(|tx| {
            let id = tx.latest_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?;
            Table::load(tx, in_time(tx.game(id)?.ok_or(Refusal::NoGame)?, call)?, call.now)
        })
    }

    /// A live game that the caller plays in, with their side.
    pub fn own_table(&self, call: &Call, target: Target) -> Result<(Table, Side)> {
        self.store.read(|tx| {
            let game = live_game(tx, call, target)?;
            let side = game.side_of(call.user).ok_or(Refusal::NotPlaying)?;
            Ok((Table::load(tx, game, call.now)?, side))
        })
    }
}

impl Table {
    fn load(tx: &Transaction, game: StoredGame, now: Timestamp) -> Result<Self> {
        let of =
            |side| game.seats[side].player.user().map_or(Ok(Settings::default()), |user| tx.settings(user));
        Ok(Self { settings: BySide::new(of(Side::One)?, of(Side::Two)?), game, now })
    }
}

fn live_game(tx: &Transaction, call: &Call, target: Target) -> Result<StoredGame> {
    let id = match target {
        Target::Channel => tx.live_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?,
        Target::Game(id) | Target::At(Moment { game: id, .. }) => id,
    };
    // Anyone can forge a button, so from another channel a game exists only for its players.
    let is_in_reach =
        |game: &StoredGame| game.venue.channel == call.venue.channel || game.side_of(call.user).is_some();
    let game = in_time(tx.game(id)?.filter(is_in_reach).ok_or(Refusal::NoGame)?, call)?;
    match target {
        _ if game.ending.is_some() => Err(Refusal::GameOver),
        Target::At(moment) if moment.revision != game.revision => Err(Refusal::Stale(game.id)),
        _ => Ok(game),
    }
}

/// A call may come before the scheduler does, or where the scheduler cannot post.
fn in_time(game: StoredGame, call: &Call) -> Result<StoredGame> {
    if clock::is_overdue(&game, call.now) { Err(Refusal::Overdue(game.id)) } else { Ok(game) }
}
