//! Fuzzes the reader that this file is named for.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sovereign_bot::fuzzing::custom_id(bytes));
