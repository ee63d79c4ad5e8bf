//! Discord's limits, and our own rule that every message says whom it may ping.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::{Sent, Via};

type Verdict = Result<(), String>;

fn require(holds: bool, rule: &str, value: &Value) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{rule}: {value}")) }
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(object: &Value, field: &str, range: RangeInclusive<usize>) -> Verdict {
    let length = object[field].as_str().map_or(items(&object[field]).len(), |text| text.chars().count());
    require(range.contains(&length), &format!("the length of {field} must be in {range:?}"), &object[field])
}

fn unique<'a>(objects: impl IntoIterator<Item = &'a Value>, field: &str) -> Verdict {
    let mut seen = HashSet::new();
    objects.into_iter().try_for_each(|object| {
        require(seen.insert(&object[field]), &format!("{field} must be unique"), object)
    })
}

pub fn check_message(sent: &Sent) -> Verdict {
    let body = &sent.body;

    match sent.via {
        Via::Deferral | Via::Hold => return Ok(()),
        Via::Choices => return check_choices(body),
        Via::Form => {
            length(body, "title", 1..=45)?;
            length(body, "custom_id", 1..=100)?;
            return sent.components().try_for_each(|field| {
                length(field, "label", 1..=45)?;
                length(field, "placeholder", 0..=100)
            });
        }
        _ => {}
    }
    length(body, "content", usize::from(sent.via != Via::Edit || sent.file.is_none())..=2000)?;
    length(body, "embeds", 0..=0)?;
    require(
        body["nonce"].as_str().is_none_or(|nonce| nonce.len() <= 25),
        "a nonce has 25 characters at most",
        body,
    )?;
    let mentions = &body["allowed_mentions"];
    require(
        mentions["parse"] == json!([]) && items(&mentions["roles"]).is_empty(),
        "parse must be empty",
        mentions,
    )?;
    for user in sent.pings() {
        require(sent.text().contains(&format!("<@{user}>")), "a ping needs a mention", body)?;
        require(!matches!(sent.via, Via::Update | Via::Edit), "an edit notifies nobody", body)?;
    }

    length(body, "attachments", usize::from(sent.file.is_some())..=usize::from(sent.file.is_some()))?;
    if let Some((name, bytes)) = &sent.file {
        require(bytes.len() <= 10 << 20, "a file has 10 MiB at most", &json!(bytes.len()))?;
        require(body["attachments"][0]["filename"] == **name, "the attachment must name its file", body)?;
        length(&body["attachments"][0], "description", 1..=1024)?;
    }

    length(body, "components", 0..=5)?;
    unique(sent.components().filter(|component| component["url"].is_null()), "custom_id")?;
    for row in items(&body["components"]) {
        let has_menu = items(&row["components"]).iter().any(|component| component["type"] != 2);
        length(row, "components", 1..=if has_menu { 1 } else { 5 })?;
    }
    sent.components().try_for_each(check_component)
}

fn check_component(component: &Value) -> Verdict {
    let is_link = component["style"] == 5;
    length(component, "url", if is_link { 1..=512 } else { 0..=0 })?;
    length(component, "custom_id", if is_link { 0..=0 } else { 1..=100 })?;
    if component["type"] == 2 {
        return length(component, "label", 1..=80);
    }
    if component["type"] == 5 {
        return length(component, "placeholder", 0..=150);
    }
    let options = items(&component["options"]);
    length(component, "options", 1..=25)?;
    length(component, "placeholder", 0..=150)?;
    unique(options, "value")?;
    require(
        options.iter().filter(|option| option["default"] == true).count() <= 1,
        "one default at most",
        component,
    )?;
    options.iter().try_for_each(|option| {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)?;
        length(option, "description", usize::from(option["description"].is_string())..=100)
    })
}

fn check_choices(owner: &Value) -> Verdict {
    length(owner, "choices", 0..=25)?;
    items(&owner["choices"]).iter().try_for_each(|choice| {
        length(choice, "name", 1..=100)?;
        if choice["value"].is_string() { length(choice, "value", 1..=100) } else { Ok(()) }
    })
}

pub fn check_commands(commands: &Value) -> Verdict {
    require(items(commands).len() <= 100, "100 commands at most", &Value::Null)?;
    unique(items(commands), "name")?;
    let (menus, slash_commands): (Vec<_>, Vec<_>) =
        items(commands).iter().partition(|command| command["type"] == 2 || command["type"] == 3);
    for menu in menus {
        length(menu, "name", 1..=32)?;
        length(menu, "description", 0..=0)?;
        length(menu, "options", 0..=0)?;
        length(&menu["name_localizations"], "ja", 1..=32)?;
    }
    for command in slash_commands {
        let options = items(&command["options"]);
        length(command, "options", 0..=25)?;
        require(
            options.is_sorted_by_key(|option| option["required"] != true),
            "required options come first",
            command,
        )?;
        require(command.to_string().chars().count() <= 8000, "8,000 characters at most", &command["name"])?;
        for part in options.iter().chain([command]) {
            length(part, "name", 1..=32)?;
            require(
                !part["name"].as_str().unwrap().contains(|c: char| c.is_uppercase() || c == ' '),
                "a name is lower case",
                part,
            )?;
            length(part, "description", 1..=100)?;
            length(&part["description_localizations"], "ja", 1..=100)?;
            require(
                part["autocomplete"] != true || items(&part["choices"]).is_empty(),
                "choices or autocomplete",
                part,
            )?;
            check_choices(part)?;
        }
    }
    Ok(())
}

pub fn check_thread(body: &Value) -> Verdict {
    length(body, "name", 1..=100)?;
    require(
        [60, 1440, 4320, 10_080].iter().any(|&minutes| body["auto_archive_duration"] == minutes),
        "an archive time",
        body,
    )
}
