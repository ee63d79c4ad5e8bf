//! The lessons of `/learn`.

use crate::view::play::parts;
use sovereign_data::Language;
use sovereign_render::{Mark, Scene};
use sovereign_rules::{Act, Color, Move, Swap, Turn};

use super::reasons::punishment;
use crate::service::{Course, Goal, Lesson, LessonResult, LessonStage, Refutation};
use crate::view::action::{Action, LearningAction, LobbyAction, PickerSubject};
use crate::view::message::{Button, Message};
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::viewer::Viewer;
use crate::view::words;

pub fn title(language: Language, lesson: &Lesson) -> String {
    let number = Course::of(lesson).lessons().iter().position(|other| other == lesson).unwrap_or(0) + 1;
    format!("{number}. {}", t!(language, &format!("lesson-{}", lesson.name)))
}

/// What to do at a stage, after the computer's answer to the step before.
pub fn task(language: Language, stage @ LessonStage { lesson, step }: LessonStage) -> String {
    let id = format!("lesson-{}-task", lesson.name);
    match stage.game().last_turn() {
        Some(reply) if step > 0 => words::lines([
            t!(language, "lesson-answered", reply = words::turn_label(language, reply)),
            t!(language, &format!("{id}-{}", step + 1)),
        ]),
        _ => t!(language, &id),
    }
}

/// Whether the learner is given the choice to swap.
pub fn offers_swap(stage: LessonStage) -> bool {
    stage.game().swap() == Swap::Open
}

fn open(lesson: &'static Lesson) -> Action {
    Action::Back(PickerSubject::Lesson(LessonStage::first(lesson)), Step::Start)
}

pub fn contents(language: Language, course: Course, solved: &[&Lesson]) -> Message {
    let all = course.lessons();
    let next = all.iter().find(|lesson| !solved.contains(lesson));
    let button = |lesson| {
        let label =
            format!("{}{}", title(language, lesson), if solved.contains(&lesson) { " ✓" } else { "" });
        if next == Some(lesson) {
            Button::primary(label, open(lesson))
        } else {
            Button::plain(label, open(lesson))
        }
    };
    let solved = all.iter().filter(|lesson| solved.contains(lesson)).count();
    let count = all.len();
    let (heading, other, game) = match course {
        Course::Rules => (
            t!(language, "learn", solved = solved, count = count),
            strategy_button(language),
            play_button(language),
        ),
        Course::Strategy => (
            t!(language, "learn-strategy", solved = solved, count = count),
            Button::plain(t!(language, "button-rules-course"), LearningAction::Lessons(Course::Rules)),
            ladder_button(language),
        ),
    };
    Message::private(heading)
        .with_buttons(all.iter().map(button))
        .with_buttons(next.is_none().then_some(game).into_iter().chain([other]))
}

fn strategy_button(language: Language) -> Button {
    Button::plain(t!(language, "button-strategy"), LearningAction::Lessons(Course::Strategy))
}

pub fn ladder_button(language: Language) -> Button {
    Button::primary(t!(language, "button-ladder"), LobbyAction::Ladder)
}

pub fn play_button(language: Language) -> Button {
    Button::primary(t!(language, "button-play-computer"), LobbyAction::PlayComputerInThread)
}

pub fn exercise(viewer: Viewer, stage: LessonStage, step: Step) -> Option<Message> {
    let language = viewer.language;
    let game = stage.game();
    let picker = Picker {
        subject: PickerSubject::Lesson(stage),
        position: game.position(),
        viewer,
        help: Help::Warnings,
        scene: game.last_turn().map_or_else(|| Scene::new(game.position()), Scene::after),
        exit: LearningAction::Lessons(Course::of(stage.lesson)).into(),
    };
    let heading = format!("<h2>{}</h2>\n{}", title(language, stage.lesson), task(language, stage));
    let swap = (step == Step::Start && offers_swap(stage))
        .then(|| Button::plain(t!(language, "button-swap"), LearningAction::TryLesson(stage, Act::Swap)));
    Some(picker.at(step, |_| Vec::new())?.between(heading, String::new()).with_buttons(swap))
}

fn own_turn(stage: LessonStage) -> Option<Turn> {
    Turn::of(stage.game().position(), stage.solution()).ok()
}

