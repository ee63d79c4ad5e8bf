//! Telling the channel what has happened.

use sovereign_data::{Address, Game, Language, Reach, Reason, Revision, Topic, UserId};
use sovereign_rules::{Act, Position, Side, Turn, Variant};

use super::board::Armies;
use super::effects::{Tense, effects, played};
use super::{Audience, appointment, board, controls, offers, status};
use crate::service::policy::seating;
use crate::service::policy::seating::{all_have_moved, is_solo, missing};
use crate::service::{
    Call, Confirmation, EarlierNews, GameCommand, GameNews, GameVersion, Headline, Odds, available,
    passes_turn,
};
use crate::view::action::{Action, GameAction};
use crate::view::message::Message;
use crate::view::{markup, words};

/// What earlier turns may take of Discord's 2,000 characters, beside a board for four.
const ROOM_FOR_EARLIER_NEWS: usize = 1_000;

pub fn message(news: &GameNews) -> Message {
    let snapshot = &news.snapshot;
    let language = news.snapshot.game.table.language;
    let missed = earlier_news(news);
    let Some(headline) = news.headline else {
        return Message::public(words::lines([t!(language, "told-late"), missed])).in_passing(&snapshot.game);
    };
    let mut message = lead(news, headline, missed);
    if news.is_awaited {
        return with_followers(message, &news.followers);
    }
    // Only turn pings can be turned off: a pairing, a deadline, an offer or a result must get through.
    let is_pairing = headline.topic == Topic::Start
        && (snapshot.game.tournament.is_some() || snapshot.game.is_between_servers());
    let passes_turn = snapshot.game.is_live() && passes_turn(headline.topic) && !is_pairing;
    let notified = addressed(&snapshot.game, headline)
        .into_iter()
        .filter(|&side| !passes_turn || side != snapshot.game.turn() || snapshot.wants_turn_ping(side));
    message.pings = status::pings(&snapshot.game, notified);
    with_followers(message, &news.followers)
}

/// Mentions as many as there is room for.
fn with_followers(mut message: Message, followers: &[UserId]) -> Message {
    const MENTION: usize = 24;
    let room = board::MAX_CONTENT.saturating_sub(markup::length(&message.text.0) + 2 * MENTION) / MENTION;
    let mentioned: Vec<_> =
        followers.iter().copied().filter(|user| !message.pings.contains(user)).take(room).collect();
    if mentioned.is_empty() {
        return message;
    }
    message.pings.extend(&mentioned);
    message.with_note(format!(
        "<small>🔔 {}</small>",
        mentioned.into_iter().map(markup::person).collect::<Vec<_>>().join(" ")
    ))
}

/// The message to post, or to put in the place of the one named. An edit notifies nobody, so a ping needs a new one.
pub fn message_and_target(news: &GameNews) -> (Message, Option<Address>) {
    let mut message = message(news);
    let game = &news.snapshot.game;
    let can_ping = !message.pings.is_empty() && game.table.reach != Reach::Absent;
    let Some(board) = news.replaces.as_ref().filter(|_| message.attachment.is_some() && !can_ping) else {
        return (message, None);
    };
    // The computer's first move would take away the game's opening words before they are read.
    if board.revision == Revision(0) && seating::is_solo(game) && !seating::all_have_moved(game) {
        let start = Headline { topic: Topic::Start, side: game.turn() };
        message = message
            .between(words::lines([sentence(game, start), details(game, Topic::Start)]), String::new());
    }
    (message, Some(board.address.clone()))
}

/// Whether some news changes who holds which army, or by which piece.
fn changes_armies(game: &Game, topic: Topic) -> bool {
    let changes = |turn: &Turn| {
        let standing = |position: &Position, side| (position.owned(side), position.king(side).is_some());
        let (before, after) = (turn.before(), turn.after());
        turn.handovers().next().is_some()
            || after.sides().any(|side| standing(before, side) != standing(after, side))
    };
    match topic {
        Topic::Start | Topic::Resumed | Topic::Swap | Topic::Takeback => true,
        Topic::Move => game.state.last_turn().is_some_and(changes),
        _ => false,
    }
}

