//! The review of a game, each of its mistakes, and a second try at one.

use crate::service::{
    Advice, ExplainedMistake, GameReview, Lesson, LessonStage, Mistake, MistakeKind, Practice, RecordId,
    Retry, RetryVerdict, Reviewable, armies_lost,
};
use sovereign_data::{Language, StudyId};
use sovereign_render::{Graph, Scene};
use sovereign_rules::{Record, Side, Turn, Variant};

use super::puzzles;
use super::reasons::{given_up, punishment, sentences, why};
use super::story::{player, story};
use crate::view::action::{Action, LearningAction, PickerSubject, RecordsAction};
use crate::view::commentary::Commentary;
use crate::view::message::{Button, Message};
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

/// The entries share so many of Discord's 2,000 characters. One that needs more than its share is told in short.
const ROOM_FOR_ENTRIES: usize = 1_100;

pub fn button_for_study(language: Language, id: StudyId, record: &Record) -> Option<Button> {
    (record.start().variant() == Variant::TwoPlayer && record.game().turns() > 0)
        .then(|| Button::plain(t!(language, "button-review"), LearningAction::Review(RecordId::Study(id))))
}

/// A review in words.
pub struct Summary {
    pub story: String,
    /// One for each mistake.
    pub entries: Vec<String>,
    /// What there is to praise, and each side's accuracy.
    pub closing: Vec<String>,
}

/// A mistake, what it allowed and the better move.
fn entry(viewer: Viewer, review: &GameReview, explained: &ExplainedMistake) -> String {
    let subject = &review.subject;
    let language = viewer.language;
    let mut better = t!(language, "review-better", better = words::turn_label(language, &explained.better));
    if explained.kind == MistakeKind::MissedChance {
        better = sentences([better, why(language, &explained.better, explained.mistake.advice.mate_in)]);
    }
    let with = |reason| sentences([what_was_played(viewer, subject, explained), reason, better.clone()]);
    let [kind, allowed] = reasons(language, explained);
    let fits = |entry: &String| markup::length(entry) <= ROOM_FOR_ENTRIES / review.mistakes.len().min(5);
    let fuller = [sentences([kind.clone(), allowed.clone()]), allowed];
    fuller.into_iter().filter(|reason| !reason.is_empty()).map(with).find(fits).unwrap_or_else(|| with(kind))
}

pub fn summary(viewer: Viewer, review: &GameReview) -> Summary {
    let GameReview { subject, mistakes, accuracies, good_turn, .. } = review;
    let language = viewer.language;
    let accuracy =
        |&(side, share): &(Side, f64)| format!("{} {:.0}%", player(viewer, subject, side), 100.0 * share);
    let praise = |turn: &Turn| {
        t!(
            language,
            "review-good",
            number = words::move_number(turn),
            played = words::turn_label(language, turn),
            why = why(
                language,
                turn,
                (turn.after().status() == sovereign_rules::Status::Checkmate).then_some(1)
            )
        )
    };
    let mut lines = Vec::new();
    lines.extend(mistakes.is_empty().then(|| t!(language, "review-clean")));
    lines.extend(good_turn.as_ref().map(praise));
    lines.extend((!accuracies.is_empty()).then(|| {
        t!(language, "review-accuracy", shares = words::series(language, accuracies.iter().map(accuracy)))
    }));
    let entries = mistakes.iter().map(|explained| entry(viewer, review, explained)).collect();
    Summary { story: story(viewer, review), entries, closing: lines }
}

impl Summary {
    pub fn text(&self) -> String {
        let entries = (1..).zip(&self.entries).map(|(number, entry): (u32, _)| format!("{number}. {entry}"));
        words::lines([self.story.clone()].into_iter().chain(entries).chain(self.closing.iter().cloned()))
    }
}

/// What to practice against the commonest mistake, with the label of the button that leads there.
pub fn practice(language: Language, review: &GameReview) -> Option<(String, Practice)> {
    let practice = review.commonest_kind()?.practice();
    let label = match practice {
        Practice::Lesson(name) => {
            t!(language, "button-practice-lesson", title = t!(language, &format!("lesson-{name}")))
        }
        Practice::Puzzles(theme) => {
            t!(language, "button-practice-puzzles", theme = puzzles::theme(language, theme))
        }
    };
    Some((label, practice))
}

