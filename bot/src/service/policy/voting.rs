//! Which choices a vote shows, and which one wins.

use std::convert::Infallible;
use std::sync::LazyLock;

use quick_cache::sync::Cache;
use sovereign_data::{Choice, Game, GameId, Revision};
use sovereign_engine::Engine;
use sovereign_rules::{Act, Move, PositionKey};

use super::study_tree::Spot;

const MOST_SHOWN: usize = 4;
const FEWEST_SHOWN: usize = 3;
const VOTES_REMEMBERED: usize = 1_000;

/// A crowd's open vote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poll {
    /// Each with its votes. Their order says nothing, and stays as the counts change.
    pub candidates: Vec<(Choice, u32)>,
    pub ballots: u32,
}

impl Poll {
    /// `counts` has the choice with most votes first.
    pub fn new(game: &Game, counts: &[(Choice, u32)]) -> Self {
        let lot = Spot((game.id.0 << 12 ^ game.revision.0) as u32);
        let by_lot = |choice: &Choice| match *choice {
            Choice::Act(act) => (0, fastrand::Rng::with_seed(lot.after(act).0.into()).u32(..)),
            Choice::Draw => (1, 0),
            Choice::Resign => (2, 0),
        };
        let mut fillers = fillers(game);
        let mut shown: Vec<_> = counts.iter().map(|&(choice, _)| choice).take(MOST_SHOWN).collect();
        for filler in &fillers {
            let moves = shown.iter().filter(|choice| matches!(choice, Choice::Act(_))).count();
            if moves < FEWEST_SHOWN && shown.len() < MOST_SHOWN && !shown.contains(filler) {
                shown.push(*filler);
            }
        }

        // Members talk of a candidate by its letter, so one of the first keeps its place, and newcomers fill the gaps.
        fillers.sort_by_key(by_lot);
        shown.sort_by_key(by_lot);
        let mut newcomers = shown.iter().filter(|choice| !fillers.contains(choice));
        let mut ordered = Vec::<&Choice>::new();
        for filler in &fillers {
            ordered.extend(if shown.contains(filler) { Some(filler) } else { newcomers.next() });
        }
        ordered.extend(newcomers);
        let votes = |choice| counts.iter().find(|count| count.0 == choice).map_or(0, |count| count.1);
        let candidates = ordered.into_iter().map(|&choice| (choice, votes(choice))).collect();
        Self { candidates, ballots: counts.iter().map(|&(_, votes)| votes).sum() }
    }

    /// The same for two polls whose pictures are the same.
    pub fn picture_key(&self, game: &Game) -> String {
        let choices: Vec<_> = self.candidates.iter().map(|(choice, _)| choice.to_string()).collect();
        format!("{} {}", game.revision, choices.join(" "))
    }
}

/// The moves that a vote opens with, the most sensible first. Every ballot asks, so the search is remembered.
fn fillers(game: &Game) -> Vec<Choice> {
    static FOUND: LazyLock<Cache<(GameId, PositionKey, Revision), Vec<Move>>> =
        LazyLock::new(|| Cache::new(VOTES_REMEMBERED));
    let search = || Ok::<_, Infallible>(Engine::new().sensible_moves(&game.state, FEWEST_SHOWN));
    let Ok(moves) = FOUND.get_or_insert_with(&(game.id, game.state.position().key(), game.revision), search);
    moves.into_iter().map(|filler| Choice::Act(Act::Move(filler))).collect()
}

/// A draw and resigning need two thirds of the ballots. `counts` is in the order that breaks a tie.
pub fn winner(counts: &[(Choice, u32)]) -> Option<Choice> {
    let ballots: u32 = counts.iter().map(|&(_, votes)| votes).sum();
    let carries =
        |&&(choice, votes): &&(Choice, u32)| matches!(choice, Choice::Act(_)) || 3 * votes >= 2 * ballots;
    counts.iter().find(carries).map(|&(choice, _)| choice)
}
