//! One game in the terminal.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use sovereign_data::{ChannelId, Game, Language, Timestamp, UserId, Venue};

use sovereign_rules::{ReadError, Side};

use super::board;
use super::choices::Choices;
use super::keyboard::{self, TypedLine};
use crate::app::{self, Answer, BoardOptions, Request, Response};
use crate::runtime::Runtime;
use crate::service::policy::seating::waits_for_computer;
use crate::service::{self, Call, DeliveryResult, Failure, GameCommand, Proposal, Refusal};
use crate::view::markup::Markup;
use crate::view::{self, Action, Content, GameAction, Message, Outgoing, markup, words};

pub struct Session {
    runtime: Arc<Runtime>,
    language: Language,
    /// The choices that were last offered. They outlast a typo or a look at the board.
    choices: Option<Choices>,
    /// Whether the last message was a question, and not a board.
    is_asking: bool,
    bottom: Side,
    saved: Vec<PathBuf>,
}

impl Session {
    pub fn new(runtime: Arc<Runtime>, language: Language) -> Self {
        Self { runtime, language, choices: None, is_asking: false, bottom: Side::One, saved: Vec::new() }
    }

    pub async fn start(&mut self, proposal: Proposal) -> Result<()> {
        let started = self.runtime.answer(&self.call(app::HOST), Request::NewGame(Box::new(proposal))).await;
        let started = self.or_fatal(started)?;
        self.show(app::HOST, &keyboard::help(self.language))?;
        writeln!(io::stdout())?;
        self.tell(app::HOST, started).await
    }

    /// Waits for what the computer owes, and says who is to type; `None` once the game is over.
    pub async fn next_player(&mut self) -> Result<Option<UserId>> {
        loop {
            let game = self.game().await?;
            let claims = if waits_for_computer(&game) {
                self.runtime.next_claims().await
            } else {
                self.runtime.claim_due_items().await
            };
            let Some(claim) = claims.into_iter().next() else {
                return Ok(if game.is_live() { game.seats[game.turn()].player.user() } else { None });
            };
            let mut shown = Ok(());
            let runtime = Arc::clone(&self.runtime);
            let show = |outgoing| {
                if let Outgoing::Post(post) = outgoing {
                    shown = self.show(app::HOST, &post.message);
                }
                std::future::ready(DeliveryResult::Done(None))
            };
            runtime.deliver(claim, show).await;
            shown?;
        }
    }

    /// The name of who is to type: the player to move, unless another has been asked something.
    pub fn prompt(&self, player: UserId) -> String {
        words::numbered_player(self.language, self.addressee().unwrap_or(player))
    }

    fn addressee(&self) -> Option<UserId> {
        self.is_asking.then_some(self.choices.as_ref()?.addressee)
    }

    pub async fn handle_line(&mut self, player: UserId, line: &str) -> Result<()> {
        let chosen = self
            .choices
            .as_ref()
            .and_then(|choices| Some((choices.addressee, choices.named_by(line, self.language)?.clone())));
        let (caller, typed) = match chosen {
            Some((addressee, action)) => (addressee, TypedLine::Ask(Request::Action(action))),
            None => {
                let typed = keyboard::read(self.language, line);
                (self.author_of(&typed).await?.unwrap_or(player), typed)
            }
        };
        let response = match typed {
            TypedLine::Ask(request) => self.ask(caller, request).await,
            TypedLine::Flip => {
                self.bottom = self.game().await?.variant().facing(self.bottom);
                self.ask(caller, Request::Board(BoardOptions::default())).await
            }
            TypedLine::Save(file) => self.save(&file).await.map(Response::new),
            TypedLine::Show(message) => Ok(Response::new(message)),
        };
        match response {
            Ok(response) => self.tell(caller, response).await,
            Err(Failure::Refused(Refusal::Move(ReadError::Unreadable))) if self.is_asking => {
                Ok(writeln!(io::stdout(), "{}", t!(self.language, "terminal-pick"))?)
            }
            Err(failure) => self.show(caller, &app::explain(&self.call(caller), &failure)),
        }
    }

