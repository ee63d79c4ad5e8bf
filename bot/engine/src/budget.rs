//! When a search must stop.

use std::time::{Duration, Instant};

/// When a search must stop, if its level has not stopped it before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// After so many positions. The same search then gives the same move on any machine.
    Nodes(u64),
    /// After so long.
    Time(Duration),
}

/// The search ran into its limit, and the value being worked out means nothing.
pub(crate) struct Stopped;

pub(crate) type Value = Result<i32, Stopped>;

pub(crate) struct Budget<'a> {
    nodes: u64,
    max_nodes: u64,
    deadline: Option<Instant>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, level_nodes: u64, should_stop: &'a dyn Fn() -> bool) -> Self {
        let (max_nodes, deadline) = match limit {
            Limit::Nodes(nodes) => (nodes.min(level_nodes), None),
            Limit::Time(time) => (level_nodes, Instant::now().checked_add(time)),
        };
        Self { nodes: 0, max_nodes, deadline, should_stop }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.min(self.max_nodes)
    }

    pub fn is_late(&self) -> bool {
        (self.should_stop)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Counts a position, and looks at the clock once in `interval` of them.
    #[inline(always)]
    pub fn count_node(&mut self, interval: u64) -> Result<(), Stopped> {
        self.nodes += 1;
        let is_late = self.nodes.is_multiple_of(interval) && self.is_late();
        if self.nodes > self.max_nodes || is_late { Err(Stopped) } else { Ok(()) }
    }
}
