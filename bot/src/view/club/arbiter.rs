//! A ruling: asked about, announced, and in the record.

use sovereign_data::{Game, Language, Ruled, Ruling};

use crate::service::ProposedRuling;
use crate::service::policy::time_control::is_quick;
use crate::view::action::ClubAction;
use crate::view::message::Message;
use crate::view::play::status;
use crate::view::records::lists;
use crate::view::{markup, words};

/// A ruling in words, with the players by name.
fn ruling(language: Language, game: &Game, ruling: Ruling) -> String {
    let name = |side| status::name(language, game, side);
    match ruling {
        Ruling::Award(Some(side)) => t!(language, "ruling-win", player = name(side)),
        Ruling::AddTime(time, _) if game.begin_by.is_some() => {
            t!(language, "ruling-deadline", time = words::time_left(language, time))
        }
        Ruling::AddTime(time, side) => {
            let player = side.map_or_else(|| t!(language, "ruling-everyone"), name);
            t!(language, "ruling-time", time = words::time_left(language, time), player = player)
        }
        plain => t!(language, &format!("ruling-{plain}")),
    }
}

pub fn confirm(language: Language, game: &Game, proposed: ProposedRuling, reason: Option<&str>) -> Message {
    let players = lists::lineup(language, game.seats.sides().map(|side| status::name(language, game, side)));
    let question = t!(
        language,
        "ruling-question",
        id = game.id.to_string(),
        players = players,
        ruling = ruling(language, game, proposed.ruling)
    );
    let consequence = match proposed.ruling {
        _ if proposed.is_correction => t!(language, "ruling-corrects"),
        Ruling::Resume if is_quick(game.terms.clock) => {
            t!(language, "ruling-resumes-clock", player = status::name(language, game, game.turn()))
        }
        _ => String::new(),
    };
    Message::confirmation(
        language,
        words::lines([question, consequence, because(language, reason)]),
        ClubAction::Rule(proposed),
    )
}

fn because(language: Language, reason: Option<&str>) -> String {
    reason.map(|reason| t!(language, "ruling-reason", reason = markup::literal(reason))).unwrap_or_default()
}

pub fn announcement(game: &Game, ruled: &Ruled) -> Message {
    let language = game.table.language;
    let arbiter =
        ruled.arbiter.as_ref().map_or_else(|| t!(language, "forgotten"), |(user, _)| markup::person(*user));
    let id = game.id.to_string();
    let told = match ruled.ruling {
        Ruling::Void => t!(language, "ruling-made-void", arbiter = arbiter, id = id),
        other => {
            t!(language, "ruling-made", arbiter = arbiter, id = id, ruling = ruling(language, game, other))
        }
    };
    let told = words::lines([told, because(language, ruled.reason.as_deref())]);
    // A game's first result is posted with a board of its own, which pings the players.
    if matches!(ruled.ruling, Ruling::Award(_) | Ruling::Abort) && !ruled.is_correction {
        return Message::public(told);
    }
    let standing = match game.is_live() {
        false if ruled.is_correction => {
            words::lines([t!(language, "ruling-corrects"), status::rating_changes(language.into(), game)])
        }
        true => status::standing(language, game),
        false => String::new(),
    };
    let text = words::lines([status::players(language, game, game.seats.sides()), told, standing]);
    Message { pings: game.seats.users().collect(), ..Message::public(text) }
}

pub fn in_record(language: Language, game: &Game, ruled: &Ruled) -> String {
    let arbiter =
        ruled.arbiter.as_ref().map_or_else(|| t!(language, "forgotten"), |(_, name)| markup::literal(name));
    t!(
        language,
        "ruling-in-record",
        number = ruled.move_number,
        arbiter = arbiter,
        ruling = match ruled.ruling {
            // Exported records hold these words.
            Ruling::Void => t!(language, "ruling-void-in-record"),
            other => ruling(language, game, other),
        }
    ) + &ruled
        .reason
        .as_deref()
        .map(|reason| format!(" {}", because(language, Some(reason))))
        .unwrap_or_default()
}
