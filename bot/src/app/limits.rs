//! How often one user may ask for costly things.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use sovereign_data::{Timestamp, UserId};

use crate::service::{Call, Refusal};

/// How many uses in a row are free of any wait.
const BURST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Costly {
    Hint,
    Import,
    Replay,
    Review,
}

impl Costly {
    /// The pace that can be kept up forever.
    fn interval(self) -> Duration {
        Duration::from_secs(match self {
            Self::Hint | Self::Import => 10,
            Self::Replay => 30,
            Self::Review => 60,
        })
    }
}

/// For each recent user, when their whole burst will be free again. A restart forgives all.
#[derive(Default)]
pub struct Limits(Mutex<HashMap<(UserId, Costly), Timestamp>>);

impl Limits {
    pub fn spend(&self, call: &Call, kind: Costly) -> Result<(), Refusal> {
        let mut rested = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        rested.retain(|_, at| *at > call.now);
        let at = rested.entry((call.user, kind)).or_insert(call.now);
        let wait = at.since(call.now).saturating_sub(kind.interval() * (BURST - 1));
        if !wait.is_zero() {
            return Err(Refusal::TooOften(call.now + wait));
        }
        *at = *at + kind.interval();
        Ok(())
    }
}
