//! How a result moves a player on the ladder.

use sovereign_data::{Climber, Game};
use sovereign_engine::Rung;
use sovereign_rules::Placing;

/// A newcomer begins low, so that their first game is no rout.
pub const NEWCOMER: Climber = Climber { rung: 3, steps: 0, best_win: None, moves_first: true };
/// The first steps are long, so that a strong player soon meets an equal. Every later one is a single rung.
const FIRST_STEPS: [i8; 5] = [4, 4, 3, 2, 2];

pub fn rung(number: u8) -> Rung {
    Rung::new(number).unwrap_or(Rung::TOP)
}

/// Whether a hint or a takeback would now cost the player their step up.
pub fn help_costs_step(game: &Game) -> bool {
    game.is_live() && game.climb.is_some_and(|climb| !climb.is_assisted)
}

pub fn after(climber: Climber, placing: Placing, is_assisted: bool) -> Climber {
    let next = Climber { moves_first: !climber.moves_first, ..climber };
    let length = FIRST_STEPS.get(climber.steps as usize).copied().unwrap_or(1);
    let stepped =
        |by| Climber { rung: rung(climber.rung).moved_by(by).number(), steps: climber.steps + 1, ..next };
    match placing {
        Placing::Win if !is_assisted => {
            Climber { best_win: climber.best_win.max(Some(climber.rung)), ..stepped(length) }
        }
        Placing::Win | Placing::Tie => next,
        _ => stepped(-length),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_eight_games_players_of_every_strength_are_usually_within_a_rung() {
        let mut rng = fastrand::Rng::with_seed(1);
        for strength in 1..=Rung::TOP.number() {
            // Each rung scores three quarters against the one below it.
            let mut play = |climber: Climber, _| {
                let chance = 1.0 / (1.0 + 3_f64.powi(i32::from(climber.rung) - i32::from(strength)));
                after(climber, if rng.f64() < chance { Placing::Win } else { Placing::Loss }, false)
            };
            let mut errors: Vec<_> =
                (0..301).map(|_| (0..8).fold(NEWCOMER, &mut play).rung.abs_diff(strength)).collect();
            errors.sort_unstable();
            assert!(errors[150] <= 1, "rung {strength}: {}", errors[150]);
        }
    }

    #[test]
    fn help_forfeits_a_step_up_but_does_not_spare_one_down() {
        let settled = Climber { rung: 9, steps: 20, best_win: Some(8), moves_first: true };
        let outcome = |placing, is_assisted| {
            let next = after(settled, placing, is_assisted);
            assert!(!next.moves_first);
            (next.rung, next.best_win)
        };
        assert_eq!(outcome(Placing::Win, false), (10, Some(9)));
        assert_eq!(outcome(Placing::Win, true), (9, Some(8)));
        assert_eq!(outcome(Placing::Tie, false), (9, Some(8)));
        assert_eq!(outcome(Placing::Loss, true), (8, Some(8)));
    }
}
