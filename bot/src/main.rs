//! The `sovereign-chess` program.

fn main() -> std::process::ExitCode {
    sovereign_bot::main()
}
