//! The commands that have arrived and are still to be performed. No game is lost on time before they are.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use sovereign_data::Timestamp;

#[derive(Default)]
pub struct PendingCommands(Mutex<Vec<Weak<Timestamp>>>);

/// A command is pending until this, and every clone of it, is dropped.
#[derive(Clone)]
pub struct PendingCommand {
    _arrival: Arc<Timestamp>,
}

impl PendingCommands {
    pub fn add(&self, arrival: Timestamp) -> PendingCommand {
        let arrival = Arc::new(arrival);
        self.0.lock().push(Arc::downgrade(&arrival));
        PendingCommand { _arrival: arrival }
    }

    pub fn oldest(&self) -> Option<Timestamp> {
        let mut arrivals = self.0.lock();
        arrivals.retain(|arrival| arrival.strong_count() > 0);
        arrivals.iter().filter_map(|arrival| Some(*arrival.upgrade()?)).min()
    }
}