/// As many of the latest as there is room for. Each comes with all that it brought about.
fn earlier_news(news: &GameNews) -> String {
    // A check that still stands is told once, under the board.
    let standing = status::checks(news.snapshot.game.table.language, &news.snapshot.game);
    let told = news.missed.iter().rev().map(|EarlierNews { headline, game }| {
        words::lines([
            sentence(game, *headline),
            details(game, headline.topic),
            Some(status::checks(game.table.language, game))
                .filter(|checks| *checks != standing)
                .unwrap_or_default(),
        ])
    });
    let fitting = told.scan(ROOM_FOR_EARLIER_NEWS, |room, told| {
        *room = room.checked_sub(markup::length(&told))?;
        Some(told)
    });
    let mut lines: Vec<_> = fitting.collect();
    if news.is_abridged || lines.len() < news.missed.len() {
        lines.push(t!(news.snapshot.game.table.language, "abridged"));
    }
    words::lines(lines.into_iter().rev())
}

fn lead(news: &GameNews, headline: Headline, missed: String) -> Message {
    let game = &news.snapshot.game;
    let has_changed = changes_armies(game, headline.topic)
        || news.missed.iter().any(|earlier| changes_armies(&earlier.game, earlier.headline.topic));
    let text = words::lines([missed.clone(), sentence(game, headline), details(game, headline.topic)]);
    match headline.topic {
        Topic::DrawOffer | Topic::TakebackRequest => {
            offers::question(game, headline).between(missed, String::new())
        }
        Topic::DrawDeclined | Topic::TakebackDeclined => Message::public(text).in_passing(game),
        Topic::Nudge | Topic::VoteAgain | Topic::Swap if news.snapshot.poll.is_some() => {
            board::with_heading(&news.snapshot, text, Armies::Notice)
        }
        _ => {
            board::with_heading(&news.snapshot, text, if has_changed { Armies::Told } else { Armies::Untold })
        }
    }
}

fn details(game: &Game, topic: Topic) -> String {
    let language = game.table.language;
    words::lines(match (topic, game.state.last_turn()) {
        (Topic::Start, _) => {
            let terms = is_solo(game).then(|| match game.variant() {
                Variant::TwoPlayer => t!(language, "computer-terms"),
                Variant::Royale => t!(language, "royale-solo-terms"),
            });
            let odds = Odds::of(game.state.position()).map(|(odds, giver)| {
                t!(language, &format!("odds-{odds}"), giver = status::player(language, game, giver))
            });
            let reminders = (game.table.reach != Reach::Open).then(|| match game.table.venue.guild {
                _ if is_solo(game) => t!(language, "computer-by-edits"),
                Some(_) if game.table.venue.is_private_thread() => {
                    t!(language, "no-reminders-thread")
                }
                Some(_) => t!(language, "no-reminders"),
                None => t!(language, "no-reminders-dm"),
            });
            let unassisted = (!game.terms.assist).then(|| t!(language, "no-assist-terms"));
            odds.into_iter().chain(terms).chain(unassisted).chain(reminders).collect()
        }
        (Topic::Move, Some(turn)) => effects(language.into(), game, turn, Tense::Past),
        (Topic::Swap, _) => vec![t!(language, "swap-meaning")],
        _ => Vec::new(),
    })
}

/// What happened, in one line. The board's own lines tell a result or an absence.
fn sentence(game: &Game, Headline { topic, side }: Headline) -> String {
    let language = game.table.language;
    let player = status::player(language, game, side);
    let other = status::others(language, game, side);
    match topic {
        Topic::Start if game.begin_by.is_some() && game.is_between_servers() => {
            t!(language, "opponent-found")
        }
        Topic::Resumed => t!(language, "table-resumed", player = player),
        Topic::VoteAgain => t!(language, "vote-again"),
        Topic::Nudge if seating::is_crowds_turn(game) => t!(language, "vote-reminder"),
        Topic::Start if game.begin_by.is_some() => t!(language, "league-game-opened"),
        Topic::Reminder if game.begin_by.is_some() => t!(language, "league-game-unplayed"),
        Topic::Start if missing(game).next().is_some() => {
            words::lines([t!(language, "tournament-game-started"), t!(language, "press-ready")])
        }
        Topic::Start if game.variant() == Variant::Royale => t!(language, "royale-started"),
        Topic::Start if game.tournament.is_some() => t!(language, "tournament-game-started"),
        Topic::Start => t!(language, "game-started"),
        Topic::Move => played(language, game, player),
        Topic::Swap => t!(language, "swapped", player = player, other = other),
        Topic::DrawOffer | Topic::DrawDeclined | Topic::TakebackRequest | Topic::TakebackDeclined => {
            offers::sentence(language, game, Headline { topic, side })
        }
        Topic::Takeback => t!(language, "taken-back", player = player),
        Topic::Reminder => {
            words::lines([t!(language, "reminder", player = player), appointment::warning(game)])
        }
        Topic::Nudge => t!(language, "nudge", player = player),
        Topic::Absence | Topic::End => String::new(),
    }
}

