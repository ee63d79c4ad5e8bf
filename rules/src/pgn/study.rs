//! A record with all that a player has added to it.

use std::str::FromStr;

use super::error::{MAX_DEPTH, MAX_TURNS, PgnError, PgnFault};
use super::movetext;
use super::notes::Notes;
use super::scan::{self, Aside, Content, Word};
use super::source::{Sorted, read_text};
use crate::{Act, Game, Pgn, Position, Record, Side};

/// A game with its variations, comments, marks and drawings. It prints and parses as a [`Pgn`](crate::Pgn) does,
/// which reads only its main line. `{:#}` prints it briefly, for a link.
///
/// ```
/// let study: sovereign_rules::Study = "e4!? {Toward navy.} (h4 h13) e13".parse()?;
/// assert_eq!(study.line[0].notes.comment, "Toward navy.");
/// assert_eq!(format!("{study:#}"), "e2e4!? {Toward navy.} (h2h4 h15h13) e15e13");
/// # Ok::<(), sovereign_rules::PgnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// As a [`Pgn`](crate::Pgn)'s.
    pub tags: Vec<(String, String)>,
    /// The first position.
    pub start: Position,
    /// What is said of it.
    pub notes: Notes,
    /// The main line. Printing ends a line at an act that is not legal.
    pub line: Vec<Node>,
    /// Why some brackets hold no variation that can be played. The text of each has become a comment.
    pub unread: Vec<PgnError>,
}

/// An act in a line of a [`Study`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// What is done.
    pub act: Act,
    /// What is said of it.
    pub notes: Notes,
    /// Lines that could be played in its place.
    pub variations: Vec<Vec<Node>>,
}

impl From<Act> for Node {
    fn from(act: Act) -> Self {
        Self { act, notes: Notes::default(), variations: Vec::new() }
    }
}

impl Study {
    /// How deep variations may lie within each other.
    pub const MAX_DEPTH: usize = MAX_DEPTH;
    /// How many acts all lines together may have.
    pub const MAX_ACTS: usize = MAX_TURNS as usize;

    /// A position, of which nothing is said yet.
    pub fn new(start: Position) -> Self {
        Self { tags: Vec::new(), start, notes: Notes::default(), line: Vec::new(), unread: Vec::new() }
    }

    /// The main line alone.
    pub fn main_line(&self) -> Pgn {
        let mut record = Record::new(self.start.clone());
        self.line.iter().try_for_each(|node| record.push(node.act)).ok();
        Pgn { tags: self.tags.clone(), record }
    }

    /// If the rules end the main line, puts that result in the tags.
    pub fn conclude(&mut self) {
        let record = Record::replay(self.start.clone(), self.line.iter().map(|node| node.act));
        let Ok(record) = record else { return };
        let Some(outcome) = record.game().outcome() else { return };
        let result = match (record.game().position(), outcome.winner()) {
            (Position::Royale(end), _) => Side::ALL.map(|side| end.placing(side).to_string()).join("-"),
            (Position::TwoPlayer(_), Some(Side::One)) => "1-0".into(),
            (Position::TwoPlayer(_), Some(_)) => "0-1".into(),
            (Position::TwoPlayer(_), None) => "1/2-1/2".into(),
        };
        match self.tags.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("Result")) {
            Some((_, value)) => *value = result,
            None => self.tags.push(("Result".into(), result)),
        }
    }
}

impl FromStr for Study {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        read_text(text, |Sorted { tags, start, has_tags, scanned }| {
            if let (depth, line) = scanned.deepest
                && depth > Self::MAX_DEPTH
            {
                return Err(PgnError { line, fault: PgnFault::TooDeep });
            }
            let mut reader = Reader::default();
            let (notes, line) = reader.line(Game::new(start.clone()), &scanned.words, &scanned.asides)?;
            if !has_tags && line.is_empty() && !text.trim_start().starts_with('{') {
                return Err(PgnError { line: 1, fault: PgnFault::Empty });
            }
            Ok(Self { tags, start, notes, line, unread: reader.unread })
        })
    }
}

#[derive(Default)]
struct Reader {
    acts: usize,
    unread: Vec<PgnError>,
}

impl Reader {
    /// What is said before a line, and the line.
    fn line(
        &mut self,
        mut game: Game,
        words: &[Word],
        asides: &[Aside],
    ) -> Result<(Notes, Vec<Node>), PgnError> {
        let acts = movetext::read(game.clone(), words)?;
        self.acts += acts.len();
        if self.acts > Study::MAX_ACTS {
            return Err(PgnError {
                line: words.last().map_or(1, |word| word.line),
                fault: PgnFault::TooLong,
            });
        }
        let mut preface = Notes::default();
        let mut line = Vec::from_iter(acts.iter().map(|&(act, _)| Node::from(act)));
        let mut played = 0;
        for aside in asides {
            // It is about the last act that has begun.
            let owner =
                acts.partition_point(|&(_, first_word)| first_word < aside.words_before).checked_sub(1);
            let mut said = Notes::default();
            match (&aside.content, owner) {
                (Content::Comment(written), _) => said.read_comment(written),
                (&Content::Glyph(glyph), _) => said.mark(glyph),
                (Content::Variation(text), None) => said.say(&format!("({text})")),
                (Content::Variation(text), Some(owner)) => {
                    played += acts[played..owner].iter().filter(|&&(act, _)| game.act(act).is_ok()).count();
                    line[owner].variations.extend(self.variation(&game, text, aside.line, &mut said)?);
                }
            }
            owner.map_or(&mut preface, |owner| &mut line[owner].notes).append(said);
        }
        Ok((preface, line))
    }

    /// Brackets that hold no moves, or none that can be played, add to what is `said`.
    fn variation(
        &mut self,
        game: &Game,
        text: &str,
        line: usize,
        said: &mut Notes,
    ) -> Result<Option<Vec<Node>>, PgnError> {
        let read = scan::scan_variation(text, line)
            .and_then(|inner| self.line(game.clone(), &inner.words, &inner.asides));
        match read {
            Ok((mut preface, mut nodes)) => {
                let Some(first) = nodes.first_mut() else {
                    said.append(preface);
                    return Ok(None);
                };
                preface.preface = std::mem::take(&mut preface.comment);
                preface.append(std::mem::take(&mut first.notes));
                first.notes = preface;
                Ok(Some(nodes))
            }
            Err(error) if error.fault == PgnFault::TooLong => Err(error),
            Err(error) => {
                said.say(&format!("({text})"));
                self.unread.push(error);
                Ok(None)
            }
        }
    }
}
