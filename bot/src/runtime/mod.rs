//! What every adapter shares: the scheduler, the classes of work, shutdown, and a feed of
//! committed changes. An adapter reads a request, awaits one of these methods, and sends the answer.

mod clock;
mod core;
mod feed;
mod jobs;
mod limits;
mod memory;
mod outbox;
mod pool;
mod questions;
mod rate_limit;
mod requests;
mod scheduler;
mod signals;

pub use self::core::{Boards, Runtime};
pub use jobs::Asker;
pub use rate_limit::RateLimit;

pub use requests::UseCase;
pub use signals::stop_requested;
