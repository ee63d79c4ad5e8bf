use std::collections::HashSet;
use std::time::Duration;

use sovereign_data::{
    ChannelId, Decision, Entrant, Format, GuildId, Pairing, Phase, Terms, Timestamp, Tournament, UserId,
};
use strum::VariantArray;

use super::encounters::{Points, encounters, score};
use super::league;
use super::rounds::{advance, decide, planned, withdraw};
use super::standings::{podium, standings};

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
        tournament.keeps_earlier_rules = true;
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

fn open_pairings(tournament: &Tournament) -> Vec<usize> {
    (0..tournament.pairings.len()).filter(|&number| tournament.pairings[number].decision.is_none()).collect()
}

#[test]
fn every_round_of_a_swiss_is_played_however_many_it_has() {
    for players in 4..=20 {
        let most = (players as u32).next_multiple_of(2) - 1;
        for (seed, rounds) in
            (0..if players <= 8 { 60 } else { 4 }).zip((1..=most.min(15)).rev().take(3).cycle())
        {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut tournament = begun(Format::Swiss, players);
            tournament.rounds = Some(rounds);
            while tournament.phase == Phase::Running {
                for number in open_pairings(&tournament) {
                    decide(&mut tournament, number, rng.choice(PLAYED).unwrap());
                }
                advance(&mut tournament);
            }
            assert_eq!(tournament.round(), rounds, "{players} players, seed {seed}");
        }
    }
}

/// Every way to pair these players with no rematch and no second bye. `None` stands for the bye.
fn all_rounds(unpaired: &[Option<usize>], earlier: &[Pairing]) -> Vec<Vec<Pairing>> {
    let [Some(one), ref others @ ..] = *unpaired else { return vec![Vec::new()] };
    let is_new = |other: Option<usize>| {
        !earlier
            .iter()
            .any(|met| [(Some(one), other), (other, Some(one))].contains(&(Some(met.first), met.second)))
    };
    let with = |&other: &Option<usize>| {
        let rest: Vec<_> = others.iter().copied().filter(|&each| each != other).collect();
        all_rounds(&rest, earlier)
            .into_iter()
            .map(move |round| [round, vec![Pairing::new(0, one, other)]].concat())
    };
    others.iter().filter(|&&other| is_new(other)).flat_map(with).collect()
}

fn can_go_on(field: &[Option<usize>], earlier: &[Pairing], rounds: u32) -> bool {
    rounds == 0
        || all_rounds(field, earlier)
            .iter()
            .any(|round| can_go_on(field, &[earlier, round].concat(), rounds - 1))
}

#[test]
fn a_bye_after_a_forfeit_or_a_third_color_running_comes_only_where_a_graver_rule_forces_it() {
    let results = [&PLAYED[..], &PLAYED, &[Decision::FirstAbsent, Decision::SecondAbsent]].concat();
    for (seed, players) in (0..600).zip((4..=20).chain(4..=8).chain(5..=7).cycle()) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut tournament = begun(Format::Swiss, players);
        let field: Vec<_> = (0..players).map(Some).chain((players % 2 == 1).then_some(None)).collect();
        while tournament.round() < planned(&tournament) {
            // Nobody is withdrawn here, so the results are set without `decide`.
            for number in open_pairings(&tournament) {
                tournament.pairings[number].decision = rng.choice(&results).copied();
            }
            let before = tournament.clone();
            advance(&mut tournament);
            let past = encounters(&before);
            let has_had_twice = |player: usize, is_first| {
                let played = past[player].iter().filter(|one| one.was_played());
                played.rev().take(2).filter(|one| one.is_first == is_first).count() == 2
            };
            let runs_on = |first, second| has_had_twice(first, true) || has_had_twice(second, false);
            let breaches = |round: &[Pairing], may_turn: bool| {
                let bad_bye = round.iter().any(|one| {
                    one.second.is_none() && past[one.first].iter().any(|won| won.was_won_by_forfeit())
                });
                let pairs = round.iter().filter_map(|one| Some((one.first, one.second?)));
                (
                    bad_bye,
                    pairs
                        .filter(|&(first, second)| {
                            runs_on(first, second) && (!may_turn || runs_on(second, first))
                        })
                        .count(),
                )
            };
            let made = breaches(&tournament.pairings[before.pairings.len()..], false);
            let has_no_choice = (0..players).all(|player| {
                past[player].iter().any(|one| one.was_won_by_forfeit() || one.opponent.is_none())
            });
            if made == (false, 0) || made == (true, 0) && has_no_choice {
                continue;
            }
            assert!(players <= 11, "{made:?} with {players} players, seed {seed}");
            let later = planned(&tournament) - tournament.round();
            let better =
                all_rounds(&field, &before.pairings).into_iter().filter(|round| breaches(round, true) < made);
            let mut possible =
                better.filter(|round| can_go_on(&field, &[&before.pairings[..], round].concat(), later));
            assert_eq!(possible.next(), None, "{made:?} with {players} players, seed {seed}");
        }
    }
}

