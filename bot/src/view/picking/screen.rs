//! One step of the picker: numbered buttons under a picture with the same numbers.

use sovereign_data::Language;
use sovereign_render::{Mark, Scene};
use sovereign_rules::{Act, Bitboard, Move, Position, RegimeChange, Square, Status, Turn};

use super::tree::{self, Node, Order, Step};
use crate::service::{GameCommand, MoveInput};
use crate::view::action::{Action, LearningAction, PickerSubject};
use crate::view::message::{Button, Look, Message};
use crate::view::play::{board, threats};
use crate::view::viewer::Viewer;
use crate::view::words;

pub struct Picker<'a> {
    pub subject: PickerSubject,
    pub position: &'a Position,
    pub viewer: Viewer,
    /// The picture of the first step.
    pub scene: Scene,
    /// Where Back leads from the first step.
    pub exit: Action,
}

impl Picker<'_> {
    /// Returns `None` if the position has no such step. `effects` says what else a turn would bring about.
    pub fn at(self, step: Step, effects: impl FnOnce(&Turn) -> Vec<String>) -> Option<Message> {
        let language = self.viewer.language;
        let root =
            tree::tree(self.position, if self.is_test() { Order::BySquare } else { Order::PromisingFirst });
        // The tree skips a piece or a defection that has only one choice.
        let is_skipped = |turn: &Move| match step {
            Step::Piece(square) => {
                self.position.origin(*turn) == square && !matches!(turn, Move::Defect { .. })
            }
            Step::Defection => matches!(turn, Move::Defect { .. }),
            _ => false,
        };
        let mut way = root.way_to(step).or_else(|| match step {
            // An older picker may have grouped its choices in another way.
            Step::Rest(first) => root.way_to(Step::Turn(first)).map(|way| way[..way.len() - 1].to_vec()),
            Step::Pawns => Some(vec![&root]),
            _ => root.way_to(Step::Turn(root.turns().into_iter().find(is_skipped)?)),
        })?;
        let mut node = way.pop()?;
        if let [only] = &node.choices[..] {
            node = only;
        }
        let above = way.last().filter(|above| above.choices.len() > 1);
        let back = Button::plain(
            t!(language, "picker-back"),
            above.map_or(self.exit.clone(), |above| Action::Back(self.subject, above.step)),
        );
        let (text, scene, mut buttons) = match node.step {
            Step::Turn(chosen) => self.preview(chosen, &Turn::new(self.position, chosen).ok()?, effects),
            _ => self.choices(node),
        };
        buttons.push(back);
        Some(board::attach(Message::private(text), scene, self.viewer).with_buttons(buttons))
    }

    /// In a lesson or a puzzle, a move's effects would give the answer away.
    fn is_test(&self) -> bool {
        matches!(self.subject, PickerSubject::Lesson(_) | PickerSubject::Puzzle(_) | PickerSubject::Retry(_))
    }

    fn preview(
        &self,
        chosen: Move,
        turn: &Turn,
        effects: impl FnOnce(&Turn) -> Vec<String>,
    ) -> (String, Scene, Vec<Button>) {
        let language = self.viewer.language;
        let mut scene = Scene::after(turn);
        let mut lines = vec![words::told(language, turn)];
        lines.extend(effects(turn));
        let verdict =
            if matches!(self.subject, PickerSubject::Puzzle(_)) { None } else { verdict(language, turn) };
        lines.extend(verdict.map(|verdict| t!(language, "picker-verdict", verdict = verdict)));
        let warning = threats::warn(language, turn);
        warning.draw_on(&mut scene);
        lines.push(warning.text);
        lines.push(t!(language, "picker-confirm"));
        let play = match self.subject {
            PickerSubject::Game(version) if turn.is_risky() => {
                Action::command_at(version, GameCommand::Move(MoveInput::Risked(chosen)))
            }
            PickerSubject::Game(version) => {
                Action::command_at(version, GameCommand::Move(MoveInput::Chosen(chosen)))
            }
            PickerSubject::Lesson(stage) => LearningAction::TryLesson(stage, Act::Move(chosen)).into(),
            PickerSubject::Retry(retry) => LearningAction::TryAgain(retry, chosen).into(),
            PickerSubject::Puzzle(stage) => LearningAction::TryPuzzle(stage, chosen).into(),
            PickerSubject::Analysis(..) => Action::Choose(self.subject, Step::Turn(chosen)),
        };
        let look = if turn.is_risky() { Look::Danger } else { Look::Primary };
        (
            words::lines(lines),
            scene,
            vec![Button { label: t!(language, "button-confirm"), action: play, look }],
        )
    }

    fn choices(&self, node: &Node) -> (String, Scene, Vec<Button>) {
        let language = self.viewer.language;
        let turns = node.turns();
        let origins: Bitboard = turns.iter().map(|&turn| self.position.origin(turn)).collect();
        let mover = if origins.len() == 1 { origins.first() } else { None };
        let mut scene = self.scene.clone();
        let mut buttons = Vec::new();
        let mut numbered = Bitboard::EMPTY;
        // A puzzle opens with nothing drawn over its position.
        let is_bare = node.step == Step::Start && matches!(self.subject, PickerSubject::Puzzle(_));
        for choice in &node.choices {
            let squares = if is_bare { Bitboard::EMPTY } else { self.squares_of(choice, mover.is_some()) };
            let is_numbered = squares.len() == 1
                && (squares & numbered).is_empty()
                && !matches!(
                    (node.step, choice.step),
                    (Step::Promotion(..), _) | (_, Step::Rest(_) | Step::Pawns)
                );
            let (mut label, look) = self.label(choice, node.step, mover.is_some());
            if is_numbered {
                numbered |= squares;
                label = format!("{} · {label}", numbered.len());
            }
            let mark = if is_numbered { Mark::Numbered(numbered.len() as u8) } else { Mark::Option };
            scene.marks.extend(
                squares
                    .into_iter()
                    .filter(|&square| is_numbered || !numbered.contains(square))
                    .map(|square| (square, mark)),
            );
            buttons.push(Button { label, action: Action::Choose(self.subject, choice.step), look });
        }
        if let Some(mover) = mover {
            scene.marks.push((mover, Mark::Selected));
            scene.last_move = None;
        }
        // The first step shows the whole game.
        if node.step != Step::Start && node.step != Step::Defection {
            scene.focus = scene.marks.iter().map(|&(square, _)| square).collect();
        }
        let piece = mover.and_then(|square| Some((square, self.position.board().piece_at(square)?)));
        let prompt = match (node.step, piece) {
            (Step::Defection, _) => t!(language, "picker-color"),
            (Step::Promotion(..), _) => t!(language, "picker-role"),
            (_, Some((square, piece))) => {
                t!(language, "picker-destination", piece = words::piece_on(language, piece, square))
            }
            (_, None) if is_bare => t!(language, "picker-any-piece"),
            (_, None) => t!(language, "picker-piece"),
        };
        (prompt, scene, buttons)
    }

    /// Where a choice is marked.
    fn squares_of(&self, choice: &Node, is_piece_chosen: bool) -> Bitboard {
        let place = |turn: Move| match turn {
            _ if is_piece_chosen => turn.destination(),
            Move::Defect { .. } => None,
            _ => Some(self.position.origin(turn)),
        };
        choice.turns().into_iter().filter_map(place).collect()
    }

    fn label(&self, choice: &Node, within: Step, is_piece_chosen: bool) -> (String, Look) {
        let language = self.viewer.language;
        let piece = |square: Square| {
            let owned = self.position.owned(self.position.turn());
            let name = self.position.board().piece_at(square).map(|piece| {
                if Some(piece.color) == owned {
                    words::role(language, piece.role)
                } else {
                    words::piece(language, piece)
                }
            });
            format!("{} {square}", words::capitalized(name.unwrap_or_default()))
        };
        let going = |from, to: Square| {
            if is_piece_chosen { to.to_string() } else { format!("{}→{to}", piece(from)) }
        };
        let label = match choice.step {
            Step::Pawns => t!(language, "picker-pawns"),
            Step::Piece(square) => piece(square),
            Step::Promotion(from, to) => format!("{}…", going(from, to)),
            Step::Defection => t!(language, "picker-defect"),
            Step::Start | Step::Rest(_) => t!(language, "picker-rest"),
            Step::Turn(Move::Normal { promotion: Some(role), .. })
                if matches!(within, Step::Promotion(..)) =>
            {
                words::capitalized(words::role(language, role))
            }
            Step::Turn(Move::Normal { from, to, promotion: None }) => going(from, to),
            Step::Turn(turn) => words::move_label(language, self.position, turn),
        };
        let Step::Turn(turn) = choice.step else { return (label, Look::Plain) };
        let turn = if self.is_test() { None } else { Turn::new(self.position, turn).ok() };
        let Some(turn) = turn else { return (label, Look::Plain) };
        let wins_something = turn.captured().is_some() || turn.gains().next().is_some();
        match consequences(language, &turn) {
            said if said.is_empty() => (label, Look::Plain),
            said if turn.is_risky() => (format!("{label}: {said}"), Look::Danger),
            said => (format!("{label}: {said}"), if wins_something { Look::Primary } else { Look::Plain }),
        }
    }
}

