//! Reading as much as can be read of a record that has a wrong move, or words before its first.

use std::str::FromStr;

use super::error::{PgnError, PgnFault};
use super::movetext::{label, read_to_fault};
use super::scan::Word;
use super::source::read_text;
use super::study::Study;
use crate::Game;

/// A study whose main line may stop short. All that is no part of it is kept in comments.
///
/// ```
/// let read: sovereign_rules::Salvaged = "Our game: 1. e4 e13 2. e9 e12".parse()?;
/// assert_eq!(format!("{:#}", read.study), "{Our game:} e2e4 e15e13 {2. e9 e12}");
/// assert!(read.stopped_by.is_some());
/// # Ok::<(), sovereign_rules::PgnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Salvaged {
    /// All up to the wrong move.
    pub study: Study,
    /// What is wrong with that move, if there is one.
    pub stopped_by: Option<PgnError>,
}

impl FromStr for Salvaged {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        match text.parse() {
            Ok(study) => Ok(Self { study, stopped_by: None }),
            Err(error) if is_about_move(&error) => read_text(text, |sorted| {
                salvage(text, &Game::new(sorted.start), &sorted.scanned.words).ok_or(error)
            }),
            Err(error) => Err(error),
        }
    }
}

fn is_about_move(error: &PgnError) -> bool {
    matches!(error.fault, PgnFault::Move { .. } | PgnFault::Act { .. } | PgnFault::Pass(_))
}

/// Returns `None` unless at least one move can be read.
fn salvage(text: &str, start: &Game, words: &[Word]) -> Option<Salvaged> {
    let offset = |index: usize| words[index].text.as_ptr().addr() - text.as_ptr().addr();
    let first = words.iter().position(|word| label(word) == Some(1)).unwrap_or(0);
    let (end, stopped_by) = match read_to_fault(start.clone(), &words[first..]) {
        Ok(_) => (text.len(), None),
        Err((error, at)) if is_about_move(&error) => (offset(first + at), Some(error)),
        Err(_) => return None,
    };
    let mut study: Study = format!("{}{}", &text[..offset(0)], &text[offset(first)..end]).parse().ok()?;
    study.notes.say(&text[offset(0)..offset(first)]);
    study.line.last_mut()?.notes.say(&text[end..]);
    if stopped_by.is_some() {
        // It is not the result of the moves that are left.
        study.tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    }
    Some(Salvaged { study, stopped_by })
}
