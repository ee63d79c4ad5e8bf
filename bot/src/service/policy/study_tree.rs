//! A study as a tree of moves, and the small edits that change it. An edit names a move by the acts that lead to it,
//! so those from two places can come in any order, and both are kept.

use sovereign_rules::{Act, Game, Node, Notes, Record, Study};

use crate::service::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Edit {
    /// From the start to the move that it is about.
    pub path: Vec<Act>,
    pub kind: EditKind,
}

#[derive(Clone, Debug)]
pub enum EditKind {
    /// Adds a line after the move. What is there already stays. With `ends_game`, the game's result follows that line.
    Add {
        line: Vec<Node>,
        ends_game: bool,
    },
    /// Removes the move unless something follows it or is said of it, which would be someone else's work.
    Retract,
    Remove,
    /// Puts the move at this index among its alternatives. The first is the main one.
    Place(usize),
    /// Makes the changes that lead from one set of notes to the other, and leaves all others.
    Note {
        from: Notes,
        to: Notes,
    },
}

/// Names a position in a study by its path, in few enough characters for a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(pub u32);

impl Spot {
    /// The hash is FNV-1a, which stays the same from one release to the next.
    pub fn after(self, act: Act) -> Self {
        let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(act.to_string().bytes().fold(self.0, step))
    }

    pub fn of(path: &[Act]) -> Self {
        path.iter().fold(Self::default(), |spot, &act| spot.after(act))
    }
}

#[derive(Default)]
struct Branch {
    notes: Notes,
    /// Each act, with the index of its branch.
    children: Vec<(Act, usize)>,
}

pub struct StudyTree {
    /// The tags and the start.
    frame: Study,
    /// The first is the start. A list keeps a game of 10,000 turns off the stack.
    branches: Vec<Branch>,
    /// The main line stops here, as the game did. Whatever is tried from here is a variation.
    game_end: Option<usize>,
}

/// A position in a study, with its neighbors.
pub struct Place {
    pub line: Record,
    pub notes: Notes,
    /// The acts that go on from it, the main one first.
    pub onward: Vec<Act>,
    /// The end of its line.
    pub last: Vec<Act>,
}

impl StudyTree {
    pub fn new(mut study: Study) -> Self {
        let line = std::mem::take(&mut study.line);
        let root = Branch { notes: std::mem::take(&mut study.notes), children: Vec::new() };
        let mut tree = Self { frame: study, branches: vec![root], game_end: None };
        let last = tree.grow(0, line);
        tree.end_at(last);
        tree
    }

    /// Makes a game's moves the main line, and its tags the study's. All else becomes variations.
    pub fn follow(&mut self, game: Study) {
        self.frame.tags = game.tags;
        let mut at = 0;
        for node in game.line {
            let next = self.child_or_new(at, node.act);
            self.place(at, node.act, 0);
            at = next;
        }
        self.end_at(at);
    }

    fn end_at(&mut self, last: usize) {
        let has_result = self.frame.tags.iter().any(|(name, value)| name == "Result" && value != "*");
        self.game_end = (has_result && last != 0).then_some(last);
    }

    pub fn edit(&mut self, Edit { path, kind }: Edit) {
        let parent = path.split_last().and_then(|(&act, before)| Some((self.find(before)?, act)));
        match (kind, parent) {
            (EditKind::Add { line, ends_game }, _) => {
                let from = self.reach(&path);
                let last = self.grow(from, line);
                if ends_game {
                    self.end_at(last);
                }
            }
            (EditKind::Note { from, to }, _) => {
                let at = self.reach(&path);
                merge_notes(&mut self.branches[at].notes, &from, to);
            }
            (EditKind::Retract, _) if self.find(&path).is_some_and(|at| !self.is_bare(at)) => {}
            (EditKind::Retract | EditKind::Remove, Some((parent, act))) => {
                self.branches[parent].children.retain(|&(other, _)| other != act);
            }
            (EditKind::Place(index), Some((parent, act))) => self.place(parent, act, index),
            // It has been deleted elsewhere.
            (EditKind::Retract | EditKind::Remove | EditKind::Place(_), None) => {}
        }
    }

    /// Checks every act and both limits, so that whatever is saved can be read again.
    pub fn into_study(self) -> Result<Study, Refusal> {
        let mut acts_left = Study::MAX_ACTS;
        let line = self.line_from(0, None, Game::new(self.frame.start.clone()), (0, &mut acts_left))?;
        Ok(Study { line, notes: self.branches[0].notes.clone(), ..self.frame })
    }

