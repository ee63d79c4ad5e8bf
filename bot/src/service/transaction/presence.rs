//! Who is looking at a game in the browser right now. After a restart nobody is, so this needs no rows.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::{GameId, Timestamp, UserId};

const IDLE_AFTER: Duration = Duration::from_mins(1);

#[derive(Default)]
pub struct Presence {
    last_uses: Mutex<HashMap<(GameId, UserId), Timestamp>>,
    open_boards: Mutex<HashMap<(GameId, UserId), u32>>,
}

impl Presence {
    /// The user's page is visible, and has just been used.
    pub fn note_use(&self, game: GameId, user: UserId, now: Timestamp) {
        self.last_uses().insert((game, user), now);
    }

    /// The user's page is hidden or closed.
    pub fn note_absence(&self, game: GameId, user: UserId) {
        self.last_uses().remove(&(game, user));
    }

    pub fn is_attending(&self, game: GameId, user: UserId, now: Timestamp) -> bool {
        self.last_uses().get(&(game, user)).is_some_and(|&used| now.since(used) < IDLE_AFTER)
    }

    /// Counts a board that has been opened or closed. Says whether that changes [`Presence::is_here`].
    pub fn count_board(&self, game: GameId, user: UserId, is_opened: bool) -> bool {
        let mut boards = self.open_boards.lock();
        let before = boards.remove(&(game, user)).unwrap_or(0);
        let after = if is_opened { before + 1 } else { before.saturating_sub(1) };
        boards.extend((after > 0).then_some(((game, user), after)));
        (before == 0) != (after == 0)
    }

    pub fn is_here(&self, game: GameId, user: UserId) -> bool {
        self.open_boards.lock().contains_key(&(game, user))
    }

    pub fn forget_idle(&self, now: Timestamp) {
        self.last_uses().retain(|_, &mut used| now.since(used) < IDLE_AFTER);
    }

    fn last_uses(&self) -> MutexGuard<'_, HashMap<(GameId, UserId), Timestamp>> {
        self.last_uses.lock()
    }
}
