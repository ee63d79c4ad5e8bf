//! A whole analysis, to and from its record. The server keeps none of it.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use sovereign_data::Language;
use sovereign_rules::{Act, Drawing, Game, Glyph, Node, Notes, Position, ReadError, Study, Turn};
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
            comment: notes.comment.clone(),
            glyphs: notes.glyphs.iter().map(Glyph::to_string).collect(),
            drawings: notes.drawings.iter().map(Drawing::to_string).collect(),
        }
    }

    fn read(&self) -> Notes {
        let drawings = self.drawings.iter().filter_map(|drawing| Drawing::read(drawing)).collect();
        Notes::new(&self.comment, self.glyphs.iter().filter_map(|glyph| Glyph::read(glyph)), drawings)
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

/// Checks every act and both limits, so that whatever is written can be read again.
fn checked(mut game: Game, line: &[TreeNode], depth: usize, acts: &mut usize) -> Result<Vec<Node>> {
    *acts += line.len();
    if depth > Study::MAX_DEPTH || *acts > Study::MAX_ACTS {
        return Err(Refusal::RecordTooLarge.into());
    }
    let check = |node: &TreeNode| {
        let variations = node.variations.iter().map(|other| checked(game.clone(), other, depth + 1, acts));
        let variations = variations.collect::<Result<_>>()?;
        let act = node.entry.act.parse().map_err(|_| Refusal::Move(ReadError::Unreadable))?;
        game.act(act)?;
        Ok(Node { act, notes: node.notes.read(), variations })
    };
    line.iter().map(check).collect()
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
        let study = match app::read_study(&body, wanted.map(|Path(number)| number)) {
            Err(Failure::Refused(Refusal::SeveralGames(games, _))) => return Ok(Opened::Several { games }),
            read => read?,
        };
        let warning = study
            .unread
            .first()
            .map(|first| plain.say(view::unread_variations(plain.language, first, study.unread.len())));
        let line = shown(plain.language, study.start.clone(), &study.line);
        let tree = Tree {
            start: study.start.to_string(),
            tags: study.tags,
            notes: TreeNotes::new(&study.notes),
            line,
        };
        Ok(Opened::One { tree, warning })
    };
    visitor.compute(open).await
}

#[derive(Serialize, TS)]
pub struct Written {
    record: String,
    /// The same in as few characters as a link allows.
    brief: String,
}

pub async fn write(visitor: Visitor, Json(tree): Json<Tree>) -> Answer<Written> {
    let write = move || {
        let mut study = Study::new(read_position(&tree.start)?);
        let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
        study.tags = tree.tags.into_iter().filter(|(name, _)| is_name(name)).collect();
        study.notes = tree.notes.read();
        study.line = checked(Game::new(study.start.clone()), &tree.line, 0, &mut 0)?;
        Ok(Written { brief: format!("{study:#}"), record: record_text(study) })
    };
    visitor.compute(write).await
}
