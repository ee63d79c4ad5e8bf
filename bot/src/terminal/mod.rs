//! The terminal adapter: two players at one keyboard, through the same app as Discord.

mod board;

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow};
use sovereign_data::{ChannelId, First, Language, Store, Timestamp, UserId, Venue};
use sovereign_rules::{Position, Record, Turn};

use crate::app::{Answer, App, BoardOptions, Handled, Response};
use crate::service::{Attempt, Call, Proposal, Refusal, Service, Target};
use crate::text;
use crate::view::{self, Action, Content, Message, Row};

const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

pub fn play(start: Position) -> Result<()> {
    let language = text::language_of(&std::env::var("LANG").unwrap_or_default());
    let mut terminal =
        Terminal { app: App::new(Service::new(Store::in_memory()?)), language, choices: Vec::new() };
    terminal.start(Proposal { first: First::Me, record: Record::new(start), ..Proposal::default() })?;
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some(player) = terminal.player_to_move() {
        write!(io::stdout(), "{}> ", terminal.name(player))?;
        io::stdout().flush()?;
        let Some(line) = lines.next().transpose()? else { break };
        match String::from_utf8_lossy(&line).trim().trim_start_matches('/') {
            "" => {}
            "quit" | "exit" => break,
            line => terminal.obey(player, line)?,
        }
    }
    Ok(())
}

struct Terminal {
    app: App,
    language: Language,
    /// The last message's buttons, each with the player whom it is for.
    choices: Vec<(UserId, Action)>,
}

impl Terminal {
    fn call(&self, user: UserId) -> Call {
        let venue = Venue { guild: None, channel: ChannelId(1) };
        let (name, language, now) = (self.name(user), self.language, Timestamp::now());
        Call { id: None, user, name, language, is_moderator: false, venue, reachable: true, now }
    }

    fn name(&self, user: UserId) -> String {
        t!(self.language, "terminal-player", number = user.0)
    }

    fn start(&mut self, proposal: Proposal) -> Result<()> {
        let [challenger, opponent] = PLAYERS.map(|player| self.call(player));
        let service = &self.app.service;
        let started = service
            .challenge(&challenger, proposal)
            .and_then(|offer| service.accept(&opponent, offer.id, None));
        let (_, news) = started.map_err(|refusal| anyhow!(view::refusal(self.language, &refusal).text))?;
        writeln!(io::stdout(), "{}\n", t!(self.language, "terminal-help"))?;
        self.show(challenger.user, &view::board::public(&news.table))
    }

    fn player_to_move(&self) -> Option<UserId> {
        let game = self.app.service.own_table(&self.call(PLAYERS[0]), Target::Channel).ok()?.0.game;
        game.seats[game.turn()].player.user()
    }

    fn obey(&mut self, player: UserId, line: &str) -> Result<()> {
        let choice = line.parse::<usize>().ok().and_then(|number| self.choices.get(number.checked_sub(1)?));
        let call = self.call(choice.map_or(player, |choice| choice.0));
        let handled = match choice {
            Some((_, action)) => self.app.press(&call, &action.to_string()),
            None => self.command(&call, line),
        };
        if let Err(Refusal::Choose { turns, .. }) = &handled {
            let canonical: Vec<_> = turns.iter().map(Turn::played).map(|played| played.to_string()).collect();
            eprintln!("{}", t!(self.language, "read-ambiguous", moves = canonical.join(" ")));
        }
        let Response { answer, follow_up, .. } = self.app.handle(&call, |_, _| handled);
        match (follow_up, answer) {
            (Some(message), _) | (None, Answer::New(message) | Answer::Update(message)) => {
                self.show(call.user, &message)
            }
            _ => Ok(()),
        }
    }

    fn command(&self, call: &Call, line: &str) -> Handled {
        let app = &self.app;
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.to_ascii_lowercase().as_str() {
            "help" | "?" => Ok(Answer::New(Message::private(t!(self.language, "terminal-help"))).into()),
            "board" => app.board(call, BoardOptions::default()),
            "moves" => app.moves(call, Some(rest).filter(|square| !square.is_empty())),
            "rules" => app.rules(call, rest.parse().unwrap_or(view::RulePage::Control)),
            "swap" => app.swap(call, Target::Channel),
            "draw" => app.draw(call, None),
            "undo" => app.undo(call),
            "resign" => app.ask_to_resign(call, Target::Channel),
            "abort" => app.abort(call, Target::Channel),
            _ => app.play(call, &Attempt::Typed(line.to_owned())),
        }
    }

    fn show(&mut self, caller: UserId, message: &Message) -> Result<()> {
        let mut out = io::stdout().lock();
        if let Some(Content::Board(picture)) =
            message.attachment.as_ref().map(|attachment| &attachment.content)
        {
            write!(out, "\n{}", board::draw(picture))?;
        }
        let named = PLAYERS.iter().fold(message.text.clone(), |text, &user| {
            text.replace(&view::words::mention(user), &self.name(user))
        });
        writeln!(out, "{}", named.replace("-# ", "").replace("## ", "").replace(['*', '`'], ""))?;

        let addressee = message.pings.first().copied().unwrap_or(caller);
        self.choices.clear();
        for (label, action) in message.rows.iter().flat_map(choices_in) {
            self.choices.push((addressee, action.clone()));
            writeln!(out, "  [{}] {label}", self.choices.len())?;
        }
        Ok(())
    }
}

/// What a row offers that is of use with a keyboard.
fn choices_in(row: &Row) -> Vec<(&str, &Action)> {
    let mut choices: Vec<_> = match row {
        Row::Buttons(buttons) => {
            buttons.iter().map(|button| (button.label.as_str(), &button.action)).collect()
        }
        Row::Menu(menu) => {
            menu.options.iter().map(|option| (option.label.as_str(), &option.action)).collect()
        }
    };
    choices.retain(|(_, action)| !matches!(action, Action::OpenPicker(_) | Action::Rematch(_)));
    choices
}
