use strum::{Display, EnumString, VariantArray};

/// A page of `/rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RulePage {
    Control,
    ColoredSquares,
    Range,
    Pawns,
    Promotion,
    RegimeChange,
    Castling,
    Swap,
    Winning,
    Royale,
    Interregnum,
    Escape,
}