/// A few words on what a turn brings about.
pub fn consequences(language: Language, turn: &Turn) -> String {
    let mut parts = Vec::new();
    match turn.regime_change() {
        Some(RegimeChange::Coup) => parts.push(t!(language, "brief-coup")),
        Some(RegimeChange::Overthrow) => parts.push(t!(language, "brief-overthrow")),
        None if turn.ends_interregnum() => parts.push(t!(language, "brief-crown")),
        Some(RegimeChange::Defection) | None => {}
    }
    parts.extend(
        turn.captured().map(|victim| t!(language, "brief-capture", victim = words::piece(language, victim))),
    );
    let ours = Some(turn.side());
    let gained = words::gains(language, turn);
    let lost =
        words::colors(language, turn.handovers().filter(|army| army.from == ours).map(|army| army.color));
    parts.extend((!gained.is_empty()).then(|| t!(language, "brief-gain", colors = gained)));
    parts.extend((!lost.is_empty()).then(|| t!(language, "brief-loss", colors = lost)));
    parts.extend(verdict(language, turn));
    parts.extend(turn.is_risky().then(|| t!(language, "brief-risky")));
    words::series(language, parts)
}

fn verdict(language: Language, turn: &Turn) -> Option<String> {
    let status = match turn.after().status() {
        Status::Normal | Status::Check if turn.gives_check() => Status::Check,
        Status::Check => Status::Normal,
        status => status,
    };
    (status != Status::Normal).then(|| t!(language, &format!("brief-{status}")))
}
