//! A study's content as the page holds it, to and from its record.

use crate::service::policy::study_tree::StudyTree;
use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use sovereign_data::Language;
use sovereign_rules::{Act, Drawing, Glyph, Node, Notes, Position, ReadError, Study, Turn};
use ts_rs::TS;

use super::analysis::{read_position, record_text};
use super::callers::{Answer, Visitor};
use super::json::game::MoveEntry;
use super::json::note::PlainText;
use crate::service::{Failure, Refusal, Result};
use crate::{app, view};

#[derive(Deserialize, Serialize, TS)]
pub struct Tree {
    start: String,
    tags: Vec<(String, String)>,
    notes: TreeNotes,
    line: Vec<TreeNode>,
}

#[derive(Default, Deserialize, Serialize, TS)]
#[serde(default)]
pub struct TreeNotes {
    /// What stands before the first move of a variation.
    preface: String,
    comment: String,
    /// Such as `?!` or `$140`.
    glyphs: Vec<String>,
    /// Such as `Ge2e4`, or `Re4` for a circle.
    drawings: Vec<String>,
}

#[derive(Deserialize, Serialize, TS)]
pub struct TreeNode {
    #[serde(flatten)]
    entry: MoveEntry,
    #[serde(default)]
    notes: TreeNotes,
    #[serde(default)]
    variations: Vec<Vec<TreeNode>>,
}

impl TreeNotes {
    fn new(notes: &Notes) -> Self {
        Self {
            preface: notes.preface.clone(),
            comment: notes.comment.clone(),
            glyphs: notes.glyphs.iter().map(Glyph::to_string).collect(),
            drawings: notes.drawings.iter().map(Drawing::to_string).collect(),
        }
    }

    pub fn read(&self) -> Notes {
        let drawings = self.drawings.iter().filter_map(|drawing| Drawing::read(drawing)).collect();
        let glyphs = self.glyphs.iter().filter_map(|glyph| Glyph::read(glyph));
        Notes { preface: self.preface.trim().to_owned(), ..Notes::new(&self.comment, glyphs, drawings) }
    }
}

fn shown(language: Language, mut position: Position, line: &[Node]) -> Vec<TreeNode> {
    let show = |node: &Node| {
        let variations =
            node.variations.iter().map(|other| shown(language, position.clone(), other)).collect();
        let entry = match Turn::of(&position, node.act) {
            Ok(turn) if node.act != Act::Swap => {
                position = turn.after().clone();
                MoveEntry::new(language, &turn)
            }
            _ => MoveEntry::swap(&position),
        };
        TreeNode { entry, notes: TreeNotes::new(&node.notes), variations }
    };
    line.iter().map(show).collect()
}

pub fn read_act(text: &str) -> Result<Act> {
    Ok(text.parse().map_err(|_| Refusal::Move(ReadError::Unreadable))?)
}

pub fn read_line(line: &[TreeNode]) -> Result<Vec<Node>> {
    let read = |node: &TreeNode| {
        let variations = node.variations.iter().map(|other| read_line(other)).collect::<Result<_>>()?;
        Ok(Node { act: read_act(&node.entry.act)?, notes: node.notes.read(), variations })
    };
    line.iter().map(read).collect()
}

impl Tree {
    pub fn new(language: Language, study: Study) -> Self {
        Self {
            start: study.start.to_string(),
            line: shown(language, study.start, &study.line),
            tags: study.tags,
            notes: TreeNotes::new(&study.notes),
        }
    }

    /// Its moves are still to be checked.
    pub fn read(self) -> Result<Study> {
        let is_name = |name: &str| {
            name.chars().all(|c| c.is_alphanumeric() || c == '_') && !name.eq_ignore_ascii_case("FEN")
        };
        Ok(Study {
            tags: self.tags.into_iter().filter(|(name, _)| is_name(name)).collect(),
            notes: self.notes.read(),
            line: read_line(&self.line)?,
            ..Study::new(read_position(&self.start)?)
        })
    }
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Opened {
    One {
        tree: Tree,
        warning: Option<String>,
    },
    /// The file has several games, of which one is to be chosen.
    Several {
        games: Vec<String>,
    },
}

/// The body is a file, or pasted text.
pub async fn read(visitor: Visitor, wanted: Option<Path<u32>>, body: Bytes) -> Answer<Opened> {
    let plain = PlainText::new(visitor.language);
    let open = move || {
        let read = match app::read_study(&body, wanted.map(|Path(number)| number)) {
            Err(Failure::Refused(Refusal::SeveralGames(games, _))) => return Ok(Opened::Several { games }),
            read => read?,
        };
        let warning = Some(plain.say(view::unread(plain.language, &read))).filter(|text| !text.is_empty());
        Ok(Opened::One { tree: Tree::new(plain.language, read.study), warning })
    };
    visitor.compute(open).await
}

/// Answers with the record.
pub async fn write(visitor: Visitor, Json(tree): Json<Tree>) -> Answer<String> {
    visitor.compute(move || Ok(record_text(StudyTree::new(tree.read()?).into_study()?))).await
}
