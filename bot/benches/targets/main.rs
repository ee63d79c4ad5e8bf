//! Measures each speed target against its yardstick, and prints the table.
//!
//! `cargo bench --bench targets`, or with `-- engine`, `perft`, `pictures`, `bot`, `waits`, `web`, `neighbors`,
//! `club`, `crowds` or `veteran` for a part.

mod bot;
mod club;
#[path = "../common/mod.rs"]
mod common;
mod crowds;
mod engine;
mod neighbors;
mod perft;
mod pictures;
mod veteran;
mod waits;
mod web;

use std::time::Instant;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("| what | measured | yardstick | ratio | target | |\n| --- | --- | --- | --- | --- | --- |");
    for (name, part) in [
        ("engine", engine::measure as fn()),
        ("perft", perft::measure),
        ("pictures", pictures::measure),
        ("bot", bot::measure),
        ("waits", waits::measure),
        ("web", web::measure),
        ("neighbors", neighbors::measure),
        ("club", club::measure),
        ("crowds", crowds::measure),
        ("veteran", veteran::measure),
    ] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}

#[derive(Clone, Copy)]
enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn print_row(what: &str, measured: &str, yardstick: &str, ratio: f64, target: Target) {
    let (target, is_met) = match target {
        Target::AtLeast(bound) => (format!("at least {bound}×"), ratio >= bound),
        Target::AtMost(bound) => (format!("at most {bound}×"), ratio <= bound),
    };
    println!(
        "| {what} | {measured} | {yardstick} | {ratio:.2}× | {target} | {} |",
        if is_met { "met" } else { "MISSED" }
    );
}

fn print_times(what: &str, (ours, yardstick): (f64, f64), target: Target) {
    let ratio = match target {
        Target::AtLeast(_) => yardstick / ours,
        Target::AtMost(_) => ours / yardstick,
    };
    print_row(what, &format!("{:.2} ms", ours * 1e3), &format!("{:.2} ms", yardstick * 1e3), ratio, target);
}

fn print_size(what: &str, measured: f64, limit: f64, unit: &str) {
    print_row(
        what,
        &format!("{measured:.0} {unit}"),
        &format!("{limit} {unit}"),
        measured / limit,
        Target::AtMost(1.0),
    );
}

/// Runs the two by turns, so that the machine's moods touch both, and gives each one's median in
/// seconds. Round 0 only warms up.
fn interleave(rounds: usize, mut ours: impl FnMut(usize), mut yardstick: impl FnMut(usize)) -> (f64, f64) {
    let times = (0..=rounds).map(|round| (seconds(|| ours(round)), seconds(|| yardstick(round))));
    let (ours, yardstick): (Vec<_>, Vec<_>) = times.collect::<Vec<_>>().into_iter().skip(1).unzip();
    (median(ours), median(yardstick))
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// The bot's processor time for some work and all that it sets off, in seconds.
fn processor_seconds(world: &common::loopback::World, work: impl FnOnce()) -> f64 {
    let before = common::precise_processor_time(world.pid());
    work();
    std::thread::sleep(std::time::Duration::from_millis(15));
    common::precise_processor_time(world.pid()) - before
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
