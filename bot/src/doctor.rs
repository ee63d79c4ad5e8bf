//! `sovereign-chess doctor`: a line on each thing that the bot needs. It changes nothing.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use sovereign_data::{OpenError, Store};

use crate::config::Config;
use crate::discord;
use crate::finding::Finding;

const CHECKS: [&str; 5] = ["settings", "database", "token", "installation", "commands"];

pub fn run() -> Result<()> {
    let mut findings = Vec::new();
    match Config::load() {
        Ok(config) => {
            findings.extend([settings(&config), database(&config.database)]);
            findings.extend(tokio::runtime::Runtime::new()?.block_on(discord::doctor::examine(&config)));
        }
        Err(error) => {
            findings.push(Finding::Wrong(format!("{error:#}. Correct it; .env.example shows each setting.")))
        }
    }
    findings.resize_with(CHECKS.len(), || Finding::Skipped("it needs the settings"));
    for (check, finding) in CHECKS.iter().zip(&findings) {
        let (mark, text) = match finding {
            Finding::Well(text) => ("ok", text.clone()),
            Finding::Wrong(text) => ("WRONG", text.replace('\n', &format!("\n{:20}", ""))),
            Finding::Skipped(reason) => ("-", format!("Not checked, as {reason}.")),
        };
        writeln!(io::stdout(), "{mark:5} {check:13} {text}")?;
    }
    let wrong = findings.iter().filter(|finding| matches!(finding, Finding::Wrong(_))).count();
    ensure!(wrong == 0, "{wrong} of {} checks failed", CHECKS.len());
    Ok(())
}

fn settings(config: &Config) -> Finding {
    if !Path::new(".env").exists() && Path::new(".env.txt").exists() {
        return Finding::Wrong("An editor has saved the settings as .env.txt. Rename it to .env.".into());
    }
    let source = if Path::new(".env").exists() {
        "the environment and .env"
    } else {
        "the environment; there is no .env here"
    };
    let reach = config.guild.map_or("everywhere".into(), |guild| format!("in server {guild} only"));
    let proxy = if config.api_url.is_some() { " DISCORD_API_URL stands in for Discord." } else { "" };
    let board =
        config.web.as_ref().map(|web| format!(" The board listens on {} for {}.", web.listen, web.url));
    Finding::Well(format!("Read from {source}. Commands go {reach}.{proxy}{}", board.unwrap_or_default()))
}

fn database(path: &Path) -> Finding {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let shown = whole.display();
    match Store::survey(path) {
        Ok(None) => Finding::Well(format!(
            "There is none yet at {shown}. The bot will create it; if there should be games, check DATABASE_PATH and the working folder."
        )),
        Ok(Some(survey)) => {
            let next =
                if survey.is_outdated { " The next start will migrate it, so back it up first." } else { "" };
            Finding::Well(format!("{shown} is sound. Games in it: {}.{next}", survey.games))
        }
        Err(error) => {
            let cure = match error {
                OpenError::ReadOnly(_) | OpenError::TooNew { .. } => "",
                OpenError::Foreign => {
                    " Point DATABASE_PATH at the bot's own file, or at a name that is free."
                }
                OpenError::Corrupt(_) | OpenError::Database(_) => " If it stays so, restore a backup.",
                _ => " Check DATABASE_PATH: it names a file, in a folder that exists.",
            };
            Finding::Wrong(format!("{shown}: {error}.{cure}"))
        }
    }
}
