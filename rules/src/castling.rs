use crate::Square;

/// The way that a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Toward file `p`, written `O-O`.
    Kingside,
    /// Toward file `a`, written `O-O-O`.
    Queenside,
}

impl Wing {
    pub(crate) const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The wing that `square` lies on, seen from a king's `home`. The queen's is toward the center line.
    pub(crate) fn of(square: Square, home: Square) -> Self {
        let is_on_a_rank = home.edge_distances().1 == 0;
        let along = |square: Square| if is_on_a_rank { square.file().index() } else { square.rank().index() };
        let is_outward =
            if along(home) < 8 { along(square) < along(home) } else { along(square) > along(home) };
        if is_outward { Self::Kingside } else { Self::Queenside }
    }
}

/// What one side may still castle with.
#[derive(Clone, Copy)]
pub(crate) struct Castles {
    pub home: Square,
    /// The nearest rook with its right, by wing.
    pub rooks: [Option<Square>; 2],
}

impl Castles {
    pub fn wing_of(self, square: Square) -> Wing {
        Wing::of(square, self.home)
    }

    pub fn rook(self, wing: Wing) -> Option<Square> {
        self.rooks[wing as usize]
    }

    pub fn rook_toward(self, square: Square) -> Option<Square> {
        self.rook(self.wing_of(square))
    }

    /// Whether a square is on the king's edge of the board, and not its home.
    pub fn is_in_line(self, square: Square) -> bool {
        let is_on_a_rank = self.home.edge_distances().1 == 0;
        square != self.home
            && if is_on_a_rank {
                square.rank() == self.home.rank()
            } else {
                square.file() == self.home.file()
            }
    }
}

/// Where the rook ends when the king castles to `king_to`: beside it, toward the king's home.
pub(crate) fn rook_destination(home: Square, king_to: Square) -> Square {
    king_to.offset(king_to.offset_to(home).unit()).unwrap_or(king_to)
}
