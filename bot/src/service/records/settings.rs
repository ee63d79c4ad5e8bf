use sovereign_data::{Orientation, Settings, Theme};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::transaction::tx::Service;

/// The settings to change; `None` leaves one as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub orientation: Option<Orientation>,
    pub theme: Option<Theme>,
    pub color_blind: Option<bool>,
    pub pings: Option<bool>,
    pub confirms: Option<bool>,
    pub takes_challenges: Option<bool>,
}

impl Service {
    pub fn settings(&self, call: &Call) -> Result<Settings> {
        self.read(call, |tx| Ok(tx.settings(call.user)?))
    }

    pub fn change_settings(&self, call: &Call, change: SettingsChange) -> Result<Settings> {
        if change == SettingsChange::default() {
            return self.settings(call);
        }
        self.write_once(call, |tx| {
            let mut settings = tx.settings(call.user)?;
            settings.orientation = change.orientation.unwrap_or(settings.orientation);
            settings.theme = change.theme.unwrap_or(settings.theme);
            settings.color_blind = change.color_blind.unwrap_or(settings.color_blind);
            settings.pings = change.pings.unwrap_or(settings.pings);
            settings.confirms = change.confirms.unwrap_or(settings.confirms);
            settings.takes_challenges = change.takes_challenges.unwrap_or(settings.takes_challenges);
            tx.save_settings(call.user, settings)?;
            Ok(settings)
        })
    }
}
