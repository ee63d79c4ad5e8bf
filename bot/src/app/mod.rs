//! Joins the service to the views. Slash commands, buttons and the terminal all end up here.

pub mod acting;
mod answer;
mod club;
mod importing;
mod learning;
mod moving;
mod play;
pub mod puzzles;
mod records;
mod request;
mod response;
mod start;
mod study;
pub mod suggest;

pub use answer::answer;
pub use club::{SpectatorRequest, spectate};
pub use importing::{imported, read_import};
pub use learning::{show_hint, show_mistake};
pub use request::{BoardOptions, Request};
pub use response::{Answer, Response, explain};
pub use start::{HOST, screen_mates, thread_wanted};
pub use study::{Study, Work};
