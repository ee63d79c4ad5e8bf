//! The study's questions. Each prints a table.

use std::collections::BTreeMap;
use std::fmt;

use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Color, Game, Move, Position, RegimeChange, Role, Side, Turn};

use super::games::StudyGame;
use crate::games::collect_all;

/// Turns up to this one are the opening.
const EARLY: usize = 20;

/// The points that one side has scored in some games.
#[derive(Default)]
struct Points(Vec<f64>);

impl Points {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}

/// The number of games, and the score with its 95% interval.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.0.len() as f64;
        let variance = self.0.iter().map(|points| (points - self.mean()).powi(2)).sum::<f64>() / games;
        write!(f, "{games} | {:.0}% ± {:.0}", 100.0 * self.mean(), 196.0 * (variance / games).sqrt())
    }
}

fn heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}

fn median(mut numbers: Vec<usize>) -> usize {
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied().unwrap_or(0)
}

pub fn first_moves(games: &[StudyGame], nodes: u64) {
    let mut by_move = BTreeMap::<Move, Points>::new();
    for game in games {
        by_move.entry(game.moves[0]).or_default().0.push(game.points);
    }
    let mut rows: Vec<_> = by_move.into_iter().collect();
    rows.sort_by(|(_, one), (_, other)| other.mean().total_cmp(&one.mean()));
    heading(&["first move", "games", "White's score", "White's lead by the search, in pawns"]);
    for (first, points) in rows {
        let game = Game::new(Position::start().play_unchecked(first));
        let reply =
            Engine::new().think(&game, Level::STRONGEST, Limit::Nodes(nodes), 0).expect("a live game");
        println!("| {first} | {points} | {:+.1} |", -reply.score.pawns());
    }
}

/// For each color: the side that takes it first, when it does, and how that side then scores.
pub fn armies(games: &[StudyGame]) {
    let mut by_color = BTreeMap::<Color, (Vec<usize>, Points, Points)>::new();
    let mut by_lead = BTreeMap::<i32, Points>::new();
    for game in games {
        let mut taken = Vec::new();
        for (index, turn) in game.turns().enumerate() {
            for color in turn.gains() {
                if !taken.contains(&color) {
                    taken.push(color);
                    let (moves, all, early) = by_color.entry(color).or_default();
                    moves.push(index / 2 + 1);
                    all.0.push(game.points_of(turn.side()));
                    early.0.extend((index < EARLY).then(|| game.points_of(turn.side())));
                }
            }
            if index + 1 == 2 * EARLY {
                let [one, two] =
                    [Side::One, Side::Two].map(|side| turn.after().controlled(side).iter().count() as i32);
                let leader = if one >= two { Side::One } else { Side::Two };
                by_lead.entry((one - two).abs().min(4)).or_default().0.push(game.points_of(leader));
            }
        }
    }
    heading(&[
        "army",
        "usually taken at move",
        "games",
        "its first taker's score",
        "games",
        "the same, if by move 10",
    ]);
    let mut rows: Vec<_> = by_color.into_iter().collect();
    rows.sort_by_key(|(_, (moves, ..))| median(moves.clone()));
    for (color, (moves, all, early)) in rows {
        println!("| {color} | {} | {all} | {early} |", median(moves));
    }
    heading(&["more armies after move 20", "games", "score"]);
    by_lead.iter().skip(1).for_each(|(lead, points)| println!("| {lead} | {points} |"));
}

/// Who has got what first: a new queen, or an army.
pub fn races(games: &[StudyGame]) {
    let mut outcomes = BTreeMap::<&str, Points>::new();
    let mut first_queens = Vec::new();
    let mut queens_kept = BTreeMap::<bool, Points>::new();
    for game in games {
        let turns: Vec<_> = game.turns().collect();
        let queen =
            turns.iter().position(|turn| turn.played().and_then(Move::promotion) == Some(Role::Queen));
        let army = turns.iter().position(|turn| {
            turn.played().and_then(Move::promotion).is_none() && turn.gains().next().is_some()
        });
        first_queens.extend(queen.map(|index| index / 2 + 1));
        let early =
            |index: Option<usize>| index.filter(|&index| index < EARLY).map(|index| turns[index].side());
        let (label, side) = match (early(queen), early(army)) {
            (Some(one), Some(other)) if one == other => ("the first queen and the first army", one),
            (Some(one), Some(_)) => ("the first queen, against the first army", one),
            (Some(one), None) => ("the first queen, with no army taken", one),
            (None, Some(one)) => ("the first army, with no queen made", one),
            (None, None) => continue,
        };
        outcomes.entry(label).or_default().0.push(game.points_of(side));
        if let Some(index) = queen.filter(|&index| index < EARLY) {
            let is_taken =
                turns.get(index + 1).is_some_and(|reply| reply.destination() == turns[index].destination());
            queens_kept.entry(!is_taken).or_default().0.push(game.points_of(turns[index].side()));
        }
    }
    heading(&["by move 10, a side has", "games", "its score"]);
    for (label, points) in &outcomes {
        println!("| {label} | {points} |");
    }
    for (is_kept, points) in queens_kept {
        println!(
            "| the first queen, and it is {}taken at once | {points} |",
            if is_kept { "not " } else { "" }
        );
    }
    println!("\nThe first queen usually comes at move {}.", median(first_queens));
}

