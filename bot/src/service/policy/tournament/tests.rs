use std::collections::HashSet;

use sovereign_data::{
    ChannelId, Decision, Entrant, Format, GuildId, Pairing, Phase, Terms, Tournament, UserId,
};
use strum::VariantArray;

use super::rounds::{advance, decide, planned, withdraw};
use super::standings::{Points, encounters, score, standings};

fn begun(format: Format, players: usize) -> Tournament {
    let mut tournament = Tournament::new(GuildId(1), ChannelId(1), format, Terms::default());
    tournament.entrants = (0..players as u64).map(|user| Entrant::new(UserId(user), String::new())).collect();
    (tournament.rounds, tournament.phase) = (Some(planned(&tournament)), Phase::Running);
    advance(&mut tournament);
    tournament
}

/// `upheaval` is how often in a hundred games someone withdraws, or joins a Swiss.
fn played_out(format: Format, players: usize, decisions: &[Decision], upheaval: u8, seed: u64) -> Tournament {
    let (mut tournament, mut rng) = (begun(format, players), fastrand::Rng::with_seed(seed));
    while let Some(open) = tournament.pairings.iter().position(|pairing| pairing.decision.is_none()) {
        let Pairing { first, second, .. } = tournament.pairings[open];
        assert!([first, second.unwrap()].iter().all(|&player| !tournament.entrants[player].has_withdrawn));
        decide(&mut tournament, open, *rng.choice(decisions).unwrap());
        if rng.u8(..100) < upheaval {
            withdraw(&mut tournament, rng.usize(..players));
        }
        if rng.u8(..100) < upheaval && format == Format::Swiss {
            tournament.entrants.push(Entrant::new(UserId(rng.u64(1_000..)), String::new()));
        }
        advance(&mut tournament);
    }
    assert_eq!(tournament.phase, Phase::Finished, "seed {seed}");
    for own in encounters(&tournament) {
        let distinct =
            |of: &dyn Fn(usize) -> Option<usize>| (0..own.len()).map(of).collect::<HashSet<_>>().len();
        assert_eq!(
            distinct(&|at| own[at].opponent),
            own.len(),
            "a rematch or a second bye, with seed {seed}"
        );
        assert_eq!(
            distinct(&|at| Some(own[at].pairing.round as usize)),
            own.len(),
            "twice in a round, with seed {seed}"
        );
    }
    tournament
}

fn imbalance(tournament: &Tournament) -> i32 {
    let lean = |is_first| if is_first { 1 } else { -1 };
    let balances = encounters(tournament).into_iter().map(|own| {
        own.iter().filter(|one| one.opponent.is_some()).map(|one| lean(one.is_first)).sum::<i32>()
    });
    balances.map(i32::abs).max().unwrap()
}

const PLAYED: [Decision; 3] = [Decision::FirstWins, Decision::SecondWins, Decision::Draw];

#[test]
fn in_a_round_robin_all_meet_once_and_share_the_first_moves() {
    for players in 3..=16 {
        let tournament = played_out(Format::RoundRobin, players, &PLAYED, 0, players as u64);
        assert_eq!(tournament.pairings.len(), players * (players - 1) / 2);
        assert!(imbalance(&tournament) <= 1, "{players}");
    }
}

#[test]
fn a_swiss_runs_its_rounds_with_close_scores_and_balanced_first_moves() {
    for (seed, players) in (0..).zip((9..=40).chain([255])) {
        let mut tournament = played_out(Format::Swiss, players, &PLAYED, 0, seed);
        assert_eq!(tournament.round(), (players as f64).log2().ceil() as u32 + 1, "{players}");
        assert!(imbalance(&tournament) <= 2, "{players}");
        let last = tournament.round();
        let pairs = tournament
            .pairings
            .split_off(tournament.pairings.partition_point(|pairing| pairing.round < last));
        let scores: Vec<_> = encounters(&tournament).iter().map(|own| score(own).0).collect();
        let gaps: u32 =
            pairs.iter().filter_map(|pair| Some(scores[pair.first].abs_diff(scores[pair.second?]))).sum();
        assert!(gaps <= Points::WIN.0 * 6, "{players}: {gaps} quarters in all");
    }
}

#[test]
fn any_tournament_ends_whatever_is_missed_voided_left_or_joined() {
    for seed in 0..300 {
        played_out(Format::Swiss, 4 + seed as usize % 20, Decision::VARIANTS, 8, seed);
        played_out(Format::RoundRobin, 3 + seed as usize % 8, Decision::VARIANTS, 8, seed);
    }
}

#[test]
fn a_swiss_ends_early_once_all_have_met() {
    let mut tournament = begun(Format::Swiss, 4);
    tournament.rounds = Some(9);
    for number in 0..6 {
        decide(&mut tournament, number, Decision::Draw);
        advance(&mut tournament);
    }
    assert_eq!((tournament.phase, tournament.round()), (Phase::Finished, 3));
}

#[test]
fn two_missed_games_in_a_row_withdraw_a_player_and_two_apart_do_not() {
    for (missed, is_withdrawn) in [([true, false, true], false), ([false, true, true], true)] {
        let mut tournament = begun(Format::RoundRobin, 6);
        while let Some(open) =
            tournament.pairings.iter().position(|pairing| pairing.decision.is_none() && pairing.round <= 3)
        {
            let decision = match tournament.pairings[open] {
                Pairing { round, first: 0, .. } if missed[round as usize - 1] => Decision::FirstAbsent,
                Pairing { round, second: Some(0), .. } if missed[round as usize - 1] => {
                    Decision::SecondAbsent
                }
                _ => Decision::Draw,
            };
            decide(&mut tournament, open, decision);
            advance(&mut tournament);
        }
        assert_eq!(tournament.entrants[0].has_withdrawn, is_withdrawn);
    }
}

#[test]
fn ties_are_broken_by_the_formats_own_measure() {
    let tie_breaks = |format| {
        let mut tournament = begun(format, 4);
        let games = [
            (0, 1, Decision::FirstWins),
            (2, 3, Decision::Draw),
            (0, 2, Decision::Draw),
            (1, 3, Decision::FirstWins),
        ];
        let pairing = |(first, second, decision)| {
            let mut pairing = Pairing::new(1, first, Some(second));
            pairing.decision = Some(decision);
            pairing
        };
        tournament.pairings = games.map(pairing).into();
        let line = |row: &super::standings::Standing| {
            format!("{}. {} {} {}", row.place, row.entrant, row.points, row.tie_break)
        };
        standings(&tournament).iter().map(line).collect::<Vec<_>>()
    };
    assert_eq!(tie_breaks(Format::Swiss), ["1. 0 1½ 2", "2. 1 1 2", "2. 2 1 2", "4. 3 ½ 2"]);
    assert_eq!(tie_breaks(Format::RoundRobin), ["1. 0 1½ 1½", "2. 2 1 1", "3. 1 1 ½", "4. 3 ½ ½"]);
}
