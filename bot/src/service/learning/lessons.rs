//! The first course: a position and a goal for each rule.

use sovereign_rules::{Color, Role};

use super::lesson::Setting::Fen;
use super::lesson::{Goal, Lesson};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "range",
        setting: Fen("8bk7/16/16/16/2bn13/16/16/16/16/16/16/16/16/2wr7bn5/16/8wk7"),
        goal: Goal::Capture,
        solutions: "c3k3",
    },
    Lesson {
        name: "pawns",
        setting: Fen("8bk7/16/16/16/16/16/16/16/16/12wp3/11bp4/16/16/16/16/8wk7"),
        goal: Goal::Reach("l7"),
        solutions: "m7l7",
    },
    Lesson {
        name: "army",
        setting: Fen("8bk7/16/16/nq15/16/16/16/16/16/16/14npnn/14npnr/2wn1wp11/16/16/8wk7"),
        goal: Goal::Control(Color::Navy),
        solutions: "c4e5 e4e5",
    },
    Lesson {
        name: "twins",
        setting: Fen("8bk7/16/16/16/4bp11/16/16/1wb14/16/16/16/16/rq15/rb15/11wr4/8wk7"),
        goal: Goal::Control(Color::Red),
        solutions: "b9e12",
    },
    Lesson {
        name: "chains",
        setting: Fen("8bk7/16/16/16/15rr/16/16/16/16/16/13nn2/4wp11/rq15/rb15/16/8wk7"),
        goal: Goal::Control(Color::Red),
        solutions: "n6l5",
    },
    Lesson {
        name: "losing",
        setting: Fen("8bk7/16/nb15/nq15/16/16/16/16/1nr14/16/16/4bn11/6wn9/16/1wr14/8wk7"),
        goal: Goal::Deprive(Color::Navy),
        solutions: "g4e5",
    },
    Lesson {
        name: "promotion",
        setting: Fen("8bk7/16/16/16/16/16/16/16/16/16/6wp9/16/16/16/16/8wk7"),
        goal: Goal::Promote(Role::Queen),
        solutions: "g6g7q",
    },
    Lesson {
        name: "coup",
        setting: Fen("8bk7/16/16/16/16/16/16/16/1br14/16/9wp6/16/3bn12/16/16/wk15"),
        goal: Goal::Promote(Role::King),
        solutions: "j6j7k",
    },
    Lesson {
        name: "defection",
        setting: Fen("8bk7/16/16/nq15/16/16/16/16/16/3bn12/15nn/4wp10nr/16/16/16/8wk7"),
        goal: Goal::Own(Color::Navy),
        solutions: "defect:navy",
    },
    Lesson {
        name: "mate",
        setting: Fen("8bk7/7bpbpbp6/16/16/16/16/16/16/1rr14/16/16/11wp4/16/16/16/8wk7"),
        goal: Goal::Mate,
        solutions: "b8b16",
    },
];

#[cfg(test)]
mod tests {
    use sovereign_rules::Turn;

    use super::*;

    #[test]
    fn the_solutions_are_exactly_the_moves_that_meet_the_goal_and_others_do_not() {
        for lesson in LESSONS {
            let position = lesson.record(0).unwrap().game().position().clone();
            let (right, wrong): (Vec<_>, Vec<_>) = position
                .legal_moves()
                .into_iter()
                .partition(|&legal| lesson.goal.is_met_by(&Turn::new(&position, legal).unwrap()));
            let mut right: Vec<_> = right.iter().map(ToString::to_string).collect();
            right.sort();
            assert_eq!(right.join(" "), lesson.solutions, "{}", lesson.name);
            assert!(!wrong.is_empty(), "{}", lesson.name);
        }
    }
}
