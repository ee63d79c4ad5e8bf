//! A second generator that shares nothing with the first: an array of squares, no tables, and
//! every candidate played out and looked at.

use std::collections::BTreeSet;

use crate::common::{eventful_game, sorted_names};
use sovereign_rules::{Color, Move, Piece, Position, Role, Square};

type At = (i32, i32);

#[derive(Clone)]
struct Plain {
    squares: [[Option<Piece>; 16]; 16],
    own_color: Color,
    their_color: Color,
}

fn square((file, rank): At) -> Square {
    Square::all().nth((rank * 16 + file) as usize).unwrap()
}

fn everywhere() -> impl Iterator<Item = At> {
    (0..256).map(|index| (index % 16, index / 16))
}

fn from_center(line: i32) -> i32 {
    (2 * line - 15).abs()
}

fn between(from: At, to: At) -> impl Iterator<Item = At> {
    let (files, ranks) = (to.0 - from.0, to.1 - from.1);
    (1..files.abs().max(ranks.abs()))
        .map(move |step| (from.0 + step * files.signum(), from.1 + step * ranks.signum()))
}

impl Plain {
    fn get(&self, at: At) -> Option<Piece> {
        self.squares[at.0 as usize][at.1 as usize]
    }

    fn set(&mut self, at: At, piece: Option<Piece>) {
        self.squares[at.0 as usize][at.1 as usize] = piece;
    }

    fn king(&self) -> At {
        everywhere().find(|&at| self.get(at) == Some(Piece::new(self.own_color, Role::King))).unwrap()
    }

    fn army(&self, owned: Color, foreign: Color) -> Vec<(At, Piece)> {
        let pieces: Vec<_> = everywhere().filter_map(|at| Some((at, self.get(at)?))).collect();
        let mut colors = vec![owned];
        while let Some(won) =
            pieces.iter().filter(|(_, piece)| colors.contains(&piece.color)).find_map(|&(at, _)| {
                square(at).color().filter(|color| *color != foreign && !colors.contains(color))
            })
        {
            colors.push(won);
        }
        pieces.into_iter().filter(|(_, piece)| colors.contains(&piece.color)).collect()
    }

    fn theirs(&self) -> Vec<(At, Piece)> {
        self.army(self.their_color, self.own_color)
    }

    fn reaches(&self, piece: Piece, from: At, to: At, captures: bool) -> bool {
        let (files, ranks) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        let (distance, straight) = (files.max(ranks), files.min(ranks) == 0);
        let closer = from_center(to.0) < from_center(from.0) || from_center(to.1) < from_center(from.1);
        let outermost = from_center(from.0).max(from_center(from.1));
        let leaves_edge =
            outermost >= 13 && from_center(if ranks == 0 { from.0 } else { from.1 }) == outermost;
        let has_shape = match piece.role {
            Role::Pawn if captures => (files, ranks) == (1, 1) && closer,
            Role::Pawn => straight && closer && (distance == 1 || distance == 2 && leaves_edge),
            Role::Knight => files * ranks == 2,
            Role::Bishop => files == ranks,
            Role::Rook => straight,
            Role::Queen => straight || files == ranks,
            Role::King => distance == 1,
        };
        let twin = (15 - to.0, 15 - to.1);
        has_shape
            && (1..=8).contains(&distance)
            && (piece.role == Role::Knight || between(from, to).all(|at| self.get(at).is_none()))
            && square(to)
                .color()
                .is_none_or(|color| color != piece.color && (twin == from || self.get(twin).is_none()))
    }

    fn is_attacked(&self, at: At) -> bool {
        self.theirs().into_iter().any(|(from, piece)| self.reaches(piece, from, at, true))
    }

    fn is_safe(&self) -> bool {
        !self.is_attacked(self.king())
    }

    fn moved(&self, from: At, to: At, promotion: Option<Role>) -> Self {
        let (mut next, piece) = (self.clone(), self.get(from).unwrap());
        if promotion == Some(Role::King) {
            next.set(self.king(), None);
            next.own_color = piece.color;
        }
        next.set(from, None);
        next.set(to, Some(Piece::new(piece.color, promotion.unwrap_or(piece.role))));
        next
    }

