//! Fuzzes the move generators against the validators.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sovereign_bot::fuzzing::generator(bytes));
