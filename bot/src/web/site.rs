//! What every route shares: where the board is served, and who has been asking how much.

use crate::service::Secret;
use std::collections::{HashMap, VecDeque};

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use sovereign_data::UserId;
use tokio::sync::{Semaphore, oneshot};

use super::address::Address;
use crate::runtime::{RateLimit, Runtime};

/// How many requests in a row one address or one user may make, before each must wait for the interval.
const BURST: u32 = 400;
const INTERVAL: Duration = Duration::from_millis(10);
const CLIENTS_REMEMBERED: usize = 20_000;
/// How many bytes of bodies all requests may hold together.
const ALL_BODIES: usize = 16 << 20;
/// A body must arrive before so many later ones have begun. Each that waits holds a connection's buffers, of about 23 KB.
const MOST_AWAITED_BODIES: usize = 2_000;
const MOST_STREAMS: usize = 3_000;
const MOST_STREAMS_A_USER: usize = 12;

pub struct Site {
    pub runtime: Arc<Runtime>,
    /// Served on loopback with no Discord, for one user.
    pub is_local: bool,
    /// The secret that signs that user in, as often as wanted.
    pub local_key: Option<Secret>,
    pub address: Address,
    /// Each permit is a byte.
    pub room_for_bodies: Semaphore,
    awaited_bodies: Mutex<VecDeque<oneshot::Sender<()>>>,
    rate_limits: Cache<UserId, Arc<Mutex<RateLimit>>>,
    streams: Mutex<Streams>,
}

#[derive(Default)]
struct Streams {
    all: usize,
    by_user: HashMap<UserId, usize>,
}

/// One of the places for an open board, until it is dropped.
pub struct StreamPlace {
    pub site: Arc<Site>,
    user: UserId,
}

impl Site {
    pub fn new(runtime: Arc<Runtime>, address: Address, local_key: Option<Secret>) -> Self {
        Self {
            runtime,
            is_local: matches!(address, Address::Local(_)),
            local_key,
            address,
            room_for_bodies: Semaphore::new(ALL_BODIES),
            awaited_bodies: Mutex::default(),
            rate_limits: Cache::new(CLIENTS_REMEMBERED),
            streams: Mutex::default(),
        }
    }

    /// Whether a client may ask for this much now. A refusal costs it nothing.
    pub fn admit(&self, client: UserId, cost: usize) -> bool {
        let fresh = || Ok::<_, ()>(Arc::new(Mutex::new(RateLimit::new(BURST, INTERVAL))));
        let Ok(limit) = self.rate_limits.get_or_insert_with(&client, fresh) else { return false };
        let mut limit = limit.lock();
        let now = Instant::now();
        let is_admitted = limit.wait(now).is_zero();
        if is_admitted {
            (0..cost).for_each(|_| limit.spend(now));
        }
        is_admitted
    }

    /// Ends once too many later bodies have begun. The oldest gives way, so that those who stall keep no move out.
    pub async fn body_is_overtaken(&self) {
        let (place, overtaken) = oneshot::channel();
        {
            let mut awaited = self.awaited_bodies.lock();
            awaited.push_front(place);
            awaited.truncate(MOST_AWAITED_BODIES);
        }
        drop(overtaken.await);
    }

    pub fn open_stream(self: &Arc<Self>, user: UserId) -> Option<StreamPlace> {
        let Streams { all, by_user } = &mut *self.streams.lock();
        if *all >= MOST_STREAMS || by_user.get(&user).is_some_and(|&open| open >= MOST_STREAMS_A_USER) {
            return None;
        }
        *all += 1;
        *by_user.entry(user).or_default() += 1;
        Some(StreamPlace { site: Arc::clone(self), user })
    }
}

impl Drop for StreamPlace {
    fn drop(&mut self) {
        let Streams { all, by_user } = &mut *self.site.streams.lock();
        *all -= 1;
        if let Some(open @ 2..) = by_user.remove(&self.user) {
            by_user.insert(self.user, open - 1);
        }
    }
}
