//! Making, checking and revoking the links that open the board in the browser.

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use sovereign_data::{Grant, Link, Match, Revision, Timestamp, UserId};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::{Fault, Result};
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service, Tx};

const LIFETIME: Duration = Duration::from_hours(7 * 24);
const MOST_LINKS: u32 = 100;

/// Has neither `Debug` nor `Display`, so that it cannot slip into a log.
#[derive(Clone)]
pub struct Secret(pub String);

impl Secret {
    fn random() -> Result<Self> {
        let mut bytes = [0; 18];
        getrandom::fill(&mut bytes).or(Err(Fault::Internal))?;
        Ok(Self(BASE64_URL_SAFE_NO_PAD.encode(bytes)))
    }

    fn digest(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

impl Service {
    /// A game that the caller can reach from here, with a new link to it.
    pub fn open_board(&self, call: &Call, target: Target) -> Result<(String, Match)> {
        let game = self.read(call, |tx| Ok(tx.game_in_reach(call, target)?.ok_or(Refusal::NoGame)?))?;
        self.note_watcher(call, &game)?;
        Ok((self.address(call, Grant::Game(game.id))?, game))
    }

    /// The secret follows a `#`, which a browser sends to nobody.
    pub fn address(&self, call: &Call, grant: Grant) -> Result<String> {
        let url = self.board_url.as_ref().ok_or(Refusal::NoBoard)?;
        Ok(format!("{url}#key={}", self.make_link(call, grant)?.0))
    }

    pub fn make_link(&self, call: &Call, grant: Grant) -> Result<Secret> {
        let secret = Secret::random()?;
        let link = Link::new(call.user, call.name.clone(), call.language, grant);
        self.transact(Access::Lazy, call.now, |tx| {
            Ok(tx.create_link(&secret.digest(), &link, call.now + LIFETIME, MOST_LINKS)?)
        })?;
        Ok(secret)
    }

    pub fn link(&self, secret: &Secret, now: Timestamp) -> Result<Link> {
        self.transact(Access::Read, now, |tx| Ok(tx.link(&secret.digest(), now)?.ok_or(Refusal::LinkGone)?))
    }

    pub fn revoke_links(&self, call: &Call) -> Result<()> {
        self.write_once(call, |tx| tx.revoke(call.user))
    }
}

impl Tx<'_> {
    /// Revokes all of a user's links, and closes the boards that are open with them.
    pub fn revoke(&self, user: UserId) -> Result<()> {
        let games = self.revoke_links(user)?.into_iter();
        self.changed_games.borrow_mut().extend(games.map(|game| GameVersion { game, revision: Revision(0) }));
        Ok(())
    }
}
