//! `/help`, and the pages of `/rules` with their diagrams.

use sovereign_data::Language;
use sovereign_render::{Picture, Scene};
use sovereign_rules::{Bitboard, Position, Square, Turn};
use strum::VariantArray;

use super::lessons;
use crate::view::action::Action;
use crate::view::message::{Button, Menu, MenuOption, Message};
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;

pub fn help(language: Language) -> Message {
    Message::private(t!(language, "help")).with_buttons([
        Button::primary(t!(language, "button-learn"), Action::Learn),
        lessons::play_button(language),
        Button::primary(t!(language, "button-challenge"), Action::ChallengeAnyone),
        Button::plain(t!(language, "button-read-rules"), Action::Rules(RulePage::Control)),
    ])
}

/// What a diagram adds to its position. The rules work out the rest, so it cannot show a lie.
enum Diagram {
    /// The position after this move.
    After(&'static str),
    /// Where the pieces on these squares can go.
    Destinations(&'static str),
}

impl RulePage {
    pub fn button(self, language: Language) -> Button {
        Button::plain(t!(language, "button-rules", title = self.title(language)), Action::Rules(self))
    }

    fn title(self, language: Language) -> String {
        t!(language, &format!("choice-topic-{self}"))
    }

    pub fn message(self, viewer: Viewer) -> Message {
        let language = viewer.language;
        let caption = t!(language, &format!("rules-{self}-diagram"));
        let text = format!(
            "<h1>{}</h1>\n{}\n\n<i>{caption}</i>",
            self.title(language),
            t!(language, &format!("rules-{self}"))
        );
        let option = |&page: &Self| MenuOption {
            label: page.title(language),
            detail: None,
            action: Action::TurnRulePage(page),
        };
        let options = Self::VARIANTS.iter().map(option).collect();
        let next = Self::VARIANTS.get(self as usize + 1).map(|&next| {
            Button::primary(
                t!(language, "button-next-page", title = next.title(language)),
                Action::TurnRulePage(next),
            )
        });
        let mut scene = Scene::from(&self.picture());
        scene.style = viewer.style;
        scene.focus = self.focus().split(' ').filter_map(Square::read).collect();
        Message::private(text)
            .with_board(scene, caption)
            .with_menu(Menu { placeholder: self.title(language), options, chosen: Some(self as usize) })
            .with_buttons(next)
    }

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
            Self::Swap => return (None, Diagram::After("h2h4")),
            Self::Winning => {
                ("8bk7/7bpbpbp6/16/16/4wp11/16/2rr13/16/16/16/16/16/16/16/16/8wk7", Diagram::After("c10c16"))
            }
        };
        (Some(fen), diagram)
    }

    fn picture(self) -> Picture {
        let (fen, diagram) = self.diagram();
        let position = fen.map_or(Ok(Position::start()), str::parse).expect("the tests parse every diagram");
        let mut picture = match diagram {
            Diagram::After(played) => {
                let turn = played.parse().ok().and_then(|played| Turn::new(&position, played).ok());
                Picture::after(&turn.expect("the tests play every diagram"))
            }
            Diagram::Destinations(squares) => {
                let origins: Bitboard = squares.split(' ').filter_map(Square::read).collect();
                let turns = position
                    .legal_moves()
                    .into_iter()
                    .filter(|&turn| origins.contains(position.origin(turn)));
                let marked = turns.filter_map(|turn| turn.destination()).collect();
                let mut picture = Picture::new(position);
                picture.marked = marked;
                picture
            }
        };
        picture.shows_turn = false;
        picture
    }
}

#[cfg(test)]
mod tests {
    use sovereign_rules::{Color, Piece, Role, Side, Status};

    use super::*;

    fn marked(page: RulePage) -> String {
        crate::view::words::squares(Language::English, page.picture().marked)
    }

    fn square(name: &str) -> Square {
        name.parse().unwrap()
    }

    #[test]
    fn each_diagram_shows_what_its_caption_says() {
        let control = RulePage::Control.picture().position;
        assert_eq!(control.controlled(Side::One).iter().collect::<Vec<_>>(), [Color::Red, Color::Navy]);
        assert_eq!([Color::Pink, Color::Violet].map(|color| control.controller(color)), [None, None]);

        let rook = RulePage::ColoredSquares.picture().marked;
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

        let promoted = RulePage::Promotion.picture().position;
        assert_eq!(promoted.board().piece_at(square("g7")), Some(Piece::new(Color::White, Role::Queen)));
        let defected = RulePage::RegimeChange.picture().position;
        assert_eq!((defected.owned(Side::One), defected.controller(Color::White)), (Color::Navy, None));
        assert_eq!(RulePage::Swap.picture().position.turns_played(), 1);
        assert_eq!(RulePage::Winning.picture().position.status(), Status::Checkmate);
    }
}
