//! A [`Message`] as the body of a request. Every form lists its pings, and parses no other mention.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle, MessageFlags,
};
use serenity::http::{LightMethod, Multipart, MultipartUpload, Request, Route};
use sovereign_data::Epoch;

use super::markdown::markdown;
use super::{custom_id, rest};
use crate::view::{Attachment, Button, Form, Look, Menu, MenuOption, Message, Row};

#[derive(Clone)]
pub struct Body {
    json: Value,
    file: Option<CreateAttachment>,
}

/// Discord's numbers for the first answers to an interaction.
#[derive(Clone, Copy)]
pub enum FirstAnswer {
    Message = 4,
    Thinking = 5,
    Hold = 6,
    Update = 7,
    Form = 9,
}

impl Body {
    pub fn new_message(message: Message, epoch: Epoch) -> Self {
        let pings: Vec<_> = message.pings.iter().map(ToString::to_string).collect();
        let is_private = message.is_private;
        Self::edit(message, epoch)
            .with("allowed_mentions", json!({ "parse": [], "users": pings }))
            .private_if(is_private)
    }

    /// Replaces the whole of a message. An edit notifies nobody.
    pub fn edit(message: Message, epoch: Epoch) -> Self {
        let rows: Vec<_> =
            message.rows.into_iter().enumerate().map(|(index, each)| row(index, each, epoch)).collect();
        let body = if message.keeps_file {
            Self::empty().with("allowed_mentions", json!({ "parse": [] }))
        } else {
            Self::file_only(message.attachment)
        };
        body.with("content", json!(clipped(&markdown(&message.text), 2000))).with("components", json!(rows))
    }

    /// Replaces a message's file, and leaves the rest as it is.
    pub fn file_only(attachment: Option<Attachment>) -> Self {
        let listed: Vec<_> = attachment
            .iter()
            .map(|file| json!({ "id": 0, "filename": file.name, "description": clipped(&file.alt, 1024) }))
            .collect();
        Self {
            json: json!({ "attachments": listed, "allowed_mentions": { "parse": [] } }),
            file: attachment.map(|file| CreateAttachment::bytes(file.content.into_bytes(), file.name)),
        }
    }

    pub fn form(Form { title, label, placeholder, is_long, action }: Form, epoch: Epoch) -> Self {
        let (style, most) =
            if is_long { (InputTextStyle::Paragraph, 4_000) } else { (InputTextStyle::Short, 100) };
        let field =
            CreateInputText::new(style, clipped(&label, 45), "text").placeholder(clipped(&placeholder, 100));
        let form = CreateModal::new(custom_id::write(&action, epoch), clipped(&title, 45))
            .components(vec![CreateActionRow::InputText(field.max_length(most))]);
        Self { json: json!(form), file: None }
    }

    pub fn empty() -> Self {
        Self { json: json!({}), file: None }
    }

    pub fn with(mut self, field: &str, value: Value) -> Self {
        self.json[field] = value;
        self
    }

    pub fn private_if(self, is_private: bool) -> Self {
        if is_private { self.with("flags", json!(MessageFlags::EPHEMERAL.bits())) } else { self }
    }

    pub fn into_first_answer(self, kind: FirstAnswer) -> Self {
        Self { json: json!({ "type": kind as u8, "data": self.json }), file: self.file }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn into_request(self, method: LightMethod, route: Route<'_>) -> Request<'_> {
        let Some(file) = self.file else { return rest::with_json(method, route, &self.json) };
        Request::new(route, method).multipart(Some(Multipart {
            upload: MultipartUpload::Attachments(vec![file]),
            fields: Vec::new(),
            payload_json: Some(self.json.to_string()),
        }))
    }
}

/// Discord refuses a whole message over one field that is too long.
pub fn clipped(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

fn row(index: usize, row: Row, epoch: Epoch) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|each| button(each, epoch)).collect())
        }
        Row::Link { label, url } => CreateActionRow::Buttons(vec![CreateButton::new_link(url).label(label)]),
        Row::Members(placeholder, action) => {
            let menu = CreateSelectMenu::new(
                custom_id::write(&action, epoch),
                CreateSelectMenuKind::User { default_users: None },
            );
            CreateActionRow::SelectMenu(menu.placeholder(placeholder))
        }
        Row::Menu(Menu { placeholder, options, chosen }) => {
            let options = options
                .iter()
                .enumerate()
                .map(|(at, each)| option(each, epoch).default_selection(chosen == Some(at)));
            // Each option's value is an action, so the menu's own id only has to be unique.
            let menu = CreateSelectMenu::new(
                format!("menu/{index}"),
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(menu.placeholder(clipped(&placeholder, 150)))
        }
    }
}

fn button(Button { label, action, look }: &Button, epoch: Epoch) -> CreateButton {
    let style = match look {
        Look::Primary => ButtonStyle::Primary,
        Look::Plain | Look::Disabled => ButtonStyle::Secondary,
        Look::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(custom_id::write(action, epoch))
        .label(clipped(label, 80))
        .style(style)
        .disabled(*look == Look::Disabled)
}

fn option(MenuOption { label, detail, action }: &MenuOption, epoch: Epoch) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(clipped(label, 100), custom_id::write(action, epoch));
    match detail {
        Some(detail) => option.description(clipped(detail, 100)),
        None => option,
    }
}