/// A PNG of who stood better after each turn.
pub fn graph(viewer: Viewer, GameReview { subject, chances, mistakes, .. }: &GameReview) -> Vec<u8> {
    let start = subject.record.start();
    let mut graph = Graph::new(chances.iter().map(|share| 100.0 * share).collect());
    graph.highlights = mistakes.iter().map(|explained| explained.mistake.turn as usize).collect();
    // Move 1 ends with side 2's first turn.
    graph.horizontal =
        (f64::from(start.move_number()) - if start.turn() == Side::One { 1.0 } else { 0.5 }, 0.5);
    graph.is_balance = true;
    graph.theme = viewer.view.theme;
    graph.to_png()
}

/// Each mistake, with the label of the button that shows it.
fn labeled(language: Language, review: &GameReview) -> impl Iterator<Item = (String, &ExplainedMistake)> {
    (1_u32..).zip(&review.mistakes).map(move |(number, explained)| {
        (
            t!(
                language,
                "button-show-mistake",
                number = number,
                played = words::brief(language, &explained.played)
            ),
            explained,
        )
    })
}

pub fn message(viewer: Viewer, review: &GameReview) -> Message {
    let language = viewer.language;
    let shows = labeled(language, review).filter_map(|(label, explained)| {
        Some(Button::plain(
            label,
            LearningAction::ShowMistake(review.subject.source?, explained.mistake.clone()),
        ))
    });
    let practice = practice(language, review).and_then(|(label, practice)| {
        Some(Button::primary(
            label,
            match practice {
                Practice::Lesson(name) => {
                    LearningAction::PracticeLesson(LessonStage::first(Lesson::named(name)?))
                }
                Practice::Puzzles(theme) => LearningAction::PracticePuzzles(theme),
            },
        ))
    });
    let id = review.subject.game.as_ref().map_or("none".to_owned(), |game| game.id.to_string());
    let heading = t!(language, "review-heading", id = id);
    Message::private(words::lines([
        format!("{heading} {}", summary(viewer, review).text()),
        t!(language, "review-graph"),
    ]))
    .with_file("review.png".into(), t!(language, "alt-review"), graph(viewer, review))
    .with_buttons(shows.chain(practice))
}

fn what_was_played(viewer: Viewer, subject: &Reviewable, explained: &ExplainedMistake) -> String {
    t!(
        viewer.language,
        "review-point",
        player = player(viewer, subject, explained.seat),
        number = words::move_number(&explained.played),
        played = words::told(viewer.language, &explained.played),
        cost = explained.cost.map_or(0.0, |cost| (100.0 * cost).round())
    )
}

/// The kind of a mistake, and what it allowed, which may be empty.
fn reasons(
    language: Language,
    ExplainedMistake { mistake, kind, played, refutation, .. }: &ExplainedMistake,
) -> [String; 2] {
    let named = t!(language, &format!("mistake-{kind}"));
    let refutation = match refutation {
        Some(refutation) if *kind != MistakeKind::MissedChance => refutation,
        _ => return [named, String::new()],
    };
    let blow = refutation.blow();
    let side = played.side();
    let reply = words::turn_label(language, &refutation.reply);
    let answer = match &refutation.follow_up {
        Some(later) if mistake.mated_in.is_none() => {
            t!(language, "review-and-then", reply = reply, later = words::turn_label(language, later))
        }
        _ => reply,
    };
    let lost = words::colors(language, armies_lost(blow, side));
    let settlement = match (mistake.mated_in, words::gains(language, blow)) {
        (Some(turns), _) => why(language, blow, Some(turns)),
        _ if !lost.is_empty() => t!(language, "review-costs", colors = lost),
        (_, gained) if !gained.is_empty() => t!(language, "review-they-gain", colors = gained),
        _ => String::new(),
    };
    let allowed = t!(language, "review-allowed", answer = answer);
    [named, sentences([allowed, settlement, given_up(language, played)])]
}

/// One mistake, for the board as it stood before that turn.
pub fn mistake(viewer: Viewer, subject: &Reviewable, explained: &ExplainedMistake) -> Commentary {
    let ExplainedMistake { mistake, kind, played, better, refutation, .. } = explained;
    let language = viewer.language;
    let text = words::lines([
        format!(
            "{} {}",
            what_was_played(viewer, subject, explained),
            sentences(reasons(language, explained))
        ),
        format!(
            "{} {}",
            t!(language, "review-better", better = words::told(language, better)),
            why(language, better, mistake.advice.mate_in)
        ),
        if *kind == MistakeKind::MissedChance {
            t!(language, "review-two-arrows")
        } else {
            t!(language, "review-arrows")
        },
    ]);
    let shown = if *kind == MistakeKind::MissedChance { &None } else { refutation };
    let answers =
        shown.iter().flat_map(|refutation| [&refutation.reply].into_iter().chain(&refutation.follow_up));
    Commentary {
        attacks: [played].into_iter().chain(answers).filter_map(Turn::squares).collect(),
        ..Commentary::new(text, better.squares())
    }
}

