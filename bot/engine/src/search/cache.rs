//! The evaluations of recent positions, which each round of the search meets again.

use sovereign_rules::PositionKey;

use crate::cpu::prefetch;

/// Half a mebibyte.
const ENTRIES: usize = 1 << 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The key's upper half; its lower bits chose the slot.
    check: u32,
    value: i32,
}

pub(crate) struct Cache {
    entries: Vec<Entry>,
    /// Changes every key, so that one judge sees nothing of another's.
    pub salt: u64,
}

impl Cache {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); ENTRIES], salt: 0 }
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
    pub fn get_or(&mut self, key: PositionKey, evaluate: impl FnOnce() -> i32) -> i32 {
        let (slot, check) = self.locate(key);
        let entry = &mut self.entries[slot];
        if entry.check != check {
            *entry = Entry { check, value: evaluate() };
        }
        entry.value
    }
}
