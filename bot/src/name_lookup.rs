//! Keeping a static build from loading the system's modules for name lookups.

/// A static glibc would load whatever `nsswitch.conf` names, such as `myhostname`. Those modules are built for the
/// system's own glibc, and crash the process. `/etc/hosts` and DNS are built in, and are all that the bot needs.
pub fn use_built_in_services() {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_feature = "crt-static"))]
    #[expect(unsafe_code, reason = "a C call with two constant strings, before any other thread runs")]
    unsafe {
        use std::ffi::{c_char, c_int};
        unsafe extern "C" {
            fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
        }
        __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr());
    }
}
