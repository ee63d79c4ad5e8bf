//! A command in a game, and how chat shows what came of it.

use sovereign_data::{Game, Offer, Purpose, Settlement};

use super::response::{Answer, Response, explain, no_game};
use super::{lobby, records};
use crate::service::policy::seating::{is_computers_turn, is_solo};
use crate::service::{
    Call, Confirmation, Failure, GameCommand, GameNews, GameOutcome, GameVersion, Refusal, Result, Service,
    Target,
};
use crate::view::picking::tree::Step;
use crate::view::play::{appointment, conditional, more, news, offers, picker, question, queue, status};
use crate::view::{Message, words};

pub fn perform(service: &Service, call: &Call, target: Target, command: &GameCommand) -> Result<Response> {
    let language = call.language;
    let is_move = matches!(command, GameCommand::Move(_));
    let by_button = target != Target::Channel;
    let remains = if by_button { ClickedMessage::of(call, target, command) } else { None };
    let outcome = match service.perform(&call.following_up(remains.is_some()), target, command) {
        Err(Failure::Refused(Refusal::NoGame)) if is_move && !by_button => {
            return Ok(Response::new(where_to_move(service, call)?));
        }
        // Next game opens the one that is running. On the computer's turn, the refusal links to it.
        Err(live @ Failure::Refused(Refusal::LadderGameLive(id, _))) => {
            return super::picking::open(service, call, Target::Game(id)).map_err(|_| live);
        }
        outcome => outcome?,
    };
    Ok(match outcome {
        GameOutcome::Changed(news) => {
            let remains = remains.map(|remains| remains.message(call, &news));
            let aside = if is_move { next_game_waiting(service, call, &news) } else { None };
            let response = match remains {
                // The outbox edits the game's board, which is in this channel.
                Some(remains) if news.claim.is_none() && news.snapshot.game.table.venue == call.venue => {
                    Response::update(remains)
                }
                Some(remains) => Response::announce(call, *news).after(remains),
                None => Response::announce(call, *news),
            };
            Response { aside, ..response }
        }
        GameOutcome::TimedOut(result) => Response::announce(call, *result),
        // The offer's message is already remembered for the clean-up, so it needs no purpose again.
        GameOutcome::OfferStands(game, headline) => {
            Response::update(Message { purpose: None, ..offers::question(&game, headline) })
        }
        GameOutcome::Unclear(unclear) => Response::new(question::question(language, &unclear)),
        GameOutcome::Risky(snapshot, turn) if by_button && !call.is_message_public => {
            let preview =
                turn.played().and_then(|chosen| picker::picker(&snapshot, language, Step::Turn(chosen)));
            Response::update(preview.ok_or(Refusal::UnknownButton)?)
        }
        GameOutcome::Risky(snapshot, turn) => Response::new(question::warning(language, &snapshot, &turn)),
        GameOutcome::ConfirmResign(game, side) => {
            Response::new(news::confirm_resignation(language, &game, side))
        }
        GameOutcome::ConfirmAbort(game) => Response::new(news::confirm_abort(language, &game)),
        GameOutcome::TimeGiven(game, receiver, time) => {
            let told = Message::private(t!(
                language,
                "time-given-done",
                player = status::player(language, &game, receiver),
                time = words::length(language, time)
            ));
            if by_button { Response::update(told) } else { Response::new(told) }
        }
        GameOutcome::TurnedUp(game, side) => Response::new(appointment::turned_up(language, &game, side)),
        GameOutcome::DamagedGameAborted => Response::new(Message::public(t!(language, "damaged-aborted"))),
        GameOutcome::Lines(lines) if by_button => Response::update(conditional::list(language, &lines)),
        GameOutcome::Lines(lines) => Response::new(conditional::list(language, &lines)),
        GameOutcome::Rematch(state) => lobby::show(call, *state),
        GameOutcome::Search(search) => Response::new(queue::outcome(language, &search, call.user)),
        GameOutcome::Blocked => Response::new(Message::private(t!(language, "opponent-blocked"))),
        GameOutcome::TableClosed => Response::update(Message::private(t!(language, "table-closed"))),
        GameOutcome::Voted(game, choice) => {
            let answer = super::play::ballot(service, call, &game, choice)?;
            if call.message.is_some() && !call.is_message_public {
                Response::update(answer)
            } else {
                Response::new(answer)
            }
        }
        GameOutcome::Unchanged => Answer::Nothing.into(),
    })
}

/// What is left of a message once its button has done its job. The news then comes in a second message.
enum ClickedMessage {
    Picker,
    Offer(Offer, Settlement),
    /// A private message that says this until it is deleted.
    Spent(String),
}

impl ClickedMessage {
    /// Returns `None` for a button whose message stays as it is, as a board does.
    fn of(call: &Call, target: Target, command: &GameCommand) -> Option<Self> {
        let settlement = |accept| if accept { Settlement::Accepted } else { Settlement::Declined };
        Some(match *command {
            GameCommand::Move(_) if !call.is_message_public => Self::Picker,
            GameCommand::AnswerDraw { accept } => {
                Self::Offer(Offer::Draw(target.game()?, target.revision()?), settlement(accept))
            }
            GameCommand::AnswerTakeback { accept } => {
                Self::Offer(Offer::Takeback(target.game()?, target.revision()?), settlement(accept))
            }
            GameCommand::Draw(_) | GameCommand::Undo => Self::Spent(t!(call.language, "more-done")),
            GameCommand::Resign(Confirmation::Given) => Self::Spent(t!(call.language, "resign-done")),
            GameCommand::Abort(Confirmation::Given) => Self::Spent(t!(call.language, "abort-done")),
            _ => return None,
        })
    }

    fn message(self, call: &Call, news: &GameNews) -> Message {
        let language = call.language;
        let game = &news.snapshot.game;
        match self {
            // Against the computer alone the picker stays, and opens again after the computer's move.
            Self::Picker if is_solo(game) && is_computers_turn(game) => Message {
                purpose: Some((Purpose::Picker(game.id, game.revision), language)),
                ..picker::waiting(language, GameVersion::of(game))
            },
            Self::Picker => Message::spent(language, t!(language, "picker-played")),
            Self::Offer(offer, settlement) => {
                Message::public(offers::closed(game.table.language, offer, settlement))
            }
            Self::Spent(text) => Message::spent(language, text),
        }
    }
}

/// The answer to a move that is typed where no game is live.
fn where_to_move(service: &Service, call: &Call) -> Result<Message> {
    let failure = match no_game(service, call) {
        Ok(just_ended) => return Ok(just_ended),
        Err(failure) => failure,
    };
    let games = service.live_games(call, 0)?;
    Ok(if games.items.iter().any(Game::is_live) {
        records::games_and_lobbies(service, call, &games)?
            .between(t!(call.language, "no-game-here"), String::new())
    } else {
        explain(call, &failure).with_note(t!(call.language, "moves-by-buttons"))
    })
}

/// Points to another game that waits for the caller. The move stands whether or not this look-up works.
fn next_game_waiting(service: &Service, call: &Call, news: &GameNews) -> Option<Message> {
    let game = service.game_waiting(call).ok()??;
    (game.id != news.snapshot.game.id && !game.table.venue.is_in_browser())
        .then(|| more::waiting_game(call.language, &game))
}
