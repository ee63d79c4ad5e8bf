//! Tells listeners of each change to a game, once it is stored.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::GameId;
use tokio::sync::broadcast::{self, error::RecvError};
use tokio::sync::watch;

use crate::service::GameVersion;

#[derive(Clone)]
pub struct Feed {
    all: broadcast::Sender<GameVersion>,
    /// A change wakes only those who watch its game, as thousands may watch others.
    by_game: Arc<Mutex<HashMap<GameId, watch::Sender<()>>>>,
}

impl Feed {
    pub fn new() -> Self {
        Self { all: broadcast::Sender::new(1024), by_game: Arc::default() }
    }

    pub fn publish(&self, changed: GameVersion) {
        // It fails only if nobody listens.
        self.all.send(changed).ok();
        self.wake_watchers(changed.game);
    }

    pub fn wake_watchers(&self, game: GameId) {
        self.by_game().get(&game).map(|watchers| watchers.send(()));
    }

    /// Tells of changes from now on. Those that come before one has been seen count as one.
    pub fn watch(&self, game: GameId) -> watch::Receiver<()> {
        self.by_game().entry(game).or_default().subscribe()
    }

    pub fn forget_unwatched(&self) {
        self.by_game().retain(|_, watchers| !watchers.is_closed());
    }

    fn by_game(&self) -> MutexGuard<'_, HashMap<GameId, watch::Sender<()>>> {
        self.by_game.lock()
    }

    /// Ends at the first change from now on that `matters` picks.
    pub fn next<F: Fn(GameVersion) -> bool>(&self, matters: F) -> impl Future<Output = ()> + use<F> {
        let mut changes = self.all.subscribe();
        async move {
            loop {
                match changes.recv().await {
                    Ok(changed) if matters(changed) => return,
                    Ok(_) | Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => std::future::pending().await,
                }
            }
        }
    }

    /// Ends once a game is past this moment: by a move, a takeback or its end.
    pub fn moved_on(&self, from: GameVersion) -> impl Future<Output = ()> + use<> {
        self.next(move |changed| changed.game == from.game && changed.revision > from.revision)
    }
}
