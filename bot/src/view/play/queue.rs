//! Looking for an opponent in any server.

use sovereign_data::{AnnouncementId, Clock, Game, Language, Timestamp};

use super::{controls, status};
use crate::service::policy::time_control::is_quick;
use crate::service::{Control, GameCommand, Queue, QueuePost, Search};
use crate::view::action::{GameAction, LobbyAction};
use crate::view::message::{Button, Message};
use crate::view::outgoing::{NewThread, Outgoing, Post};
use crate::view::records::lists;
use crate::view::{markup, words};

pub fn button(language: Language, queue: &Queue) -> Button {
    let label = if queue.own.is_some() {
        t!(language, "button-searching")
    } else {
        t!(language, "button-find-opponent")
    };
    Button::primary(label, LobbyAction::Queue)
}

/// Each pace in words, with how many are waiting for it.
pub fn paces(language: Language, queue: &Queue) -> impl Iterator<Item = (Clock, String)> {
    (1..).zip(queue.waiting).map(move |(number, (clock, count))| {
        (clock, t!(language, "pace", name = t!(language, &format!("pace-{number}")), count = count))
    })
}

/// What the reader is waiting for, or else what a search means.
pub fn standing(language: Language, queue: &Queue) -> String {
    let Some(own) = &queue.own else { return t!(language, "queue-terms") };
    let clock = words::clock(language, own.clock);
    let until = markup::countdown(own.expires);
    let text = match own.rematch_of {
        Some(_) => t!(language, "queue-rematch", when = until),
        None => t!(language, "queue-waiting", clock = clock, when = until),
    };
    let is_delayed = own.starts > Timestamp::now();
    words::lines(
        [text]
            .into_iter()
            .chain(is_delayed.then(|| t!(language, "queue-delayed", when = markup::countdown(own.starts)))),
    )
}

pub fn message(language: Language, queue: &Queue) -> Message {
    let message = Message::private(standing(language, queue));
    let find = |(clock, label)| {
        Button::primary(label, LobbyAction::FindOpponent(clock))
            .enabled_if(queue.own.as_ref().is_none_or(|own| own.clock != clock))
    };
    let meanwhile = Button::plain(t!(language, "button-ladder-meanwhile"), LobbyAction::Ladder);
    match &queue.own {
        None => message.with_buttons(paces(language, queue).map(find)),
        Some(own) if own.rematch_of.is_some() => message,
        Some(_) => message.with_buttons(paces(language, queue).map(find)).with_buttons([
            meanwhile,
            Button::plain(t!(language, "button-stop-searching"), LobbyAction::StopSearching),
        ]),
    }
}

/// Says what others will see, before someone's first search.
pub fn consent(language: Language, clock: Clock) -> Message {
    Message::private(t!(language, "queue-terms")).with_buttons([Button::primary(
        t!(language, "button-find-opponent"),
        LobbyAction::FindOpponent(clock),
    )])
}

pub fn outcome(language: Language, search: &Search, reader: sovereign_data::UserId) -> Message {
    match search {
        Search::Waiting(queue) => message(language, queue),
        Search::Paired(game) => {
            let other =
                status::other_names(language, game, game.seats.side_of(reader).unwrap_or(game.turn()));
            Message::private(t!(
                language,
                "queue-paired",
                other = other,
                is_live = game.begin_by.is_some().to_string()
            ))
        }
    }
}

fn players_here(game: &Game) -> Vec<sovereign_data::UserId> {
    status::pings(game, game.seats.sides())
}

pub fn outgoing(id: AnnouncementId, post: QueuePost) -> Outgoing {
    let post_in = |channel, language, message| Outgoing::Post(Post::of_club(id, channel, language, message));
    match post {
        QueuePost::Lapsed(request) => {
            let language = request.home.language;
            let again = Button::primary(t!(language, "button-find-opponent"), LobbyAction::Queue);
            Outgoing::Direct(
                vec![request.asker.user],
                Message::public(t!(language, "queue-lapsed")).with_buttons([again]),
            )
        }
        QueuePost::Waiting(seeker, clock) => {
            let language = seeker.language;
            let text = t!(
                language,
                "queue-ping",
                player = markup::person(seeker.user),
                clock = words::clock(language, clock)
            );
            let play =
                Button::primary(t!(language, "button-find-opponent"), LobbyAction::FindOpponent(clock));
            post_in(
                seeker.channel,
                language,
                Message { pings: vec![seeker.user], ..Message::public(text) }.with_buttons([play]),
            )
        }
        QueuePost::Table(game, request, None) => {
            let language = request.home.language;
            let players =
                lists::lineup(language, game.seats.sides().map(|side| status::player(language, &game, side)));
            let message = Message {
                pings: players_here(&game),
                ..Message::public(t!(language, "queue-table", players = players))
            };
            post_in(request.home.venue.channel, language, message)
        }
        QueuePost::Table(game, request, Some(anchor)) => {
            let language = request.home.language;
            let name = lists::lineup(
                language,
                game.seats.sides().map(|side| lists::plain_name(language, &game, side)),
            );
            Outgoing::Thread {
                channel: request.home.venue.channel,
                on: anchor,
                thread: NewThread { name, is_brief: is_quick(request.clock) },
            }
        }
        QueuePost::TableLost(game) => {
            let language = game.table.language;
            let here = Button::primary(t!(language, "button-take-up"), GameAction::TakeUp.in_game(game.id));
            Outgoing::Direct(
                players_here(&game),
                Message::public(t!(language, "table-lost", id = game.id.to_string())).with_buttons([here]),
            )
        }
        QueuePost::RematchWanted(game, request) => {
            let language = game.table.language;
            let mut pings = players_here(&game);
            pings.retain(|&user| user != request.asker.user);
            let asked = words::list(language, pings.iter().copied().map(markup::person));
            let text = t!(
                language,
                "queue-rematch-wanted",
                player = asked,
                other = markup::literal(&request.asker.name)
            );
            let accept = controls::button(language, &game, Control::Command(GameCommand::Rematch));
            post_in(
                game.table.venue.channel,
                language,
                Message { pings, ..Message::public(text) }.with_buttons([accept]),
            )
        }
    }
}
