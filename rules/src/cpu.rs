/// Compiles a function twice, and picks at run time: once for any processor, and once for those
/// with AVX2, where a bitboard is one register, and with instructions that count bits.
///
/// Only what is inlined into the function gains, hence `#[inline(always)]` all along the hot path.
macro_rules! for_this_cpu {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
        $function
    };
}

pub(crate) use for_this_cpu;
