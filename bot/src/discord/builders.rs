//! A [`Message`] in serenity's terms. Every form lists its pings, and parses no other mention.

use serde_json::json;
use serenity::all::CreateInteractionResponse;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse, EditMessage,
};
use serenity::http::{Multipart, MultipartUpload, Request};
use sovereign_data::Epoch;

use super::custom_id;
use super::markdown::markdown;
use crate::view::{Attachment, Button, Look, Menu, MenuOption, Message, Row};

/// serenity's builders have the same setters, but no common trait.
macro_rules! build {
    ($builder:ty, $message:expr, $epoch:expr) => {
        <$builder>::new()
            .content(clipped(&markdown(&$message.text), 2000))
            .allowed_mentions(CreateAllowedMentions::new().users($message.pings.iter().map(|user| user.0)))
            .components(
                $message.rows.into_iter().enumerate().map(|(index, each)| row(index, each, $epoch)).collect(),
            )
    };
}

pub fn response(message: Message, epoch: Epoch) -> CreateInteractionResponseMessage {
    build!(CreateInteractionResponseMessage, message, epoch).files(message.attachment.map(file))
}

/// Gives a request the body of a first answer that is a new message.
pub fn first_message(request: Request<'_>, mut message: Message, epoch: Epoch) -> Request<'_> {
    let upload = message.attachment.take().map(file);
    let is_private = message.is_private;
    let mut body = json!(CreateInteractionResponse::Message(response(message, epoch).ephemeral(is_private)));
    let Some(upload) = upload else { return request.body(Some(body.to_string().into())) };
    body["data"]["attachments"] =
        json!([{ "id": 0, "filename": upload.filename, "description": upload.description }]);
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![upload]),
        fields: Vec::new(),
        payload_json: Some(body.to_string()),
    }))
}

pub fn follow_up(message: Message, epoch: Epoch) -> CreateInteractionResponseFollowup {
    build!(CreateInteractionResponseFollowup, message, epoch)
        .files(message.attachment.map(file))
        .ephemeral(message.is_private)
}

/// Replaces the whole of an answer. An edit notifies nobody.
pub fn edit(mut message: Message, epoch: Epoch) -> EditInteractionResponse {
    message.pings.clear();
    let edit = build!(EditInteractionResponse, message, epoch).clear_attachments();
    message.attachment.map(file).into_iter().fold(edit, EditInteractionResponse::new_attachment)
}

/// Adds a file to an answer, and leaves the rest as it is.
pub fn attach(attachment: Attachment) -> EditInteractionResponse {
    EditInteractionResponse::new()
        .allowed_mentions(CreateAllowedMentions::new())
        .new_attachment(file(attachment))
}

pub fn post(message: Message, epoch: Epoch) -> CreateMessage {
    build!(CreateMessage, message, epoch).files(message.attachment.map(file))
}

/// Replaces the whole of a message that was posted.
pub fn repost(message: Message, epoch: Epoch) -> EditMessage {
    let edit = build!(EditMessage, message, epoch).remove_all_attachments();
    message.attachment.map(file).into_iter().fold(edit, EditMessage::new_attachment)
}

/// Discord refuses a whole message over one field that is too long.
pub fn clipped(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

fn file(Attachment { name, alt, content }: Attachment) -> CreateAttachment {
    CreateAttachment::bytes(content.into_bytes(), name).description(clipped(&alt, 1024))
}

fn row(index: usize, row: Row, epoch: Epoch) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => {
            CreateActionRow::Buttons(buttons.iter().map(|each| button(each, epoch)).collect())
        }
        Row::Link { label, url } => CreateActionRow::Buttons(vec![CreateButton::new_link(url).label(label)]),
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