/// A sample of positions in which a side could defect is searched for whether that is its best move.
pub fn defections(games: &[StudyGame], nodes: u64) {
    let defects = |turn: &Turn| turn.regime_change() == Some(RegimeChange::Defection);
    let played = games.iter().filter_map(|game| game.turns().position(|turn| defects(&turn)));
    let moves: Vec<_> = played.map(|index| index / 2 + 1).collect();
    println!("\n{} games have a defection, the first usually at move {}.", moves.len(), median(moves));

    let found = collect_all(0..games.len().min(2_000) as u64, |number| {
        let mut rng = fastrand::Rng::with_seed(number);
        let game = &games[number as usize];
        let undecided = game.turns().zip(&game.leads).filter(|(_, lead)| lead.abs() < 15.0);
        let chances = undecided.flat_map(|(turn, _)| {
            let legal =
                turn.before().legal_moves().into_iter().filter(|legal| matches!(legal, Move::Defect { .. }));
            legal.filter_map(|legal| Turn::new(turn.before(), legal).ok()).collect::<Vec<_>>()
        });
        let (pressed, calm): (Vec<_>, Vec<_>) = chances.partition(is_holder_attacked);
        Some(judge(&rng.choice(if number % 2 == 0 { pressed } else { calm })?, nodes / 100))
    });
    heading(&[
        "the new color's holder is",
        "the side keeps",
        "positions",
        "defecting is about as good as the best move",
    ]);
    let mut kinds = BTreeMap::<(bool, bool), Points>::new();
    found
        .into_iter()
        .flatten()
        .for_each(|(kind, is_good)| kinds.entry(kind).or_default().0.push(f64::from(is_good)));
    for ((is_attacked, keeps_most), share) in kinds {
        let holder = if is_attacked { "attacked" } else { "safe" };
        println!(
            "| {holder} | {} | {share} |",
            if keeps_most { "three quarters of its forces" } else { "less" }
        );
    }
}

fn is_holder_attacked(defection: &Turn) -> bool {
    let before = defection.before();
    let squares = defection.after().owned(defection.side()).unwrap().squares() & before.board().occupied();
    let can_take = |theirs: &Move| theirs.destination().is_some_and(|to| squares.contains(to));
    before
        .with_turn(defection.side().opponent())
        .is_some_and(|passed| passed.legal_moves().iter().any(can_take))
}

/// Returns the kind of defection, and whether it is about as good as the best move.
fn judge(defection: &Turn, nodes: u64) -> ((bool, bool), bool) {
    let before = defection.before();
    let strength = |position: &Position| {
        let worth = |role| {
            [(Role::Queen, 10), (Role::Rook, 5), (Role::Bishop, 4), (Role::Knight, 3), (Role::Pawn, 1)]
                .iter()
                .find(|(of, _)| *of == role)
                .map_or(0, |(_, worth)| *worth)
        };
        position
            .board()
            .pieces_on(position.pieces(defection.side()))
            .map(|(_, piece)| worth(piece.role))
            .sum::<u32>()
    };
    let keeps_most = 4 * strength(defection.after()) >= 3 * strength(before);
    let mut engine = Engine::new();
    let best = engine
        .best_of(&Game::new(before.clone()), before.legal_moves(), nodes, &|| false)
        .expect("a live game");
    let is_good = engine.is_about_as_good(before, defection.played().unwrap(), best.thought.best, nodes);
    ((is_holder_attacked(defection), keeps_most), is_good)
}
