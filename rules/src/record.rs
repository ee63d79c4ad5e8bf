use crate::{Act, ActError, Game, Position, Side, Turn};

/// The whole history of a game of either kind: its start and the legal acts since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Position,
    acts: Vec<Act>,
    /// Who was to move before each act.
    movers: Vec<Side>,
    game: Game,
}

impl Record {
    /// A game in which nothing has happened yet.
    pub fn new(start: Position) -> Self {
        Self { game: Game::new(start.clone()), start, acts: Vec::new(), movers: Vec::new() }
    }

    /// Replays `acts` from `start`.
    pub fn replay(start: Position, acts: impl IntoIterator<Item = Act>) -> Result<Self, ActError> {
        let mut record = Self::new(start);
        for act in acts {
            record.push(act)?;
        }
        Ok(record)
    }

    /// Adds an act. A refusal changes nothing.
    pub fn push(&mut self, act: Act) -> Result<(), ActError> {
        let mover = self.game.position().turn();
        self.game.act(act)?;
        self.acts.push(act);
        self.movers.push(mover);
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

    /// The side that was to move before each of them.
    pub fn movers(&self) -> &[Side] {
        &self.movers
    }

    /// The game after the last act.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every act but the swap, with its positions.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        self.acts.iter().filter(|&&act| act != Act::Swap).scan(self.start.clone(), |position, &act| {
            Turn::of(position, act).ok().inspect(|turn| *position = turn.after().clone())
        })
    }
}
