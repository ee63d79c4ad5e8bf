//! Offers of a draw and requests for a takeback, as the channel sees them.

use sovereign_data::{Game, Language, Offer, Purpose, Seat, Settlement, Topic};
use sovereign_rules::{Side, Standing, Variant};

use super::status;
use crate::service::policy::offers::grants;
use crate::service::{GameCommand, GameVersion, Headline};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::words;

/// The offer, with buttons if a person has yet to answer it.
pub fn question(game: &Game, headline: Headline) -> Message {
    let language = game.table.language;
    let seat = &game.seats[headline.side];
    let answer = |accept| {
        let (made, command) = match headline.topic {
            Topic::DrawOffer => (seat.draw_offer, GameCommand::AnswerDraw { accept }),
            _ => (seat.takeback_request, GameCommand::AnswerTakeback { accept }),
        };
        Action::command_at(GameVersion { game: game.id, revision: made.unwrap_or(game.revision) }, command)
    };
    let pings = status::pings(game, undecided(game, headline.topic));
    let purpose = answer(true).offer().map(|offer| (Purpose::Offer(offer), language));
    let message = Message { pings, purpose, ..Message::public(sentence(language, game, headline)) };
    if message.pings.is_empty() {
        return message;
    }
    message.with_buttons([
        Button::primary(t!(language, "button-accept"), answer(true)),
        Button::plain(t!(language, "button-decline"), answer(false)),
    ])
}

pub fn sentence(language: Language, game: &Game, Headline { topic, side }: Headline) -> String {
    let player = status::player(language, game, side);
    let other = status::rivals(language, game, side);
    let consent = || {
        let agreed =
            game.seats.remaining().filter(|(_, seat)| agrees(game, seat, topic)).map(|(side, _)| side);
        let agreed = status::players(language, game, agreed);
        let waiting = status::players(language, game, undecided(game, topic));
        t!(language, "consent", agreed = agreed, waiting = waiting)
    };
    match (game.variant(), topic) {
        (Variant::TwoPlayer, Topic::DrawOffer) => {
            t!(language, "draw-offered", player = player, other = other)
        }
        (Variant::TwoPlayer, Topic::DrawDeclined) => {
            t!(language, "draw-declined", player = player, other = other)
        }
        (Variant::TwoPlayer, Topic::TakebackRequest) => {
            t!(
                language,
                "takeback-asked",
                player = player,
                other = other,
                reply = (game.turn() == side).to_string()
            )
        }
        (Variant::TwoPlayer, _) => t!(language, "takeback-declined", player = player, other = other),
        (Variant::Royale, Topic::DrawOffer) => {
            words::lines([t!(language, "royale-draw-offered"), losers(language, game), consent()])
        }
        (Variant::Royale, Topic::DrawDeclined) => {
            t!(language, "royale-draw-declined", player = player, other = other)
        }
        (Variant::Royale, Topic::TakebackRequest) => {
            words::lines([t!(language, "royale-takeback-asked", player = player), consent()])
        }
        (Variant::Royale, _) => t!(language, "royale-takeback-declined", player = player, other = other),
    }
}

/// Those for whom a draw is a loss.
fn losers(language: Language, game: &Game) -> String {
    let position = game.state.position();
    let kingless =
        position.sides().filter(|&side| matches!(position.standing(side), Standing::Interregnum(_)));
    let players = status::players(language, game, kingless);
    if players.is_empty() { players } else { t!(language, "royale-draw-losers", players = players) }
}

/// Those whose consent an offer still lacks.
pub fn undecided(game: &Game, topic: Topic) -> impl Iterator<Item = Side> {
    game.seats.remaining().filter(move |(_, seat)| !agrees(game, seat, topic)).map(|(side, _)| side)
}

fn agrees(game: &Game, seat: &Seat, topic: Topic) -> bool {
    let request = game.seats.iter().find_map(|(_, seat)| seat.takeback_request);
    if topic == Topic::DrawOffer {
        seat.draw_offer.is_some()
    } else {
        request.is_some_and(|made| grants(seat, made))
    }
}

/// What is left of an offer's message.
pub fn closed(language: Language, offer: Offer, settlement: Settlement) -> String {
    t!(language, &format!("closed-{}", offer.kind()), settlement = settlement.to_string())
}