/// The sides that have something to answer, or a result to learn.
fn addressed(game: &Game, Headline { topic, side }: Headline) -> Vec<Side> {
    let others = || game.seats.remaining().map(|(other, _)| other).filter(move |&other| other != side);
    let was_put_out = game.seats[side].departure.is_some_and(|reason| reason != Reason::Resignation);
    let was_forced = game.state.last_turn().is_some_and(|turn| matches!(turn.act(), Act::Forced(_)));
    let agreed = game.seats.iter().filter(|(_, seat)| seat.draw_offer.is_some()).count();
    match topic {
        Topic::Move if !game.is_live() => {
            game.seats.sides().filter(|&other| other != side || was_put_out || was_forced).collect()
        }
        Topic::Move if was_put_out => vec![game.turn(), side],
        Topic::Start if game.tournament.is_some() || game.is_between_servers() => {
            game.seats.sides().collect()
        }
        Topic::Resumed => vec![side],
        Topic::VoteAgain => Vec::new(),
        Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback => vec![game.turn()],
        Topic::Reminder if game.begin_by.is_some() => game.seats.sides().collect(),
        Topic::Reminder | Topic::Nudge => {
            [side].into_iter().chain(missing(game).filter(|&other| other != side)).collect()
        }
        // The others were pinged when the first player offered, and are not pinged again.
        Topic::DrawOffer if agreed > 1 => Vec::new(),
        Topic::DrawOffer | Topic::TakebackRequest => offers::undecided(game, topic).collect(),
        Topic::DrawDeclined | Topic::TakebackDeclined | Topic::Absence => others().collect(),
        Topic::End => game.seats.sides().collect(),
    }
}

/// The private answer for a player who has acted in a game that is played in another channel.
pub fn elsewhere(call: &Call, news: &GameNews) -> Message {
    let game = &news.snapshot.game;
    let language = call.language;
    let channel = markup::channel(game.table.venue.channel);
    let place = if game.table.venue.is_in_browser() {
        String::new()
    } else {
        t!(language, "game-elsewhere", channel = channel)
    };
    Message::private(words::lines([
        place,
        status::standing(Audience { language, reader: game.seats.side_of(call.user) }, game),
    ]))
}

/// The private answer to a command for a game that is over.
pub fn just_ended(call: &Call, game: &Game) -> Message {
    let language = call.language;
    let reader = game.seats.side_of(call.user);
    let text =
        words::lines([t!(language, "game-has-ended"), status::standing(Audience { language, reader }, game)]);
    let controls = available(game, reader.as_slice(), call.now).into_iter();
    Message::private(text).with_buttons(controls.map(|control| controls::button(language, game, control)))
}

pub fn resignation_question(language: Language, game: &Game, side: Side) -> String {
    let gone = || game.seats.iter().filter(|(_, seat)| seat.departure.is_some()).map(|(side, _)| side);
    match game.variant() {
        Variant::TwoPlayer if game.climb.is_some() => t!(language, "resign-ladder-question"),
        Variant::TwoPlayer => t!(language, "resign-question", other = status::others(language, game, side)),
        Variant::Royale if !all_have_moved(game) => t!(language, "leave-early-question"),
        Variant::Royale if gone().next().is_none() => t!(language, "leave-question"),
        Variant::Royale => t!(
            language,
            "leave-too-question",
            place = 5 - (gone().count() + 1),
            others = status::players(language, game, gone())
        ),
    }
}

pub fn confirm_resignation(language: Language, game: &Game, side: Side) -> Message {
    let question = resignation_question(language, game, side);
    Message::confirmation(
        language,
        question,
        Action::command_at(GameVersion::of(game), GameCommand::Resign(Confirmation::Given)),
    )
}

pub fn confirm_abort(language: Language, game: &Game) -> Message {
    let players = words::list(language, game.seats.sides().map(|side| status::name(language, game, side)));
    Message::confirmation(
        language,
        match game.crowd_here() {
            _ if !game.is_between_servers() => t!(language, "abort-question", players = players),
            Some(_) => t!(language, "crowd-gives-up-question"),
            None => t!(language, "close-table-question"),
        },
        GameAction::Command(GameCommand::Abort(Confirmation::Given)).in_game(game.id),
    )
}
