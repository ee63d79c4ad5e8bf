/// Compiles a function for any processor, for AVX2 and for AVX-512, and picks at run time. Only what is inlined gains.
macro_rules! for_this_cpu {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512vl+avx512bw+avx512dq+avx512vpopcntdq+bmi1+bmi2+lzcnt+popcnt",
            "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
        ))]
        $function
    };
}

pub(crate) use for_this_cpu;
