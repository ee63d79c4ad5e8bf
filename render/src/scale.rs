/// The size to draw at, in sixths of the full size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scale(pub u32);

impl Scale {
    pub const FULL: Self = Self(6);
    /// Still over twice the size at which chat shows a whole board.
    pub const BOARD: Self = Self(4);

    pub fn apply(self, length: u32) -> usize {
        (length * self.0 / 6) as usize
    }
}
