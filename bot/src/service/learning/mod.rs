//! The exercises of `/learn`.

pub mod lessons;
mod progress;
