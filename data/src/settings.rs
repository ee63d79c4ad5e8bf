use rusqlite::params;
use strum::{Display, EnumString, VariantArray};

use crate::columns::parsed;
use crate::{Error, Transaction, UserId};

/// How a user likes to see and hear of their games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Which side is at the bottom of the board.
    pub orientation: Orientation,
    pub theme: Theme,
    /// Whether pieces and squares carry their color's letter.
    pub color_blind: bool,
    /// Whether to be notified of their turn.
    pub pings: bool,
    /// Whether the picker shows a move, and asks, before it plays it.
    pub confirms: bool,
    /// Whether others may challenge them.
    pub takes_challenges: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            orientation: Orientation::Auto,
            theme: Theme::Light,
            color_blind: false,
            pings: true,
            confirms: true,
            takes_challenges: true,
        }
    }
}

/// Which side is at the bottom of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Orientation {
    /// In a game, as its public board is. Anywhere else, as `Own`.
    Auto,
    Own,
    Fixed,
}

/// The board's colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// For a light screen.
    Light,
    /// For a dark screen.
    Dark,
}

impl Transaction<'_> {
    /// A user's settings, or the defaults.
    pub fn settings(&self, user: UserId) -> Result<Settings, Error> {
        let stored = self.optional("SELECT * FROM settings WHERE user = ?", [user], |row| {
            Ok(Settings {
                orientation: parsed(row, "orientation")?,
                theme: parsed(row, "theme")?,
                color_blind: row.get("color_blind")?,
                pings: row.get("pings")?,
                confirms: row.get("confirms")?,
                takes_challenges: row.get("takes_challenges")?,
            })
        })?;
        Ok(stored.unwrap_or_default())
    }

    /// Stores a user's settings.
    pub fn save_settings(&self, user: UserId, settings: Settings) -> Result<(), Error> {
        let Settings { orientation, theme, color_blind, pings, confirms, takes_challenges } = settings;
        let values = params![
            user,
            orientation.to_string(),
            theme.to_string(),
            color_blind,
            pings,
            confirms,
            takes_challenges
        ];
        self.change(
            "REPLACE INTO settings (user, orientation, theme, color_blind, pings, confirms, takes_challenges)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            values,
        )
    }
}