#[test]
fn buchholz_agrees_with_an_outside_calculator() {
    let cases: Vec<_> =
        include_str!("buchholz.txt").lines().filter_map(|line| line.split_once(" => ")).collect();
    assert_eq!(cases.len(), 60);
    for (rounds, expected) in cases {
        let expected: Vec<f64> = expected.split(' ').map(|figure| figure.parse().unwrap()).collect();
        let mut tournament = begun(Format::Swiss, expected.len());
        tournament.phase = Phase::Finished;
        tournament.pairings.clear();
        for (round, game) in (1..)
            .zip(rounds.split(" | "))
            .flat_map(|(round, games)| games.split(' ').map(move |game| (round, game)))
        {
            let fields: Vec<_> = game.split(':').collect();
            let mut pairing = Pairing::new(
                round,
                fields[0].parse().unwrap(),
                fields.get(1).map(|second| second.parse().unwrap()),
            );
            pairing.game = pairing.second.map(|_| sovereign_data::GameId(1));
            pairing.decision = Some(match fields.get(2).copied() {
                None | Some("1-0") => Decision::FirstWins,
                Some("0-1") => Decision::SecondWins,
                Some("=-=") => Decision::Draw,
                Some("+-F") => Decision::SecondAbsent,
                Some("F-+") => Decision::FirstAbsent,
                Some(_) => Decision::BothAbsent,
            });
            tournament.pairings.push(pairing);
        }
        let mut found = standings(&tournament);
        found.sort_by_key(|standing| standing.entrant);
        assert_eq!(
            found.iter().map(|standing| f64::from(standing.tie_break.0) / 4.0).collect::<Vec<_>>(),
            expected,
            "{rounds}"
        );
    }
}

#[test]
fn where_nobody_comes_nobody_scores_and_the_absent_are_withdrawn() {
    for format in [Format::Swiss, Format::RoundRobin] {
        let tournament = played_out(format, 5, &[Decision::BothAbsent], 0, 0);
        assert_eq!(podium(&tournament).next(), None, "{format}");
        assert!(tournament.entrants.iter().filter(|entrant| entrant.has_withdrawn).count() >= 3, "{format}");
    }
}

#[test]
fn a_league_opens_a_round_each_period_and_its_second_cycle_changes_the_colors() {
    let week = Duration::from_hours(7 * 24);
    let mut tournament = begun(Format::RoundRobin, 7);
    tournament.pairings.clear();
    tournament.period = Some(week);
    tournament.cycles = 2;
    for day in 0..14 * 7 {
        league::advance(&mut tournament, Timestamp(0) + week / 7 * day);
        assert_eq!(tournament.round(), day / 7 + 1, "with no game decided");
    }
    let meetings: HashSet<_> =
        tournament.pairings.iter().map(|pairing| (pairing.first, pairing.second)).collect();
    assert_eq!((tournament.pairings.len(), meetings.len()), (42, 42));

    league::advance(&mut tournament, Timestamp(0) + week * 20);
    assert_eq!((tournament.phase, league::next_step(&tournament, Timestamp(0))), (Phase::Running, None));
    for number in open_pairings(&tournament) {
        decide(&mut tournament, number, Decision::Draw);
    }
    league::advance(&mut tournament, Timestamp(0) + week * 20);
    assert_eq!(tournament.phase, Phase::Finished);
}

fn double_round_robin(players: usize) -> Tournament {
    let mut tournament = begun(Format::RoundRobin, players);
    tournament.pairings.clear();
    tournament.cycles = 2;
    tournament.terms.clock = sovereign_data::Clock::PerMove(Duration::from_hours(24));
    tournament
}

#[test]
fn where_two_cycles_meet_nobody_has_one_color_three_times_running() {
    for players in 3..=16 {
        let mut tournament = double_round_robin(players);
        league::advance(&mut tournament, Timestamp(0));
        for own in encounters(&tournament) {
            assert_eq!(own.len(), 2 * (players - 1));
            assert!(
                own.windows(3).all(|three| three.iter().any(|one| one.is_first != three[0].is_first)),
                "{players}"
            );
        }
    }
}

#[test]
fn a_second_cycle_that_was_begun_with_its_first_round_goes_on_with_no_pair_twice() {
    let mut tournament = double_round_robin(4);
    league::advance(&mut tournament, Timestamp(0));
    tournament.pairings.retain(|pairing| pairing.round <= 3 || pairing.round == 6);
    for pairing in &mut tournament.pairings {
        pairing.round = pairing.round.min(4);
    }
    league::advance(&mut tournament, Timestamp(0));
    let meetings: HashSet<_> =
        tournament.pairings.iter().map(|pairing| (pairing.first, pairing.second)).collect();
    assert_eq!((tournament.pairings.len(), meetings.len()), (12, 12));
}
