//! What the operator relies on: backups, and the checks of a setup and of a running bot.

pub mod backups;
pub mod by_hand;
pub mod doctor;
pub mod health;
mod proxy;
