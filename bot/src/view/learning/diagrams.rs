//! The picture on each page of `/rules`.

use sovereign_render::{Mark, Scene};
use sovereign_rules::{Bitboard, Position, Square, Turn};

use crate::view::rule_page::RulePage;

/// What a diagram adds to its position. The rules work out the rest, so it cannot show anything false.
enum Diagram {
    /// The position after this move.
    After(&'static str),
    /// Where the pieces on these squares can go.
    Destinations(&'static str),
}

impl RulePage {
    /// The corners of what the diagram explains.
    fn focus(self) -> &'static str {
        match self {
            Self::Control => "e3 n8",
            Self::ColoredSquares => "e4 m12",
            Self::Range => "a1 k11",
            Self::Pawns => "c2 l12",
            Self::Promotion => "f7 j10",
            Self::RegimeChange => "e1 k5",
            Self::Castling => "e1 l2",
            Self::Swap => "e1 l4",
            Self::Winning => "c10 j16",
            Self::Royale | Self::Interregnum | Self::Escape => "a1 p16",
        }
    }

    fn diagram(self) -> (Option<&'static str>, Diagram) {
        let (fen, diagram) = match self {
            Self::Control => (
                "8bk7/16/16/16/16/16/16/16/4vq7pqpb2/16/13nn2/4wp11/16/7rqrb7/16/8wk7",
                Diagram::After("n6l5"),
            ),
            Self::ColoredSquares => {
                ("8bk7/16/16/16/4bp11/16/16/16/16/16/16/7wr8/16/16/16/8wk7", Diagram::Destinations("h5"))
            }
            Self::Range => {
                ("8bk7/16/16/16/16/16/16/16/16/16/16/16/16/2wr13/16/8wk7", Diagram::Destinations("c3"))
            }
            Self::Pawns => (
                "8bk7/16/16/16/10wp5/16/16/16/16/16/2bp13/3wp12/16/16/11wp4/8wk7",
                Diagram::Destinations("d5 k12 l2"),
            ),
            Self::Promotion => {
                ("8bk7/16/16/16/16/16/16/16/16/5wp10/16/16/16/16/16/8wk7", Diagram::After("f7g7q"))
            }
            Self::RegimeChange => (
                "8bk7/16/16/16/16/16/16/16/16/16/16/4wp11/9npnn5/10nr5/6wpwpwp7/7wqwk7",
                Diagram::After("defect:navy"),
            ),
            Self::Castling => (
                "8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/4wpwpwpwpwpwpwpwp4/4wr3wk2wr4 1 w b EL",
                Diagram::Destinations("i1"),
            ),
            Self::Royale => ("royale", Diagram::After("h2h4")),
            Self::Interregnum => (
                "royale 7bk8/6bpbpbp7/16/16/16/16/1ap3ap10/akap14/15sk/14sp1/16/16/wr15/16/7wpwpwp6/8wk7 1 w a s b - 0",
                Diagram::After("a4a9"),
            ),
            Self::Escape => (
                "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/1bq14/16/wk15 1 w a s b - 0",
                Diagram::After("escape"),
            ),
            Self::Swap => return (None, Diagram::After("h2h4")),
            Self::Winning => {
                ("8bk7/7bpbpbp6/16/16/4wp11/16/2rr13/16/16/16/16/16/16/16/16/8wk7", Diagram::After("c10c16"))
            }
        };
        (Some(fen), diagram)
    }

    /// The position that the diagram shows, and its picture.
    pub fn picture(self) -> (Position, Scene) {
        let (fen, diagram) = self.diagram();
        let position = fen.map_or(Ok(Position::start()), str::parse).expect("the tests parse every diagram");
        match diagram {
            Diagram::After(act) => {
                let turn = act.parse().ok().and_then(|act| Turn::of(&position, act).ok());
                let turn = turn.expect("the tests play every diagram");
                (turn.after().clone(), Scene::after(&turn))
            }
            Diagram::Destinations(squares) => {
                let origins: Bitboard = squares.split(' ').filter_map(Square::read).collect();
                let turns = position
                    .legal_moves()
                    .into_iter()
                    .filter(|&turn| origins.contains(position.origin(turn)));
                let (marked, mut scene): (Bitboard, _) =
                    (turns.filter_map(|turn| turn.destination()).collect(), Scene::new(&position));
                scene.marks = marked.into_iter().map(|square| (square, Mark::Option)).collect();
                (position, scene)
            }
        }
    }

    pub fn scene(self) -> Scene {
        let mut scene = self.picture().1;
        scene.focus = self.focus().split(' ').filter_map(Square::read).collect();
        if self == Self::Royale { scene } else { scene.at_rest() }
    }
}

#[cfg(test)]
mod tests {
    use sovereign_data::Language;
    use sovereign_rules::{Color, Piece, Role, Status};
    use sovereign_rules::{Side, Standing};

    use super::*;

    fn marks(page: RulePage) -> Bitboard {
        page.scene().marks.iter().map(|&(square, _)| square).collect()
    }

    fn marked(page: RulePage) -> String {
        crate::view::words::squares(Language::English, marks(page))
    }

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    #[test]
    fn each_diagram_shows_what_its_caption_says() {
        let control = RulePage::Control.picture().0;
        assert_eq!(control.controlled(Side::One).iter().collect::<Vec<_>>(), [Color::Red, Color::Navy]);
        assert_eq!([Color::Pink, Color::Violet].map(|color| control.controller(color)), [None, None]);

        let rook = marks(RulePage::ColoredSquares);
        assert_eq!(
            ["h9", "l5", "h10", "m5"].map(|name| rook.contains(square(name))),
            [false, false, true, true]
        );
        assert_eq!(
            marked(RulePage::Range),
            "a3, b3, c1, c2, c4, c5, c6, c7, c8, c9, c10, c11, d3, e3, f3, g3, h3, i3, j3, k3"
        );
        assert_eq!(marked(RulePage::Pawns), "c6, d6, e5, j12, k2, k11, l3, l4");
        assert_eq!(marked(RulePage::Castling), "f1, g1, h1, j1, k1");

        let promoted = RulePage::Promotion.picture().0;
        assert_eq!(promoted.board().piece_at(square("g7")), Some(Piece::new(Color::White, Role::Queen)));
        let defected = RulePage::RegimeChange.picture().0;
        assert_eq!((defected.owned(Side::One), defected.controller(Color::White)), (Some(Color::Navy), None));
        assert_eq!([RulePage::Swap, RulePage::Royale].map(|page| page.picture().0.turn()), [Side::Two; 2]);
        let interregnum = RulePage::Interregnum.picture().0;
        assert_eq!(interregnum.standing(Side::Two), Standing::Interregnum(Color::Ash));
        assert_eq!(interregnum.check("f10g10k".parse().unwrap()), Ok(()));
        assert_eq!(RulePage::Escape.picture().0.standing(Side::One), Standing::Escaped(Color::White));
        assert_eq!(RulePage::Winning.picture().0.status(), Status::Checkmate);
    }
}
