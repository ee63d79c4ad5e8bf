//! How many taps a move takes, counted on the real binary's own buttons.

use std::collections::VecDeque;

use sovereign_rules::Record;

use crate::common::loopback::{Person, Sent, World};
use crate::common::{Stage, players_in, prefix, random_game, store_games};
use crate::{Target, print_row};

const POSITIONS: u64 = 40;
const MOST: f64 = 4.5;

pub fn measure() {
    let mut world = World::new();
    let records: Vec<Record> = (1..=POSITIONS)
        .map(|seed| prefix(&random_game(seed, 120, |_, _| true), 40 + 2 * seed as usize - seed as usize % 2))
        .collect();
    for (channel, record) in (1..).zip(&records) {
        store_games(&world, channel..channel + 1, record, Stage::Live);
    }
    world.boot();
    let mean_in = |(channel, record): (u64, &Record)| {
        let position = record.game().position();
        let player = world.person(players_in(channel)[position.turn() as usize]).at(channel);
        let taps = taps_to_each_move(&player, player.click(&player.command("board"), "Move").clone());
        assert_eq!(taps.len(), position.legal_moves().len());
        f64::from(taps.iter().sum::<u32>()) / taps.len() as f64
    };
    let mean = (1..).zip(&records).map(mean_in).sum::<f64>() / POSITIONS as f64;
    print_row(
        "Taps from Move to Confirm",
        &format!("{mean:.2}"),
        &MOST.to_string(),
        mean / MOST,
        Target::AtMost(1.0),
    );
}

fn taps_to_each_move(player: &Person, opened: Sent) -> Vec<u32> {
    let (mut found, mut waiting) = (Vec::new(), VecDeque::from([(opened, 1)]));
    while let Some((step, taps)) = waiting.pop_front() {
        found.extend(step.buttons().contains(&"Confirm").then_some(taps + 1));
        let choices = step
            .components()
            .filter_map(|button| button["custom_id"].as_str())
            .filter(|id| id.starts_with("pick"));
        waiting.extend(choices.map(|id| (player.send_click(&step, id).answer().without_file(), taps + 1)));
    }
    found
}
