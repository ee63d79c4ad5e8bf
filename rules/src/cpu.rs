/// Hands a macro the processors that get a version of their own: AVX-512, which counts a register's
/// bits in one instruction, and AVX2, where a bitboard is one register.
macro_rules! with_targets {
    ($($then:tt)::+, $($rest:tt)*) => {
        $($then)::+! {
            [
                "x86_64+avx512vl+avx512bw+avx512dq+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
                "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
            ]
            $($rest)*
        }
    };
}

macro_rules! for_targets {
    ([$($target:tt),*] $function:item) => {
        #[multiversion::multiversion(targets($($target),*))]
        $function
    };
}

/// Compiles a function for any processor and for each of the targets, and picks at run time.
///
/// Only what is inlined into the function gains, hence `#[inline(always)]` all along the hot path.
macro_rules! for_this_cpu {
    ($function:item) => {
        $crate::cpu::with_targets!($crate::cpu::for_targets, $function);
    };
}

pub(crate) use {for_targets, for_this_cpu, with_targets};

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::movegen::{Count, Toward};
    use crate::two_player::Position;
    use crate::two_player::movegen::generate;
    use crate::{Bitboard, Move};

    /// What the generator gives each of its sinks, and the positions that the moves lead to.
    type Output = (Vec<Move>, Vec<Move>, u64, Vec<Position>);
    type Version = fn(&Position) -> Output;

    #[inline(always)]
    fn plain(position: &Position) -> Output {
        let (mut all, mut central, mut count, mut reached) =
            (Vec::new(), Vec::new(), Count::default(), Vec::new());
        generate(position, &mut all);
        generate(position, &mut Toward { targets: Bitboard::COLORED, moves: &mut central });
        generate(position, &mut count);
        for &legal in &all {
            let mut next = position.clone();
            next.apply_unchecked(legal);
            reached.push(next);
        }
        (all, central, count.total(), reached)
    }

    /// With one target each, so that no better one is picked. A machine that lacks it runs the plain one.
    macro_rules! each_alone {
        ([$($target:tt),*]) => {
            [$({
                for_targets!([$target] fn version(position: &Position) -> Output { plain(position) });
                ($target, version as Version)
            }),*]
        };
    }

    #[test]
    fn every_version_that_this_machine_can_run_passes_the_vectors() {
        let lines = include_str!("../tests/vectors/cases.jsonl").lines();
        for line in lines.chain(include_str!("../tests/vectors/positions.jsonl").lines()) {
            let vector: Value = serde_json::from_str(line).unwrap();
            let position: Position = vector["fen"].as_str().unwrap().parse().unwrap();
            let expected = plain(&position);
            let mut names: Vec<_> = expected.0.iter().map(Move::to_string).collect();
            names.sort();
            assert_eq!(
                (Value::from(expected.2), &Value::from(names)),
                (expected.0.len().into(), &vector["moves"])
            );
            for (target, version) in with_targets!(each_alone,) {
                assert!(version(&position) == expected, "{target} in {position}");
            }
        }
    }
}
