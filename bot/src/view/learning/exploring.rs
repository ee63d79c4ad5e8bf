//! Analysis: a picker that moves for every side, and the engine's view of a position.

use sovereign_data::{ImportId, Language};
use sovereign_engine::{Analysis, Score};
use sovereign_rules::{Act, Game, Move, Outcome, Record, Side, Turn};

use sovereign_render::Scene;

use super::review;
use crate::service::Evaluation;
use crate::service::policy::openings::{self, BookMove};
use crate::view::action::{Action, LearningAction, PickerSubject};
use crate::view::commentary::Commentary;
use crate::view::message::{Button, Message};
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::play::board;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

/// The picker at the end of a line, or the overview if the game is over there.
pub fn next(viewer: Viewer, id: ImportId, line: &Record) -> Message {
    picker(viewer, id, line, Step::Start).unwrap_or_else(|| overview(viewer, id, line))
}

pub fn picker(viewer: Viewer, id: ImportId, line: &Record, step: Step) -> Option<Message> {
    let game = line.game();
    let acts = line.acts().len() as u32;
    let exit = LearningAction::Analysis(id, acts).into();
    let subject = PickerSubject::Analysis(id, acts);
    let picker =
        Picker { subject, position: game.position(), viewer, help: Help::Full, scene: scene(game), exit };
    let message = if can_move(game) { picker.at(step, |_| Vec::new())? } else { return None };
    Some(match step {
        Step::Start => message
            .between(
                words::lines([heading(viewer.language, game), book(viewer.language, line)]),
                t!(viewer.language, "analysis-more"),
            )
            .relabeling(&LearningAction::Analysis(id, acts).into(), t!(viewer.language, "button-more")),
        _ => message,
    })
}

pub fn overview(viewer: Viewer, id: ImportId, line: &Record) -> Message {
    let language = viewer.language;
    let game = line.game();
    let acts = line.acts().len() as u32;
    let last_choice = line.acts().iter().rposition(|act| matches!(act, Act::Move(_) | Act::Leave(_)));
    let text = words::lines([
        heading(language, game),
        book(language, line),
        markup::quoted(&game.position().to_string()),
    ]);
    board::attach(Message::private(text), scene(game), viewer)
        .with_buttons([
            Button::plain(
                t!(language, "button-move"),
                Action::Back(PickerSubject::Analysis(id, acts), Step::Start),
            )
            .enabled_if(can_move(game)),
            Button::plain(
                t!(language, "button-undo"),
                LearningAction::Analysis(id, last_choice.unwrap_or(0) as u32),
            )
            .enabled_if(last_choice.is_some()),
            Button::plain(t!(language, "button-engine"), LearningAction::Evaluate(id, acts))
                .enabled_if(can_move(game)),
        ])
        .with_buttons(review::button_for_import(language, id, line))
}

/// The opening book's moves at the end of a line, each in words with its results.
pub fn book_moves(language: Language, line: &Record) -> Vec<(Move, String)> {
    let told = |BookMove { played, games, score }| {
        let played_in_words = words::brief(language, &Turn::new(line.game().position(), played).ok()?);
        Some((
            played,
            t!(
                language,
                "book-move",
                played = played_in_words,
                score = (100.0 * score).round(),
                games = games
            ),
        ))
    };
    openings::book_moves(line).into_iter().filter_map(told).collect()
}

fn book(language: Language, line: &Record) -> String {
    match words::series(language, book_moves(language, line).into_iter().map(|(_, told)| told)) {
        moves if moves.is_empty() => moves,
        moves => format!("<small>{} {moves}</small>", t!(language, "book-heading")),
    }
}

fn can_move(game: &Game) -> bool {
    game.outcome().is_none() && game.position().forced().is_none()
}

fn scene(game: &Game) -> Scene {
    game.last_turn().map_or_else(|| Scene::new(game.position()), Scene::after)
}

fn heading(language: Language, game: &Game) -> String {
    let last = game.last_turn().map(|turn| t!(language, "last-move", told = words::told(language, turn)));
    words::lines([
        format!("<b>{}</b> {}", t!(language, "analysis-heading"), standing(language, game)),
        last.unwrap_or_default(),
    ])
}

/// Whose move it is, or the result, in a game that has no players.
pub fn standing(language: Language, game: &Game) -> String {
    let name = |side| words::side(language, game.position(), side);
    match game.outcome() {
        None => t!(language, "to-move", player = name(game.position().turn())),
        Some(Outcome::Checkmate(winner)) => {
            t!(language, "analysis-mate", side = name(winner))
        }
        Some(Outcome::LastKing(winner)) => {
            t!(language, "result-last-king", winner = name(winner), you = "false")
        }
        Some(_) => t!(language, "analysis-drawn"),
    }
}

/// A score as programs show it: `+1.5` if side 1 is ahead, and `#-3` if side 2 mates in three.
pub fn figure(score: Score) -> String {
    match (score.mate_in(), (-score).mate_in()) {
        (Some(turns), _) => format!("#{turns}"),
        (_, Some(turns)) => format!("#-{turns}"),
        _ => format!("{:+.1}", score.pawns()),
    }
}

/// Who is ahead, in words.
pub fn verdict(language: Language, &Evaluation { ref position, score, .. }: &Evaluation) -> String {
    let name = |side| words::side(language, position, side);
    match (score.mate_in(), (-score).mate_in()) {
        (Some(turns), _) => t!(language, "evaluation-mate", side = name(Side::One), turns = turns),
        (_, Some(turns)) => t!(language, "evaluation-mated", side = name(Side::One), turns = turns),
        _ => t!(language, "evaluation", side = name(Side::One), pawns = figure(score)),
    }
}

/// The arrow is the best move.
pub fn evaluation(language: Language, found @ Evaluation { position, lines, .. }: &Evaluation) -> Commentary {
    let first_turn = |line: &Analysis| Turn::new(position, line.thought.best).ok();
    let other = |line| {
        let score = found.score_of(line).map(|score| format!(" ({})", figure(score)));
        Some(words::brief(language, &first_turn(line)?) + &score.unwrap_or_default())
    };
    let others = words::series(language, lines[1..].iter().filter_map(other));
    let text = words::lines([
        verdict(language, found),
        t!(
            language,
            "evaluation-line",
            line = words::line(language, position, &lines[0].line),
            depth = lines[0].depth
        ),
        if others.is_empty() { others } else { t!(language, "evaluation-others", moves = others) },
    ]);
    Commentary::new(text, first_turn(&lines[0]).and_then(|turn| turn.squares()))
}
