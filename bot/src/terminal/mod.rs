//! The terminal adapter: two players at one keyboard, or one and the computer, through the same app as Discord.

mod board;

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow};
use sovereign_data::{ChannelId, First, Language, Store, Timestamp, UserId, Venue};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Turn};

use crate::app::{Answer, App, BoardOptions, Handled, Response};
use crate::service::{Attempt, Call, Delivery, News, Proposal, Refusal, Service, Target};
use crate::text;
use crate::view::{self, Action, Content, Message, Row};

const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

pub fn play(start: Position, computer: Option<Level>, first: First) -> Result<()> {
    let language = text::language_of(&std::env::var("LANG").unwrap_or_default());
    let mut terminal =
        Terminal { app: App::new(Service::new(Store::in_memory()?)), language, choices: Vec::new() };
    terminal.start(Proposal { first, record: Record::new(start), ..Proposal::default() }, computer)?;
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some(player) = terminal.next_player()? {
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
        Call {
            id: None,
            user,
            name,
            language,
            is_moderator: false,
            venue,
            reachable: true,
            can_open_thread: false,
            now,
        }
    }

    fn name(&self, user: UserId) -> String {
        t!(self.language, "terminal-player", number = user.0)
    }

    fn start(&mut self, proposal: Proposal, computer: Option<Level>) -> Result<()> {
        let ([challenger, opponent], service) = (PLAYERS.map(|player| self.call(player)), &self.app.service);
        let started = match computer {
            Some(level) => service.start_computer_game(&challenger, proposal, level, None),
            None => service
                .challenge(&challenger, proposal)
                .and_then(|offer| Ok(service.accept(&opponent, offer.id, None)?.1)),
        };
        let news = self.must(started)?;
        writeln!(io::stdout(), "{}\n", t!(self.language, "terminal-help"))?;
        self.tell(&news)
    }

    /// Lets the computer do what it owes, and says who is to type; `None` once the game is over.
    fn next_player(&mut self) -> Result<Option<UserId>> {
        for task in self.must(self.app.service.run_deadlines(Timestamp::now()))?.tasks {
            self.must(self.app.service.carry_out(&task.decide(1), Timestamp::now()))?;
        }
        while let Some(news) = self.must(self.app.service.take_due_news(Timestamp::now(), 1))?.pop() {
            self.tell(&news)?;
        }
        let table = self.app.service.own_table(&self.call(PLAYERS[0]), Target::Channel).ok();
        Ok(table.and_then(|(table, _)| table.game.seats[table.game.turn()].player.user()))
    }

    fn tell(&mut self, news: &News) -> Result<()> {
        self.show(PLAYERS[0], &view::news(news))?;
        self.must(self.app.service.delivered(news.announcement, Delivery::Done, Timestamp::now()))
    }

    /// For what the player cannot put right by typing something else.
    fn must<T>(&self, result: Result<T, Refusal>) -> Result<T> {
        result.map_err(|refusal| anyhow!(view::refusal(self.language, &refusal).text))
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
        let Response { answer, follow_up, tells } = self.app.handle(&call, |_, _| handled);
        match (follow_up, answer) {
            (Some(message), _) | (None, Answer::New(message) | Answer::Update(message)) => {
                self.show(call.user, &message)?
            }
            (None, Answer::Later { work, .. }) => self.show(call.user, &work())?,
            _ => {}
        }
        tells.map_or(Ok(()), |told| self.must(self.app.service.delivered(told, Delivery::Done, call.now)))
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
            "hint" => app.hint(call),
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
        let choices: Vec<_> = message.rows.iter().flat_map(choices_in).collect();
        // An offer stays answerable after a typo or a look at the board.
        if !choices.is_empty() {
            self.choices.clear();
        }
        for (label, action) in choices {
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
    choices.retain(|(_, action)| {
        !matches!(action, Action::OpenPicker(_) | Action::Rules(_) | Action::Rematch(_) | Action::Review(_))
    });
    choices
}
