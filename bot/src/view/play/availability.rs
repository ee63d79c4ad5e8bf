//! Whom a user plays, and when: blocks, time away, and hearing of open games.

use sovereign_data::{Game, Language, Timestamp, UserId};
use sovereign_rules::Side;

use super::status;
use crate::service::TimeAway;
use crate::view::message::Message;
use crate::view::{markup, words};

const GAMES_LISTED: usize = 10;

pub fn blocked_users(language: Language, users: &[UserId]) -> Message {
    let players = words::series(language, users.iter().copied().map(markup::person));
    Message::private(t!(language, "blocks", count = users.len(), players = players))
}

pub fn time_away(language: Language, user: UserId, away: &TimeAway) -> Message {
    let heading = match away.until {
        Some(until) if away.stopped == 0 && away.has_games_to_come => {
            t!(language, "away-begun-idle", until = markup::date_time(until))
        }
        Some(until) => t!(language, "away-begun", until = markup::date_time(until), count = away.stopped),
        None => t!(language, "away-ended"),
    };
    let line = |game: &Game| {
        let other = status::other_names(language, game, game.seats.side_of(user).unwrap_or(game.turn()));
        let link = if game.table.venue.is_in_browser() {
            t!(language, "games-in-browser")
        } else {
            markup::link(game.table.venue)
        };
        t!(language, "away-game", id = game.id.to_string(), other = other, link = link)
    };
    let mut lines = vec![heading];
    lines.extend(away.leagues_wait_until.map(|until| {
        t!(
            language,
            "away-in-league",
            until = markup::date_time(until),
            is_sooner = (Some(until) < away.until).to_string()
        )
    }));
    lines.extend((!away.going_on.is_empty()).then(|| t!(language, "away-going-on")));
    lines.extend(away.going_on.iter().take(GAMES_LISTED).map(line));
    lines.extend(
        (away.going_on.len() > GAMES_LISTED)
            .then(|| t!(language, "and-more", count = away.going_on.len() - GAMES_LISTED)),
    );
    if away.is_in_tournament {
        lines.push(t!(language, "away-in-tournament"));
    }
    lines.push(t!(language, "away-days-left", days = away.days_left));
    lines.extend((away.stopped > 0).then(|| t!(language, "away-early")));
    Message::private(words::lines(lines))
}

/// Tells a player's opponents that the game will wait for them.
pub fn gone_away(game: &Game, side: Side, until: Timestamp) -> Message {
    let language = game.table.language;
    let others = status::rivals(language, game, side);
    let player = status::name(language, game, side);
    let text = match game.begin_by {
        Some(_) => words::lines([
            t!(language, "gone-away-unbegun", others = others, player = player),
            status::standing(language, game),
        ]),
        None => t!(
            language,
            "gone-away",
            others = others,
            player = player,
            until = markup::date_time(until),
            id = game.id.to_string()
        ),
    };
    let rivals = game.seats.remaining().filter(|&(other, _)| other != side);
    Message { pings: status::pings(game, rivals.map(|(other, _)| other)), ..Message::public(text) }
}

pub fn time_given(game: &Game, giver: Side, receiver: Side) -> Message {
    let language = game.table.language;
    let [giver, receiver] = [giver, receiver].map(|side| status::name(language, game, side));
    Message::public(words::lines([
        t!(language, "time-given", giver = giver, receiver = receiver),
        status::standing(language, game),
    ]))
}

/// A reminder by DM, for a game in whose channel the bot cannot post.
pub fn direct_reminder(game: &Game) -> Message {
    let language = game.table.language;
    let other = status::other_names(language, game, game.turn());
    let time = status::deadline(game).map(|due| t!(language, "time-runs-out", when = markup::countdown(due)));
    Message::public(words::lines([
        t!(language, "direct-reminder", other = other, link = markup::link(game.table.venue)),
        time.unwrap_or_default(),
    ]))
}
