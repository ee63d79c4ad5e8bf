//! Fits the weights by logistic regression, and trains the network on top of them.

use sovereign_engine::tuning::{FEATURES, Network, SIDE_INPUTS, TERMS, TUNED, UNITS, WIDTH};

use crate::samples::{Adam, SCALE, Sample, chances, in_batches, sizes};

/// The accumulators' vectors are rounded to this.
const GRAIN: f32 = 1.0 / 4096.0;

pub fn weighted_sum(weights: &[f32; TERMS], sample: &Sample) -> f32 {
    (0..TERMS).map(|term| weights[term] * f32::from(sample.terms[0][term] - sample.terms[1][term])).sum()
}

pub fn fit(samples: &mut [Sample]) -> [f32; TERMS] {
    let (mut weights, mut gradient) = (TUNED.map(|weight| weight as f32), [0.0; TERMS]);
    let (sizes, mut adam) = (sizes(samples), Adam::new(TERMS));
    in_batches(samples, 8, |batch, left| {
        for sample in batch {
            let error = chances(weighted_sum(&weights, sample)) - sample.target;
            for (term, slope) in gradient.iter_mut().enumerate() {
                *slope += error * f32::from(sample.terms[0][term] - sample.terms[1][term]);
            }
        }
        adam.step(&mut weights, &mut gradient, |term| 4.0 * left / sizes[term]);
    });
    weights
}

#[inline(always)]
fn inputs(network: &Network, sample: &Sample) -> [[f32; SIDE_INPUTS]; 2] {
    let mut inputs = [[0.0; SIDE_INPUTS]; 2];
    for (inputs, terms) in inputs.iter_mut().zip(sample.terms) {
        inputs[..TERMS].copy_from_slice(&terms.map(f32::from));
    }
    for &(feature, group) in &sample.pieces {
        let sums = &mut inputs.as_flattened_mut()[accumulator(group)..][..WIDTH];
        sums.iter_mut()
            .zip(network.features[usize::from(feature)])
            .for_each(|(sum, learned)| *sum += learned);
    }
    inputs
}

/// Where a group's accumulator begins among all the inputs.
#[inline(always)]
fn accumulator(group: u8) -> usize {
    usize::from(group / 2) * SIDE_INPUTS + TERMS + usize::from(group % 2) * WIDTH
}

pub fn lead(network: &Network, sample: &Sample) -> f32 {
    network.value(&network.activations(&inputs(network, sample)))
}

/// It starts as the weighted sum, with the other units faint.
pub fn train(samples: &mut [Sample], weights: &[f32; TERMS], epochs: usize) -> Network {
    let (sizes, mut rng) = (sizes(samples), fastrand::Rng::with_seed(0));
    let size = |input: usize| sizes.get(input % SIDE_INPUTS).copied().unwrap_or(1.0);
    let mut noise = |scale: f32| (2.0 * rng.f32() - 1.0) * scale;
    let mut network = Network {
        features: (0..FEATURES).map(|_| [(); WIDTH].map(|()| noise(0.02))).collect(),
        hidden: (0..2 * SIDE_INPUTS).map(|input| [(); UNITS].map(|()| noise(0.15 / size(input)))).collect(),
        biases: [0.0; UNITS],
        output: std::array::from_fn(|unit| if unit == 0 { SCALE } else { noise(0.05 * SCALE) }),
    };
    for (input, row) in network.hidden.iter_mut().enumerate() {
        let sign = if input < SIDE_INPUTS { 1.0 } else { -1.0 };
        row[0] = weights.get(input % SIDE_INPUTS).map_or(0.0, |weight| sign * weight / SCALE);
    }
    let mut gradient = Network {
        features: vec![[0.0; WIDTH]; FEATURES],
        hidden: vec![[0.0; UNITS]; 2 * SIDE_INPUTS],
        biases: [0.0; UNITS],
        output: [0.0; UNITS],
    };
    let mut adams = [FEATURES * WIDTH, 2 * SIDE_INPUTS * UNITS, UNITS, UNITS].map(Adam::new);
    in_batches(samples, epochs, |batch, left| {
        add_gradient(&network, batch, &mut gradient);
        let (rate, [features, hidden, biases, output]) = (0.004 * left, &mut adams);
        features.step(network.features.as_flattened_mut(), gradient.features.as_flattened_mut(), |_| rate);
        hidden.step(network.hidden.as_flattened_mut(), gradient.hidden.as_flattened_mut(), |place| {
            rate / size(place / UNITS)
        });
        biases.step(&mut network.biases, &mut gradient.biases, |_| rate);
        output.step(&mut network.output, &mut gradient.output, |_| rate * SCALE / 4.0);
        // Rare squares would otherwise learn their few games by heart.
        network.features.as_flattened_mut().iter_mut().for_each(|weight| *weight *= 1.0 - 0.3 * rate);
    });
    network
        .features
        .as_flattened_mut()
        .iter_mut()
        .for_each(|weight| *weight = (*weight / GRAIN).round() * GRAIN);
    network
}

#[multiversion::multiversion(targets("x86_64+avx512vl+avx512bw+avx512dq", "x86_64+avx2"))]
fn add_gradient(network: &Network, batch: &[Sample], gradient: &mut Network) {
    for sample in batch {
        let inputs = inputs(network, sample);
        let units = network.activations(&inputs);
        let error = chances(network.value(&units)) - sample.target;
        let mut slopes = [0.0; UNITS];
        for unit in 0..UNITS {
            slopes[unit] =
                if unit == 0 || units[unit] > 0.0 { error * network.output[unit] / SCALE } else { 0.0 };
            gradient.output[unit] += error * units[unit];
            gradient.biases[unit] += slopes[unit];
        }
        for (row, input) in gradient.hidden.iter_mut().zip(inputs.as_flattened()) {
            row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
        }
        let by_group = [0, 1, 2, 3].map(|group| {
            let rows = &network.hidden[accumulator(group)..][..WIDTH];
            std::array::from_fn::<f32, WIDTH, _>(|lane| {
                rows[lane].iter().zip(slopes).map(|(weight, slope)| weight * slope).sum()
            })
        });
        for &(feature, group) in &sample.pieces {
            let sums = &mut gradient.features[usize::from(feature)];
            sums.iter_mut().zip(by_group[usize::from(group)]).for_each(|(sum, slope)| *sum += slope);
        }
    }
}
