//! The Sovereign Chess bot and its command line.
//!
//! A request flows one way. An adapter (`discord`, `terminal` or `web`) awaits the `runtime`, in which
//! the `app` calls the game `service` and gives the typed outcome to a `view` for the reply.

#[macro_use]
mod text;

mod app;
mod cli;
mod config;
mod decode;
mod discord;

mod finding;
pub mod fuzzing;
mod logging;
mod name_lookup;
mod operating;
mod runtime;
mod serve;
mod service;
mod terminal;
mod view;
mod web;

use std::process::ExitCode;

use clap::Parser;

/// Runs the `sovereign-chess` program. This crate is no library: nothing in it is for other programs.
pub fn main() -> ExitCode {
    name_lookup::use_built_in_services();
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// For the benchmarks.
pub use service::policy::tournament::rounds::advance as advance_tournament;
