//! Which choices a vote shows, and which one wins.

use sovereign_data::{Choice, Game};
use sovereign_engine::Engine;
use sovereign_rules::Act;

use super::study_tree::Spot;

const MOST_SHOWN: usize = 4;
const FEWEST_SHOWN: usize = 3;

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
        let mut candidates: Vec<_> = counts.iter().copied().take(MOST_SHOWN).collect();
        if candidates.len() < FEWEST_SHOWN {
            for filler in Engine::new().sensible_moves(&game.state, FEWEST_SHOWN) {
                let filler = Choice::Act(Act::Move(filler));
                if candidates.len() < FEWEST_SHOWN && candidates.iter().all(|&(choice, _)| choice != filler) {
                    candidates.push((filler, 0));
                }
            }
        }
        let lot = Spot((game.id.0 << 12 ^ game.revision.0) as u32);
        candidates.sort_by_key(|&(choice, _)| match choice {
            Choice::Act(act) => (0, fastrand::Rng::with_seed(lot.after(act).0.into()).u32(..)),
            Choice::Draw => (1, 0),
            Choice::Resign => (2, 0),
        });
        Self { candidates, ballots: counts.iter().map(|&(_, votes)| votes).sum() }
    }

    /// The same for two polls whose pictures are the same.
    pub fn picture_key(&self, game: &Game) -> String {
        let choices: Vec<_> = self.candidates.iter().map(|(choice, _)| choice.to_string()).collect();
        format!("{} {}", game.revision, choices.join(" "))
    }
}

/// A draw and resigning need two thirds of the ballots. `counts` is in the order that breaks a tie.
pub fn winner(counts: &[(Choice, u32)]) -> Option<Choice> {
    let ballots: u32 = counts.iter().map(|&(_, votes)| votes).sum();
    let carries =
        |&&(choice, votes): &&(Choice, u32)| matches!(choice, Choice::Act(_)) || 3 * votes >= 2 * ballots;
    counts.iter().find(carries).map(|&(choice, _)| choice)
}
