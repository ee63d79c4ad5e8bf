//! Fits the weights so that the evaluation of quiet self-play positions predicts their games' results.

use sovereign_engine::Level;
use sovereign_engine::tuning::{TERM_NAMES, TERMS, TUNED, Weights, terms};
use sovereign_rules::Turn;

use crate::games::play_match;
use crate::players::Player;

/// The lead, in hundredths of a pawn, that multiplies the odds of winning by e.
const SCALE: f64 = 1_100.0;
/// How strongly a weight is held to its current value, against the noise of a few thousand games.
const CAUTION: f64 = 0.002;
const STEPS: usize = 400;

struct Sample {
    terms: [f64; TERMS],
    points: f64,
}

pub fn tune(games: u64, nodes: u64, first_game: u64) -> Weights {
    let player = Player::Level(Level::STRONGEST);
    let mut samples = Vec::new();
    for game in play_match(player, player, nodes, first_game..first_game + games) {
        for turn in game.record.turns().skip(6).filter(is_quiet) {
            samples.push(Sample {
                terms: terms(turn.before()).map(f64::from),
                points: game.points(turn.side()),
            });
        }
    }
    let fitted = fit(&samples).map(|weight| weight.round() as i32);
    // Halfway only. Short games seldom reach an ending, so the fit alone finds a rook worthless.
    let weights: Weights = std::array::from_fn(|term| (TUNED[term] + fitted[term]) / 2);
    eprintln!(
        "{} positions; loss {:.4} before, {:.4} after",
        samples.len(),
        loss(&samples, TUNED),
        loss(&samples, weights)
    );
    for (name, weight) in TERM_NAMES.iter().zip(weights) {
        println!("    {name} = {weight},");
    }
    weights
}

/// Whether the engine found nothing to win, which the evaluation alone could not have seen.
fn is_quiet(turn: &Turn) -> bool {
    turn.captured().is_none()
        && turn.played().promotion().is_none()
        && turn.handovers().next().is_none()
        && turn.before().checkers().is_empty()
}

fn predict(sample: &Sample, weights: &[f64; TERMS]) -> f64 {
    let lead: f64 = sample.terms.iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
    1.0 / (1.0 + (-lead / SCALE).exp())
}

fn loss(samples: &[Sample], weights: Weights) -> f64 {
    let weights = weights.map(f64::from);
    samples.iter().map(|sample| (predict(sample, &weights) - sample.points).powi(2)).sum::<f64>()
        / samples.len() as f64
}

/// Logistic regression by gradient descent with momentum, each weight in units of its own size.
fn fit(samples: &[Sample]) -> [f64; TERMS] {
    let (start, count) = (TUNED.map(f64::from), samples.len() as f64);
    let unit = start.map(|weight| weight.abs().max(5.0));
    let spread = |term: usize| {
        samples.iter().map(|sample| (sample.terms[term] * unit[term] / SCALE).powi(2)).sum::<f64>() / count
    };
    let curvature: [f64; TERMS] = std::array::from_fn(|term| spread(term) / 4.0 + CAUTION);
    let (mut weights, mut velocity) = (start, [0.0; TERMS]);
    for _ in 0..STEPS {
        let mut gradient = [0.0; TERMS];
        for sample in samples {
            let error = predict(sample, &weights) - sample.points;
            gradient.iter_mut().zip(sample.terms).for_each(|(sum, amount)| *sum += error * amount);
        }
        for term in 0..TERMS {
            let slope = gradient[term] / count * unit[term] / SCALE
                + CAUTION * (weights[term] - start[term]) / unit[term];
            velocity[term] = 0.9 * velocity[term] - 0.1 * slope / curvature[term];
            weights[term] += velocity[term] * unit[term];
        }
    }
    weights
}
