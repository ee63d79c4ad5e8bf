//! What both games' generators share: how the pieces move, and where the moves go.

mod mover;
mod sink;

pub(crate) use mover::Mover;
pub(crate) use sink::{Count, Sink, Toward};
