use proptest::prelude::*;

use super::*;

/// A value of every kind of field.
const FIELDS: &str = "1 1.2 e2e4 defect:navy:e6 swap 3.e2e4.e15e13 when-to-swap.1 mate 2042649343.1 7.2..e2e4 \
    7.e2e4.study.4 regime-change join 1.time:300:1.2.true.correction game.1 fixed.dark.true.... analysis.4.9 promote.g6.g7 \
    show 15+10 true ladder everywhere resign";

/// Every id that a name can have with those values.
fn ids(name: &str, field_count: usize) -> Vec<String> {
    let mut ids = vec![name.to_owned()];
    for _ in 0..field_count {
        ids = ids.iter().flat_map(|id| FIELDS.split(' ').map(move |field| format!("{id}/{field}"))).collect();
    }
    ids.retain(|id| read(id).is_some());
    ids
}

#[test]
fn every_spelling_is_written_as_it_is_read() {
    for &(name, field_count) in NAMES {
        let ids = ids(name, field_count);
        assert!(!ids.is_empty(), "FIELDS has no value for {name}");
        for id in ids {
            let (action, _) = read(&id).unwrap();
            assert!(write(&action, Epoch(0)).split('/').next() == Some(name), "{id}");
            assert_eq!(read(&write(&action, Epoch(7))), Some((action, Epoch(7))), "{id}");
        }
    }
}

proptest! {
    // `PROPTEST_CASES` asks for a longer run.
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_custom_id_is_refused_or_reads_back(
        at in 0..30_usize,
        cut in 0..4_usize,
        patch in "([0-9/.:@+-]|[0-9]{20}|\\PC){0,3}",
    ) {
        static SAMPLES: std::sync::LazyLock<Vec<String>> =
            std::sync::LazyLock::new(|| NAMES.iter().filter_map(|&(name, count)| ids(name, count).pop()).collect());
        for mut text in SAMPLES.iter().cloned() {
            text.replace_range(at.min(text.len())..(at + cut).min(text.len()), &patch);
            if let Some((action, epoch)) = read(&text) {
                prop_assert_eq!(read(&write(&action, epoch)), Some((action, epoch)));
            }
        }
    }
}
