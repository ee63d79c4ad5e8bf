//! Turns outcomes into localized text, a picture and controls, in no adapter's markup. No I/O.

mod action;
pub mod club;
mod commentary;
pub mod learning;
pub mod markup;
mod message;
mod outgoing;
pub mod picking;
pub mod play;
pub mod records;
mod refusal;
mod rule_page;
#[cfg(test)]
mod tests;
mod viewer;
pub mod words;

pub use action::{
    Action, ClubAction, GameAction, LearningAction, LobbyAction, PickerSubject, RecordsAction, StudyAction,
};
pub use commentary::Commentary;
pub use message::{Attachment, Button, Content, Form, Look, MAX_OPTIONS, Menu, MenuOption, Message, Row};
pub use outgoing::{MessageEdit, NewThread, Nonce, Outgoing, Post};
pub use refusal::bad_input::unread;
pub use refusal::reasons::{failure, failure_text};
pub use rule_page::RulePage;
pub use viewer::Viewer;
