use sovereign_data::{Error, Language, Revision};
use sovereign_rules::Color;
use sovereign_rules::any::Study;

use super::{bad_input, club, illegal};
use crate::service::{
    Failure, Fault, GameVersion, MAX_GAME_BYTES, MAX_IMPORT_BYTES, Need, PostingBarrier, Refusal,
};
use crate::view::action::GameAction;
use crate::view::message::{Button, Message};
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
        Failure::Needs(Need::Visibility(..) | Need::Membership(..)) => t!(language, "no-layout"),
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

#[expect(clippy::too_many_lines, reason = "it is one table, with a row for each refusal")]
fn reason(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Stale(_) => t!(language, "stale"),
        Refusal::Repeated => t!(language, "repeated"),
        Refusal::TimeOutPending => t!(language, "time-out-pending"),
        Refusal::Move(ref error) => illegal::explain(language, error).0,
        Refusal::NoSwap => t!(language, "no-swap"),
        Refusal::NoDrawClaim => t!(language, "no-draw-claim"),
        Refusal::UnknownButton => t!(language, "unknown-button"),
        Refusal::NoGame => t!(language, "no-game"),
        Refusal::GameOver => t!(language, "game-over"),
        Refusal::NotPlaying => t!(language, "not-playing"),
        Refusal::HasLeft => t!(language, "you-have-left"),
        Refusal::LobbyGone => t!(language, "lobby-gone"),
        Refusal::AlreadyJoined => t!(language, "already-joined"),
        Refusal::NotJoined => t!(language, "not-joined"),
        Refusal::NotHost(host) => t!(language, "not-host", host = markup::person(host)),
        Refusal::LinkGone => t!(language, "link-gone"),
        Refusal::OutsideLink => t!(language, "outside-link"),
        Refusal::NoBoard => t!(language, "no-board"),
        Refusal::LivePosition => t!(language, "live-position"),
        Refusal::NoLinesHere => t!(language, "no-plans-here"),
        Refusal::LinesOnOwnTurn => t!(language, "plans-on-own-turn"),
        Refusal::BadLine(ref text, ref reason) => {
            t!(
                language,
                "bad-plan",
                text = markup::quoted(text),
                reason = illegal::explain(language, reason).0
            )
        }
        Refusal::UnpairedLine => t!(language, "unpaired-plan"),
        Refusal::TooManyLines { lines, moves } => {
            t!(language, "too-many-plans", lines = lines, moves = moves)
        }
        Refusal::RoyalePosition => t!(language, "royale-position"),
        Refusal::NoRoyaleReview => t!(language, "no-royale-review"),
        Refusal::NoRoyaleClaim => t!(language, "no-royale-claim"),
        Refusal::UndoPastLeaving => t!(language, "undo-past-leaving"),
        Refusal::OtherRequest => t!(language, "other-request"),
        Refusal::NotYourTurn(player) => {
            t!(language, "not-your-turn", player = words::player(language, player))
        }
        Refusal::UnknownColor => {
            t!(language, "unknown-color", colors = words::colors(language, Color::ALL.into_iter()))
        }
        Refusal::UnknownSquare => t!(language, "unknown-square"),
        Refusal::ChannelBusy => t!(language, "channel-busy"),
        Refusal::SelfBlock => t!(language, "self-block"),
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
        Refusal::NoTimeToGive => t!(language, "no-time-to-give"),
        Refusal::NotAway => t!(language, "not-away"),
        Refusal::TooLongAway(days) => t!(language, "too-long-away", days = days),
        Refusal::OddsWithPosition => t!(language, "odds-with-position"),
        Refusal::NothingToAnalyze => t!(language, "nothing-to-analyze"),
        Refusal::LobbyNotForYou => t!(language, "lobby-not-for-you"),
        Refusal::WatchedPosition => t!(language, "watched-position"),
        Refusal::CannotSeeChannel(user) => t!(language, "cannot-see-channel", player = markup::person(user)),
        Refusal::SignInOver => t!(language, "sign-in-over"),
        Refusal::AcceptInChat => t!(language, "accept-in-chat"),
        Refusal::SelfChallenge => t!(language, "self-challenge"),
        Refusal::BotChallenge => t!(language, "bot-challenge"),
        Refusal::TooManyChallenges(limit) => t!(language, "too-many-challenges", limit = limit),
        Refusal::TooManyGamesToday(limit, again) => {
            t!(language, "too-many-games-today", limit = limit, when = markup::countdown(again))
        }
        Refusal::TooManyGames(limit) => t!(language, "too-many-games", limit = limit),
        Refusal::ChallengeGone => t!(language, "challenge-gone"),
        Refusal::NotInvited(invited) => t!(language, "not-invited", invited = markup::person(invited)),
        Refusal::OwnChallenge => t!(language, "own-challenge"),
        Refusal::OpenToOthers => t!(language, "open-to-others"),
        Refusal::NotChallenger => t!(language, "not-challenger"),
        Refusal::TooLateToAbort => t!(language, "too-late-to-abort"),
        Refusal::AlreadyOffered => t!(language, "already-offered"),
        Refusal::OwnOffer => t!(language, "own-offer"),
        Refusal::NoOffer => t!(language, "no-offer"),
        Refusal::BadClock => t!(language, "bad-clock"),
        Refusal::BadFen(error) => bad_input::fen(language, error),
        Refusal::PositionOver => t!(language, "position-over"),
        Refusal::ThreadMustWait(until) => t!(language, "thread-must-wait", when = markup::countdown(until)),
        Refusal::NoRoomForThread => t!(language, "no-room-for-thread"),
        Refusal::ThreadFailed => t!(language, "thread-failed"),
        Refusal::NoThread => t!(language, "no-thread"),
        Refusal::NoComputerHere(PostingBarrier::NotThere | PostingBarrier::Muted) => {
            t!(language, "no-computer-here")
        }
        Refusal::NoComputerHere(PostingBarrier::Hidden) => t!(language, "no-computer-hidden"),
        Refusal::NoComputerHere(PostingBarrier::Uninvited) => t!(language, "no-computer-uninvited"),
        Refusal::OfferedThisMove => t!(language, "offered-this-move"),
        Refusal::LostInRestore => t!(language, "button-lost"),
        Refusal::NoHints => t!(language, "no-hints"),
        Refusal::StillLive => t!(language, "still-live"),
        Refusal::LadderGameLive(id, venue) => t!(
            language,
            "ladder-game-live",
            id = id.to_string(),
            link = if venue.is_in_browser() { t!(language, "games-in-browser") } else { markup::link(venue) }
        ),
        Refusal::PuzzleDropped => t!(language, "puzzle-dropped"),
        Refusal::NoRematch => t!(language, "no-rematch"),
        Refusal::NothingToUndo => t!(language, "nothing-to-undo"),
        Refusal::NothingToClaim => t!(language, "nothing-to-claim"),
        Refusal::NoServer => t!(language, "no-server"),
        Refusal::NoSuchGame => t!(language, "no-such-game"),
        Refusal::FileTooLarge => t!(language, "file-too-large", limit = MAX_IMPORT_BYTES >> 20),
        Refusal::GameTooLarge => t!(language, "game-too-large", limit = MAX_GAME_BYTES >> 10),
        Refusal::StudyTooLarge => {
            t!(language, "record-too-large", acts = Study::MAX_ACTS, depth = Study::MAX_DEPTH)
        }
        Refusal::SeveralGames(ref first, count) => bad_input::several_games(language, first, count),
        Refusal::Club(ref refusal) => club::reason(language, refusal),
        Refusal::DownloadFailed => t!(language, "download-failed"),
        Refusal::BadRecord(ref error) => bad_input::record(language, error),
        Refusal::ImportGone => t!(language, "import-gone"),
        Refusal::TooOften(again) => t!(language, "too-often", when = markup::countdown(again)),
        Refusal::Busy => t!(language, "busy"),
        Refusal::Stopping => t!(language, "stopping"),
    }
}
