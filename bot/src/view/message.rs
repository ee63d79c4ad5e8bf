//! A message, in no adapter's terms.

use sovereign_data::{Game, Language, Purpose, UserId};
use sovereign_render::Scene;

use super::action::Action;
use super::markup::Markup;

/// How many options Discord allows in a menu, and choices in autocomplete.
pub const MAX_OPTIONS: usize = 25;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: Markup,
    /// The only users whom it notifies.
    pub pings: Vec<UserId>,
    pub is_private: bool,
    /// Whether it is public only in form, as nobody but its caller plays in its game.
    pub is_for_one: bool,
    pub attachment: Option<Attachment>,
    /// Whether an edit leaves the message's file as it is.
    pub keeps_file: bool,
    pub rows: Vec<Row>,
    /// Why the message will need to be cleaned up later, and in which language.
    pub purpose: Option<(Purpose, Language)>,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub alt: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// A board that is not drawn yet, since the terminal draws its own.
    Board(Box<Scene>),
    Bytes(Vec<u8>),
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// A menu of the members, with its placeholder.
    Members(String, Action),
    /// A button that opens this address.
    Link {
        label: String,
        url: String,
    },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub action: Action,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Danger,
    Disabled,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub placeholder: String,
    pub options: Vec<MenuOption>,
    pub chosen: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct MenuOption {
    pub label: String,
    pub detail: Option<String>,
    pub action: Action,
}

/// A box to type in. What is typed comes back with the action.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    pub label: String,
    pub placeholder: String,
    pub is_long: bool,
    pub action: Action,
}

impl Message {
    pub fn public(text: String) -> Self {
        Self { text: Markup(text), ..Self::default() }
    }

    pub fn private(text: String) -> Self {
        Self { text: Markup(text), is_private: true, ..Self::default() }
    }

    /// What a private message that has done its job shows until it is deleted.
    pub fn spent(language: Language, text: String) -> Self {
        Self { purpose: Some((Purpose::Spent, language)), ..Self::private(text) }
    }

    /// Has the message deleted with the game's present board.
    pub fn in_passing(self, game: &Game) -> Self {
        Self { purpose: Some((Purpose::Note(game.id, game.revision), game.table.language)), ..self }
    }

    /// Asks privately before something that cannot be undone.
    pub fn confirmation(language: Language, question: String, action: impl Into<Action>) -> Self {
        Self::private(question).with_buttons([
            Button::danger(t!(language, "button-confirm"), action),
            Button::plain(t!(language, "button-cancel"), Action::Cancel),
        ])
    }

    /// Puts lines above and below the text.
    pub fn between(self, above: String, below: String) -> Self {
        Self { text: Markup(super::words::lines([above, self.text.0, below])), ..self }
    }

    pub fn with_board(self, scene: Scene, alt: String) -> Self {
        let content = Content::Board(Box::new(scene));
        Self { attachment: Some(Attachment { name: "board.png".into(), alt, content }), ..self }
    }

    pub fn with_file(self, name: String, alt: String, bytes: Vec<u8>) -> Self {
        Self { attachment: Some(Attachment { name, alt, content: Content::Bytes(bytes) }), ..self }
    }

    /// Adds the buttons in rows of five.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(5).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn relabeling(mut self, action: &Action, label: String) -> Self {
        let buttons =
            self.rows.iter_mut().filter_map(|row| if let Row::Buttons(row) = row { Some(row) } else { None });
        buttons
            .flatten()
            .filter(|button| button.action == *action)
            .for_each(|button| button.label.clone_from(&label));
        self
    }

    pub fn with_menu(mut self, menu: Menu) -> Self {
        self.rows.push(Row::Menu(menu));
        self
    }

    /// Returns a copy without the file, or `None` if the message has no file.
    pub fn without_file(&self) -> Option<Self> {
        let text = self.text.clone();
        let pings = self.pings.clone();
        let rows = self.rows.clone();
        self.attachment.as_ref().map(|_| Self {
            text,
            pings,
            rows,
            is_private: self.is_private,
            is_for_one: self.is_for_one,
            purpose: self.purpose.clone(),
            attachment: None,
            keeps_file: false,
        })
    }

    /// Adds a line below the text.
    pub fn with_note(self, note: String) -> Self {
        self.between(String::new(), note)
    }

    /// Draws the board now, so that sending the message has only bytes to copy.
    pub fn drawn(self) -> Self {
        let draw =
            |file: Attachment| Attachment { content: Content::Bytes(file.content.into_bytes()), ..file };
        Self { attachment: self.attachment.map(draw), ..self }
    }
}

impl Content {
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Board(scene) => scene.to_png(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl Button {
    pub fn primary(label: String, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), look: Look::Primary }
    }

    pub fn plain(label: String, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), look: Look::Plain }
    }

    pub fn enabled_if(self, works: bool) -> Self {
        Self { look: if works { self.look } else { Look::Disabled }, ..self }
    }

    pub fn danger(label: String, action: impl Into<Action>) -> Self {
        Self { label, action: action.into(), look: Look::Danger }
    }
}
