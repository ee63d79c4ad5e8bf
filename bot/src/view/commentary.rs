use crate::view::play::parts;
use sovereign_render::{Mark, Scene};
use sovereign_rules::Square;

use super::message::Message;
use super::viewer::Viewer;

/// Words about a position, and what to draw on its board. Chat makes a message of it, and the page makes JSON.
#[derive(Default)]
pub struct Commentary {
    pub text: String,
    /// The move that the words are about.
    pub arrow: Option<(Square, Square)>,
    /// Threats and bad moves, which are drawn in red.
    pub attacks: Vec<(Square, Square)>,
    pub marks: Vec<(Square, Mark)>,
}

impl Commentary {
    pub fn new(text: String, arrow: Option<(Square, Square)>) -> Self {
        Self { text, arrow, ..Self::default() }
    }

    pub fn draw_on(&self, scene: &mut Scene) {
        scene.last_move = self.arrow.or(scene.last_move);
        scene.attacks.extend(&self.attacks);
        scene.marks.extend(&self.marks);
    }

    /// A private message with these words, over that scene.
    pub fn message(self, mut scene: Scene, viewer: Viewer) -> Message {
        self.draw_on(&mut scene);
        parts::attach(Message::private(self.text), scene, viewer)
    }
}
