//! Whether a queen, or two rooks, mates a lone king from random placements.

use std::ops::Range;

use sovereign_engine::{Level, Limit};
use sovereign_rules::{Color, Outcome, Piece, Position, Record, Role, Side, Square};

use crate::games::{collect_all, play_on};
use crate::players::Player;
use crate::positions::set_up;

/// The lone king's search needs little, as it has so few moves.
const DEFENSE: Limit = Limit::Nodes(10_000);

pub fn measure(numbers: Range<u64>, limit: Limit) {
    println!(
        "| army | mated | the king reached its shelter | neither | most moves to a mate |\n| --- | --- | --- | --- | --- |"
    );
    for (name, roles) in [("queen", &[Role::Queen][..]), ("two rooks", &[Role::Rook; 2])] {
        let records = collect_all(numbers.clone(), |number| {
            let mut rng = fastrand::Rng::with_seed(number);
            let start = std::iter::repeat_with(|| placement(roles, &mut rng)).flatten().next().unwrap();
            let players = [Player::Level(Level::STRONGEST); 2];
            play_on(Record::new(start), Side::One, players, [limit, DEFENSE], &mut rng).record
        });
        let (mated, escaped): (Vec<_>, Vec<_>) =
            records.iter().partition(|record| record.game().outcome() == Some(Outcome::Checkmate(Side::One)));
        let has_sheltered = |record: &&Record| {
            record
                .turns()
                .any(|turn| turn.after().king(Side::Two).and_then(Square::color) == Some(Color::White))
        };
        let (sheltered, failed): (Vec<_>, Vec<_>) = escaped.into_iter().partition(has_sheltered);
        let longest = mated.iter().map(|record| record.game().turns().div_ceil(2)).max().unwrap_or(0);
        println!("| {name} | {} | {} | {} | {longest} |", mated.len(), sheltered.len(), failed.len());
        for record in &failed {
            eprintln!("{} ended as {}", record.start(), record.game().position());
        }
    }
}

/// White's pieces anywhere, and the black king on the edge.
fn placement(roles: &[Role], rng: &mut fastrand::Rng) -> Option<Position> {
    let squares: Vec<_> = Square::all().collect();
    let edge: Vec<_> = Square::all().filter(|square| square.ring() == 0).collect();
    let mut pieces = vec![(rng.choice(edge)?, Piece::new(Color::Black, Role::King))];
    pieces.extend(
        roles
            .iter()
            .chain([&Role::King])
            .map(|&role| (squares[rng.usize(..256)], Piece::new(Color::White, role))),
    );
    set_up(&pieces, Side::One, ['w', 'b'])
}
