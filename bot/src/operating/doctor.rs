//! `sovereign-chess doctor`: a line on each thing that the bot needs. It changes nothing.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use sovereign_data::{OpenError, Store};

use super::backups::Backups;
use super::proxy;
use crate::config::Config;
use crate::discord;
use crate::finding::Finding;

const CHECKS: [&str; 6] = ["settings", "database", "token", "installation", "commands", "gateway"];

pub fn run(config: Result<Config>) -> Result<()> {
    let findings = match config {
        Ok(config) => tokio::runtime::Runtime::new()?.block_on(examine(&config)),
        Err(error) => {
            let fault = Finding::Wrong(format!("{error:#}. Correct it, and run this again."));
            let skipped = std::iter::repeat_with(|| Finding::Skipped("it needs the settings"));
            CHECKS.into_iter().zip([fault].into_iter().chain(skipped)).collect()
        }
    };
    for (check, finding) in &findings {
        let (mark, text) = match finding {
            Finding::Well(text) => ("ok", text.clone()),
            Finding::Wrong(text) => ("WRONG", text.replace('\n', &format!("\n{:20}", ""))),
            Finding::Skipped(reason) => ("-", format!("Not checked, as {reason}.")),
        };
        writeln!(io::stdout(), "{mark:5} {check:13} {text}")?;
    }
    let wrong = findings.iter().filter(|(_, finding)| matches!(finding, Finding::Wrong(_))).count();
    ensure!(wrong == 0, "{wrong} of {} checks failed", findings.len());
    Ok(())
}

/// The board is checked only where it is set up.
async fn examine(config: &Config) -> Vec<(&'static str, Finding)> {
    let own = [settings(config), database(&config.database)];
    let of_discord = discord::doctor::examine(config).await;
    let mut findings: Vec<_> = CHECKS.into_iter().zip(own.into_iter().chain(of_discord)).collect();
    findings.push(("backups", Backups::new(&config.database, &config.backups).examine()));
    if let Some(web) = &config.web {
        findings.push(("board", proxy::examine(web).await));
    }
    findings
}

fn settings(config: &Config) -> Finding {
    if config.file.is_none() && Path::new(".env.txt").exists() {
        return Finding::Wrong("An editor has saved the settings as .env.txt. Rename it to .env.".into());
    }
    if !config.misspellings.is_empty() {
        return Finding::Wrong(config.misspellings.join("\n"));
    }
    let source = config.file.as_ref().map_or("the environment; there is no .env here".into(), |file| {
        format!("the environment and {}", file.display())
    });
    let reach = config.guild.map_or("in every server".into(), |guild| format!("in server {guild} only"));
    let proxy = if config.api_url.is_some() { " DISCORD_API_URL stands in for Discord." } else { "" };
    let board =
        config.web.as_ref().map(|web| format!(" The board listens on {} for {}.", web.listen, web.url));
    Finding::Well(format!(
        "Read from {source}. Slash commands are offered {reach}.{proxy}{}",
        board.unwrap_or_default()
    ))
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
                if survey.is_outdated { " The next start will back it up and migrate it." } else { "" };
            Finding::Well(format!("{shown} is sound. Games in it: {}.{next}", survey.games))
        }
        Err(error) => {
            let cure = match error {
                OpenError::ReadOnly(_) | OpenError::TooNew { .. } => "",
                OpenError::Foreign => {
                    " Point DATABASE_PATH at the bot's own file, or at a name that is free."
                }
                OpenError::Corrupt(_) | OpenError::Database(_) => {
                    " If it stays so, go back to a backup with the `restore` command."
                }
                _ => " Check DATABASE_PATH: it names a file, in a folder that exists.",
            };
            Finding::Wrong(format!("{shown}: {error}.{cure}"))
        }
    }
}
