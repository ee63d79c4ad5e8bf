//! Giving out puzzles, and rating the tries.

use std::collections::HashMap;
use std::sync::LazyLock;

use sovereign_data::{Contestant, Rating, RatingChange, UserId};
use sovereign_engine::{Puzzle, Theme};
use sovereign_rules::{Act, Placing, Position, Record, Turn};

use super::advice::Refutation;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::rating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

/// The arena's `puzzles` command writes the file.
pub static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("../../../puzzles.tsv").lines().flat_map(str::parse).collect());

/// A puzzle is drawn from within about this many points of the solver's rating.
const SPREAD: f64 = 150.0;
/// A puzzle's first rating is a guess, but a surer one than a new player's.
const FIRST_DEVIATION: f64 = 200.0;

/// The themes of a newcomer's first puzzles, which are each of one move, and among the easiest.
const FIRST_THEMES: [Theme; 5] = [Theme::Army, Theme::Mate, Theme::Army, Theme::Mate, Theme::Chain];
/// No theme comes more often than this in any ten puzzles, unless it is asked for.
const MOST_OF_A_THEME: usize = 3;
/// In a solver's first so many tries, a miss costs at most `EARLY_LOSS` points.
const EARLY_TRIES: u32 = 10;
const EARLY_LOSS: f64 = 20.0;
const MISSED: [Placing; 2] = [Placing::Loss, Placing::Win];

pub fn puzzle(id: u32) -> Option<&'static Puzzle> {
    static BY_ID: LazyLock<HashMap<u32, &Puzzle>> =
        LazyLock::new(|| PUZZLES.iter().map(|puzzle| (puzzle.id(), puzzle)).collect());
    BY_ID.get(&id).copied()
}

/// A puzzle after so many right moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleStage {
    pub puzzle: &'static Puzzle,
    pub step: u8,
}

impl PuzzleStage {
    pub fn position(self) -> Option<Position> {
        self.puzzle.at(self.step.into())
    }

    /// The turns up to it, from the one that led to the puzzle if that is known.
    pub fn record(self) -> Option<Record> {
        let Puzzle { lead_in, position, line, .. } = self.puzzle;
        let start = lead_in.as_ref().map_or(position, |turn| turn.before());
        let moves = lead_in
            .iter()
            .filter_map(Turn::played)
            .chain(line.get(..2 * usize::from(self.step))?.iter().copied());
        Record::replay(start.clone(), moves.map(Act::Move)).ok()
    }

    /// The rest of the solution.
    pub fn remaining(self) -> impl Iterator<Item = Act> {
        self.puzzle.line.iter().skip(2 * usize::from(self.step)).copied().map(Act::Move)
    }
}

/// What came of a move in a puzzle. Only the first try at a puzzle changes ratings.
pub enum PuzzleResult {
    /// The move is right, and the puzzle goes on.
    Onward(PuzzleStage),
    /// If this was a daily puzzle, the streak is the solver's, or 0 if they had seen its solution.
    Solved {
        rating: Option<RatingChange>,
        streak: Option<u32>,
    },
    Missed {
        rating: Option<RatingChange>,
        refutation: Option<Box<Refutation>>,
    },
}

impl Service {
    pub fn solver_rating(&self, call: &Call) -> Result<Rating> {
        self.read(call, |tx| tx.solver(call.user))
    }

    /// How many puzzles in a row the caller has solved at the first try.
    pub fn solver_streak(&self, call: &Call) -> Result<u32> {
        self.read(call, |tx| Ok(tx.puzzle_streak(call.user)?))
    }

    pub fn next_puzzle(&self, call: &Call, theme: Option<Theme>) -> Result<PuzzleStage> {
        self.write_once(call, |tx| {
            let puzzle = tx.deal_puzzle(call, theme)?;
            tx.record_outcome(call, puzzle.id().into())?;
            Ok(PuzzleStage { puzzle, step: 0 })
        })
    }

    pub fn try_puzzle(
        &self,
        call: &Call,
        PuzzleStage { puzzle, step }: PuzzleStage,
        turn: &Turn,
    ) -> Result<PuzzleResult> {
        self.check_fair(call, &Record::new(turn.before().clone()))?;
        let Some(right) = turn.played().filter(|&tried| puzzle.accepts(step.into(), tried)) else {
            let rating = self.write_once(call, |tx| tx.rate_try(call.user, puzzle, MISSED))?;
            return Ok(PuzzleResult::Missed { rating, refutation: Refutation::search(turn).map(Box::new) });
        };
        if usize::from(step) + 1 < puzzle.steps() && puzzle.line[2 * usize::from(step)] == right {
            return Ok(PuzzleResult::Onward(PuzzleStage { puzzle, step: step + 1 }));
        }
        self.write_once(call, |tx| {
            let rating = tx.rate_try(call.user, puzzle, [Placing::Win, Placing::Loss])?;
            Ok(PuzzleResult::Solved { rating, streak: tx.count_daily(call, puzzle)? })
        })
    }

    pub fn give_up_puzzle(&self, call: &Call, puzzle: &Puzzle) -> Result<Option<RatingChange>> {
        self.check_fair(call, &Record::new(puzzle.position.clone()))?;
        self.write_once(call, |tx| {
            let rating = tx.rate_try(call.user, puzzle, MISSED)?;
            tx.note_solution_seen(call.user, puzzle.id())?;
            Ok(rating)
        })
    }
}

