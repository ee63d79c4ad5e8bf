//! The lines that say what a turn did and how a game stands.

use sovereign_data::{Clock, Finish, Game, Language, Player, Reason, Timestamp, UserId};
use sovereign_rules::{Placing, Side, Standing, Status, Variant};

use super::{Audience, ladder};
use crate::service::policy::clock::end_of_time;
use crate::service::policy::openings::Opening;
use crate::view::{markup, words};

pub fn player(audience: impl Into<Audience>, game: &Game, side: Side) -> String {
    let audience = audience.into();
    match game.seats[side].player {
        // Several computers in one game must be told apart, and their names come often.
        Player::Computer(_) if game.variant() == Variant::Royale => format!(
            "{} {}",
            words::emblem(side),
            t!(audience.language, "computer-of-four", letter = letter(side))
        ),
        Player::Forgotten if game.variant() == Variant::Royale => {
            format!("{} {}", words::emblem(side), seated(audience, game, side))
        }
        _ => seated(audience, game, side),
    }
}

fn letter(side: Side) -> &'static str {
    ["A", "B", "C", "D"][side as usize]
}

/// Who sits at a side, in full.
pub fn occupant(language: Language, game: &Game, side: Side) -> String {
    match game.seats[side].player {
        Player::Computer(_) if let Some(climb) = game.climb => {
            t!(language, "computer-on-rung", rung = climb.rung)
        }
        Player::Computer(level) if game.variant() == Variant::Royale => {
            t!(language, "computer-of-four-in-full", letter = letter(side), level = level)
        }
        // Discord could not show a mention of someone from another server.
        Player::Person(_) if !game.sits_here(side) => markup::literal(&game.seats[side].name),
        Player::Crowd(_) if !game.sits_here(side) => t!(language, "other-crowd"),
        other => words::player(language, other),
    }
}

/// The users to notify, of those who play these sides.
pub fn pings(game: &Game, sides: impl IntoIterator<Item = Side>) -> Vec<UserId> {
    let here = sides.into_iter().filter(|&side| game.sits_here(side));
    here.filter_map(|side| game.seats[side].player.user()).collect()
}

/// A side's player, for where the side's emblem already stands beside the name.
pub fn seated(audience: Audience, game: &Game, side: Side) -> String {
    if audience.addresses(side) {
        t!(audience.language, "you")
    } else {
        occupant(audience.language, game, side)
    }
}

/// A side's player by name instead of by mention, for a reader whose client may not know the user.
pub fn name(language: Language, game: &Game, side: Side) -> String {
    match game.seats[side].player {
        Player::Person(_) => markup::literal(&game.seats[side].name),
        _ if game.climb.is_some() || game.is_vote_game() => occupant(language, game, side),
        other => words::player(language, other),
    }
}

/// Everyone but `side`, by name.
pub fn other_names(language: Language, game: &Game, side: Side) -> String {
    words::list(language, game.seats.others(side).map(|other| name(language, game, other)))
}

/// Everyone but `side`.
pub fn others(audience: impl Into<Audience>, game: &Game, side: Side) -> String {
    players(audience, game, game.seats.others(side))
}

/// Everyone but `side` who has not left.
pub fn rivals(audience: impl Into<Audience>, game: &Game, side: Side) -> String {
    players(audience, game, game.seats.remaining().map(|(other, _)| other).filter(|&other| other != side))
}

pub fn players(audience: impl Into<Audience>, game: &Game, sides: impl Iterator<Item = Side>) -> String {
    let audience = audience.into();
    words::list(audience.language, sides.map(|side| player(audience, game, side)))
}

/// Who plays which side, with their clocks, in one line.
pub fn lineup(audience: Audience, game: &Game) -> String {
    let seat = |(side, _)| {
        let player = words::capitalized(seated(audience, game, side));
        format!("{} {player}{}", words::emblem(side), time_left(audience.language, game, side))
    };
    game.seats.remaining().map(seat).collect::<Vec<_>>().join("  ")
}

fn time_left(language: Language, game: &Game, side: Side) -> String {
    // The stored time is that at the start of the turn, which would contradict a reminder.
    let is_late = side == game.turn() && game.reminders > 0;
    if game.is_live() && !is_late && matches!(game.terms.clock, Clock::Total { .. }) {
        format!(" ⏱ {}", words::time_left(language, game.seats[side].time_left))
    } else {
        String::new()
    }
}

/// Who owns and controls what, and through which pieces.
pub fn armies(audience: Audience, game: &Game) -> String {
    let language = audience.language;
    let position = game.state.position();
    words::lines(position.sides().map(|side| {
        let player = seated(audience, game, side);
        let you = audience.addresses(side).to_string();
        let Some(owned) = position.owned(side).map(|owned| words::color(language, owned)) else {
            return format!(
                "{} {}",
                words::emblem(side),
                words::capitalized(t!(language, "has-left", player = player, you = you))
            );
        };
        let mut line = words::capitalized(match words::holdings(language, position, side) {
            controlled if controlled.is_empty() => {
                t!(language, "owns", player = player, owned = owned, you = you)
            }
            controlled => t!(
                language,
                "owns-and-controls",
                player = player,
                owned = owned,
                controlled = controlled,
                you = you
            ),
        });
        match position.standing(side) {
            Standing::Interregnum(_) => line += &format!(" {}", t!(language, "no-king")),
            Standing::Escaped(_) => line += &format!(" {}", t!(language, "king-escaped")),
            Standing::Reigning(..) | Standing::Left => {}
        }
        format!("{} {line}{}", words::emblem(side), time_left(language, game, side))
    }))
}

