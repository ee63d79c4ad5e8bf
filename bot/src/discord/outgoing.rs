//! A [`Message`] in serenity's terms. Every form lists its pings, and parses no other mention.

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditInteractionResponse,
};

use super::custom_id;
use super::markdown::markdown;
use crate::view::{Attachment, Button, Look, Menu, MenuOption, Message, Row};

/// serenity's builders have the same setters, but no common trait.
macro_rules! build {
    ($builder:ty, $message:expr) => {
        <$builder>::new()
            .content(clipped(&markdown(&$message.text), 2000))
            .allowed_mentions(CreateAllowedMentions::new().users($message.pings.iter().map(|user| user.0)))
            .components($message.rows.into_iter().enumerate().map(row).collect())
    };
}

pub fn response(message: Message) -> CreateInteractionResponseMessage {
    build!(CreateInteractionResponseMessage, message).files(message.attachment.map(file))
}

pub fn follow_up(message: Message) -> CreateInteractionResponseFollowup {
    build!(CreateInteractionResponseFollowup, message)
        .files(message.attachment.map(file))
        .ephemeral(message.is_private)
}

/// Fills in a deferred answer.
pub fn edit(message: Message) -> EditInteractionResponse {
    message
        .attachment
        .map(file)
        .into_iter()
        .fold(build!(EditInteractionResponse, message), EditInteractionResponse::new_attachment)
}

pub fn post(message: Message) -> CreateMessage {
    build!(CreateMessage, message).files(message.attachment.map(file))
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

fn row((index, row): (usize, Row)) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(Menu { placeholder, options, chosen }) => {
            let options = options
                .iter()
                .enumerate()
                .map(|(at, each)| option(each).default_selection(chosen == Some(at)));
            // Each option's value is an action, so the menu's own id only has to be unique.
            let menu = CreateSelectMenu::new(
                format!("menu/{index}"),
                CreateSelectMenuKind::String { options: options.collect() },
            );
            CreateActionRow::SelectMenu(menu.placeholder(clipped(&placeholder, 150)))
        }
    }
}

fn button(Button { label, action, look }: &Button) -> CreateButton {
    let style = match look {
        Look::Primary => ButtonStyle::Primary,
        Look::Plain | Look::Disabled => ButtonStyle::Secondary,
        Look::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(custom_id::write(action))
        .label(clipped(label, 80))
        .style(style)
        .disabled(*look == Look::Disabled)
}

fn option(MenuOption { label, detail, action }: &MenuOption) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(clipped(label, 100), custom_id::write(action));
    match detail {
        Some(detail) => option.description(clipped(detail, 100)),
        None => option,
    }
}
