//! Making, checking and revoking the links that open the board in the browser.

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use sovereign_data::{Game, GameId, GamePlace, Grant, Link, LinkKind, Revision, Timestamp, UserId, Venue};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::{Fault, Result};
use crate::service::policy::visibility;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service, Tx};

const LIFETIME: Duration = Duration::from_hours(7 * 24);
pub const COOKIE_LIFETIME: Duration = Duration::from_hours(30 * 24);
const SIGN_IN_WITHIN: Duration = Duration::from_mins(10);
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
    pub fn open_board(&self, call: &Call, target: Target) -> Result<(String, Game)> {
        let game = self.read(call, |tx| Ok(tx.game_in_reach(call, target)?.ok_or(Refusal::NoGame)?))?;
        self.note_watcher(call, &game)?;
        Ok((self.address(call, Grant::Game(game.id))?, game))
    }

    /// A link for Discord to show its user. The secret follows a `#`, which a browser sends to nobody.
    pub fn address(&self, call: &Call, grant: Grant) -> Result<String> {
        let url = self.board_url.as_ref().ok_or(Refusal::NoBoard)?;
        let mut link = personal_link(call, grant);
        link.signs_in_until = Some(call.now + SIGN_IN_WITHIN);
        let secret = self.transact(Access::Lazy, call.now, |tx| tx.keep_link(&link, LIFETIME))?;
        Ok(format!("{url}#key={}", secret.0))
    }

    /// A link for the page to give out. It can sign nobody in. A spectator gets one only if they can see the game's channel.
    pub fn link_to_rematch(&self, call: &Call, id: GameId) -> Result<Secret> {
        let game = self.read(call, |tx| Ok(tx.load_game(id)?.ok_or(Refusal::NoSuchGame)?))?;
        let in_its_server =
            Call { venue: Venue { guild: game.table.venue.guild, ..call.venue }, ..call.clone() };
        visibility::require(&in_its_server, GamePlace::of(&game, call.user))?;
        self.note_watcher(call, &game)?;
        self.transact(Access::Lazy, call.now, |tx| {
            tx.keep_link(&personal_link(call, Grant::Game(id)), LIFETIME)
        })
    }

    /// Returns the secret for the browser's cookie.
    pub fn sign_in(&self, call: &Call, from_discord: &Secret) -> Result<Secret> {
        self.write_once(call, |tx| {
            if !tx.spend_sign_in(&from_discord.digest(), call.now)? {
                return Err(Refusal::SignInOver.into());
            }
            let mut link = personal_link(call, Grant::Study(None));
            link.kind = LinkKind::Cookie;
            tx.keep_link(&link, COOKIE_LIFETIME)
        })
    }

    pub fn stay_signed_in(&self, call: &Call, cookie: &Secret) -> Result<()> {
        self.transact(Access::Lazy, call.now, |tx| {
            Ok(tx.extend_link(&cookie.digest(), call.now + COOKIE_LIFETIME)?)
        })
    }

    pub fn sign_out(&self, call: &Call, cookie: &Secret) -> Result<()> {
        self.write_once(call, |tx| Ok(tx.delete_link(&cookie.digest())?))
    }

    /// Revokes the link that the caller has shared for watching one of their games, and may make a new one.
    pub fn share(&self, call: &Call, id: GameId, wants_new: bool) -> Result<Option<Secret>> {
        self.write_once(call, |tx| {
            let game = tx.granted_game(call, id)?;
            game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
            tx.revoke_shared_links(call.user, id)?;
            tx.changed_games.borrow_mut().push(GameVersion::of(&game));
            let mut link = personal_link(call, Grant::Game(id));
            link.kind = LinkKind::Shared;
            wants_new.then(|| tx.keep_link(&link, COOKIE_LIFETIME)).transpose()
        })
    }

    pub fn link(&self, secret: &Secret, now: Timestamp) -> Result<Link> {
        self.transact(Access::Read, now, |tx| Ok(tx.link(&secret.digest(), now)?.ok_or(Refusal::LinkGone)?))
    }

    pub fn revoke_links(&self, call: &Call) -> Result<()> {
        self.write_once(call, |tx| tx.revoke(call.user))
    }
}

fn personal_link(call: &Call, grant: Grant) -> Link {
    Link::new(call.user, call.name.clone(), call.language, grant)
}

impl Tx<'_> {
    fn keep_link(&self, link: &Link, lifetime: Duration) -> Result<Secret> {
        let secret = Secret::random()?;
        self.create_link(&secret.digest(), link, self.time.now + lifetime, MOST_LINKS)?;
        Ok(secret)
    }

    /// Revokes all of a user's links, and closes the boards that are open with them.
    pub fn revoke(&self, user: UserId) -> Result<()> {
        let games = self.revoke_links(user)?.into_iter();
        self.changed_games.borrow_mut().extend(games.map(|game| GameVersion { game, revision: Revision(0) }));
        Ok(())
    }
}
