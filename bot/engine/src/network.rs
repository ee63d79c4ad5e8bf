//! A small network, updated move by move.
//!
//! Each color has an accumulator: the sum of a learned vector for each of its pieces. So an army that changes hands
//! costs nothing, as it only goes into another side's total. A side's inputs are its terms, its owned color's
//! accumulator, and those of its borrowed colors together.

use std::sync::LazyLock;

use sovereign_rules::two_player::Position;
use sovereign_rules::{Board, Move, Piece, Role, Square};

use crate::weights::TERMS;

/// The length of an accumulator.
pub const WIDTH: usize = 8;
/// A role on a square of one quarter of the board, which the other three mirror.
pub const FEATURES: usize = 6 * 64;
/// The inputs of one side. Those of the side to move come first.
pub const SIDE_INPUTS: usize = TERMS + 2 * WIDTH;
/// The hidden units. The first is linear, so that more material never stops counting.
pub const UNITS: usize = 32;

/// Floats are added in a fixed order and never fused, so every machine gets the same value.
#[derive(Clone)]
#[expect(missing_docs, reason = "the layers, in order")]
pub struct Network {
    /// Multiples of a power of two, so that adding and taking away leave no error.
    pub features: Vec<[f32; WIDTH]>,
    /// A row for each input.
    pub hidden: Vec<[f32; UNITS]>,
    pub biases: [f32; UNITS],
    /// In hundredths of a pawn.
    pub output: [f32; UNITS],
}

pub(crate) static TRAINED: LazyLock<Option<Network>> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../network.bin")));

impl Network {
    /// Reads the layers, as little-endian floats. `None` if they are too few.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let floats: Vec<_> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let (features, rest) = floats.split_at_checked(FEATURES * WIDTH)?;
        let [hidden @ .., biases, output] = rest.as_chunks().0 else { return None };
        let features = features.as_chunks().0.to_vec();
        let hidden = hidden.to_vec();
        (hidden.len() == 2 * SIDE_INPUTS).then_some(Self {
            features,
            hidden,
            biases: *biases,
            output: *output,
        })
    }

    /// What [`Network::from_bytes`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let layers = [self.features.as_flattened(), self.hidden.as_flattened(), &self.biases, &self.output];
        layers.concat().into_iter().flat_map(f32::to_le_bytes).collect()
    }

    /// The hidden units' values.
    #[inline(always)]
    pub fn activations(&self, inputs: &[[f32; SIDE_INPUTS]; 2]) -> [f32; UNITS] {
        // One sum for each side keeps twice as many additions in flight.
        let (mut ours, mut theirs) = (self.biases, [0.0; UNITS]);
        let rows = &self.hidden[..2 * SIDE_INPUTS];
        for input in 0..SIDE_INPUTS {
            for unit in 0..UNITS {
                ours[unit] += inputs[0][input] * rows[input][unit];
                theirs[unit] += inputs[1][input] * rows[SIDE_INPUTS + input][unit];
            }
        }
        let mut units = [0.0; UNITS];
        for unit in 0..UNITS {
            let sum = ours[unit] + theirs[unit];
            units[unit] = if sum > 0.0 { sum } else { 0.0 };
        }
        units[0] = ours[0] + theirs[0];
        units
    }

    /// For the side to move.
    #[inline(always)]
    pub fn value(&self, units: &[f32; UNITS]) -> f32 {
        let mut lanes = [0.0; 8];
        for unit in 0..UNITS {
            lanes[unit % 8] += units[unit] * self.output[unit];
        }
        lanes.iter().sum()
    }
}

/// Which of the learned vectors a piece adds.
#[inline(always)]
pub fn feature(square: Square, role: Role) -> usize {
    let fold = |line: usize| line.min(15 - line);
    role as usize * 64 + fold(square.rank().index()) * 8 + fold(square.file().index())
}

/// By color.
#[derive(Clone, Copy, Default)]
pub(crate) struct Accumulators([[f32; WIDTH]; 12]);

impl Accumulators {
    pub fn of(network: &Network, board: &Board) -> Self {
        let mut sums = Self::default();
        board.pieces().for_each(|(square, piece)| sums.add(network, square, piece, 1.0));
        sums
    }

    #[inline(always)]
    fn add(&mut self, network: &Network, square: Square, piece: Piece, sign: f32) {
        let learned = &network.features[feature(square, piece.role)];
        for (sum, learned) in self.0[piece.color as usize].iter_mut().zip(learned) {
            *sum += sign * learned;
        }
    }

    #[inline(always)]
    pub fn update(&mut self, network: &Network, before: &Position, legal: Move, after: &Position) {
        let changed = match legal {
            Move::Normal { from, to, promotion } if promotion != Some(Role::King) => [from, to],
            _ => return *self = Self::of(network, after.board()),
        };
        for square in changed {
            for (position, sign) in [(before, -1.0), (after, 1.0)] {
                if let Some(piece) = position.board().piece_at(square) {
                    self.add(network, square, piece, sign);
                }
            }
        }
    }

    /// `terms` are those of the side to move, and then of the other.
    #[inline(always)]
    pub fn inputs(&self, position: &Position, terms: [&[i32; TERMS]; 2]) -> [[f32; SIDE_INPUTS]; 2] {
        let mut inputs = [[0.0; SIDE_INPUTS]; 2];
        for (index, side) in [position.turn(), !position.turn()].into_iter().enumerate() {
            let (counts, sums) = inputs[index].split_at_mut(TERMS);
            counts.iter_mut().zip(terms[index]).for_each(|(input, &amount)| *input = amount as f32);
            let (owned, borrowed) = sums.split_at_mut(WIDTH);
            owned.copy_from_slice(&self.0[position.owned(side) as usize]);
            for color in position.controlled(side).iter() {
                borrowed.iter_mut().zip(self.0[color as usize]).for_each(|(input, sum)| *input += sum);
            }
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn updated_accumulators_equal_fresh_ones_and_the_file_round_trips() {
        let network = TRAINED.as_ref().unwrap();
        assert_eq!(network.to_bytes(), include_bytes!("../network.bin"));
        let (mut rng, mut position) = (fastrand::Rng::with_seed(1), Position::start());
        let mut sums = Accumulators::of(network, position.board());
        for _ in 0..600 {
            let Some(legal) = rng.choice(position.legal_moves()) else { break };
            let after = position.play_unchecked(legal);
            sums.update(network, &position, legal, &after);
            assert_eq!(sums.0, Accumulators::of(network, after.board()).0, "{legal} in {position}");
            position = after;
        }
    }
}
