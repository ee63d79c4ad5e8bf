//! What the benchmarks share: the loopback Discord, and a process's memory.

#![allow(dead_code, unused_imports, reason = "each benchmark uses its own part")]

#[path = "../../tests/e2e/loopback/mod.rs"]
pub mod loopback;

pub use loopback::stored::*;

/// A line of Linux's `/proc/<pid>/status`, such as `VmRSS`, in megabytes.
pub fn memory(pid: u32, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse::<f64>().ok());
    kilobytes.map_or(f64::NAN, |kilobytes| kilobytes * 1024.0 / 1e6)
}

/// The seconds of processor time that a process has used, threads that have ended included.
pub fn processor_time(pid: u32) -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let user_and_system = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
}

/// The same to the nanosecond, for the threads that are alive.
pub fn precise_processor_time(pid: u32) -> f64 {
    let of_thread = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    };
    std::fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten().filter_map(of_thread).sum::<f64>() / 1e9
}
