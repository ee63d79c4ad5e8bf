use sovereign_rules::{Move, Position, Turn};

/// What a puzzle teaches. It prints and parses as a lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Checkmate in one or two.
    Mate,
    /// Winning an army.
    Army,
    /// Taking a link, so that more armies fall than the one that it held.
    Chain,
    /// Closing a square that the opponent was about to take, or going from one twin to the other.
    Twins,
    /// A promotion, a coup or an overthrow.
    Promotion,
    /// Changing the king's color.
    Defection,
}

impl Theme {
    /// That of a puzzle which begins with this turn and ends in no mate. A plain capture has none.
    pub fn of(turn: &Turn) -> Option<Self> {
        let before = turn.before();
        let after = turn.after();
        let side = turn.side();
        let opponent = side.opponent();
        let gains = after.controlled(side).iter().any(|color| !before.controlled(side).contains(color));
        let cut =
            before.controlled(opponent).iter().filter(|&color| !after.controlled(opponent).contains(color));
        let (from, to) = turn.squares()?;
        let twin = to.twin();
        let could_go_to_twin =
            |passed: Position| passed.legal_moves().iter().any(|theirs| theirs.destination() == twin);
        match turn.played()? {
            Move::Defect { .. } => Some(Self::Defection),
            played if played.promotion().is_some() => Some(Self::Promotion),
            _ if cut.count() >= 2 => Some(Self::Chain),
            _ if twin == Some(from) => Some(Self::Twins),
            _ if twin.is_some() && before.with_turn(opponent).is_some_and(could_go_to_twin) => {
                Some(Self::Twins)
            }
            _ => gains.then_some(Self::Army),
        }
    }
}
