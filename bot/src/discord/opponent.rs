//! Whom a member challenges, by an option or from a menu.

use sovereign_data::UserId;

use super::bot::Received;
use crate::service::{DEFAULT_LEVEL, Opponents, Refusal, Result};

/// With nobody chosen, the challenge is to anyone.
pub fn challenged(received: &Received, is_in_server: bool) -> Result<Opponents> {
    let Some(chosen) = received.members.first() else { return Ok(Opponents::Challenged(None)) };
    let user = UserId(chosen.user.get());
    match chosen.may {
        _ if received.bot.identity.get().is_some_and(|own| own.user == chosen.user) => {
            Ok(Opponents::Computer(DEFAULT_LEVEL))
        }
        _ if chosen.is_bot => Err(Refusal::BotChallenge.into()),
        None if is_in_server => Err(Refusal::NotInServer(user).into()),
        Some(may) if !may.view_channel() && !may.administrator() => {
            Err(Refusal::CannotSeeChannel(user).into())
        }
        _ => Ok(Opponents::Challenged(Some(user))),
    }
}
