//! A hint, and the reason for a move.

use sovereign_data::{Language, Match};
use sovereign_engine::{Analysis, Engine, Level, Limit};
use sovereign_render::{Mark, Scene};
use sovereign_rules::any::{Game, Position, Turn};
use sovereign_rules::{Move, Role, Status};

use crate::service::GameVersion;
use crate::view::action::{Action, Advice};
use crate::view::message::{Button, Message};
use crate::view::play::board;
use crate::view::viewer::Viewer;
use crate::view::words;

/// More would be guesswork, and would not fit in a button's id.
const LONGEST_LINE: usize = 3;
/// A few milliseconds' search, for the answer to a bad move.
const REFUTATION: Limit = Limit::Nodes(10_000);

/// The piece to move and what that does, but not where it goes.
pub fn idea(viewer: Viewer, game: &Match, found: &Analysis) -> Option<Message> {
    let (language, position, best) = (viewer.language, game.state.position(), found.thought.best);
    let (turn, origin) = (Turn::new(position, best).ok()?, position.origin(best));
    let advice = Advice {
        line: found.line.iter().copied().take(LONGEST_LINE).collect(),
        mate_in: found.thought.score.mate_in(),
    };
    let piece = words::pieces_on(language, position, origin.into());
    let text = t!(language, "hint-idea", piece = piece, why = why(language, &turn, advice.mate_in));
    let mut scene = Scene::new(position);
    scene.marks.push((origin, Mark::Selected));
    Some(board::attach(Message::private(text), scene, viewer).with_buttons([
        Button::primary(t!(language, "button-show-move"), Action::ShowHint(GameVersion::of(game), advice)),
        Button::plain(t!(language, "button-play-it"), Action::Play(GameVersion::of(game), best)),
    ]))
}

pub fn hint(viewer: Viewer, game: &Match, Advice { line, mate_in }: &Advice) -> Option<Message> {
    let (language, position, &best) = (viewer.language, game.state.position(), line.first()?);
    let turn = Turn::new(position, best).ok()?;
    let text =
        t!(language, "hint", told = words::told(language, &turn), why = why(language, &turn, *mate_in));
    let expected = (line.len() > 1).then(|| t!(language, "hint-line", line = words::line(position, line)));
    let mut scene = Scene::new(position);
    scene.last_move = turn.squares();
    let play = Button::primary(t!(language, "button-play-it"), Action::Play(GameVersion::of(game), best));
    Some(
        board::attach(Message::private(text).noting(expected.unwrap_or_default()), scene, viewer)
            .with_buttons([play]),
    )
}

/// The best answer to a bad turn.
pub struct Refutation {
    pub reply: Turn,
    mate_in: Option<u32>,
}

impl Refutation {
    pub fn of(turn: &Turn) -> Option<Self> {
        let game = Game::new(turn.after().clone());
        let found = Engine::new().analyze(&game, Level::STRONGEST, REFUTATION, 0, || false)?.thought;
        Some(Self { reply: Turn::new(turn.after(), found.best).ok()?, mate_in: found.score.mate_in() })
    }

    /// In words, if it wins something or gives check.
    pub fn told(&self, language: Language) -> Option<String> {
        let Self { reply, mate_in } = self;
        let answer = words::turn_label(language, reply);
        match (mate_in.is_some() || reply.gains().next().is_some(), reply.captured()) {
            (false, Some(_)) => Some(t!(language, "punishment", answer = answer)),
            (false, None) if !reply.gives_check() => None,
            _ => Some(t!(
                language,
                "punishment-explained",
                answer = answer,
                why = why(language, reply, *mate_in)
            )),
        }
    }
}

fn stops_mate(turn: &Turn) -> bool {
    let can_mate = |position: &Position| {
        let mut replies = position.legal_moves().into_iter().flat_map(|reply| Turn::new(position, reply));
        replies.any(|reply| reply.after().status() == Status::Checkmate)
    };
    turn.before().with_turn(turn.after().turn()).is_some_and(|passed| can_mate(&passed))
        && !can_mate(turn.after())
}

/// The plainest thing that a turn does.
pub fn why(language: Language, turn: &Turn, mate_in: Option<u32>) -> String {
    if let Some(turns) = mate_in {
        return t!(language, "why-mate", turns = turns);
    }
    let (before, after, side) = (turn.before(), turn.after(), turn.side());
    if let colors = words::gains(language, turn)
        && !colors.is_empty()
    {
        return t!(language, "why-gain", colors = colors);
    }
    if let Some(victim) = turn.captured() {
        return t!(language, "why-capture", victim = words::a_piece(language, victim));
    }
    if !before.checkers(side).is_empty() && !turn.is_risky() {
        return t!(language, "why-escape");
    }
    if stops_mate(turn) {
        return t!(language, "why-parry");
    }
    if turn.regime_change().is_some() || turn.ends_interregnum() {
        return t!(language, "why-regime", color = words::colors(language, after.owned(side).into_iter()));
    }
    if let Some(role) = turn.played().and_then(Move::promotion) {
        return t!(language, "why-promotion", role = words::role(language, role));
    }
    let Some(again) = after.with_turn(side).filter(|_| !turn.gives_check()) else {
        return t!(language, "why-check");
    };
    let is_attacked = |position: &Position, square| !position.threats_to(square, side).is_empty();
    if turn.squares().is_some_and(|(from, to)| is_attacked(before, from) && !is_attacked(after, to)) {
        return t!(language, "why-retreat");
    }
    let is_new = |&next: &Move| {
        before.check(next).is_err() && next.destination().is_some_and(|to| to.color().is_some())
    };
    let threats =
        again.legal_moves().into_iter().filter(is_new).filter_map(|next| Turn::new(&again, next).ok());
    match threats
        .filter_map(|next| Some((next.squares()?.1, words::gains(language, &next))))
        .find(|(_, colors)| !colors.is_empty())
    {
        Some((square, colors)) => t!(language, "why-threat", square = square.to_string(), colors = colors),
        None if turn.piece().is_some_and(|piece| piece.role == Role::Pawn) => t!(language, "why-advance"),
        None => t!(language, "why-position"),
    }
}
