//! The terminal adapter: two players at one keyboard, or one and the computer, through the same app as Discord.

mod board;
mod choices;

use std::io::{self, BufRead, Write};

use anyhow::{Result, anyhow};
use sovereign_data::{ChannelId, First, Language, Store, Timestamp, UserId, Venue};
use sovereign_engine::Level;
use sovereign_rules::{Position, ReadError, Record, Turn};
use strum::VariantArray;

use crate::app::{Answer, App, BoardOptions, Handled, Response, reply};
use crate::service::{Attempt, Call, Delivery, News, Proposal, Refusal, Service, Target};
use crate::text;
use crate::view::{self, Content, Message, RulePage};
use choices::Choices;

const PLAYERS: [UserId; 2] = [UserId(1), UserId(2)];

pub fn play(start: Position, computer: Option<Level>, first: First) -> Result<()> {
    let language = text::language_of(&std::env::var("LANG").unwrap_or_default());
    let mut terminal = Terminal {
        app: App::new(Service::new(Store::in_memory()?)),
        language,
        choices: None,
        is_asking: false,
    };
    terminal.start(Proposal { first, record: Record::new(start), ..Proposal::default() }, computer)?;
    let mut lines = io::stdin().lock().split(b'\n');
    while let Some(player) = terminal.next_player()? {
        let asked = terminal.choices.as_ref().filter(|_| terminal.is_asking).map(|choices| choices.addressee);
        write!(io::stdout(), "{}> ", terminal.name(asked.unwrap_or(player)))?;
        io::stdout().flush()?;
        let Some(line) = lines.next().transpose()? else { break };
        match String::from_utf8_lossy(&line).trim().trim_start_matches('/') {
            "" => {}
            line if matches!(line.to_ascii_lowercase().as_str(), "quit" | "exit") => break,
            line => terminal.obey(player, line)?,
        }
    }
    Ok(())
}

struct Terminal {
    app: App,
    language: Language,
    /// Those last offered. They outlast a typo or a look at the board.
    choices: Option<Choices>,
    /// Whether the last message was a question, and not a board.
    is_asking: bool,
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
        let choice = self
            .choices
            .as_ref()
            .and_then(|choices| Some((choices.addressee, choices.named_by(line, self.language)?)));
        let call = self.call(choice.map_or(player, |(addressee, _)| addressee));
        let handled = match choice {
            Some((_, action)) => self.app.press(&call, &action.to_string()),
            None => self.command(&call, line),
        };
        if self.is_asking && matches!(handled, Err(Refusal::Move(ReadError::Unreadable))) {
            return Ok(writeln!(io::stdout(), "{}", t!(self.language, "terminal-pick"))?);
        }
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
            "help" | "?" => reply(Message::private(t!(self.language, "terminal-help"))),
            "board" => app.board(call, BoardOptions::default()),
            "moves" => app.moves(call, Some(rest).filter(|square| !square.is_empty())),
            "rules" => match rule_page(rest) {
                Some(page) => app.rules(call, page),
                None => reply(Message::private(t!(self.language, "terminal-topics", topics = topics()))),
            },
            "swap" => app.swap(call, Target::Channel),
            "draw" => app.draw(call, None),
            "hint" => app.hint(call),
            "undo" => app.undo(&self.call(self.last_mover(call))),
            "resign" => app.ask_to_resign(call, Target::Channel),
            "abort" => app.abort(call, Target::Channel),
            _ => app.play(call, &Attempt::Typed(line.to_owned())),
        }
    }

    /// At one keyboard, it is the player who has just moved who wants a move back.
    fn last_mover(&self, call: &Call) -> UserId {
        let table = self.app.service.own_table(call, Target::Channel).ok();
        table.and_then(|(table, side)| table.game.seats[!side].player.user()).unwrap_or(call.user)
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

        self.is_asking = false;
        if let Some(choices) = Choices::of(message, caller) {
            write!(out, "{}", choices.listing())?;
            (self.choices, self.is_asking) = (Some(choices), message.attachment.is_none());
        }
        Ok(())
    }
}

/// The first page whose name holds what was typed.
fn rule_page(typed: &str) -> Option<RulePage> {
    let typed = typed.trim().to_ascii_lowercase().replace(' ', "-");
    RulePage::VARIANTS.iter().copied().find(|page| page.to_string().contains(&typed))
}

fn topics() -> String {
    RulePage::VARIANTS.iter().map(RulePage::to_string).collect::<Vec<_>>().join(", ")
}
