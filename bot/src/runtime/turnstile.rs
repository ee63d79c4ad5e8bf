//! A line for a few places, in which users take turns however much each has waiting.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::UserId;
use tokio::sync::oneshot;

/// `None` is the bot itself.
pub type Owner = Option<UserId>;

#[derive(Clone)]
pub struct Turnstile(Arc<Mutex<Line>>);

struct Line {
    free: usize,
    waiting: VecDeque<(Owner, VecDeque<oneshot::Sender<Pass>>)>,
}

/// One of the places, until it is dropped.
pub struct Pass {
    turnstile: Turnstile,
    owner: Owner,
}

impl Turnstile {
    pub fn new(places: usize) -> Self {
        Self(Arc::new(Mutex::new(Line { free: places, waiting: VecDeque::new() })))
    }

    pub async fn enter(&self, owner: Owner) -> Pass {
        let (sender, turn) = oneshot::channel();
        {
            let mut line = self.line();
            if line.free > 0 {
                line.free -= 1;
                return Pass { turnstile: self.clone(), owner };
            }
            match line.waiting.iter_mut().find(|(other, _)| *other == owner) {
                Some((_, own)) => own.push_back(sender),
                None => line.waiting.push_back((owner, [sender].into())),
            }
        }
        turn.await.expect("the line keeps a sender until it is used, or nobody waits for it")
    }

    fn line(&self) -> MutexGuard<'_, Line> {
        self.0.lock()
    }
}

impl Line {
    fn next_after(&mut self, served: Owner) -> Option<(Owner, oneshot::Sender<Pass>)> {
        let own = self.waiting.iter().position(|(owner, _)| *owner == served);
        if let Some(own) = own.and_then(|at| self.waiting.remove(at)) {
            self.waiting.push_back(own);
        }
        while let Some((owner, mut own)) = self.waiting.pop_front() {
            own.retain(|sender| !sender.is_closed());
            let Some(sender) = own.pop_front() else { continue };
            self.waiting.extend((!own.is_empty()).then_some((owner, own)));
            return Some((owner, sender));
        }
        self.free += 1;
        None
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let next = self.turnstile.line().next_after(self.owner);
        if let Some((owner, sender)) = next {
            // If they have just given up, the pass is dropped again, and goes to the next.
            drop(sender.send(Self { turnstile: self.turnstile.clone(), owner }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn users_take_turns_and_one_who_gives_up_is_skipped() {
        let (turnstile, served) = (Turnstile::new(1), Arc::new(Mutex::new(Vec::new())));
        let first = turnstile.enter(Some(UserId(1))).await;
        let tasks = [1, 1, 1, 2, 3, 2, 4].map(|user| {
            let (turnstile, served) = (turnstile.clone(), Arc::clone(&served));
            tokio::spawn(async move {
                let _pass = turnstile.enter(Some(UserId(user))).await;
                served.lock().push(user);
            })
        });
        tokio::task::yield_now().await;
        tasks[4].abort();
        tokio::task::yield_now().await;
        drop(first);
        for task in tasks {
            drop(task.await);
        }
        assert_eq!(*served.lock(), [2, 4, 1, 2, 1, 1]);
    }
}
