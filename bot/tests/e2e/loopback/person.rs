use std::ops::Deref;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::limits::items;
use super::server::{PATIENCE, Pending, State};
use super::{BOT_ID, Discord, Sent};

const MANAGE_MESSAGES: u64 = 1 << 13;
pub const MANAGE_SERVER: u64 = 1 << 5;
pub const MANAGE_EVENTS: u64 = 1 << 33;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

/// A user's client, in one channel.
#[derive(Clone)]
pub struct Person {
    pub discord: Discord,
    pub id: u64,
    pub channel: u64,
    pub guild: Option<u64>,
    pub nickname: String,
    pub locale: &'static str,
    pub is_moderator: bool,
    /// Any further permissions of theirs.
    pub permissions: u64,
    /// Whether they use the app through their own install, where the bot is absent.
    pub is_user_install: bool,
    /// What the bot may do in their channel.
    pub bot_permissions: u64,
    /// Discord's number for the kind of channel.
    pub channel_kind: u8,
    /// The channel that their thread belongs to.
    pub parent: Option<u64>,
    pub may_use_external_apps: bool,
    /// More fields of their user and member, such as what they wear.
    pub profile: Value,
}

/// Users from 900 up are bots.
pub fn user(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("user{id}"), "discriminator": "0", "avatar": null, "bot": (900..1000).contains(&id) })
}

/// An interaction that has been sent.
pub struct Exchange {
    pub event: Value,
    messages: mpsc::Receiver<Sent>,
}

/// The first answer to an interaction.
pub struct Answer {
    first: Sent,
    pub exchange: Exchange,
}

impl Exchange {
    pub fn next_within(&self, patience: Duration) -> Option<Sent> {
        self.messages.recv_timeout(patience).ok()
    }

    #[track_caller]
    pub fn answer(self) -> Answer {
        Answer { first: self.next_within(PATIENCE).expect("an answer within three seconds"), exchange: self }
    }

    pub fn id(&self) -> u64 {
        self.event["id"].as_str().unwrap().parse().unwrap()
    }
}

impl Answer {
    /// The follow-up, or the edit that fills in a deferral.
    #[track_caller]
    pub fn then(&self) -> Sent {
        self.exchange.next_within(PATIENCE).unwrap_or_else(|| panic!("nothing followed {}", self.first))
    }
}

impl Deref for Answer {
    type Target = Sent;

    fn deref(&self) -> &Sent {
        &self.first
    }
}

