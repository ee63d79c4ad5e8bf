//! Finds the commit for `--version`: in `SOVEREIGN_COMMIT`, or from git if the source is in a checkout.

use std::process::Command;

fn git(arguments: &[&str]) -> Option<String> {
    let output =
        Command::new("git").args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

fn commit_of_checkout() -> Option<String> {
    // A download may have been unpacked inside some other repository.
    git(&["ls-files", "--error-unmatch", "Cargo.toml"])?;
    let log = git(&["rev-parse", "--git-path", "logs/HEAD"])?;
    if std::path::Path::new(&log).exists() {
        println!("cargo::rerun-if-changed={log}");
    }
    git(&["rev-parse", "HEAD"])
}

fn main() {
    println!("cargo::rerun-if-env-changed=SOVEREIGN_COMMIT");
    // They are embedded, and a new file among them would go unnoticed.
    println!("cargo::rerun-if-changed=web/page");
    let given = std::env::var("SOVEREIGN_COMMIT").ok().filter(|commit| !commit.is_empty());
    let commit = given.or_else(commit_of_checkout).map(|commit| format!(" ({commit:.10})"));
    println!(
        "cargo::rustc-env=VERSION_WITH_COMMIT={}{}",
        env!("CARGO_PKG_VERSION"),
        commit.unwrap_or_default()
    );
}
