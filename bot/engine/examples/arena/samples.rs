//! Saved positions as the evaluation sees them, and the optimizer that both fits use.

use std::error::Error;
use std::path::PathBuf;

use sovereign_engine::tuning::{TERMS, feature, terms};

use crate::positions::{self, Saved};

/// The lead, in hundredths of a pawn, that multiplies the odds of winning by e. It fixes the size of a pawn.
pub const SCALE: f32 = 800.0;
/// How much of the target is the game's result. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.3;

pub struct Sample {
    /// Of the side to move, and of the other.
    pub terms: [[i16; TERMS]; 2],
    /// Each piece's feature, and whose it is: the mover's owned color or a borrowed one, or the other's.
    pub pieces: Box<[(u16, u8)]>,
    pub target: f32,
}

pub fn chances(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

/// The samples to learn from, and the last twentieth to check on.
pub fn load(paths: &[PathBuf]) -> Result<(Vec<Sample>, Vec<Sample>), Box<dyn Error>> {
    let (mut samples, mut results) = (Vec::new(), Vec::new());
    positions::read(paths, |saved| {
        results.push((saved.pawns, saved.points));
        samples.extend(Sample::of(&saved));
    })?;
    let error = |pawns: f32| -> f32 {
        results.iter().map(|(lead, points)| (1.0 / (1.0 + 3_f32.powf(-lead / pawns)) - points).powi(2)).sum()
    };
    let curve =
        (4..40).map(|halves| halves as f32 / 2.0).min_by(|&one, &other| error(one).total_cmp(&error(other)));
    eprintln!("{} positions; {} pawns win three games in four", samples.len(), curve.unwrap_or(0.0));
    let held_out = samples.split_off(samples.len() - samples.len() / 20);
    Ok((samples, held_out))
}

impl Sample {
    /// `None` against a lone king, which the hunt judges.
    fn of(Saved { turn, pawns, points }: &Saved) -> Option<Self> {
        let position = turn.before().of_two()?;
        let terms = terms(position)?.map(|terms| terms.map(|amount| amount as i16));
        let pieces = position.board().pieces().filter_map(|(square, piece)| {
            let side = position.controller(piece.color)?;
            let group = 2 * u8::from(side != position.turn()) + u8::from(piece.color != position.owned(side));
            Some((feature(square, piece.role) as u16, group))
        });
        let target = RESULT_SHARE * points + (1.0 - RESULT_SHARE) * chances(100.0 * pawns);
        Some(Self { terms, pieces: pieces.collect(), target })
    }
}

/// The root of each term's mean square, by which steps are made alike for all.
pub fn sizes(samples: &[Sample]) -> [f32; TERMS] {
    std::array::from_fn(|term| {
        let squares = samples.iter().map(|sample| f64::from(sample.terms[0][term]).powi(2));
        (squares.sum::<f64>() / samples.len() as f64).sqrt().max(1.0) as f32
    })
}

pub fn mean_error(samples: &[Sample], lead: impl Fn(&Sample) -> f32) -> f64 {
    let errors = samples.iter().map(|sample| f64::from(chances(lead(sample)) - sample.target).powi(2));
    errors.sum::<f64>() / samples.len() as f64
}

/// Adam's running means, for one slice of weights.
pub struct Adam(Vec<(f32, f32)>);

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self(vec![(0.0, 0.0); weights])
    }

    /// Takes a step of about `rate` for each weight's place, and clears the gradient.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: impl Fn(usize) -> f32) {
        for (place, ((weight, slope), (mean, square))) in
            weights.iter_mut().zip(gradient).zip(&mut self.0).enumerate()
        {
            (*mean, *square) = (0.9 * *mean + 0.1 * *slope, 0.99 * *square + 0.01 * *slope * *slope);
            *weight -= rate(place) * *mean / (square.sqrt() + 1e-6);
            *slope = 0.0;
        }
    }
}

/// Shuffles the samples for each epoch, and gives each batch with how much of the training is left.
pub fn in_batches(samples: &mut [Sample], epochs: usize, mut learn: impl FnMut(&[Sample], f32)) {
    const BATCH: usize = 512;
    let (mut rng, batches) = (fastrand::Rng::with_seed(0), samples.len().div_ceil(BATCH));
    for epoch in 0..epochs {
        rng.shuffle(samples);
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            learn(batch, 1.0 - (epoch * batches + number) as f32 / (epochs * batches) as f32);
        }
    }
}
