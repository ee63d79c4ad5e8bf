//! A Discord of our own on the loopback interface, REST and gateway, for the real binary to talk
//! to. It refuses whatever breaks Discord's limits, and fails the test that sent it.

#![allow(dead_code, unused_imports, reason = "the tests and the benchmarks each use their own part")]

mod application;
mod browser;
mod database;
mod gateway;
mod layout;
mod limits;
mod messages;
mod person;
mod rest;
mod sent;
mod server;
pub mod stored;
mod threads;
mod world;

pub use browser::{Browser, Response};
pub use person::{Answer, Exchange, MANAGE_EVENTS, MANAGE_SERVER, Person};
pub use sent::{Sent, Via};
pub use server::{Discord, Effect, Route};
pub use world::{ALICE, BOB, CAROL, CHANNEL, GUILD, INVITE_PERMISSIONS, World, binary};

pub const TOKEN: &str = "loopback.secret-token";
pub const BOT_ID: u64 = 999;
