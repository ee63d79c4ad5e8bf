//! A vote game's post. It is written for someone who has never seen the game.

use crate::view::play::parts;
use sovereign_data::{Choice, Game, Language, Turnout, VoteOffer};
use sovereign_render::{Mark, Scene};
use sovereign_rules::{Act, Swap, Turn};

use super::{link, status};
use crate::service::policy::clock::vote_closes;
use crate::service::policy::offers::is_draw_offered_to;
use crate::service::policy::voting::Poll;
use crate::service::{GameVersion, Snapshot};
use crate::view::action::{GameAction, LearningAction, LobbyAction, PickerSubject};
use crate::view::message::{Button, Message};
use crate::view::picking::labels;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

const LETTERS: [char; 4] = ['A', 'B', 'C', 'D'];

fn turn_of(game: &Game, choice: Choice) -> Option<Turn> {
    if let Choice::Act(Act::Move(chosen)) = choice {
        Turn::new(game.state.position(), chosen).ok()
    } else {
        None
    }
}

/// What a choice does, as plain text.
pub fn label(language: Language, game: &Game, choice: Choice) -> String {
    match (choice, turn_of(game, choice)) {
        (_, Some(turn)) => match labels::consequences(language, &turn) {
            nothing if nothing.is_empty() => words::turn_label(language, &turn),
            // The label names a capture already.
            _ if turn.captured().is_some() && turn.gains().next().is_none() => {
                words::turn_label(language, &turn)
            }
            consequences => format!("{}: {consequences}", words::turn_label(language, &turn)),
        },
        (Choice::Act(_), None) => t!(language, "ballot-swap"),
        (Choice::Draw, None) => {
            t!(language, "ballot-draw", is_offered = is_draw_offered_to(&game.seats, game.turn()).to_string())
        }
        (Choice::Resign, None) => t!(language, "ballot-resign"),
    }
}

fn vote_button(label: String, game: &Game, choice: Choice) -> Button {
    Button::primary(label, GameAction::Vote(choice).at(GameVersion::of(game)))
}

pub fn learn_button(language: Language) -> Button {
    Button::plain(t!(language, "button-how-to-play"), LearningAction::Learn)
}

pub fn follow_button(language: Language, game: &Game) -> Button {
    Button::plain(t!(language, "button-follow"), GameAction::Follow.in_game(game.id))
}

/// The post while this table's crowd is to move.
pub fn post(snapshot: &Snapshot, poll: &Poll, viewer: Viewer) -> Message {
    let language = viewer.language;
    let game = &snapshot.game;
    let position = game.state.position();
    let side = game.turn();
    let lettered = || LETTERS.into_iter().zip(poll.candidates.iter().copied());
    let mut scene = parts::scene(game);
    for (letter, (choice, _)) in lettered() {
        let Some((from, to)) = turn_of(game, choice).and_then(|turn| turn.squares()) else { continue };
        scene.candidates.push((from, to));
        // Two candidates may go to one square, and then the second has its letter where it starts.
        let is_taken = scene.marks.iter().any(|&(marked, _)| marked == to);
        scene.marks.push((if is_taken { from } else { to }, Mark::Lettered(letter)));
    }
    let counts = lettered()
        .map(|(letter, (_, votes))| format!("<b>{letter}</b> {votes}"))
        .collect::<Vec<_>>()
        .join(" · ");
    let previous = game.recent.iter().rfind(|turn| turn.side() == side);
    let holds_any = position.sides().any(|side| position.controlled(side).iter().next().is_some());
    let text = words::lines([
        t!(
            language,
            "vote-heading",
            other = status::others(language, game, side),
            side = words::side(language, position, side)
        ),
        t!(language, "game-in-a-sentence"),
        previous
            .map(|turn| t!(language, "vote-previous", played = words::turn_label(language, turn)))
            .unwrap_or_default(),
        super::effects::latest(language, game),
        status::checks(language, game),
        if holds_any { status::armies(language.into(), game) } else { String::new() },
        if is_draw_offered_to(&game.seats, side) { t!(language, "vote-draw-offered") } else { String::new() },
        t!(language, "vote-tally", counts = counts, ballots = poll.ballots),
        closing(language, game),
        t!(language, "vote-rules"),
        parts::recent_moves(language, game),
    ]);
    let mut message = parts::attach(Message::public(text), scene, viewer);
    for (letter, (choice, _)) in lettered() {
        message = message.with_buttons([vote_button(
            format!("{letter}: {}", label(language, game, choice)),
            game,
            choice,
        )]);
    }
    let version = GameVersion::of(game);
    message.with_buttons([
        Button::plain(t!(language, "button-other-move"), GameAction::OpenPicker.at(version)),
        parts::type_button(language, PickerSubject::Game(version)),
        learn_button(language),
        follow_button(language, game),
        Button::plain(t!(language, "button-more"), GameAction::More.in_game(game.id)),
    ])
}

