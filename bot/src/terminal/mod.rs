//! The terminal adapter: two players at one keyboard, or one and the computer, on the same runtime as Discord.

mod board;
mod choices;
mod keyboard;
mod review;
mod session;

pub use review::review;

use std::io::{self, BufRead, Write};
use std::sync::Arc;

use anyhow::Result;
use sovereign_data::First;
use sovereign_engine::Level;
use sovereign_rules::{Position, Record};

use self::session::Session;
use crate::runtime::Runtime;
use crate::service::{Opponents, Proposal};
use crate::{app, text};

/// It waits for the keyboard on the thread that awaits it, so that thread must run nothing else.
pub async fn play(
    runtime: Arc<Runtime>,
    start: Position,
    computer: Option<Level>,
    first: First,
) -> Result<()> {
    let language = text::language_of(&std::env::var("LANG").unwrap_or_default());
    let opponents = computer.map_or_else(|| app::screen_mates(language), Opponents::Computer);
    let mut session = Session::new(runtime, language);
    session.start(Proposal { first, record: Record::new(start), ..Proposal::new(opponents) }).await?;
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some(player) = session.next_player().await? {
        write!(io::stdout(), "{}> ", session.prompt(player))?;
        io::stdout().flush()?;
        let Some(line) = lines.next().transpose()? else { break };
        match String::from_utf8_lossy(&line).trim().trim_start_matches('/') {
            "" => {}
            line if matches!(line.to_ascii_lowercase().as_str(), "quit" | "exit") => break,
            line => session.handle_line(player, line).await?,
        }
    }
    Ok(())
}
