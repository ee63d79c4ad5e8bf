//! Word of each change to a game, once it is stored.

use tokio::sync::broadcast::{self, error::RecvError};

use crate::service::Moment;

#[derive(Clone)]
pub struct Feed(broadcast::Sender<Moment>);

impl Feed {
    pub fn new() -> Self {
        Self(broadcast::Sender::new(1024))
    }

    pub fn publish(&self, changed: Moment) {
        // It fails only if nobody listens.
        self.0.send(changed).ok();
    }

    /// Ends at the first change from now on that `matters` picks.
    pub fn next<F: Fn(Moment) -> bool>(&self, matters: F) -> impl Future<Output = ()> + use<F> {
        let mut changes = self.0.subscribe();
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
    pub fn moved_on(&self, from: Moment) -> impl Future<Output = ()> + use<> {
        self.next(move |changed| changed.game == from.game && changed.revision > from.revision)
    }
}
