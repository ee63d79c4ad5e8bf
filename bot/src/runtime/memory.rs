/// glibc keeps what a burst of pictures has freed, scattered over its arenas, until it is asked.
pub fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "a C call that takes no pointer and is safe from any thread")]
    unsafe {
        libc::malloc_trim(0);
    }
}
