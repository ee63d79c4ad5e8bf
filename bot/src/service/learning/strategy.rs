//! The second course: short lines, in which the computer answers.

use super::lesson::Setting::{After, Fen};
use super::lesson::{Goal, Lesson};

pub const LESSONS: &[Lesson] = &[
    Lesson {
        name: "notation",
        setting: After(""),
        goal: Goal::Dictation,
        solutions: "i2i4 i15i13 i4i5 h15h13 i5i6 i13i12 i6i7q",
    },
    Lesson {
        name: "opening",
        setting: After(""),
        goal: Goal::Line,
        solutions: "h2h4 i15i13 h4h5 i13i12 h5h6",
    },
    Lesson { name: "when-to-swap", setting: After("h2h4"), goal: Goal::Line, solutions: "swap i15i13 h4h5" },
    Lesson {
        name: "closing",
        setting: After("e2e4 l15l13 i2i4 i15i13"),
        goal: Goal::Line,
        solutions: "e4e5 h16n10 b13d13",
    },
    Lesson {
        name: "race",
        setting: After("i2i4 i15i13 i4i5 i13i12"),
        goal: Goal::Line,
        solutions: "i5i6 h15h13 i6i7q",
    },
    Lesson {
        name: "guard-holder",
        setting: After("e2e3 h15h13 h2h4 h16h14 i2i4 h13h12 h1n7 e15e13 h4h5 h12h11 h5h6 h11h10r"),
        goal: Goal::Line,
        solutions: "i4i5 h10h6 i5h6",
    },
    Lesson {
        name: "attack-holder",
        setting: After("j2j3 i15i13 h2h4 h16j14 h4h5 h15h13 h5h6 i13i12 h6h7q i12i11"),
        goal: Goal::Line,
        solutions: "h7d11 i16h16 d11i11",
    },
    Lesson {
        name: "exposed",
        setting: Fen(
            "8bk7/7bpbpbp6/1nn14/nq15/16/16/3bb12/16/2wn13/16/16/16/4wp11/16/7wpwpwp6/8wk7 1 w b - 20",
        ),
        goal: Goal::Line,
        solutions: "c8d10 i15i13 e4e5",
    },
    Lesson {
        name: "build-chain",
        setting: After("f2f3 i15i13 g1d4 h15h13 i2i4 h13h12 h1l5 h12h11 k2k4 i13i12 j1d7 f15f13 b4c4 o9m9"),
        goal: Goal::Line,
        solutions: "a3i11 h16h14 p8l12",
    },
    Lesson {
        name: "cut-chain",
        setting: Fen("8bk7/7bpbpbp6/16/1nr4bb9/4bp6rn4/13br2/3wn12/16/16/16/16/16/16/16/7wpwpwp6/4wr3wk7"),
        goal: Goal::Line,
        solutions: "d10e12 n11n12 b13g13",
    },
    Lesson {
        name: "backward",
        setting: Fen("16/16/16/16/16/16/16/16/16/16/16/3bk12/16/3wpwpbr10/wpwp14/1wk2wr11 1 w b - 20"),
        goal: Goal::Line,
        solutions: "e3e4 d5e6 e4f3",
    },
    Lesson {
        name: "when-to-defect",
        setting: Fen(
            "1br2br3bk7/7bpbpbp6/16/16/16/16/16/16/16/3bn12/13nr2/4wp10nn/16/12nq3/7wpwpwp6/8wk5wb1",
        ),
        goal: Goal::Line,
        solutions: "defect:navy d7f6 n6f6",
    },
    Lesson {
        name: "lone-king",
        setting: Fen("16/16/13bk2/8wr7/16/9wr6/16/16/16/16/16/16/16/16/16/1wk14 1 w b - 20"),
        goal: Goal::Line,
        solutions: "j11j14 n14n15 i13i15 n15n16 j14j16",
    },
];

#[cfg(test)]
mod tests {
    use sovereign_engine::Engine;
    use sovereign_rules::Act;

    use super::*;

    const NODES: u64 = 100_000;

    #[test]
    fn every_move_that_a_lesson_teaches_is_about_as_good_as_the_engines_best() {
        let mut doubtful = Vec::new();
        for lesson in LESSONS {
            assert!(
                lesson.steps() >= 2 && lesson.solutions.split(' ').count() == 2 * lesson.steps() - 1,
                "{}",
                lesson.name
            );
            for step in 0..lesson.steps() as u8 {
                let record = lesson.record(step).expect(lesson.name);
                let game = record.game();
                let best = Engine::new()
                    .best_of(game, game.position().legal_moves(), NODES, &|| false)
                    .unwrap()
                    .thought;
                let holds = match lesson.solution(step).unwrap() {
                    Act::Move(taught) => {
                        game.position().play(taught).is_ok()
                            && Engine::new().is_about_as_good(game.position(), taught, best.best, NODES)
                    }
                    swap => swap == Act::Swap && best.score.pawns() < -1.0,
                };
                doubtful.extend((!holds).then(|| format!("{} {step}: {}", lesson.name, best.best)));
            }
        }
        assert!(doubtful.is_empty(), "{doubtful:?}");
    }
}