pub fn closing(language: Language, game: &Game) -> String {
    match (vote_closes(game), game.crowd_here()) {
        _ if game.paused_after.is_some() => t!(language, "paused"),
        (Some(closes), _) => t!(language, "vote-closes", when = markup::countdown(closes)),
        (None, crowd) => t!(
            language,
            "vote-awaits-ballot",
            length = crowd.map(|(_, crowd)| words::length(language, crowd.every)).unwrap_or_default()
        ),
    }
}

/// The private answer to a ballot.
pub fn ballot(viewer: Viewer, game: &Game, choice: Choice) -> Message {
    let language = viewer.language;
    let needs_most = (!matches!(choice, Choice::Act(_))).then(|| t!(language, "vote-needs-most"));
    let text = words::lines([
        t!(language, "voted", choice = label(language, game, choice)),
        needs_most.unwrap_or_default(),
        closing(language, game),
    ]);
    match turn_of(game, choice) {
        Some(turn) => parts::attach(
            Message::private(text).with_note(t!(language, "vote-preview")),
            Scene::after(&turn),
            viewer,
        ),
        None => Message::private(text),
    }
}

/// What a voter finds behind More.
pub fn further_buttons(
    language: Language,
    Snapshot { game, poll, has_board, .. }: &Snapshot,
    may_close: bool,
) -> Vec<Button> {
    let mut buttons = Vec::from_iter(has_board.then(|| link::open_button(language, game.id)));
    if poll.is_some() {
        let swap = (game.state.swap() == Swap::Open).then_some(Choice::Act(Act::Swap));
        let choices = swap.into_iter().chain([Choice::Draw, Choice::Resign]);
        buttons.extend(choices.map(|choice| {
            vote_button(t!(language, "button-vote-for", choice = label(language, game, choice)), game, choice)
        }));
        buttons.extend(may_close.then(|| {
            Button::danger(t!(language, "button-close-vote"), GameAction::CloseVote.at(GameVersion::of(game)))
        }));
    }
    buttons
}

/// Adds to a vote game's result who has taken part, and the ways to go on.
pub fn with_turnout(message: Message, language: Language, game: &Game, turnout: &Turnout) -> Message {
    let best = words::series(
        language,
        turnout.most_agreed.iter().map(|(name, times)| format!("{} ({times})", markup::literal(name))),
    );
    let best = if best.is_empty() { best } else { t!(language, "vote-most-agreed", players = best) };
    message
        .with_note(words::lines([t!(language, "vote-turnout", count = turnout.voters), best]))
        .with_buttons([
            Button::primary(t!(language, "button-vote-again"), GameAction::VoteAgain.in_game(game.id)),
            Button::primary(t!(language, "button-own-game"), LobbyAction::PlayComputerInThread),
        ])
}

pub fn offer(&VoteOffer { id, crowd, opponent, language, expires, .. }: &VoteOffer) -> Message {
    let length = words::length(language, crowd.every);
    let answer = |accept| LobbyAction::AnswerVoteOffer(id, accept);
    match opponent {
        Some(member) => Message {
            pings: vec![member],
            ..Message::public(t!(language, "vote-offer", player = markup::person(member), length = length))
        }
        .with_buttons([
            Button::primary(t!(language, "button-accept"), answer(true)),
            Button::plain(t!(language, "button-decline"), answer(false)),
        ]),
        None => Message::public(t!(
            language,
            "vote-offer-anywhere",
            length = length,
            when = markup::countdown(expires)
        ))
        .with_buttons([
            learn_button(language),
            Button::plain(t!(language, "button-stop-searching"), answer(false)),
        ]),
    }
}
