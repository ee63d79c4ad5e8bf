//! GIF's compression, for frames that are nearly all transparent. A general encoder walks its
//! dictionary a pixel at a time; this one jumps over transparent runs.

use crate::palette::UNUSED;

/// The codes below this one stand for a single pixel each.
const CLEAR: u16 = 256;
const END: u16 = 257;
const MAX_CODES: usize = 4_096;

/// A frame's data as the `gif` crate takes it: the bits to a pixel, then the packed codes.
pub(crate) fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut packed = Packer { bytes: vec![8], pending: 0, pending_bits: 0 };
    let mut dictionary = Dictionary::new();
    packed.push(CLEAR, dictionary.code_bits());
    while !pixels.is_empty() {
        let (code, length) = dictionary.longest_prefix(pixels);
        packed.push(code, dictionary.code_bits());
        pixels = &pixels[length..];
        // Even after the last pixel, since the decoder counts an entry there too.
        dictionary.add(code, pixels.first().copied().unwrap_or(UNUSED));
        if dictionary.entries.len() == MAX_CODES {
            packed.push(CLEAR, dictionary.code_bits());
            dictionary = Dictionary::new();
        }
    }
    packed.push(END, dictionary.code_bits());
    packed.finish()
}

/// A tree of the strings of pixels seen so far, indexed by code.
struct Dictionary {
    entries: Vec<Entry>,
    /// The codes of one transparent pixel, of two, and so on.
    transparent_runs: Vec<u16>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    last_pixel: u8,
    first_child: Option<u16>,
    next_sibling: Option<u16>,
}

impl Dictionary {
    fn new() -> Self {
        Self { entries: vec![Entry::default(); usize::from(END) + 1], transparent_runs: vec![UNUSED.into()] }
    }

    fn code_bits(&self) -> u32 {
        (self.entries.len() - 1).ilog2() + 1
    }

    /// The code and the length of the longest known string that `pixels` begins with.
    fn longest_prefix(&self, pixels: &[u8]) -> (u16, usize) {
        let run = pixels.iter().take(self.transparent_runs.len()).take_while(|&&pixel| pixel == UNUSED);
        let (mut code, mut length) = match run.count() {
            0 => (pixels[0].into(), 1),
            run => (self.transparent_runs[run - 1], run),
        };
        while let Some(longer) = pixels.get(length).and_then(|&pixel| self.child(code, pixel)) {
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    fn child(&self, parent: u16, pixel: u8) -> Option<u16> {
        let entry = |code: u16| &self.entries[usize::from(code)];
        std::iter::successors(entry(parent).first_child, |&child| entry(child).next_sibling)
            .find(|&child| entry(child).last_pixel == pixel)
    }

    fn add(&mut self, parent: u16, last_pixel: u8) {
        let code = self.entries.len() as u16;
        let next_sibling = self.entries[usize::from(parent)].first_child.replace(code);
        self.entries.push(Entry { last_pixel, first_child: None, next_sibling });
        if last_pixel == UNUSED && self.transparent_runs.last() == Some(&parent) {
            self.transparent_runs.push(code);
        }
    }
}

/// Packs codes into bytes, lowest bit first.
struct Packer {
    bytes: Vec<u8>,
    pending: u32,
    pending_bits: u32,
}

impl Packer {
    fn push(&mut self, code: u16, bits: u32) {
        self.pending |= u32::from(code) << self.pending_bits;
        self.pending_bits += bits;
        while self.pending_bits >= 8 {
            self.bytes.push(self.pending as u8);
            (self.pending, self.pending_bits) = (self.pending >> 8, self.pending_bits - 8);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.push(0, 7);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_decoder_reads_it_back_at_every_code_width_and_past_a_full_dictionary() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise: Vec<_> = (0..4_200).map(|_| random.u8(..)).collect();
        let sparse: Vec<_> =
            (0..300_000).map(|_| if random.u8(..) < 8 { random.u8(..4) } else { UNUSED }).collect();
        let whole = [&sparse[..], &[UNUSED; 100_000]];
        for pixels in (0..noise.len()).map(|length| &noise[..length]).chain(whole) {
            let data = compress(pixels);
            let mut decoder = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, data[0]);
            assert!(decoder.decode(&data[1..]).unwrap() == pixels, "{} pixels", pixels.len());
        }
    }
}
