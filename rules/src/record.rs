use crate::{Act, ActError, Game, Position, Turn};

/// A game's whole history: its start and the legal acts since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) start: Box<Position>,
    pub(crate) acts: Vec<Act>,
    pub(crate) game: Game,
}

impl Record {
    /// A game in which nothing has happened yet.
    pub fn new(start: Position) -> Self {
        Self { game: Game::new(start.clone()), start: Box::new(start), acts: Vec::new() }
    }

    /// Replays `acts` from `start`.
    pub fn replay(start: Position, acts: impl IntoIterator<Item = Act>) -> Result<Self, ActError> {
        let mut record = Self::new(start);
        acts.into_iter().try_for_each(|act| record.push(act))?;
        Ok(record)
    }

    /// Adds an act. A refusal changes nothing.
    pub fn push(&mut self, act: Act) -> Result<(), ActError> {
        self.game.act(act)?;
        self.acts.push(act);
        Ok(())
    }

    /// The first position.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The acts, in order.
    pub fn acts(&self) -> &[Act] {
        &self.acts
    }

    /// The game after the last act.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The turns, in order.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut position = self.start().clone();
        self.acts.iter().filter_map(move |&act| {
            let Act::Move(played) = act else { return None };
            let turn = Turn::new(&position, played).ok()?;
            position = turn.after().clone();
            Some(turn)
        })
    }
}