/// What to say of a try.
pub fn verdict(language: Language, stage: LessonStage, result: &LessonResult) -> String {
    let praise = |alternative: Option<&Turn>| match alternative.zip(own_turn(stage)) {
        Some((tried, own)) => t!(
            language,
            "lesson-as-good",
            tried = words::turn_label(language, tried),
            own = words::turn_label(language, &own)
        ),
        None => t!(language, "lesson-right"),
    };
    match result {
        LessonResult::Onward { alternative, .. } => praise(alternative.as_ref()),
        // The moral tells what came of the lesson's own move, which the board would not show.
        LessonResult::Solved { turn, is_alternative: true } => {
            t!(language, "lesson-solved-otherwise", tried = words::turn_label(language, turn))
        }
        LessonResult::Solved { .. } => {
            format!("{} {}", praise(None), t!(language, &format!("lesson-{}-moral", stage.lesson.name)))
        }
        LessonResult::Missed { turn, refutation } => correction(language, stage, turn, refutation.as_deref()),
    }
}

/// Explains a wrong try: what it did, how that misses the goal, and a tip.
fn correction(
    language: Language,
    stage: LessonStage,
    turn: &Turn,
    refutation: Option<&Refutation>,
) -> String {
    let color = |color| words::color(language, color);
    let squares = |color: Color| words::squares(language, color.squares());
    let miss = match stage.lesson.goal {
        Goal::Capture => t!(language, "miss-capture"),
        Goal::Reach(square) => t!(language, "miss-reach", square = square),
        Goal::Control(army) => t!(language, "miss-control", color = color(army), squares = squares(army)),
        Goal::Deprive(army) => t!(language, "miss-deprive", color = color(army)),
        Goal::Promote(role) => t!(language, "miss-promote", role = words::role(language, role)),
        Goal::Own(army) => t!(language, "miss-own", color = color(army)),
        Goal::Mate => t!(language, "miss-mate"),
        Goal::Line | Goal::Dictation => refutation
            .and_then(|refutation| punishment(language, refutation))
            .map(|answer| t!(language, "puzzle-refuted", answer = answer))
            .unwrap_or_default(),
    };
    let tip = match stage.solution() {
        _ if !stage.lesson.has_line() => t!(language, &format!("lesson-{}-hint", stage.lesson.name)),
        Act::Move(Move::Defect { .. }) => t!(language, "lesson-try-defecting"),
        Act::Move(own)
            if turn
                .played()
                .is_some_and(|tried| turn.before().origin(tried) == turn.before().origin(own)) =>
        {
            t!(language, "lesson-right-piece")
        }
        Act::Move(own) => t!(
            language,
            "lesson-try-piece",
            piece = words::pieces_on(language, turn.before(), turn.before().origin(own).into())
        ),
        _ => t!(language, "lesson-try-swap"),
    };
    let tried = t!(language, "lesson-wrong", tried = words::turn_label(language, turn));
    words::lines([format!("{tried} {miss}").trim_end().to_owned(), tip])
}

pub fn verdict_message(viewer: Viewer, stage: LessonStage, result: &LessonResult) -> Option<Message> {
    let language = viewer.language;
    let text = verdict(language, stage, result);
    let course = Course::of(stage.lesson);
    let (scene, mut buttons) = match result {
        LessonResult::Onward { next, .. } => {
            return Some(exercise(viewer, *next, Step::Start)?.between(text, String::new()));
        }
        LessonResult::Solved { turn, .. } => {
            let buttons =
                match (course.lessons().iter().skip_while(|other| *other != stage.lesson).nth(1), course) {
                    (Some(next), _) => vec![Button::primary(
                        t!(language, "button-next-page", title = title(language, next)),
                        open(next),
                    )],
                    (None, Course::Rules) => vec![play_button(language), strategy_button(language)],
                    (None, Course::Strategy) => vec![ladder_button(language)],
                };
            (Scene::after(turn), buttons)
        }
        LessonResult::Missed { turn, .. } => {
            let mut scene = Scene::new(turn.before());
            scene.marks.extend(
                own_turn(stage).and_then(|own| own.squares()).map(|(from, _)| (from, Mark::Selected)),
            );
            (
                scene,
                vec![Button::primary(
                    t!(language, "button-try-again"),
                    Action::Back(PickerSubject::Lesson(stage), Step::Start),
                )],
            )
        }
    };
    let all = if course == Course::Rules {
        t!(language, "button-lessons")
    } else {
        t!(language, "button-all-lessons")
    };
    buttons.push(Button::plain(all, LearningAction::Lessons(course)));
    Some(parts::attach(Message::private(text), scene, viewer).with_buttons(buttons))
}
