//! The real binary, from the command line and against a loopback Discord.

mod analysis;
mod anywhere;
mod arbiter;
mod backups;
mod board;
mod board_guards;
mod board_home;
mod board_news;
mod challenges;
mod clocks;
mod club;
mod command_line;
mod computer;
mod conditionals;
mod contract;
mod courtesies;
mod doctor;
mod fair_clocks;
mod fair_play;
mod fair_tournaments;
mod faults;
mod first_release;
mod fourth_release;
mod gateway;
mod hosting;
mod kills;
mod ladder;
mod layers;
mod leagues;
mod learning;
mod lessons;
mod lobbies;
mod loopback;
mod once;
mod operating;
mod pests;
mod picker;
mod pictures;
mod playing;
mod privacy;
mod puzzles;
mod quiet;
mod ratings;
mod records;
mod recovery;
mod reviews;
mod royale;
mod royale_records;
mod saved_files;
mod second_release;
mod seeking;
mod slow_discord;
mod starting;
mod studies;
mod third_release;
mod threads;
mod threats;
mod tidying;
mod time_away;
mod tournaments;
mod votes;
mod waiting;

use serde_json::Value;

/// The lines of one of the rules crate's test vectors.
fn vectors(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!(
        "{}/../rules/tests/vectors/{name}.jsonl",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The moves of a whole game that has a defection and ends in checkmate by side 2.
fn game_to_checkmate() -> Vec<String> {
    serde_json::from_value(vectors("games")[0]["moves"].take()).unwrap()
}

/// Messages as their readers see them, for a snapshot.
#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn add(&mut self, sent: &loopback::Sent) -> loopback::Sent {
        self.0 += &sent.to_string();
        sent.clone()
    }
}
