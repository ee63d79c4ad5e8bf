//! What every adapter shares: the scheduler, the three classes of work, shutdown, and a feed of
//! committed changes. An adapter reads a request, awaits one of these methods, and sends the answer.

mod bulletins;
mod clock;
mod core;
mod feed;
mod limits;
mod memory;
mod pool;
mod rate_limit;
mod requests;
mod scheduler;
mod signals;
mod tidying;
mod turnstile;

pub use self::core::Runtime;
pub use rate_limit::RateLimit;
pub use requests::{Boards, Visit};
pub use signals::stop_requested;