pub fn mistake_message(
    viewer: Viewer,
    source: RecordId,
    subject: &Reviewable,
    explained: &ExplainedMistake,
) -> Message {
    let Mistake { turn, ref advice, .. } = explained.mistake;
    let mut scene = Scene::new(explained.played.before());
    // In this picture the red arrows are the mistake and its answer, so checks get none.
    scene.attacks.clear();
    mistake(viewer, subject, explained).message(scene, viewer).with_buttons([
        try_again(viewer.language, Retry { source, turn, better: advice.line[0] }),
        Button::plain(t!(viewer.language, "button-what-followed"), RecordsAction::Step(source, turn, 0)),
    ])
}

fn try_again(language: Language, retry: Retry) -> Button {
    Button::primary(t!(language, "button-try-again"), Action::Back(PickerSubject::Retry(retry), Step::Start))
}

fn solution(Retry { source, turn, better }: Retry) -> Action {
    let advice = Advice { line: vec![better], mate_in: None };
    LearningAction::ShowMistake(source, Mistake { turn, mated_in: None, advice }).into()
}

/// `played` is the game's own turn.
pub fn retry_picker(viewer: Viewer, retry: Retry, played: &Turn, step: Step) -> Option<Message> {
    let language = viewer.language;
    let position = played.before();
    let picker = Picker {
        subject: PickerSubject::Retry(retry),
        position,
        viewer,
        help: Help::None,
        scene: Scene::new(position),
        exit: solution(retry),
    };
    let number = words::move_number(played);
    let task = t!(language, "retry-task", number = number, played = words::turn_label(language, played));
    let message = picker.at(step, |_| Vec::new())?.between(task, String::new());
    Some(message.relabeling(&solution(retry), t!(language, "button-solution")))
}

/// What to say of a second try, for the board after it.
pub fn retry_verdict(
    language: Language,
    RetryVerdict { tried, is_good, is_advised, refutation }: &RetryVerdict,
) -> Commentary {
    let label = words::turn_label(language, tried);
    if *is_good {
        let praise = if *is_advised {
            t!(language, "retry-best", tried = label)
        } else {
            t!(language, "retry-right", tried = label)
        };
        return Commentary::new(praise, tried.squares());
    }
    let answer = refutation.as_ref().and_then(|refutation| punishment(language, refutation));
    let punishing = refutation.iter().filter(|_| answer.is_some());
    let attacks = punishing.filter_map(|refutation| refutation.reply.squares()).collect();
    let reason = answer.map_or_else(
        || t!(language, "retry-weaker"),
        |answer| t!(language, "puzzle-refuted", answer = answer),
    );
    Commentary {
        attacks,
        ..Commentary::new(words::lines([t!(language, "lesson-wrong", tried = label), reason]), None)
    }
}

/// The better move and its reason, for the board after it.
pub fn retry_solution(language: Language, better: &Turn) -> Commentary {
    let mate_in = (better.after().status() == sovereign_rules::Status::Checkmate).then_some(1);
    let right = words::turn_label(language, better);
    Commentary::new(
        t!(language, "puzzle-solution", right = right, why = why(language, better, mate_in)),
        better.squares(),
    )
}

pub fn retry_message(viewer: Viewer, retry: Retry, verdict: &RetryVerdict, due: usize) -> Message {
    let language = viewer.language;
    let mut buttons = Vec::new();
    if !verdict.is_good {
        buttons.extend([
            try_again(language, retry),
            Button::plain(t!(language, "button-solution"), solution(retry)),
        ]);
    }
    buttons.push(match due {
        0 => Button::plain(t!(language, "button-a-puzzle"), LearningAction::Puzzle(None)),
        _ => Button::plain(t!(language, "button-due-mistakes", count = due), LearningAction::DueMistake),
    });
    retry_verdict(language, verdict).message(Scene::after(&verdict.tried), viewer).with_buttons(buttons)
}
