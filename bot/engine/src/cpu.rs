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

/// Starts to bring a value from memory, and does not wait for it.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value).cast::<i8>();
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "a hint that every x86-64 knows, and that cannot fault")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