/// Every check, or the mate.
pub fn checks(audience: impl Into<Audience>, game: &Game) -> String {
    let audience = audience.into();
    let position = game.state.position();
    let checked = position.order_of_play().filter(|&side| !position.checkers(side).is_empty());
    words::lines(checked.map(|side| {
        let language = audience.language;
        let checkers = words::pieces_on(audience.language, position, position.checkers(side));
        match game.variant() {
            _ if position.status() == Status::Checkmate => t!(language, "mate", checkers = checkers),
            _ if !game.is_live() => String::new(),
            Variant::TwoPlayer => t!(language, "check", checkers = checkers),
            Variant::Royale if audience.addresses(side) => t!(language, "check-own", checkers = checkers),
            Variant::Royale => {
                t!(language, "check-of", player = player(audience, game, side), checkers = checkers)
            }
        }
    }))
}

/// Whose turn it is, or the result.
pub fn standing(audience: impl Into<Audience>, game: &Game) -> String {
    let audience = audience.into();
    let language = audience.language;
    let check = checks(audience, game);
    if let Some(finish) = game.finish {
        return words::lines([
            result(audience, game, finish),
            placings(audience, game),
            check,
            rating_changes(audience, game),
            ladder::stakes(language, game),
            opening(language, game),
        ]);
    }
    if let Some(begin_by) = game.begin_by {
        return t!(language, "awaits-ready", time = markup::date_time(begin_by));
    }
    let to_move = if audience.addresses(game.turn()) {
        t!(language, "your-move")
    } else {
        t!(language, "to-move", player = player(audience, game, game.turn()))
    };
    let away_until = game.seats[game.turn()].away_until;
    let due = if away_until.is_some() { None } else { deadline(game) };
    let time = due.map(|due| format!(" {}", t!(language, "time-runs-out", when = markup::countdown(due))));
    let order = (game.variant() == Variant::Royale).then(|| {
        let later = game.state.position().order_of_play().skip(1).map(|side| player(audience, game, side));
        t!(language, "order-of-play", players = words::series(language, later))
    });
    let away = away_until.map(markup::date_time).map(|until| {
        if audience.addresses(game.turn()) {
            t!(language, "you-are-away", until = until)
        } else {
            t!(language, "is-away", player = name(language, game, game.turn()), until = until)
        }
    });
    let claim = game.state.draw_claim().map(|_| t!(language, "draw-claimable"));
    words::lines([
        check,
        game.paused_after.map(|_| t!(language, "paused")).unwrap_or_default(),
        to_move + &time.unwrap_or_default(),
        away.unwrap_or_default(),
        order.unwrap_or_default(),
        claim.unwrap_or_default(),
        ladder::stakes(language, game),
    ])
}

/// The name of a finished game's opening, if it has one.
pub fn opening(language: Language, game: &Game) -> String {
    let known = game.opening.as_deref().and_then(Opening::named);
    known.map(|known| t!(language, "opening", name = words::opening(language, known))).unwrap_or_default()
}

pub fn result(audience: impl Into<Audience>, game: &Game, finish: Finish) -> String {
    let audience = audience.into();
    let language = audience.language;
    let first = finish.winner.or(audience.reader).unwrap_or(Side::One);
    let you = audience.addresses(first).to_string();
    // With no winner, those who won and those who tied make one list: all who were still in the game.
    let (winner, loser) = match finish.winner {
        None if game.variant() == Variant::Royale => {
            let mut sides: Vec<_> =
                game.seats.remaining().map(|(side, _)| player(audience, game, side)).collect();
            let last = sides.pop().unwrap_or_default();
            (words::series(language, sides), last)
        }
        _ => (player(audience, game, first), others(audience, game, first)),
    };
    words::capitalized(match finish.by {
        Some(by) => t!(language, "result-aborted-by", by = markup::person(by), one = winner, other = loser),
        None if finish.reason == Reason::Aborted && game.is_between_servers() && !game.is_vote_game() => {
            t!(language, "result-never-began")
        }
        None if finish.reason == Reason::DoubleForfeit => t!(
            language,
            "result-both-forfeit",
            one = winner,
            other = loser,
            league = game.begin_by.is_some().to_string()
        ),
        None if finish.reason == Reason::Timeout && game.begin_by.is_some() => {
            t!(language, "result-no-show", winner = winner, loser = loser, you = you)
        }
        None if finish.reason == Reason::Awarded && finish.winner.is_none() => {
            t!(language, "result-awarded-draw", one = winner, other = loser)
        }
        None => t!(language, &format!("result-{}", finish.reason), winner = winner, loser = loser, you = you),
    })
}

/// With four players, who tied, lost and left.
pub fn placings(audience: Audience, game: &Game) -> String {
    if game.variant() != Variant::Royale {
        return String::new();
    }
    let lines = Placing::ALL[1..].iter().filter_map(|&placing| {
        let sides = game.seats.sides().filter(|&side| game.placing(side) == Some(placing));
        let players = Some(players(audience, game, sides)).filter(|players| !players.is_empty())?;
        Some(t!(audience.language, "placing", placing = placing.to_string(), players = players))
    });
    lines.collect::<Vec<_>>().join(" ")
}

/// When the player to move runs out of time, if there is a clock.
pub fn deadline(game: &Game) -> Option<Timestamp> {
    (game.is_live() && game.terms.clock != Clock::None && game.paused_after.is_none())
        .then(|| end_of_time(game))
}

pub fn rating_changes(audience: Audience, game: &Game) -> String {
    let language = audience.language;
    let changes = game.seats.sides().filter_map(|side| {
        let change = game.seats[side].rating_change?;
        let before = change.before.round();
        let after = change.after.round();
        Some(format!("{} {after} ({:+})", player(audience, game, side), after - before))
    });
    match words::series(language, changes) {
        changes if changes.is_empty() => changes,
        changes => t!(language, "ratings-now", changes = changes),
    }
}
