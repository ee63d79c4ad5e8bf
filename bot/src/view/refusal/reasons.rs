use sovereign_data::{Error, Language, Revision};
use sovereign_rules::{Color, Study};

use super::{bad_input, club, illegal};
use crate::service::{
    Failure, Fault, GameVersion, MAX_GAME_BYTES, MAX_IMPORT_BYTES, Need, PostingBarrier, Refusal,
};
use crate::view::action::GameAction;
use crate::view::message::{Button, Message};
use crate::view::play::status;
use crate::view::rule_page::RulePage;
use crate::view::{markup, words};

/// A private message that says what stands in the way.
pub fn failure(language: Language, failure: &Failure) -> Message {
    let Failure::Refused(refusal) = failure else { return Message::private(failure_text(language, failure)) };
    let button = match *refusal {
        Refusal::Stale(game) => {
            let reopen = GameAction::OpenPicker.at(GameVersion { game, revision: Revision(0) });
            Some(Button::primary(t!(language, "button-move"), reopen))
        }
        Refusal::Move(ref error) => illegal::explain(language, error).1.map(|page| page.button(language)),
        Refusal::NoSwap => Some(RulePage::Swap.button(language)),
        Refusal::NoDrawClaim => Some(RulePage::Winning.button(language)),
        _ => None,
    };
    Message::private(reason(language, refusal)).with_buttons(button)
}

pub fn failure_text(language: Language, failure: &Failure) -> String {
    match failure {
        Failure::Refused(refusal) => reason(language, refusal),
        Failure::Fault(fault) => apology(language, fault),
        Failure::Needs(Need::Thread(_)) => t!(language, "no-thread"),
        Failure::Needs(Need::Visibility(..) | Need::Membership(..)) => t!(language, "channels-unknown"),
    }
}

fn apology(language: Language, fault: &Fault) -> String {
    match fault {
        Fault::Storage(Error::Locked) => t!(language, "storage-locked"),
        Fault::Storage(Error::Disk(_)) => t!(language, "storage-full"),
        Fault::Storage(Error::Damaged { .. }) => t!(language, "storage-damaged"),
        Fault::Storage(_) | Fault::Internal => t!(language, "internal"),
    }
}

/// A refusal that brings no facts has the message of its own name, such as `no-game`.
fn reason(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Move(ref error) => illegal::explain(language, error).0,
        Refusal::NotHost(host) => t!(language, "not-host", host = markup::person(host)),
        Refusal::BadLine(ref text, ref reason) => {
            t!(
                language,
                "bad-line",
                text = markup::quoted(text),
                reason = illegal::explain(language, reason).0
            )
        }
        Refusal::TooManyLines { lines, moves } => {
            t!(language, "too-many-lines", lines = lines, moves = moves)
        }
        Refusal::NotYourTurn(ref game) => {
            t!(language, "not-your-turn", player = status::player(language, game, game.turn()))
        }
        Refusal::UnknownColor => {
            t!(language, "unknown-color", colors = words::colors(language, Color::ALL.into_iter()))
        }
        Refusal::TooManyBlocks(limit) => t!(language, "too-many-blocks", limit = limit),
        Refusal::TooManyPosts(limit, again) => {
            t!(language, "too-many-posts", limit = limit, when = markup::countdown(again))
        }
        Refusal::NotTakingChallenges(user) => {
            t!(language, "not-taking-challenges", player = markup::person(user))
        }
        Refusal::AlreadyChallenged(user, venue) => {
            t!(language, "already-challenged", player = markup::person(user), link = markup::link(venue))
        }
        Refusal::ChallengedTooOften(user, again) => t!(
            language,
            "challenged-too-often",
            player = markup::person(user),
            when = markup::countdown(again)
        ),
        Refusal::NotInServer(user) => t!(language, "not-in-server", player = markup::person(user)),
        Refusal::NotHostOrModerator(host) => {
            t!(language, "not-host-or-moderator", host = markup::person(host))
        }
        Refusal::TooLongAway(days) => t!(language, "too-long-away", days = days),
        Refusal::CannotSeeChannel(user) => t!(language, "cannot-see-channel", player = markup::person(user)),
        Refusal::TooManyChallenges(limit) => t!(language, "too-many-challenges", limit = limit),
        Refusal::TooManyGamesToday(limit, again) => {
            t!(language, "too-many-games-today", limit = limit, when = markup::countdown(again))
        }
        Refusal::TooManyGames(limit) => t!(language, "too-many-games", limit = limit),
        Refusal::NotInvited(invited) => t!(language, "not-invited", invited = markup::person(invited)),
        Refusal::BadFen(error) => bad_input::fen(language, error),
        Refusal::ThreadMustWait(until) => t!(language, "thread-must-wait", when = markup::countdown(until)),
        Refusal::NoComputerHere(PostingBarrier::NotThere | PostingBarrier::Muted) => {
            t!(language, "no-computer-here")
        }
        Refusal::NoComputerHere(PostingBarrier::Hidden) => t!(language, "no-computer-hidden"),
        Refusal::NoComputerHere(PostingBarrier::Uninvited) => t!(language, "no-computer-uninvited"),
        Refusal::LadderGameLive(id, venue) => t!(
            language,
            "ladder-game-live",
            id = id.to_string(),
            link = if venue.is_in_browser() { t!(language, "games-in-browser") } else { markup::link(venue) }
        ),
        Refusal::TooManyStudies(limit) => t!(language, "too-many-studies", limit = limit),
        Refusal::StudiesTooLarge(limit) => t!(language, "studies-too-large", limit = limit),
        Refusal::FileTooLarge => t!(language, "file-too-large", limit = MAX_IMPORT_BYTES >> 20),
        Refusal::GameTooLarge => t!(language, "game-too-large", limit = MAX_GAME_BYTES >> 10),
        Refusal::RecordTooLarge => {
            t!(language, "record-too-large", acts = Study::MAX_ACTS, depth = Study::MAX_DEPTH)
        }
        Refusal::SeveralGames(ref first, count) => bad_input::several_games(language, first, count),
        Refusal::Club(ref refusal) => club::reason(language, refusal),
        Refusal::BadRecord(ref error) => bad_input::record(language, error),
        Refusal::TooOften(again) => t!(language, "too-often", when = markup::countdown(again)),
        _ => t!(language, refusal.into()),
    }
}