    pub fn at(&self, spot: Spot) -> Option<Place> {
        let mut trail = vec![None; self.branches.len()];
        let mut unseen = vec![(0, Spot::default())];
        let found = loop {
            let (at, here) = unseen.pop()?;
            if here == spot {
                break at;
            }
            for &(act, child) in &self.branches[at].children {
                trail[child] = Some((act, at));
                unseen.push((child, here.after(act)));
            }
        };
        let mut path: Vec<_> =
            std::iter::successors(trail[found], |&(_, parent)| trail[parent]).map(|(act, _)| act).collect();
        path.reverse();
        let line = Record::replay(self.frame.start.clone(), path.iter().copied()).ok()?;
        let Branch { notes, children } = &self.branches[found];
        path.extend(
            std::iter::successors(self.main_child(found), |&(_, at)| self.main_child(at)).map(|(act, _)| act),
        );
        Some(Place {
            line,
            notes: notes.clone(),
            onward: children.iter().map(|&(act, _)| act).collect(),
            last: path,
        })
    }

    fn is_bare(&self, at: usize) -> bool {
        self.branches[at].children.is_empty() && self.branches[at].notes == Notes::default()
    }

    fn main_child(&self, at: usize) -> Option<(Act, usize)> {
        if self.game_end == Some(at) { None } else { self.branches[at].children.first().copied() }
    }

    fn child(&self, at: usize, act: Act) -> Option<usize> {
        self.branches[at].children.iter().find(|&&(other, _)| other == act).map(|&(_, child)| child)
    }

    fn find(&self, path: &[Act]) -> Option<usize> {
        path.iter().try_fold(0, |at, &act| self.child(at, act))
    }

    /// Brings back any moves on the way that were deleted elsewhere.
    fn reach(&mut self, path: &[Act]) -> usize {
        path.iter().fold(0, |at, &act| self.child_or_new(at, act))
    }

    fn child_or_new(&mut self, at: usize, act: Act) -> usize {
        self.child(at, act).unwrap_or_else(|| {
            let child = self.branches.len();
            self.branches.push(Branch::default());
            self.branches[at].children.push((act, child));
            child
        })
    }

    /// Returns the line's last branch.
    fn grow(&mut self, mut at: usize, line: Vec<Node>) -> usize {
        let mut asides = Vec::new();
        for Node { act, notes, variations } in line {
            asides.extend(variations.into_iter().map(|variation| (at, variation)));
            at = self.child_or_new(at, act);
            merge_notes(&mut self.branches[at].notes, &Notes::default(), notes);
        }
        // They come last, as one that begins with its line's own move must not take the place of the next.
        for (from, variation) in asides {
            self.grow(from, variation);
        }
        at
    }

    fn place(&mut self, parent: usize, act: Act, index: usize) {
        let children = &mut self.branches[parent].children;
        if let Some(found) = children.iter().position(|&(other, _)| other == act) {
            let moved = children.remove(found);
            children.insert(index.min(children.len()), moved);
        }
    }

    /// The line from a branch on. A variation names its `first` move, which then has no alternatives of its own.
    fn line_from(
        &self,
        mut at: usize,
        mut first: Option<(Act, usize)>,
        mut game: Game,
        (depth, acts_left): (usize, &mut usize),
    ) -> Result<Vec<Node>, Refusal> {
        let mut line = Vec::new();
        while let Some((act, next)) = first.or_else(|| self.main_child(at)) {
            if depth > Study::MAX_DEPTH || *acts_left == 0 {
                return Err(Refusal::RecordTooLarge);
            }
            *acts_left -= 1;
            let others = if first.take().is_some() { &[][..] } else { &self.branches[at].children[1..] };
            let mut variations = Vec::new();
            for &other in others {
                variations.push(self.line_from(at, Some(other), game.clone(), (depth + 1, acts_left))?);
            }
            game.act(act)?;
            // A record can put moves after the end only into a variation that repeats the last one.
            if self.game_end == Some(next) {
                for &tried in &self.branches[next].children {
                    *acts_left = acts_left.saturating_sub(1);
                    let after = self.line_from(next, Some(tried), game.clone(), (depth + 1, acts_left))?;
                    variations.push([vec![Node::from(act)], after].concat());
                }
            }
            line.push(Node { act, notes: self.branches[next].notes.clone(), variations });
            at = next;
        }
        Ok(line)
    }
}

fn merge_notes(notes: &mut Notes, from: &Notes, to: Notes) {
    merge_text(&mut notes.preface, &from.preface, &to.preface);
    merge_text(&mut notes.comment, &from.comment, &to.comment);
    merge_set(&mut notes.glyphs, &from.glyphs, to.glyphs);
    merge_set(&mut notes.drawings, &from.drawings, to.drawings);
}

/// Where someone else has written meanwhile, their words stay.
fn merge_text(text: &mut String, from: &str, to: &str) {
    let merged = if from == to || text == to {
        return;
    } else if !from.is_empty() && text.contains(from) {
        text.replacen(from, to, 1)
    } else {
        format!("{text}\n{to}")
    };
    merged.trim().clone_into(text);
}

fn merge_set<T: PartialEq>(set: &mut Vec<T>, from: &[T], to: Vec<T>) {
    if set == from {
        *set = to;
        return;
    }
    set.retain(|item| to.contains(item) || !from.contains(item));
    let added: Vec<_> = to.into_iter().filter(|item| !from.contains(item) && !set.contains(item)).collect();
    set.extend(added);
}
