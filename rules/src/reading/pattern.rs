//! What a reading of the text says about a move, and which legal moves fit that.

use crate::{ColorSet, File, Move, Piece, Position, Rank, RegimeChange, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Piece(PiecePattern),
    Castle { wing: Option<Wing>, to: Option<Square> },
    Defect { colors: ColorSet, step: Option<Square> },
}

/// As much of a square as was typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub file: Option<File>,
    pub rank: Option<Rank>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PiecePattern {
    pub colors: Option<ColorSet>,
    pub role: Option<Role>,
    pub from: Place,
    pub to: Place,
    pub promotion: Option<Role>,
    pub victim_colors: Option<ColorSet>,
    pub victim_role: Option<Role>,
    /// Whether a crowning was called a coup or an overthrow.
    pub regime_change: Option<RegimeChange>,
    /// How many letters were read against their case, such as `b` for a bishop.
    pub miscased: u8,
}

impl Place {
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    pub fn fits(self, square: Square) -> bool {
        self.file.is_none_or(|file| file == square.file())
            && self.rank.is_none_or(|rank| rank == square.rank())
    }
}

impl From<Square> for Place {
    fn from(square: Square) -> Self {
        Self { file: Some(square.file()), rank: Some(square.rank()) }
    }
}

impl PiecePattern {
    pub fn describes(&self, square: Square, piece: Piece) -> bool {
        self.from.fits(square)
            && self.colors.is_none_or(|colors| colors.contains(piece.color))
            && self.role.is_none_or(|role| role == piece.role)
    }

    pub fn takes_as_named(&self, victim: Option<Piece>) -> bool {
        self.victim_role.is_none_or(|role| victim.is_some_and(|victim| victim.role == role))
            && self
                .victim_colors
                .is_none_or(|colors| victim.is_some_and(|victim| colors.contains(victim.color)))
    }

    fn fits(&self, position: &Position, candidate: Move) -> bool {
        let from = position.origin(candidate);
        let piece_fits = position.board().piece_at(from).is_some_and(|piece| self.describes(from, piece));
        piece_fits
            && self.takes_as_named(position.victim(candidate))
            && self.regime_change.is_none_or(|named| {
                (named == RegimeChange::Coup)
                    == position.board().by_color(position.standpoint().owned).contains(from)
            })
            && self.promotion.is_none_or(|role| candidate.promotion() == Some(role))
            && match candidate {
                Move::Normal { to, .. } => self.to.fits(to),
                Move::Castle { to } => self.castles_to(position, to),
                Move::Defect { .. } => self.to == Place::default(),
            }
    }

    /// The king's move stands for castling if it is no plain step, or if it ends on the rook.
    fn castles_to(&self, position: &Position, to: Square) -> bool {
        let castles = position.standpoint().castles;
        let Some(named) = self.to.square() else { return self.to.fits(to) };
        let names_king = self.role.is_some() || self.from.square().is_some();
        let is_rook = castles.rook_toward(to) == Some(named);
        names_king && (is_rook || named == to && castles.home.distance(to) > 1)
    }
}

impl Pattern {
    pub fn fits(&self, position: &Position, candidate: Move) -> bool {
        match (*self, candidate) {
            (Self::Piece(pattern), _) => pattern.fits(position, candidate),
            (Self::Castle { wing, to: named }, Move::Castle { to }) => {
                wing.is_none_or(|wing| wing == position.standpoint().castles.wing_of(to))
                    && named.is_none_or(|named| named == to)
            }
            (Self::Defect { colors, step: named }, Move::Defect { color, step }) => {
                colors.contains(color) && (named.is_none() || named == step)
            }
            _ => false,
        }
    }

    /// Lower is likelier: a full from–to reading wins, and letter case breaks a tie.
    pub fn doubt(&self) -> (bool, u8) {
        match self {
            Self::Piece(pattern) => (pattern.from.square().is_none(), pattern.miscased),
            Self::Castle { .. } | Self::Defect { .. } => (false, 0),
        }
    }
}
