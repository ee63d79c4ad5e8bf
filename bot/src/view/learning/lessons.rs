//! The exercises of `/learn`.

use sovereign_data::Language;
use sovereign_render::{Mark, Scene};
use sovereign_rules::Color;
use sovereign_rules::any::Turn;

use crate::service::{Goal, LESSONS, Lesson};
use crate::view::action::{Action, LearningAction, LobbyAction, PickerSubject};
use crate::view::message::{Button, Message};
use crate::view::picking::screen::Picker;
use crate::view::picking::tree::Step;
use crate::view::play::board;
use crate::view::viewer::Viewer;
use crate::view::words;

pub fn title(language: Language, lesson: &Lesson) -> String {
    let number = LESSONS.iter().position(|other| other == lesson).unwrap_or(0) + 1;
    format!("{number}. {}", t!(language, &format!("lesson-{}", lesson.name)))
}

pub fn task(language: Language, lesson: &Lesson) -> String {
    t!(language, &format!("lesson-{}-task", lesson.name))
}

fn open(lesson: &'static Lesson) -> Action {
    Action::Back(PickerSubject::Lesson(lesson), Step::Start)
}

pub fn contents(language: Language, solved: &[&Lesson]) -> Message {
    let next = LESSONS.iter().find(|lesson| !solved.contains(lesson));
    let button = |lesson| {
        let label =
            format!("{}{}", title(language, lesson), if solved.contains(&lesson) { " ✓" } else { "" });
        if next == Some(lesson) {
            Button::primary(label, open(lesson))
        } else {
            Button::plain(label, open(lesson))
        }
    };
    Message::private(t!(language, "learn", solved = solved.len(), count = LESSONS.len()))
        .with_buttons(LESSONS.iter().map(button))
        .with_buttons(next.is_none().then(|| play_button(language)))
}

pub fn play_button(language: Language) -> Button {
    Button::primary(t!(language, "button-play-computer"), LobbyAction::PlayComputerInThread)
}

pub fn exercise(viewer: Viewer, lesson: &'static Lesson, step: Step) -> Option<Message> {
    let language = viewer.language;
    let position = lesson.position();
    let picker = Picker {
        subject: PickerSubject::Lesson(lesson),
        position: &position,
        viewer,
        scene: Scene::new(&position),
        exit: LearningAction::Lessons.into(),
    };
    let task = task(language, lesson);
    Some(
        picker
            .at(step, |_| Vec::new())?
            .between(format!("<h2>{}</h2>\n{task}", title(language, lesson)), String::new()),
    )
}

pub fn praise(language: Language, lesson: &Lesson) -> String {
    format!("{} {}", t!(language, "lesson-right"), t!(language, &format!("lesson-{}-moral", lesson.name)))
}

pub fn solved(viewer: Viewer, lesson: &'static Lesson, turn: &Turn) -> Message {
    let language = viewer.language;
    let next = LESSONS.iter().skip_while(|other| *other != lesson).nth(1);
    let onward = next.map_or_else(
        || play_button(language),
        |next| Button::primary(t!(language, "button-next-page", title = title(language, next)), open(next)),
    );
    board::attach(Message::private(praise(language, lesson)), Scene::after(turn), viewer)
        .with_buttons([onward, Button::plain(t!(language, "button-lessons"), LearningAction::Lessons)])
}

/// Explains a wrong try: what it did, how that misses the goal, and a tip.
pub fn correction(language: Language, lesson: &Lesson, turn: &Turn) -> String {
    let color = |color| words::color(language, color);
    let squares = |color: Color| words::squares(language, color.squares());
    let miss = match lesson.goal {
        Goal::Capture => t!(language, "miss-capture"),
        Goal::Reach(square) => t!(language, "miss-reach", square = square),
        Goal::Control(army) => t!(language, "miss-control", color = color(army), squares = squares(army)),
        Goal::Deprive(army) => t!(language, "miss-deprive", color = color(army)),
        Goal::Promote(role) => t!(language, "miss-promote", role = words::role(language, role)),
        Goal::Own(army) => t!(language, "miss-own", color = color(army)),
        Goal::Mate => t!(language, "miss-mate"),
    };
    let tried = t!(language, "lesson-wrong", tried = words::turn_label(language, turn));
    words::lines([format!("{tried} {miss}"), t!(language, &format!("lesson-{}-hint", lesson.name))])
}

pub fn missed(viewer: Viewer, lesson: &'static Lesson, turn: &Turn) -> Message {
    let language = viewer.language;
    let mut scene = Scene::new(turn.before());
    let piece = lesson.solution().and_then(|solution| Some(solution.squares()?.0));
    scene.marks.extend(piece.map(|square| (square, Mark::Selected)));
    board::attach(Message::private(correction(language, lesson, turn)), scene, viewer).with_buttons([
        Button::primary(t!(language, "button-try-again"), open(lesson)),
        Button::plain(t!(language, "button-lessons"), LearningAction::Lessons),
    ])
}
