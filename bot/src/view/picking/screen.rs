//! One step of the picker: buttons under a picture of what they choose from.

use crate::view::play::{parts, threats};
use sovereign_render::{Mark, Scene};
use sovereign_rules::{Act, Move, Position, Square, Turn};

use super::labels;
use super::tree::{Node, Step, Tree};
use crate::service::{GameCommand, MoveInput};
use crate::view::action::{Action, LearningAction, PickerSubject};
use crate::view::message::{Button, Look, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

pub struct Picker<'a> {
    pub subject: PickerSubject,
    pub position: &'a Position,
    pub viewer: Viewer,
    pub help: Help,
    /// The picture of the first step.
    pub scene: Scene,
    /// Where Back leads from the first step.
    pub exit: Action,
}

/// How much the picker tells of a move before it is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    None,
    /// A preview says what the move does, and what could then be captured.
    Warnings,
    /// Buttons say that too, and forcing moves come first.
    Full,
}

impl Picker<'_> {
    /// Returns `None` for a turn that is not legal. `effects` says what else a turn would bring about.
    pub fn at(mut self, step: Step, effects: impl FnOnce(&Turn) -> Vec<String>) -> Option<Message> {
        let language = self.viewer.language;
        self.scene.view = self.viewer.view;
        let root =
            Tree { position: self.position, scene: &self.scene, has_shortcuts: self.help == Help::Full }
                .root();
        let mut way = match (root.way_to(step), step) {
            (Some(way), _) => way,
            (None, Step::Turn(_)) => return None,
            // Steps are grouped by the viewer's settings, which may have changed since the button was made.
            (None, _) => vec![&root],
        };
        let node = way.pop()?;
        let back = way.last().map_or(self.exit.clone(), |above| Action::Back(self.subject, above.step));
        let back = Button::plain(t!(language, "picker-back"), back);
        Some(match node.step {
            Step::Turn(chosen) => {
                let (preview, confirm) =
                    self.preview(chosen, &Turn::new(self.position, chosen).ok()?, effects);
                preview.with_buttons([confirm, back])
            }
            _ => {
                let choices = node.choices.iter().map(|choice| self.button(choice, node.step));
                parts::attach(Message::private(self.prompt(node.step)), self.picture(node), self.viewer)
                    .with_buttons(choices)
                    .with_buttons([parts::type_button(language, self.subject), back])
            }
        })
    }

    fn preview(
        &self,
        chosen: Move,
        turn: &Turn,
        effects: impl FnOnce(&Turn) -> Vec<String>,
    ) -> (Message, Button) {
        let language = self.viewer.language;
        let mut scene = Scene::after(turn);
        let mut lines = vec![words::told(language, turn)];
        if self.help == Help::None {
            lines.push(threats::risk(language, turn));
        } else {
            lines.extend(effects(turn));
            lines.extend(
                labels::verdict(language, turn)
                    .map(|verdict| t!(language, "picker-verdict", verdict = verdict)),
            );
            let warning = threats::warn(language, turn);
            warning.draw_on(&mut scene);
            lines.push(warning.text);
        }
        lines.push(t!(language, "picker-confirm"));
        let look = if turn.is_risky() { Look::Danger } else { Look::Primary };
        let action = confirmation(self.subject, chosen, turn.is_risky());
        let preview = parts::attach(Message::private(words::lines(lines)), scene, self.viewer);
        (preview, Button { label: t!(language, "button-confirm"), action, look })
    }

    fn prompt(&self, step: Step) -> String {
        let language = self.viewer.language;
        match step {
            Step::Defection => t!(language, "picker-color"),
            Step::Promotion(..) => t!(language, "picker-role"),
            Step::Piece(square) | Step::Line(square, _) => {
                t!(
                    language,
                    "picker-destination",
                    piece = words::pieces_on(language, self.position, square.into())
                )
            }
            Step::Start | Step::Army(_) | Step::Pawns(_) | Step::Rest(_) | Step::Turn(_) => {
                t!(language, "picker-piece")
            }
        }
    }

    /// The first step shows the whole game. A later one is cropped to what it offers.
    fn picture(&self, node: &Node) -> Scene {
        let mut scene = self.scene.clone();
        match node.step {
            Step::Start | Step::Defection | Step::Turn(_) => return scene,
            Step::Army(_) | Step::Pawns(_) | Step::Rest(_) => {
                scene
                    .marks
                    .extend(node.turns().into_iter().map(|turn| (self.position.origin(turn), Mark::Option)));
            }
            Step::Piece(from) | Step::Line(from, _) | Step::Promotion(from, _) => {
                scene.marks.push((from, Mark::Selected));
                scene.marks.extend(destinations(node));
            }
        }
        scene.marks.dedup();
        scene.last_move = None;
        scene.focus = scene.marks.iter().map(|&(square, _)| square).collect();
        scene
    }

    fn button(&self, choice: &Node, within: Step) -> Button {
        let language = self.viewer.language;
        let mut button = Button::plain(
            labels::label(language, self.position, &self.scene, choice, within),
            Action::Choose(self.subject, choice.step),
        );
        if let Step::Turn(chosen) = choice.step
            && self.help == Help::Full
            && let Ok(turn) = Turn::new(self.position, chosen)
            && let consequences = labels::consequences(language, &turn)
            && !consequences.is_empty()
        {
            button.label += &format!(": {consequences}");
            if turn.is_risky() {
                button.look = Look::Danger;
            } else if turn.captured().is_some() || turn.gains().next().is_some() {
                button.look = Look::Primary;
            }
        }
        button
    }
}

/// A square that has a button of its own shows its name, and one that is a step further a dot.
fn destinations(node: &Node) -> Vec<(Square, Mark)> {
    let mut marks = Vec::<(Square, Mark)>::new();
    for choice in node.choices.iter().filter(|choice| choice.step != Step::Defection) {
        for to in choice.turns().into_iter().filter_map(Move::destination) {
            let is_further = matches!(choice.step, Step::Line(..));
            if marks.iter().all(|&(marked, _)| marked != to) {
                marks.push((to, if is_further { Mark::Option } else { Mark::Named(to) }));
            }
        }
    }
    marks
}

/// What plays a move that has been chosen for good.
pub fn confirmation(subject: PickerSubject, chosen: Move, is_risked: bool) -> Action {
    match subject {
        PickerSubject::Game(version) => {
            let input = if is_risked { MoveInput::Risked(chosen) } else { MoveInput::Chosen(chosen) };
            Action::command_at(version, GameCommand::Move(input))
        }
        PickerSubject::Lesson(stage) => LearningAction::TryLesson(stage, Act::Move(chosen)).into(),
        PickerSubject::Retry(retry) => LearningAction::TryAgain(retry, chosen).into(),
        PickerSubject::Puzzle(stage) => LearningAction::TryPuzzle(stage, chosen).into(),
        PickerSubject::Study(..) => Action::Choose(subject, Step::Turn(chosen)),
    }
}