    fn destinations(&self, from: At) -> Vec<At> {
        let (piece, theirs) = (self.get(from).unwrap(), self.theirs());
        let is_open = |to: At| {
            self.get(to).is_none() || theirs.iter().any(|&(at, victim)| at == to && victim.role != Role::King)
        };
        everywhere()
            .filter(|&to| self.reaches(piece, from, to, self.get(to).is_some()) && is_open(to))
            .collect()
    }

    fn legal_moves(&self, castling_rooks: &[At]) -> Vec<Move> {
        let (ours, king, mut moves) = (self.army(self.own_color, self.their_color), self.king(), Vec::new());
        for &(from, piece) in &ours {
            for to in self.destinations(from) {
                let promotes = piece.role == Role::Pawn && from_center(to.0).max(from_center(to.1)) <= 3;
                let promotions =
                    if promotes { Role::ALL[1..].iter().copied().map(Some).collect() } else { vec![None] };
                let safe =
                    promotions.into_iter().filter(|&promotion| self.moved(from, to, promotion).is_safe());
                moves.extend(safe.map(|promotion| Move::Normal {
                    from: square(from),
                    to: square(to),
                    promotion,
                }));
            }
        }
        for &rook in castling_rooks.iter().filter(|&&rook| ours.iter().any(|&(at, _)| at == rook)) {
            for to in between(king, rook).filter(|_| between(king, rook).all(|at| self.get(at).is_none())) {
                let beside = (to.0 - (rook.0 - king.0).signum(), to.1);
                let passes_safely = !between(king, to).chain([king]).any(|at| self.is_attacked(at));
                if passes_safely && self.moved(king, to, None).moved(rook, beside, None).is_safe() {
                    moves.push(Move::Castle { to: square(to) });
                }
            }
        }
        let held: BTreeSet<Color> = ours.iter().filter_map(|&(at, _)| square(at).color()).collect();
        for color in held.into_iter().filter(|&color| color != self.own_color && color != self.their_color) {
            let mut changed = Self { own_color: color, ..self.clone() };
            changed.set(king, Some(Piece::new(color, Role::King)));
            if square(king).color() == Some(color) {
                let steps = changed
                    .destinations(king)
                    .into_iter()
                    .filter(|&to| changed.moved(king, to, None).is_safe());
                moves.extend(steps.map(|to| Move::Defect { color, step: Some(square(to)) }));
            } else if changed.is_safe() {
                moves.push(Move::Defect { color, step: None });
            }
        }
        moves
    }
}

fn plain_moves(position: &Position) -> Vec<Move> {
    let position = position.of_two().unwrap();
    let squares = std::array::from_fn(|file| {
        std::array::from_fn(|rank| position.board().piece_at(square((file as i32, rank as i32))))
    });
    let plain = Plain {
        squares,
        own_color: position.owned(position.turn()),
        their_color: position.owned(!position.turn()),
    };
    let fen = position.to_string();
    let rights = fen.split(' ').nth(4).unwrap().bytes().filter(u8::is_ascii_alphabetic);
    let own_rights = rights.filter(|letter| letter.is_ascii_uppercase() == (position.turn().number() == 1));
    plain.legal_moves(
        &own_rights
            .map(|letter| (i32::from(letter.to_ascii_lowercase() - b'a'), plain.king().1))
            .collect::<Vec<_>>(),
    )
}

/// `GAMES` in the environment asks for a longer run.
#[test]
fn both_generators_agree_through_eventful_games() {
    let games = std::env::var("GAMES").map_or(24, |count| count.parse().unwrap());
    let mut met = BTreeSet::new();
    for position in (0..games).flat_map(|seed| eventful_game(seed, 250)) {
        let moves = position.legal_moves();
        assert_eq!(sorted_names(moves.clone()), sorted_names(plain_moves(&position)), "{position}");
        let checkers = position.checkers(position.turn());
        met.extend(moves.into_iter().filter_map(|legal| match legal {
            Move::Castle { .. } => Some("castling"),
            Move::Defect { step: Some(_), .. } => Some("a defection with a step"),
            Move::Normal { promotion: Some(Role::King), .. } => Some("a crowning"),
            Move::Normal { from, .. }
                if checkers.len() > 1 && Some(from) != position.king(position.turn()) =>
            {
                Some("a double check cut")
            }
            _ => None,
        }));
    }
    assert_eq!(met.len(), 4, "the games met only {met:?}");
}
