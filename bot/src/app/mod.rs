//! Joins the service to the views. Slash commands, buttons, the terminal and the page all end up here.

mod answer;
mod club;
mod command;
mod importing;
mod job;
pub mod learning;
mod lobby;
pub mod outbox;
pub mod page;
mod picking;
pub mod play;
pub mod records;
mod request;
mod response;
pub mod studies;
pub mod suggest;

pub use answer::answer;
pub use club::spectate;
pub use importing::{read_import, read_study};
pub use job::{Job, JobKind, Keep, ShouldStop};
pub use lobby::{HOST, screen_mates};
pub use request::{BoardOptions, Request};
pub use response::{Answer, Response, SpectatorRequest, explain};
