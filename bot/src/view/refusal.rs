use sovereign_data::{Error, Language, Revision};
use sovereign_rules::{Color, Turn};

use super::{Action, Button, MAX_OPTIONS, Menu, MenuOption, Message, RulePage, bad_input, illegal, words};
use crate::service::{MAX_IMPORT_BYTES, Moment, Refusal};

/// A private message that says what stands in the way.
pub fn refusal(language: Language, refusal: &Refusal) -> Message {
    let (text, page) = match refusal {
        Refusal::Choose { moment, turns, stepping_off } => {
            return choose(language, *moment, turns, *stepping_off);
        }
        &Refusal::Stale(game) => {
            let reopen = Action::OpenPicker(Moment { game, revision: Revision(0) });
            return Message::private(t!(language, "stale"))
                .with_buttons([Button::primary(t!(language, "button-move"), reopen)]);
        }
        Refusal::Move(error) => illegal::explain(language, error),
        Refusal::NoSwap => (t!(language, "no-swap"), Some(RulePage::Swap)),
        Refusal::NoDrawClaim => (t!(language, "no-draw-claim"), Some(RulePage::Winning)),
        other => (plain(language, other), None),
    };
    Message::private(text).with_buttons(page.map(|page| page.button(language)))
}

fn plain(language: Language, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::Storage(Error::Locked) => t!(language, "storage-locked"),
        Refusal::Storage(Error::Disk(_)) => t!(language, "storage-full"),
        Refusal::Storage(Error::Damaged { .. }) => t!(language, "storage-damaged"),
        Refusal::UnknownButton => t!(language, "unknown-button"),
        Refusal::NoGame => t!(language, "no-game"),
        Refusal::GameOver | Refusal::Overdue(_) => t!(language, "game-over"),
        Refusal::NotPlaying => t!(language, "not-playing"),
        Refusal::NotYourTurn(player) => {
            t!(language, "not-your-turn", player = words::player(language, player))
        }
        Refusal::UnknownColor => {
            t!(language, "unknown-color", colors = words::colors(language, Color::ALL.into_iter()))
        }
        Refusal::UnknownSquare => t!(language, "unknown-square"),
        Refusal::ChannelBusy => t!(language, "channel-busy"),
        Refusal::SelfChallenge => t!(language, "self-challenge"),
        Refusal::BotChallenge => t!(language, "bot-challenge"),
        Refusal::TooManyChallenges(limit) => t!(language, "too-many-challenges", limit = limit),
        Refusal::TooManyGames(limit) => t!(language, "too-many-games", limit = limit),
        Refusal::ChallengeGone => t!(language, "challenge-gone"),
        Refusal::NotInvited(invited) => t!(language, "not-invited", invited = words::mention(invited)),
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
        Refusal::NoThread => t!(language, "no-thread"),
        Refusal::NoComputerHere => t!(language, "no-computer-here"),
        Refusal::NoHints => t!(language, "no-hints"),
        Refusal::StillLive => t!(language, "still-live"),
        Refusal::NoRematch => t!(language, "no-rematch"),
        Refusal::NothingToUndo => t!(language, "nothing-to-undo"),
        Refusal::NothingToClaim => t!(language, "nothing-to-claim"),
        Refusal::NoServer => t!(language, "no-server"),
        Refusal::NoSuchGame => t!(language, "no-such-game"),
        Refusal::FileTooLarge => t!(language, "file-too-large", limit = MAX_IMPORT_BYTES >> 10),
        Refusal::DownloadFailed => t!(language, "download-failed"),
        Refusal::BadRecord(ref error) => bad_input::record(language, error),
        Refusal::ImportGone => t!(language, "import-gone"),
        Refusal::TooOften(again) => t!(language, "too-often", when = words::relative_time(again)),
        Refusal::Busy => t!(language, "busy"),
        Refusal::Storage(_)
        | Refusal::Internal
        | Refusal::Duplicate
        | Refusal::Stale(_)
        | Refusal::Move(_)
        | Refusal::Choose { .. }
        | Refusal::NoSwap
        | Refusal::NoDrawClaim => t!(language, "internal"),
    }
}

/// Asks which of several turns was meant.
fn choose(language: Language, moment: Moment, turns: &[Turn], stepping_off: Option<Color>) -> Message {
    let play = |turn: &Turn| Action::Play(moment, turn.played());
    if let Some(color) = stepping_off {
        let squares = words::squares(language, turns.iter().map(Turn::destination));
        let text = t!(language, "choose-step", color = words::color(language, color), squares = squares);
        let steps = turns.iter().map(|turn| Button::primary(turn.destination().to_string(), play(turn)));
        return Message::private(text)
            .with_buttons(steps)
            .with_buttons([RulePage::RegimeChange.button(language)]);
    }
    let message = Message::private(t!(language, "choose-move"));
    if turns.len() <= 5 {
        return message.with_buttons(
            turns.iter().map(|turn| Button::primary(words::turn_label(language, turn), play(turn))),
        );
    }
    let option =
        |turn| MenuOption { label: words::turn_label(language, turn), detail: None, action: play(turn) };
    turns.chunks(MAX_OPTIONS).take(5).fold(message, |message, turns| {
        let options = turns.iter().map(option).collect();
        message.with_menu(Menu { placeholder: t!(language, "choose-placeholder"), options, chosen: None })
    })
}
