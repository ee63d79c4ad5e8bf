//! The transposition table.

use sovereign_rules::{Move, PositionKey};

use crate::cpu::prefetch;
use crate::score::is_mate;

/// Four mebibytes.
const ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a value says, if it was searched within this window.
    pub fn of(value: i32, (alpha, beta): (i32, i32)) -> Self {
        match value {
            _ if value <= alpha => Self::AtMost,
            _ if value >= beta => Self::AtLeast,
            _ => Self::Exact,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The key's upper half; its lower bits chose the slot.
    check: u32,
    pub value: i32,
    pub best: Option<Move>,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// Its value, if that makes a search to `depth` within this window needless.
    pub fn settles(self, depth: i32, (alpha, beta): (i32, i32)) -> Option<i32> {
        let is_enough = match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(self.value)
    }
}

pub(crate) struct Table {
    entries: Vec<Option<Entry>>,
    /// Changes every key, so that a search sees nothing of those with another.
    pub salt: u64,
}

impl Table {
    pub fn new() -> Self {
        Self { entries: vec![None; ENTRIES], salt: 0 }
    }

    #[inline(always)]
    fn locate(&self, key: PositionKey) -> (usize, u32) {
        let key = key.0 ^ self.salt;
        (key as usize % ENTRIES, (key >> 32) as u32)
    }

    #[inline(always)]
    pub fn prefetch(&self, key: PositionKey) {
        prefetch(&self.entries[self.locate(key).0]);
    }

    #[inline(always)]
    pub fn get(&self, key: PositionKey, ply: usize) -> Option<Entry> {
        let (slot, check) = self.locate(key);
        let entry = self.entries[slot].filter(|entry| entry.check == check)?;
        Some(Entry { value: shift_mate(entry.value, -(ply as i32)), ..entry })
    }

    /// A deeper entry is not replaced but worn down, so that it lasts a while and not for ever.
    #[inline(always)]
    pub fn put(
        &mut self,
        key: PositionKey,
        ply: usize,
        depth: i32,
        (value, bound): (i32, Bound),
        best: Option<Move>,
    ) {
        let (slot, check) = self.locate(key);
        match &mut self.entries[slot] {
            Some(deeper) if i32::from(deeper.depth) > depth + 2 && bound != Bound::Exact => deeper.depth -= 1,
            slot => {
                *slot = Some(Entry {
                    check,
                    value: shift_mate(value, ply as i32),
                    best,
                    depth: depth as i8,
                    bound,
                });
            }
        }
    }
}

/// The search counts a mate's distance from the root, and the table from the entry's position.
fn shift_mate(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}
