//! Who plays each side of a game, however many it has.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use sovereign_rules::Side;

use crate::{Clock, Reason, Revision, Timestamp, UserId};

/// A game's seats, in the order of their sides.
#[derive(Clone, Debug, PartialEq)]
pub struct Seats(Vec<Seat>);

impl Seats {
    /// Each side with its seat.
    pub fn iter(&self) -> impl Iterator<Item = (Side, &Seat)> + Clone {
        Side::ALL.into_iter().zip(&self.0)
    }

    /// Each side with its seat, to change.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Side, &mut Seat)> {
        Side::ALL.into_iter().zip(&mut self.0)
    }

    /// The sides, in order.
    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        Side::ALL.into_iter().take(self.0.len())
    }

    /// Every side but this one.
    pub fn others(&self, side: Side) -> impl Iterator<Item = Side> + Clone + use<> {
        self.sides().filter(move |&other| other != side)
    }

    /// Those whose players have not left.
    pub fn remaining(&self) -> impl Iterator<Item = (Side, &Seat)> + Clone {
        self.iter().filter(|(_, seat)| seat.departure.is_none())
    }

    /// The people who play, or have played.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.0.iter().filter_map(|seat| seat.player.user())
    }

    /// The side that a user plays.
    pub fn side_of(&self, user: UserId) -> Option<Side> {
        self.iter().find(|(_, seat)| seat.player == Player::Person(user)).map(|(side, _)| side)
    }

    /// Moves everyone to the side before theirs, and the first to the last. For two, that is the swap.
    pub fn rotate(&mut self) {
        self.0.rotate_left(1);
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().collect())
    }
}

impl Index<Side> for Seats {
    type Output = Seat;

    fn index(&self, side: Side) -> &Seat {
        &self.0[side as usize]
    }
}

impl IndexMut<Side> for Seats {
    fn index_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.0[side as usize]
    }
}

/// A player's place in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub player: Player,
    /// Their display name when the game began, for exported records.
    pub name: String,
    /// The number of the table at which they sit.
    pub table: u8,
    /// The time for their next move, or for this one as of its start.
    pub time_left: Duration,
    /// The revision at which they offered a draw that still stands.
    pub draw_offer: Option<Revision>,
    /// The revision at which they asked for a takeback that still stands.
    pub takeback_request: Option<Revision>,
    /// The revision of another's request for a takeback that they have granted.
    pub takeback_consent: Option<Revision>,
    /// Whether they have offered a draw since their last move.
    pub has_offered_draw: bool,
    /// Whether they have asked for a takeback since then.
    pub has_asked_takeback: bool,
    /// Why they left a game that the others went on with.
    pub departure: Option<Reason>,
    /// What the result did to their rating.
    pub rating_change: Option<RatingChange>,
    /// Whether their last move came from the board in the browser.
    pub moved_on_page: bool,
    /// The end of their latest time away, during which their clock stands still.
    pub away_until: Option<Timestamp>,
    /// How long the game has waited for their times away, with what is still to come of the latest.
    pub waited_for: Duration,
    /// It is false in a tournament's game until its player has shown any sign of being there.
    pub has_turned_up: bool,
    /// When they last said that they were ready to begin a league game.
    pub ready_at: Option<Timestamp>,
}

impl Seat {
    /// A seat at the start of a game.
    pub fn new(player: Player, name: String, clock: Clock) -> Self {
        Self {
            player,
            name,
            table: 0,
            time_left: clock.initial(),
            draw_offer: None,
            takeback_request: None,
            takeback_consent: None,
            has_offered_draw: false,
            has_asked_takeback: false,
            departure: None,
            rating_change: None,
            moved_on_page: false,
            away_until: None,
            waited_for: Duration::ZERO,
            has_turned_up: true,
            ready_at: None,
        }
    }
}

/// Who takes a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person(UserId),
    /// The engine, at this level.
    Computer(u8),
    /// The members of the server at this seat's table, who vote.
    Crowd(Crowd),
    /// Someone who asked to be forgotten.
    Forgotten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// How long after its first ballot a vote closes.
    pub every: Duration,
    pub organizer: Option<UserId>,
}

impl Player {
    /// The user, if this is one.
    pub fn user(self) -> Option<UserId> {
        match self {
            Self::Person(user) => Some(user),
            Self::Computer(_) | Self::Crowd(_) | Self::Forgotten => None,
        }
    }

    /// The level, if this is the computer.
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Computer(level) => Some(level),
            Self::Person(_) | Self::Crowd(_) | Self::Forgotten => None,
        }
    }

    pub fn crowd(self) -> Option<Crowd> {
        if let Self::Crowd(crowd) = self { Some(crowd) } else { None }
    }
}

/// A rating on either side of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}
