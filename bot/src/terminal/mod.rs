//! The terminal adapter: two players at one keyboard, or one and the computer, on the same runtime as Discord.

mod board;
mod choices;
mod keyboard;
mod session;

use std::io::{self, BufRead, Write};

use anyhow::Result;
use sovereign_data::{First, Store};
use sovereign_engine::Level;
use sovereign_rules::any::{Position, Record};

use self::session::Session;
use crate::runtime::Runtime;
use crate::service::Proposal;
use crate::text;

pub fn play(start: Position, computer: Option<Level>, first: First) -> Result<()> {
    let language = text::language_of(&std::env::var("LANG").unwrap_or_default());
    let mut session = Session::new(Runtime::new(Store::in_memory()?, None)?, language);
    // This thread runs nothing else, so it may wait for the keyboard.
    Runtime::executor()?.block_on(async {
        session
            .start(Proposal { first, record: Record::new(start), ..Proposal::default() }, computer)
            .await?;
        let mut lines = io::stdin().lock().split(b'\n');
        while let Some(player) = session.next_player().await? {
            write!(io::stdout(), "{}> ", session.prompt(player))?;
            io::stdout().flush()?;
            let Some(line) = lines.next().transpose()? else { break };
            match String::from_utf8_lossy(&line).trim().trim_start_matches('/') {
                "" => {}
                line if matches!(line.to_ascii_lowercase().as_str(), "quit" | "exit") => break,
                line => session.obey(player, line).await?,
            }
        }
        Ok(())
    })
}