impl Person {
    pub fn at(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    /// In a thread of their channel. Of kind 11 it is public, and of 12 private.
    pub fn in_thread(&self, thread: u64, channel_kind: u8) -> Self {
        Self { channel: thread, channel_kind, parent: Some(self.channel), ..self.clone() }
    }

    pub fn granted(self, permissions: u64) -> Self {
        Self { permissions, ..self }
    }

    #[track_caller]
    pub fn command(&self, name: &str) -> Answer {
        self.slash(name, json!({}))
    }

    #[track_caller]
    pub fn slash(&self, name: &str, options: Value) -> Answer {
        self.send_slash(name, options).answer()
    }

    #[track_caller]
    pub fn play(&self, text: &str) -> Answer {
        self.send_move(text).answer()
    }

    pub fn send_move(&self, text: &str) -> Exchange {
        self.send_slash("move", json!({ "move": text }))
    }

    pub fn send_slash(&self, name: &str, options: Value) -> Exchange {
        self.send(2, self.command_data(name, options), None)
    }

    #[track_caller]
    pub fn autocomplete(&self, name: &str, option: &str, typed: &str) -> Answer {
        self.send_autocomplete(name, option, typed).answer()
    }

    pub fn send_autocomplete(&self, name: &str, option: &str, typed: &str) -> Exchange {
        let mut data = self.command_data(name, json!({ option: typed }));
        data["options"][0]["focused"] = true.into();
        self.send(4, data, None)
    }

    #[track_caller]
    pub fn click(&self, message: &Sent, label: &str) -> Answer {
        self.send_click(message, message.custom_id(label)).answer()
    }

    /// Presses the picker's button with the shortest label that, after any sign, begins so.
    #[track_caller]
    pub fn pick(&self, message: &Sent, label: &str) -> Answer {
        let fits = |whole: &&str| whole.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(label);
        let button = message.buttons().into_iter().filter(fits).min_by_key(|whole| whole.len());
        self.click(message, button.unwrap_or_else(|| panic!("no {label} in {message}")))
    }

    pub fn send_click(&self, message: &Sent, custom_id: &str) -> Exchange {
        self.send(3, json!({ "custom_id": custom_id, "component_type": 2 }), Some(message))
    }

    /// Presses Type a move, and fills in its box.
    #[track_caller]
    pub fn type_move(&self, message: &Sent, text: &str) -> Answer {
        self.submit(&self.click(message, "Type a move"), Some(message), text)
    }

    /// `under` is the message whose button has opened the form.
    #[track_caller]
    pub fn submit(&self, form: &Sent, under: Option<&Sent>, text: &str) -> Answer {
        assert_eq!(form.via, super::Via::Form, "{form}");
        let field =
            json!({ "type": 4, "custom_id": form.components().next().unwrap()["custom_id"], "value": text });
        let data = json!({ "custom_id": form.body["custom_id"], "components": [{ "type": 1, "components": [field] }] });
        self.send(5, data, under).answer()
    }

    #[track_caller]
    pub fn choose_member(&self, message: &Sent, member: u64) -> Answer {
        let menu = message.components().find(|component| component["type"] == 5).expect("a menu of members");
        let mut data =
            json!({ "custom_id": menu["custom_id"], "component_type": 5, "values": [member.to_string()] });
        self.resolve(&self.discord.state(), &mut data, member);
        self.send(3, data, Some(message)).answer()
    }

    /// A click that no button made, on a private message of the forger's own.
    #[track_caller]
    pub fn forge(&self, custom_id: &str) -> Answer {
        let message = Sent {
            id: 1,
            via: super::Via::Reply,
            channel: self.channel,
            body: json!({ "flags": 64 }),
            file: None,
        };
        self.send_click(&message, custom_id).answer()
    }

    /// Picks the option whose label begins so, in the lowest menu that has one.
    #[track_caller]
    pub fn choose(&self, message: &Sent, label: &str) -> Answer {
        let options = message
            .components()
            .flat_map(|menu| items(&menu["options"]).iter().rev().map(move |option| (menu, option)));
        let found = options.filter(|(_, option)| option["label"].as_str().unwrap().starts_with(label)).last();
        let (menu, option) = found.unwrap_or_else(|| panic!("no option {label} in {message}"));
        let data =
            json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [option["value"]] });
        self.send(3, data, Some(message)).answer()
    }

    /// The value of an attachment option.
    pub fn upload(&self, bytes: &[u8]) -> Value {
        self.discord.update(|state| {
            let id = state.next_id();
            state.files.insert(id, bytes.to_vec());
            let url = format!("{}/attachments/{id}", self.discord.url);
            json!({ "id": id.to_string(), "filename": "game.pgn", "size": bytes.len(), "url": url, "proxy_url": url })
        })
    }

    fn resolve(&self, state: &State, data: &mut Value, id: u64) {
        data["resolved"]["users"][id.to_string()] = user(id);
        if self.guild.is_some() && !state.outsiders.contains(&id) {
            let channel = super::layout::channel(state, self.channel).unwrap_or_default();
            let overwrite = |of: u64| {
                items(&channel["permission_overwrites"])
                    .iter()
                    .find(|each| each["id"].as_str() == Some(&of.to_string()))
            };
            let can_view =
                overwrite(id).or(overwrite(super::GUILD)).is_none_or(|overwrite| overwrite["deny"] == "0");
            data["resolved"]["members"][id.to_string()] =
                json!({ "roles": [], "flags": 0, "permissions": (u64::from(can_view) << 10).to_string() });
        }
    }

    /// Chooses from a member's menu.
    pub fn on_member(&self, name: &str, member: u64) -> Answer {
        let mut data =
            json!({ "id": "1", "name": name, "type": 2, "target_id": member.to_string(), "resolved": {} });
        self.resolve(&self.discord.state(), &mut data, member);
        self.send(2, data, None).answer()
    }

    /// Chooses from the menu of a message with this text.
    pub fn on_message(&self, name: &str, text: &str) -> Answer {
        let message = Sent {
            id: 7,
            via: super::Via::Post,
            channel: self.channel,
            body: json!({ "content": text }),
            file: None,
        };
        let resolved = json!({ "messages": { "7": message.as_discord_shows_it() } });
        self.send(
            2,
            json!({ "id": "1", "name": name, "type": 3, "target_id": "7", "resolved": resolved }),
            None,
        )
        .answer()
    }

    /// As in a real client, only what the bot has registered can be sent.
    fn command_data(&self, name: &str, given: Value) -> Value {
        let Value::Object(given) = given else { panic!("options are an object") };
        let state = self.discord.state();
        let command =
            state.commands.iter().find(|command| command["name"] == name).expect("a registered command");
        let mut data = json!({ "id": "1", "name": name, "type": 1, "options": [], "resolved": {} });
        for (name, mut value) in given {
            let option = items(&command["options"])
                .iter()
                .find(|option| option["name"] == name)
                .expect("a registered option");
            let choices = items(&option["choices"]);
            assert!(
                choices.is_empty() || choices.iter().any(|choice| choice["value"] == value),
                "{value} is no choice"
            );
            if option["type"] == 6 {
                self.resolve(&state, &mut data, value.as_u64().unwrap());
                value = value.to_string().into();
            } else if option["type"] == 7 {
                let id = value.to_string();
                let may = if state.closed_channels.contains(&value.as_u64().unwrap()) {
                    0
                } else {
                    self.bot_permissions
                };
                data["resolved"]["channels"][&id] =
                    json!({ "id": id, "type": 0, "name": "chess", "app_permissions": may.to_string() });
                value = id.into();
            } else if option["type"] == 11 {
                data["resolved"]["attachments"][value["id"].as_str().unwrap()] = value.clone();
                value = value["id"].clone();
            }
            data["options"]
                .as_array_mut()
                .unwrap()
                .push(json!({ "name": name, "type": option["type"], "value": value }));
        }
        data
    }

    pub fn send(&self, kind: u64, data: Value, message: Option<&Sent>) -> Exchange {
        self.discord.session(self.guild);
        let (sender, messages) = mpsc::channel();
        let id = {
            let mut state = self.discord.state();
            let id = state.next_id();
            state.interactions.insert(
                id,
                Pending {
                    channel: self.channel,
                    kind,
                    flags: message.map_or(Value::Null, |message| message.body["flags"].clone()),
                    is_forced_private: self.is_user_install
                        && self.guild.is_some()
                        && !self.may_use_external_apps,
                    clicked: message.map(|message| message.id),
                    is_filled_in: false,
                    sent_at: Instant::now(),
                    answer: None,
                    follow_ups: Vec::new(),
                    messages: sender,
                },
            );
            id
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "token": format!("token-{id}"),
            "app_permissions": self.bot_permissions.to_string(),
            "version": 1, "channel_id": self.channel.to_string(), "locale": self.locale, "entitlements": [],
            "attachment_size_limit": 10 << 20, "context": if self.is_user_install { 2 } else { 1 },
            "authorizing_integration_owners": if self.is_user_install {
                json!({ "1": self.id.to_string() })
            } else {
                json!({ "0": self.guild.unwrap_or(0).to_string() })
            },
        });
        event["data"] = data;
        if let Some(message) = message {
            event["message"] = message.as_discord_shows_it();
        }
        match self.guild {
            None => event["user"] = user(self.id),
            Some(guild) => {
                (event["guild_id"], event["context"]) = (guild.to_string().into(), 0.into());
                event["member"] = json!({
                    "user": user(self.id), "nick": self.nickname, "roles": [], "deaf": false, "mute": false, "flags": 0,
                    "permissions": (self.permissions + u64::from(self.is_moderator) * MANAGE_MESSAGES + u64::from(self.may_use_external_apps) * USE_EXTERNAL_APPS).to_string(),
                });
                event["channel"] = json!({ "id": self.channel.to_string(), "type": self.channel_kind, "parent_id": self.parent.map(|id| id.to_string()) });
                for (field, value) in self.profile.as_object().into_iter().flatten() {
                    event["member"][field] = value.clone();
                    event["member"]["user"][field] = value.clone();
                }
            }
        }
        self.discord.dispatch(&event);
        Exchange { event, messages }
    }
}
