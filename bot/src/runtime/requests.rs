//! What an adapter awaits for a user, where the answer comes at once.

use std::sync::Arc;

use sovereign_data::{Link, UserId};

use super::core::{Boards, Runtime};
use super::pool::Pool;
use crate::app::{self, Request, Response};
use crate::service::{Call, GameCommand, GameVersion, Refusal, Result, Secret, Service};

/// Work that an adapter hands to the runtime, which alone has the service.
pub trait UseCase<T>: FnOnce(&Service, &Call) -> Result<T> + Send + 'static {}

impl<T, F: FnOnce(&Service, &Call) -> Result<T> + Send + 'static> UseCase<T> for F {}

impl Runtime {
    /// Answers a request from chat or the terminal.
    pub async fn answer(self: &Arc<Self>, call: &Call, request: Request) -> Result<Response> {
        let pool = if request.game_to_change().is_some() { &self.pools.moves } else { &self.pools.quick };
        let show = if self.boards == Boards::Drawn { Response::drawn } else { std::convert::identity };
        self.serve(pool, call, move |service, call| app::answer(service, call, request).map(show)).await
    }

    /// Performs a command from the page.
    pub async fn perform(
        self: &Arc<Self>,
        call: &Call,
        seen: GameVersion,
        command: GameCommand,
    ) -> Result<app::page::Performed> {
        self.serve(&self.pools.moves, call, move |service, call| {
            app::page::perform(service, call, seen, &command)
        })
        .await
    }

    /// Looks up a link for the client that has sent it. A move from the page waits for this, so it is in their class.
    pub async fn link(self: &Arc<Self>, client: UserId, secret: Secret) -> Result<Link> {
        self.with_service(&self.pools.moves, (Some(client), None), move |service, now| {
            service.link(&secret, now)
        })
        .await
    }

    /// Runs a use case, and whatever turns its outcome into the adapter's answer, among the quick answers.
    pub async fn ask<T: Send + 'static>(self: &Arc<Self>, call: &Call, work: impl UseCase<T>) -> Result<T> {
        self.serve(&self.pools.quick, call, work).await
    }

    async fn serve<T: Send + 'static>(
        self: &Arc<Self>,
        pool: &Pool,
        call: &Call,
        work: impl UseCase<T>,
    ) -> Result<T> {
        if self.stopping.is_cancelled() {
            return Err(Refusal::Stopping.into());
        }
        let call = call.clone();
        self.with_service(pool, (Some(call.user), call.arrival), move |service, now| {
            work(service, &Call { now, ..call })
        })
        .await
    }
}
