//! The book's and the engine's view of a position.

use sovereign_data::Language;
use sovereign_engine::{Analysis, Score};
use sovereign_rules::{Game, Move, Outcome, Record, Side, Turn};

use crate::service::Evaluation;
use crate::service::policy::openings::{self, BookMove};
use crate::view::commentary::Commentary;
use crate::view::words;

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

pub fn book(language: Language, line: &Record) -> String {
    match words::series(language, book_moves(language, line).into_iter().map(|(_, told)| told)) {
        moves if moves.is_empty() => moves,
        moves => format!("<small>{} {moves}</small>", t!(language, "book-heading")),
    }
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
