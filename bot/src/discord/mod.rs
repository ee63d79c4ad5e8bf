//! The Discord adapter: the only code that knows serenity and poise.

mod choice;
mod commands;
mod connection;
mod errands;
mod failure;
mod interaction;
mod logging;
mod outgoing;
mod pool;
mod post;
mod receipt;
mod registration;
mod respond;
mod scheduler;

use std::sync::{Arc, Mutex};

use anyhow::Context as _;
use sovereign_data::{Store, Timestamp};
use tokio::sync::{Notify, RwLock, Semaphore};

use crate::app::App;
use crate::config::Config;
use crate::service::{Refusal, Service};

/// Enough to keep the cores busy while some wait for the disk.
const WORKERS: usize = 4;
const MAX_SEARCH_THREADS: usize = 4;

/// What every handler shares.
pub struct Bot {
    app: App,
    recent: Mutex<interaction::Recent>,
    /// Work in hand holds this for reading, so that a shutdown can wait for it.
    work: Arc<RwLock<()>>,
    /// The line for all blocking threads but one, which is kept for [`Bot::blocking_at_once`].
    workers: Semaphore,
    /// Wakes the scheduler before its next round is due.
    wake: Notify,
    /// For attachments. It holds no token.
    web: reqwest::Client,
    /// For what a user waits for after a deferred answer.
    slow_answers: pool::Pool,
    /// For the computer's moves.
    searches: pool::Pool,
}

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, std::convert::Infallible>;

/// Runs the bot until it is told to stop, or Discord refuses it for good.
pub fn run(config: &Config) -> anyhow::Result<()> {
    config.token()?;
    let refused = logging::start();
    let store = Store::open(&config.database)
        .with_context(|| format!("cannot open {}", config.database.display()))?;
    let service = Service::new(store);
    service
        .resume(Timestamp::now())
        .map_err(|refusal| anyhow::anyhow!(crate::view::refusal(Default::default(), &refusal).text))?;
    let bot = Bot::new(service, connection::web_client(config)?);
    let runtime =
        tokio::runtime::Builder::new_multi_thread().max_blocking_threads(WORKERS + 1).enable_all().build()?;
    runtime.block_on(connection::serve(config, Arc::new(bot), &refused))
}

impl Bot {
    fn new(service: Service, web: reqwest::Client) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            app: App::new(service),
            recent: Mutex::default(),
            work: Arc::default(),
            workers: Semaphore::new(WORKERS),
            wake: Notify::new(),
            web,
            slow_answers: pool::Pool::new(1),
            searches: pool::Pool::new(cores.saturating_sub(1).clamp(1, MAX_SEARCH_THREADS)),
        }
    }

    /// Runs SQLite, drawing and the like off the async threads. A panic there becomes a refusal.
    async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&App) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _worker = self.workers.acquire().await;
        self.blocking_at_once(work).await
    }

    /// The same, ahead of the line. Only for work that is over in a moment.
    async fn blocking_at_once<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&App) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let bot = Arc::clone(self);
        tokio::task::spawn_blocking(move || work(&bot.app)).await.unwrap_or(Err(Refusal::Internal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_in_one_handler_is_a_refusal_and_the_next_one_runs() {
        let bot = Arc::new(Bot::new(Service::new(Store::in_memory().unwrap()), reqwest::Client::new()));
        assert!(matches!(bot.blocking::<()>(|_| panic!("planted")).await, Err(Refusal::Internal)));
        assert!(matches!(bot.searches.run::<()>(|| panic!("planted")).await, Err(Refusal::Internal)));
        assert!(bot.blocking(|app| app.service.resume(Timestamp(0))).await.is_ok());
        assert_eq!((bot.searches.run(|| 7).await.unwrap(), bot.searches.jobs()), (7, 0));
    }
}
