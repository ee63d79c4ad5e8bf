//! What must hold in every position, tried on seeded random games and random text.

use crate::common::{eventful_game, every_conceivable_move, seeded, sorted_names};
use proptest::prelude::*;
use sovereign_rules::{Bitboard, Move, Position, Turn};

fn positions() -> impl Strategy<Value = Position> {
    (any::<u64>(), 0..250_usize).prop_map(|(seed, turns)| eventful_game(seed, turns).pop().unwrap())
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_fen_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn both_notations_read_back(position in positions()) {
        for legal in position.legal_moves() {
            let shown = Turn::new(&position, legal).unwrap().to_string();
            prop_assert_eq!(legal.to_string().parse(), Ok(legal));
            for text in [legal.to_string(), shown.to_uppercase(), shown.to_lowercase(), shown] {
                prop_assert_eq!(position.read_move(&text), Ok(legal), "{}", text);
            }
        }
    }

    #[test]
    fn every_beginning_of_a_move_suggests_it(position in positions()) {
        for legal in position.legal_moves().into_iter().rev().step_by(9) {
            let shown = Turn::new(&position, legal).unwrap().to_string();
            for text in [legal.to_string(), shown] {
                for end in 0..=text.len() {
                    prop_assert!(position.suggest_moves(&text[..end]).contains(&legal), "{} of {}", &text[..end], text);
                }
            }
        }
    }

    #[test]
    fn the_validator_accepts_exactly_what_the_generator_yields(position in positions()) {
        let accepted = every_conceivable_move().filter(|&attempt| position.check(attempt).is_ok());
        prop_assert_eq!(sorted_names(accepted), sorted_names(position.legal_moves()));
    }

    #[test]
    fn moves_to_targets_are_the_legal_ones_that_end_there_or_promote(position in positions()) {
        let targets = Bitboard::COLORED | position.enemies(position.turn());
        let mut found = Vec::new();
        position.of_two().unwrap().push_legal_moves_to(targets, &mut found);
        let wanted = |m: &Move| m.promotion().is_some() || m.destination().is_some_and(|to| targets.contains(to));
        prop_assert_eq!(sorted_names(found), sorted_names(position.legal_moves().into_iter().filter(wanted)));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_refused_or_read_as_a_legal_move(
        text in "([a-qBKNQRx=@ :-]|[0-9]{1,2}|defect|castle|o-o|navy|king|から|\\PC){0,9}"
    ) {
        let position: Position = "8bk7/16/16/16/16/16/16/16/16/5wp10/7wk8/4wp5bp5/16/7wn1nn6/16/16".parse().unwrap();
        for found in position.read_move(&text).into_iter().chain(position.suggest_moves(&text)) {
            prop_assert_eq!(position.check(found), Ok(()));
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_reads_back(at in 0..330_usize, cut in 0..4_usize, patch in "([a-y/ 0-9]|\\PC){0,3}") {
        let mut text = Position::start().to_string();
        text.replace_range(at.min(text.len())..(at + cut).min(text.len()), &patch);
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
