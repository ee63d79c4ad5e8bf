use sovereign_data::Language;
use sovereign_rules::Side;

use crate::view::viewer::Viewer;

/// To whom a message speaks. A private one calls its reader "you".
#[derive(Clone, Copy)]
pub struct Audience {
    pub language: Language,
    pub reader: Option<Side>,
}

impl Audience {
    pub fn addresses(self, side: Side) -> bool {
        self.reader == Some(side)
    }
}

impl From<Language> for Audience {
    fn from(language: Language) -> Self {
        Self { language, reader: None }
    }
}

impl From<Viewer> for Audience {
    fn from(viewer: Viewer) -> Self {
        Self { language: viewer.language, reader: viewer.side }
    }
}
