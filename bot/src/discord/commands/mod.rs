//! The slash commands. Each gathers its options and hands them on as a request.

mod availability;
mod challenge;
mod club;
mod learn;
mod play;
mod records;

use std::{borrow::Cow, convert::Infallible};

use sovereign_data::{Clock, Language};
use sovereign_rules::Position;

use super::bot::Received;
use super::choice;
use crate::service::policy::time_control::read_clock;
use crate::service::{self, Refusal};

type Done = Result<(), Infallible>;

pub fn all() -> Vec<poise::Command<Received, Infallible>> {
    let mut commands = vec![
        challenge::panel(),
        challenge::challenge(),
        challenge::computer(),
        challenge::royale(),
        challenge::ladder(),
        play::make_move(),
        play::defect(),
        play::swap(),
        play::board(),
        play::resign(),
        play::draw(),
        play::abort(),
        play::undo(),
        play::conditional(),
        play::givetime(),
        availability::away(),
        availability::block(),
        availability::alerts(),
        learn::analyze(),
        learn::hint(),
        learn::help(),
        learn::learn(),
        learn::puzzle(),
        learn::rules(),
        learn::moves(),
        learn::settings(),
        records::games(),
        records::history(),
        records::stats(),
        records::leaderboard(),
        records::export(),
        records::import(),
        records::replay(),
        records::forget(),
        club::tournament(),
        club::vote(),
        club::standings(),
        club::live(),
        club::club(),
        club::arbiter(),
    ];
    for command in &mut commands {
        let id = format!("command-{}", command.name);
        (command.description, command.description_localizations) = descriptions(&id);
        for option in &mut command.parameters {
            (option.description, option.description_localizations) =
                descriptions(&format!("{id}-{}", option.name));
        }
    }
    commands.extend([challenge::challenge_member(), learn::analyze_message()]);
    commands
}

fn read_position(typed: &str) -> service::Result<Position> {
    Ok(typed.trim_matches(['`', '"', ' ']).parse().map_err(Refusal::BadFen)?)
}

fn read_any_clock(typed: Option<String>) -> service::Result<Option<Clock>> {
    Ok(typed.map(|typed| read_clock(&typed)).transpose()?)
}

type Text = Cow<'static, str>;

fn descriptions(id: &str) -> (Option<Text>, Cow<'static, [(Text, Text)]>) {
    let translations = choice::translations(id).map(|(locale, text)| (locale.into(), text.into()));
    (Some(t!(Language::English, id).into()), translations.collect())
}
