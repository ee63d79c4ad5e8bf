use proptest::test_runner::{Config as ProptestConfig, RngSeed};
use serde::de::DeserializeOwned;
use sovereign_rules::{Color, Move, Position, Role, Square};

pub fn vectors<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let path = format!("{}/tests/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn sorted_names(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let mut names: Vec<_> = moves.into_iter().map(|m| m.to_string()).collect();
    names.sort();
    names
}

/// The positions of a random game that seeks out colored squares, checks and regime changes.
pub fn eventful_game(seed: u64, turns: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut positions = vec![Position::start()];
    while positions.len() <= turns {
        let position = positions.last().unwrap();
        let appeal = |&candidate: &Move| {
            let weight = match candidate {
                Move::Defect { step: Some(_), .. } | Move::Castle { .. } => 60.0,
                Move::Defect { .. } => 2.0,
                Move::Normal { promotion: Some(Role::King), .. } => 40.0,
                Move::Normal { to, .. } if to.color().is_some() => 12.0,
                _ if !position.play_unchecked(candidate).checkers(position.turn().opponent()).is_empty() => {
                    10.0
                }
                Move::Normal { from, to, .. } if to.ring() > from.ring() => 3.0,
                Move::Normal { .. } => 1.0,
            };
            (rng.f64().powf(1.0 / weight) * 1e15) as u64
        };
        let Some(chosen) = position.legal_moves().into_iter().max_by_key(appeal) else { break };
        positions.push(position.play_unchecked(chosen));
    }
    positions
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn every_conceivable_move() -> impl Iterator<Item = Move> {
    let promotions = || Role::ALL.into_iter().map(Some).chain([None]);
    let normal = Square::all().flat_map(move |from| {
        Square::all()
            .flat_map(move |to| promotions().map(move |promotion| Move::Normal { from, to, promotion }))
    });
    let steps = || Square::all().map(Some).chain([None]);
    let defections =
        Color::ALL.into_iter().flat_map(move |color| steps().map(move |step| Move::Defect { color, step }));
    normal.chain(Square::all().map(|to| Move::Castle { to })).chain(defections)
}
