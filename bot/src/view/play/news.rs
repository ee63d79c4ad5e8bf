//! Telling the channel what has happened.

use sovereign_data::{Language, Match, Offer, Purpose, Reach, Revision, SideNumber, Topic, Upshot};

use super::status::{self, Tense};
use super::{Voice, board};
use crate::service::policy::seating::computer_side;
use crate::service::{Call, Episode, Headline, Moment, News, Table, passes_turn};
use crate::view::action::Action;
use crate::view::message::{Button, Message};
use crate::view::{markup, words};

pub fn news(news: &News) -> Message {
    let (table, language) = (&news.table, news.table.game.terms.language);
    let missed = words::lines(news.missed.iter().map(|Episode { headline, game }| sentence(game, *headline)));
    let Some(headline) = news.headline else {
        return Message::public(words::lines([t!(language, "told-late"), missed]));
    };
    let traces = news.missed.iter().map(|episode| trace(&episode.game, episode.headline));
    let mut message =
        lead(table, headline, missed, words::lines(traces.chain([trace(&table.game, headline)])));
    // Only turn pings can be turned off: a deadline, an offer or a result must get through.
    let passes_turn = table.game.is_live() && passes_turn(headline.topic);
    let notified = addressed(&table.game, headline)
        .into_iter()
        .filter(|&side| !passes_turn || table.settings(side).pings);
    message.pings = notified.filter_map(|side| table.game.seats[side].player.user()).collect();
    message
}

fn lead(table: &Table, headline: Headline, missed: String, trace: String) -> Message {
    let (game, seat) = (&table.game, &table.game.seats[headline.side]);
    let (language, text) = (game.terms.language, words::lines([missed, sentence(game, headline)]));
    let question = |made: Option<Revision>, yes: fn(Moment) -> Action, no: fn(Moment) -> Action| {
        let moment = Moment { game: game.id, revision: made.unwrap_or(game.revision) };
        let is_asking_people =
            game.seats.others(headline.side).any(|side| game.seats[side].player.user().is_some());
        let buttons = [
            Button::primary(t!(language, "button-accept"), yes(moment)),
            Button::plain(t!(language, "button-decline"), no(moment)),
        ];
        let purpose =
            yes(moment).offer().filter(|_| is_asking_people).map(|offer| (Purpose::Offer(offer), language));
        Message { purpose, ..Message::public(text.clone()) }
            .with_buttons(buttons.into_iter().filter(|_| is_asking_people))
    };
    let details = match headline.topic {
        Topic::DrawOffer => return question(seat.draw_offer, Action::AcceptDraw, Action::DeclineDraw),
        Topic::TakebackRequest => {
            return question(seat.takeback_request, Action::AcceptTakeback, Action::DeclineTakeback);
        }
        Topic::DrawDeclined | Topic::TakebackDeclined => return Message::public(text),
        Topic::Start => {
            let terms = computer_side(game).map(|_| t!(language, "computer-terms"));
            terms
                .into_iter()
                .chain((game.reach != Reach::Open).then(|| t!(language, "no-reminders")))
                .collect()
        }
        Topic::Move => game
            .state
            .last_turn()
            .map(|turn| status::effects(language.into(), game, turn, Tense::Past))
            .unwrap_or_default(),
        Topic::Swap => vec![t!(language, "swap-meaning")],
        _ => Vec::new(),
    };
    board::with_heading(table, words::lines([text].into_iter().chain(details)), trace)
}

/// What is left of a board's message. It is stored, so it names nobody.
fn trace(game: &Match, Headline { topic, side }: Headline) -> String {
    let language = game.terms.language;
    match (topic, game.state.last_turn()) {
        (Topic::Move, Some(turn)) => {
            let gained = turn.handovers().filter(|army| army.to == Some(turn.side())).map(|army| army.color);
            let line = format!("{} {}", words::emblem(side), words::told(language, turn));
            match words::colors(language, gained) {
                colors if colors.is_empty() => line,
                colors => words::series(language, [line, t!(language, "brief-gain", colors = colors)]),
            }
        }
        (Topic::Start, _) => t!(language, "trace-start"),
        (Topic::Swap, _) => t!(language, "trace-swap"),
        (Topic::Takeback, _) => t!(language, "trace-takeback"),
        _ => t!(language, "earlier-board"),
    }
}

/// What is left of an offer's message.
pub fn closed(language: Language, offer: Offer, upshot: Upshot) -> String {
    t!(language, &format!("closed-{}", offer.kind()), upshot = upshot.to_string())
}

/// What happened, in one line. The board's own lines tell a result or an absence.
fn sentence(game: &Match, Headline { topic, side }: Headline) -> String {
    let language = game.terms.language;
    let (player, other) = (status::player(language, game, side), status::others(language, game, side));
    match topic {
        Topic::Start => t!(language, "game-started"),
        Topic::Move => played(language, game, player),
        Topic::Swap => t!(language, "swapped", player = player, other = other),
        Topic::DrawOffer => t!(language, "draw-offered", player = player, other = other),
        Topic::DrawDeclined => t!(language, "draw-declined", player = player, other = other),
        Topic::TakebackRequest => {
            t!(
                language,
                "takeback-asked",
                player = player,
                other = other,
                reply = (game.turn() == side).to_string()
            )
        }
        Topic::TakebackDeclined => t!(language, "takeback-declined", player = player, other = other),
        Topic::Takeback => t!(language, "taken-back", player = player),
        Topic::Reminder => t!(language, "reminder", player = player),
        Topic::Nudge => t!(language, "nudge", player = player),
        Topic::Absence | Topic::End => String::new(),
    }
}

/// The sides that have something to answer, or a result to learn.
fn addressed(game: &Match, Headline { topic, side }: Headline) -> Vec<SideNumber> {
    match topic {
        Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback => vec![game.turn()],
        Topic::Reminder | Topic::Nudge => vec![side],
        Topic::DrawOffer
        | Topic::DrawDeclined
        | Topic::TakebackRequest
        | Topic::TakebackDeclined
        | Topic::Absence => game.seats.others(side).collect(),
        Topic::End => game.seats.sides().collect(),
    }
}

fn played(language: Language, game: &Match, player: String) -> String {
    let told = game.state.last_turn().map(|turn| words::told(language, turn));
    told.map(|told| t!(language, "played", player = player, told = told)).unwrap_or_default()
}

/// For the player who caused news in a game that is played in another channel.
pub fn elsewhere(call: &Call, news: &News) -> Message {
    let (game, language) = (&news.table.game, call.language);
    let place = t!(language, "game-elsewhere", channel = markup::channel(game.venue.channel));
    Message::private(words::lines([
        place,
        status::standing(Voice { language, reader: game.seats.side_of(call.user) }, game),
    ]))
}

pub fn confirm_resignation(game: &Match, side: SideNumber, language: Language) -> Message {
    let question = t!(language, "resign-question", other = status::others(language, game, side));
    Message::confirmation(language, question, Action::Resign(Moment::of(game)))
}

pub fn confirm_abort(game: &Match, language: Language) -> Message {
    let players = words::list(language, game.seats.sides().map(|side| status::name(language, game, side)));
    Message::confirmation(
        language,
        t!(language, "abort-question", players = players),
        Action::ConfirmAbort(game.id),
    )
}