impl Tx<'_> {
    /// Gives a puzzle near the caller's rating, from among those that they have had least often.
    pub(super) fn deal_puzzle(&self, call: &Call, asked: Option<Theme>) -> Result<&'static Puzzle> {
        let given = self.puzzles_given(call.user)?;
        let ratings = self.puzzle_ratings()?;
        let first_theme = FIRST_THEMES.get(given.len()).copied();
        let wanted = if first_theme.is_some() { 0.0 } else { self.solver(call.user)?.rating };
        let latest: Vec<_> = self.latest_puzzles(call.user, 9)?.into_iter().filter_map(puzzle).collect();
        let fits = |puzzle: &&Puzzle| match (asked, first_theme) {
            (Some(theme), _) => puzzle.theme == theme,
            (None, Some(theme)) => puzzle.theme == theme && puzzle.steps() == 1,
            (None, None) => latest.iter().filter(|had| had.theme == puzzle.theme).count() < MOST_OF_A_THEME,
        };
        let distance = |puzzle: &Puzzle| {
            let rating = ratings.get(&puzzle.id()).copied().unwrap_or(puzzle.rating.into());
            ((rating - wanted).abs() + SPREAD * fastrand::f64()) as u32
        };
        let dealt = (PUZZLES.iter().filter(fits))
            .min_by_key(|puzzle| (given.get(&puzzle.id()), distance(puzzle)))
            .ok_or(Refusal::UnknownButton)?;
        self.give_puzzle(call.user, dealt.id())?;
        if let Ok(guild) = call.server() {
            self.save_regular(guild, call.user, &call.name)?;
        }
        Ok(dealt)
    }

    fn solver(&self, user: UserId) -> Result<Rating> {
        Ok(self.puzzle_rating(Contestant::Solver(user))?.unwrap_or_else(rating::newcomer))
    }

    /// `placings` are the solver's and the puzzle's.
    fn rate_try(
        &self,
        user: UserId,
        puzzle: &Puzzle,
        placings: [Placing; 2],
    ) -> Result<Option<RatingChange>> {
        if !self.end_puzzle_try(user, puzzle.id())? {
            return Ok(None);
        }
        self.save_puzzle_streak(user, if placings == MISSED { 0 } else { self.puzzle_streak(user)? + 1 })?;
        let guess = Rating { rating: puzzle.rating.into(), deviation: FIRST_DEVIATION, ..rating::newcomer() };
        let before =
            [self.solver(user)?, self.puzzle_rating(Contestant::Puzzle(puzzle.id()))?.unwrap_or(guess)];
        let mut after = rating::after(&before, &placings);
        if before[0].games < EARLY_TRIES {
            after[0].rating = after[0].rating.max(before[0].rating - EARLY_LOSS);
        }
        self.save_puzzle_rating(Contestant::Solver(user), after[0])?;
        self.save_puzzle_rating(Contestant::Puzzle(puzzle.id()), after[1])?;
        Ok(Some(RatingChange { before: before[0].rating, after: after[0].rating }))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use sovereign_rules::Status;
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_puzzle_is_read_is_its_own_and_has_a_legal_line() {
        let ids: HashSet<_> = PUZZLES.iter().map(Puzzle::id).collect();
        assert!(ids.len() == include_str!("../../../puzzles.tsv").lines().count() && ids.len() >= 500);
        assert!(
            Theme::VARIANTS.iter().all(|&theme| PUZZLES
                .iter()
                .filter(|puzzle| puzzle.theme == theme)
                .count()
                >= 20)
        );
        for puzzle in &*PUZZLES {
            let end =
                puzzle.line.iter().try_fold(puzzle.position.clone(), |position, &next| position.play(next));
            assert_eq!(end.unwrap().status() == Status::Checkmate, puzzle.is_mate(), "{puzzle}");
        }
    }

    #[test]
    fn a_newcomers_puzzles_begin_gently_vary_and_keep_a_daily_streak() {
        use sovereign_data::{Store, Timestamp, Venue};
        const DAY: i64 = 86_400_000;
        let service = Service::new(Store::in_memory().unwrap(), Timestamp(0), |_| ()).unwrap();
        let on_day = |day| Call::new(UserId(1), String::new(), Venue::in_browser(1), Timestamp(day * DAY));
        let dealt: Vec<_> = (0..40).map(|_| service.next_puzzle(&on_day(0), None).unwrap().puzzle).collect();
        assert!(
            dealt[..5].iter().all(|first| first.steps() == 1
                && first.rating < 1_400
                && FIRST_THEMES.contains(&first.theme))
        );
        for ten in dealt.windows(10) {
            assert!(ten.iter().all(|one| ten.iter().filter(|other| other.theme == one.theme).count() <= 3));
        }
        let miss = service.give_up_puzzle(&on_day(0), dealt[0]).unwrap().unwrap();
        assert!((1.0..=20.0).contains(&(miss.before - miss.after)));

        let streak_on = |day| {
            let mut stage = service.own_daily(&on_day(day)).unwrap();
            assert_eq!(service.own_daily(&on_day(day)).unwrap(), stage);
            loop {
                let turn = Turn::of(&stage.position().unwrap(), stage.remaining().next().unwrap()).unwrap();
                match service.try_puzzle(&on_day(day), stage, &turn).unwrap() {
                    PuzzleResult::Onward(next) => stage = next,
                    PuzzleResult::Solved { streak, .. } => return streak,
                    PuzzleResult::Missed { .. } => return None,
                }
            }
        };
        assert_eq!([10, 10, 11, 13].map(streak_on), [1, 1, 2, 1].map(Some));
    }

    #[test]
    fn every_mate_is_proved_again() {
        for puzzle in PUZZLES.iter().filter(|puzzle| puzzle.is_mate()) {
            assert_eq!(
                Puzzle::find_mate(&puzzle.position).map(|found| found.line[0]),
                Some(puzzle.line[0]),
                "{puzzle}"
            );
        }
    }
}
