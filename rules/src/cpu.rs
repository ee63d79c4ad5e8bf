/// Compiles a function three times, and picks at run time: for any processor; for AVX2, where a
/// bitboard is one register; and for AVX-512, which counts that register's bits in one instruction.
///
/// Only what is inlined into the function gains, hence `#[inline(always)]` all along the hot path.
macro_rules! for_this_cpu {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512vl+avx512bw+avx512dq+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
        ))]
        $function
    };
}

pub(crate) use for_this_cpu;
