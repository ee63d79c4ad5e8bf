//! The two courses of `/learn`, and a learner's place in a lesson.

use sovereign_rules::{Act, Game};

use super::lesson::Lesson;
use super::{lessons, strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Rules,
    Strategy,
}

impl Course {
    pub const ALL: [Self; 2] = [Self::Rules, Self::Strategy];

    pub fn lessons(self) -> &'static [Lesson] {
        match self {
            Self::Rules => lessons::LESSONS,
            Self::Strategy => strategy::LESSONS,
        }
    }

    pub fn of(lesson: &Lesson) -> Self {
        if lesson.has_line() { Self::Strategy } else { Self::Rules }
    }

    /// The course to offer to someone who has solved these lessons.
    pub fn next_for(solved: &[&Lesson]) -> Self {
        if Self::Rules.lessons().iter().all(|lesson| solved.contains(&lesson)) {
            Self::Strategy
        } else {
            Self::Rules
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Course::ALL.into_iter().flat_map(Course::lessons)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|lesson| lesson.name == name)
    }
}

/// A lesson after so many right answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStage {
    pub lesson: &'static Lesson,
    pub step: u8,
}

impl LessonStage {
    pub fn first(lesson: &'static Lesson) -> Self {
        Self { lesson, step: 0 }
    }

    /// Returns `None` past the lesson's last step.
    pub fn new(lesson: &'static Lesson, step: u8) -> Option<Self> {
        (usize::from(step) < lesson.steps()).then_some(Self { lesson, step })
    }

    pub fn game(self) -> Game {
        self.lesson.record(self.step).expect("the tests play every lesson").game().clone()
    }

    pub fn solution(self) -> Act {
        self.lesson.solution(self.step).expect("every step has an act")
    }
}