    /// Who has typed a line, if that is not the player to move. It is the one who moved last who wants a move back.
    async fn author_of(&self, typed: &TypedLine) -> Result<Option<UserId>> {
        let TypedLine::Ask(Request::Action(Action::Game(_, GameAction::Command(command)))) = typed else {
            return Ok(None);
        };
        Ok(match command {
            GameCommand::Undo => {
                let game = self.game().await?;
                game.state.position().order_of_play().rev().find_map(|side| game.seats[side].player.user())
            }
            GameCommand::Draw(_) => self.addressee(),
            _ => None,
        })
    }

    async fn ask(&self, caller: UserId, request: Request) -> service::Result<Response> {
        let call = self.call(caller);
        match self.runtime.answer(&call, request).await? {
            Response { answer: Answer::Later(job), .. } => {
                self.runtime.run(self.runtime.admit(&call, job.kind)?, job).await.map(Response::new)
            }
            response => Ok(response),
        }
    }

    /// Saves the game's record. It overwrites only a file that this game has saved before.
    async fn save(&mut self, file: &Path) -> service::Result<Message> {
        let record = self.runtime.ask(&self.call(app::HOST), app::records::record_text).await?;
        let is_own = self.saved.iter().any(|saved| saved == file);
        let opened = File::options().write(true).truncate(true).create(true).create_new(!is_own).open(file);
        let name = markup::literal(&file.to_string_lossy());
        Ok(Message::private(match opened.and_then(|mut opened| opened.write_all(record.as_bytes())) {
            Ok(()) => {
                self.saved.push(file.to_owned());
                t!(self.language, "terminal-saved", file = name)
            }
            Err(error) => t!(self.language, "terminal-not-saved", file = name, cause = error.to_string()),
        }))
    }

    async fn game(&self) -> Result<Game> {
        self.or_fatal(
            self.runtime
                .ask(&self.call(app::HOST), |service, call| Ok(service.latest_game(call)?.game))
                .await,
        )
    }

    fn call(&self, user: UserId) -> Call {
        let venue = Venue::of_channel(None, ChannelId(1));
        let call = Call::new(user, words::numbered_player(self.language, user), venue, Timestamp::now());
        Call { language: self.language, ..call }
    }

    fn plain(&self, text: &Markup) -> String {
        text.plain(self.language, Timestamp::now(), |user| words::numbered_player(self.language, user))
    }

    /// Turns a failure into a fatal error, where the player cannot put it right by typing something else.
    fn or_fatal<T>(&self, result: service::Result<T>) -> Result<T> {
        let said = |failure| self.plain(&view::failure_text(self.language, &failure).into());
        result.map_err(|failure| anyhow!(said(failure)))
    }

    async fn tell(
        &mut self,
        caller: UserId,
        Response { answer, follow_up, claim, .. }: Response,
    ) -> Result<()> {
        if let (Some(message), _) | (None, Answer::New(message) | Answer::Update(message)) =
            (follow_up, answer)
        {
            self.show(caller, &message)?;
        }
        self.runtime.record(claim.map(|claim| (claim, DeliveryResult::Done(None))), Vec::new()).await;
        Ok(())
    }

    fn show(&mut self, caller: UserId, message: &Message) -> Result<()> {
        let mut out = anstream::stdout().lock();
        if let Some(Content::Board(scene)) = message.attachment.as_ref().map(|attachment| &attachment.content)
        {
            let mut scene = scene.clone();
            scene.view.bottom = self.bottom;
            write!(out, "\n{}", board::draw(&scene))?;
        }
        writeln!(out, "{}", self.plain(&message.text))?;

        self.is_asking = false;
        if let Some(choices) = Choices::of(message, caller) {
            if message.attachment.is_none()
                && let Some(moves) = choices.moves()
            {
                eprintln!("{}", t!(self.language, "read-ambiguous", moves = moves));
            }
            write!(out, "{}", choices.listing())?;
            self.choices = Some(choices);
            self.is_asking = message.attachment.is_none();
        }
        Ok(())
    }
}
