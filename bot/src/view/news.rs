//! Telling the channel what has happened.

use sovereign_data::{Language, StoredGame, Topic};
use sovereign_rules::Side;

use super::status::{self, Tense};
use super::{Action, Button, Message, board, words};
use crate::service::{Moment, News, computer_side};

pub fn news(news: &News) -> Message {
    let (game, side) = (&news.table.game, news.announcement.side);
    let (language, moment) = (game.terms.language, Moment::of(game));
    let (player, other) = (status::player(language, game, side), status::player(language, game, !side));
    let with_board = |heading| board::with_heading(&news.table, heading);
    let question = |text, yes, no| {
        Message::public(text).with_buttons([
            Button::primary(t!(language, "button-accept"), yes),
            Button::plain(t!(language, "button-decline"), no),
        ])
    };
    let mut message = match news.announcement.topic {
        Topic::Start => {
            let terms = computer_side(game).map(|_| t!(language, "computer-terms"));
            let warning = (!game.reachable).then(|| t!(language, "no-reminders"));
            with_board(words::lines([t!(language, "game-started")].into_iter().chain(terms).chain(warning)))
        }
        Topic::Move => with_board(played(language, game, player)),
        Topic::Swap => with_board(t!(language, "swapped", player = player, other = other)),
        Topic::DrawOffer if game.seats[!side].player.user().is_none() => {
            Message::public(t!(language, "draw-offered", player = player, other = other))
        }
        Topic::DrawOffer => {
            let text = t!(language, "draw-offered", player = player, other = other);
            question(text, Action::AcceptDraw(moment), Action::DeclineDraw(moment))
        }
        Topic::DrawDeclined => Message::public(t!(language, "draw-declined", player = player, other = other)),
        Topic::TakebackRequest => {
            let text = t!(
                language,
                "takeback-asked",
                player = player,
                other = other,
                reply = (game.turn() == side).to_string()
            );
            question(text, Action::AcceptTakeback(moment), Action::DeclineTakeback(moment))
        }
        Topic::TakebackDeclined => {
            Message::public(t!(language, "takeback-declined", player = player, other = other))
        }
        Topic::Takeback => with_board(t!(language, "taken-back", player = player)),
        Topic::Reminder => with_board(t!(language, "reminder", player = player)),
        Topic::Nudge => with_board(t!(language, "nudge", player = player)),
        Topic::Absence | Topic::End => with_board(String::new()),
    };
    // Only turn pings can be turned off: a deadline, an offer or a result must get through.
    let passes_turn = game.ending.is_none()
        && matches!(news.announcement.topic, Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback);
    let notified =
        addressed(news).into_iter().filter(|&side| !passes_turn || news.table.settings[side].pings);
    message.pings = notified.filter_map(|side| game.seats[side].player.user()).collect();
    message
}

/// The sides that have something to answer, or a result to learn.
fn addressed(news: &News) -> Vec<Side> {
    let (game, side) = (&news.table.game, news.announcement.side);
    match news.announcement.topic {
        Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback => vec![game.turn()],
        Topic::Reminder | Topic::Nudge => vec![side],
        Topic::DrawOffer
        | Topic::DrawDeclined
        | Topic::TakebackRequest
        | Topic::TakebackDeclined
        | Topic::Absence => vec![!side],
        Topic::End => Side::ALL.to_vec(),
    }
}

fn played(language: Language, game: &StoredGame, player: String) -> String {
    let Some(turn) = game.state.last_turn() else { return String::new() };
    let line = match turn.captured() {
        Some(victim) => t!(
            language,
            "played-capture",
            player = player,
            turn = turn.to_string(),
            victim = words::a_piece(language, victim)
        ),
        None => t!(language, "played", player = player, turn = turn.to_string()),
    };
    words::lines([line].into_iter().chain(status::effects(language, game, turn, Tense::Past)))
}

/// For the player who caused news in a game that is played in another channel.
pub fn news_elsewhere(language: Language, news: &News) -> Message {
    let game = &news.table.game;
    let place = t!(language, "game-elsewhere", channel = format!("<#{}>", game.venue.channel));
    Message::private(words::lines([place, status::standing(language, game)]))
}

pub fn confirm_resignation(game: &StoredGame, side: Side, language: Language) -> Message {
    let question = t!(language, "resign-question", other = status::player(language, game, !side));
    Message::confirmation(language, question, Action::Resign(Moment::of(game)))
}
