//! Signing a browser in and out, and the links for watching a game.

use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};
use sovereign_data::{Destination, Game, GameId, Link, LinkKind, Revision, TicketId, Timestamp, UserId};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::{Fault, Result};
use crate::service::policy::visibility;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service, Tx};

/// From its last use. The same holds for a link for watching, from when it was last copied.
pub const SESSION_LIFETIME: Duration = Duration::from_hours(30 * 24);
const SIGN_IN_WITHIN: Duration = Duration::from_mins(15);
/// For so long a ticket admits its user to its game.
const TICKET_LIFETIME: Duration = Duration::from_hours(7 * 24);
/// A user keeps so many tickets, and so many sessions.
const MOST_LINKS: u32 = 100;

/// Has neither `Debug` nor `Display`, so that it cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(pub String);

impl Secret {
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 18];
        getrandom::fill(&mut bytes).or(Err(Fault::Internal))?;
        Ok(Self(BASE64_URL_SAFE_NO_PAD.encode(bytes)))
    }

    pub fn digest(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

/// A link that signs one browser in.
pub struct Ticket {
    pub id: TicketId,
    pub address: String,
}

/// What comes of opening a link.
pub enum Entry {
    /// The browser is its user's. There is a session if it was not before.
    SignedIn(Destination, Option<Secret>),
    /// The link is for watching this game.
    Watching(GameId),
    /// The browser is signed in as someone else. Nothing has changed.
    MustSwitch { from: String, to: String },
}

impl Service {
    /// A game that the caller can reach from here, with a new ticket to it.
    pub fn open_board(&self, call: &Call, target: Target) -> Result<(Ticket, Game)> {
        let game = self.read(call, |tx| Ok(tx.game_in_reach(call, target)?.ok_or(Refusal::NoGame)?))?;
        self.note_watcher(call, &game)?;
        Ok((self.ticket(call, Destination::Game(game.id))?, game))
    }

    /// The secret follows a `#`, which a browser sends to nobody.
    pub fn ticket(&self, call: &Call, destination: Destination) -> Result<Ticket> {
        let url = self.board_url.as_ref().ok_or(Refusal::NoBoard)?;
        let signs_in_until = Some(call.now + SIGN_IN_WITHIN);
        let link = Link { signs_in_until, ..own_link(call, LinkKind::Ticket, destination) };
        let (secret, id) = self.transact(Access::Lazy, call.now, |tx| tx.keep_link(&link))?;
        Ok(Ticket { id, address: format!("{url}#key={}", secret.0) })
    }

    /// Lets a spectator follow a game into its rematch, if they can see its channel.
    pub fn admit_to_rematch(&self, call: &Call, id: GameId) -> Result<()> {
        if self.read(call, |tx| tx.granted_game(call, id)).is_ok() {
            return Ok(());
        }
        let game = self.read(call, |tx| Ok(tx.load_game(id)?.ok_or(Refusal::NoSuchGame)?))?;
        visibility::require_in_its_server(call, &game)?;
        self.note_watcher(call, &game)?;
        let spent = own_link(call, LinkKind::Ticket, Destination::Game(id));
        self.transact(Access::Lazy, call.now, |tx| tx.keep_link(&spent))?;
        Ok(())
    }

    /// Opens a link in a browser that may have a session.
    pub fn enter(
        &self,
        key: &Secret,
        session: Option<&Secret>,
        may_switch: bool,
        now: Timestamp,
    ) -> Result<Entry> {
        // A guess must not take the write lock.
        self.link(key, now)?;
        self.transact(Access::Durable, now, |tx| {
            let link = tx.link(&key.digest(), now)?.ok_or(Refusal::LinkGone)?;
            match (link.kind, link.destination) {
                (LinkKind::Ticket, _) => {}
                (LinkKind::Watch, Destination::Game(game)) => return Ok(Entry::Watching(game)),
                _ => return Err(Refusal::LinkGone.into()),
            }
            let present = match session {
                Some(secret) => tx.session(secret)?.map(|present| (secret, present)),
                None => None,
            };
            let is_unspent = link.signs_in_until.is_some_and(|until| until > now);
            match present {
                Some((secret, present)) if present.user == link.user => {
                    if is_unspent {
                        tx.spend_ticket(&key.digest(), &secret.digest())?;
                    }
                    return Ok(Entry::SignedIn(link.destination, None));
                }
                _ if !is_unspent => return Err(Refusal::LinkSpent.into()),
                Some((_, present)) if !may_switch => {
                    return Ok(Entry::MustSwitch { from: present.name, to: link.name });
                }
                Some((secret, present)) => tx.end_session(present.user, secret)?,
                None => {}
            }
            let opened = Link {
                kind: LinkKind::Session,
                destination: Destination::Home,
                signs_in_until: None,
                ..link
            };
            let (secret, _) = tx.keep_link(&opened)?;
            tx.spend_ticket(&key.digest(), &secret.digest())?;
            Ok(Entry::SignedIn(link.destination, Some(secret)))
        })
    }

    /// For a caller who is known in some other way, as the local board's user is.
    pub fn open_session(&self, call: &Call) -> Result<Secret> {
        self.write_once(call, |tx| Ok(tx.keep_link(&own_link(call, LinkKind::Session, Destination::Home))?.0))
    }

    pub fn stay_signed_in(&self, call: &Call, session: &Secret) -> Result<()> {
        self.transact(Access::Lazy, call.now, |tx| {
            Ok(tx.extend_link(&session.digest(), call.now + SESSION_LIFETIME)?)
        })
    }

    pub fn sign_out(&self, call: &Call, session: &Secret) -> Result<()> {
        self.write_once(call, |tx| tx.end_session(call.user, session))
    }

    /// Signs out the browser that has used one of the caller's tickets.
    pub fn sign_out_by_ticket(&self, call: &Call, ticket: TicketId) -> Result<()> {
        self.write_once(call, |tx| {
            tx.recheck_boards(call.user)?;
            Ok(tx.end_session_of(call.user, ticket)?)
        })
    }

    /// The secret of the caller's link for watching one of their games. It stays the same until it is revoked.
    pub fn share(&self, call: &Call, id: GameId) -> Result<Secret> {
        self.write_once(call, |tx| {
            tx.change_sharing(call, id)?;
            if let Some(kept) = tx.watch_links(call.user, id, call.now)?.into_iter().flatten().next() {
                let secret = Secret(kept);
                tx.extend_link(&secret.digest(), call.now + SESSION_LIFETIME)?;
                return Ok(secret);
            }
            let (secret, _) = tx.keep_link(&own_link(call, LinkKind::Watch, Destination::Game(id)))?;
            tx.save_watch_secret(&secret.digest(), &secret.0)?;
            Ok(secret)
        })
    }

    pub fn stop_sharing(&self, call: &Call, id: GameId) -> Result<()> {
        self.write_once(call, |tx| {
            tx.change_sharing(call, id)?;
            tx.recheck_boards(call.user)?;
            Ok(tx.revoke_watch_links(call.user, id)?)
        })
    }

    pub fn link(&self, secret: &Secret, now: Timestamp) -> Result<Link> {
        self.transact(Access::Read, now, |tx| Ok(tx.link(&secret.digest(), now)?.ok_or(Refusal::LinkGone)?))
    }

    pub fn revoke_links(&self, call: &Call) -> Result<()> {
        self.write_once(call, |tx| tx.revoke(call.user))
    }
}

fn own_link(call: &Call, kind: LinkKind, destination: Destination) -> Link {
    Link {
        kind,
        user: call.user,
        name: call.name.clone(),
        language: call.language,
        destination,
        signs_in_until: None,
    }
}

impl Tx<'_> {
    fn keep_link(&self, link: &Link) -> Result<(Secret, TicketId)> {
        let secret = Secret::random()?;
        let lifetime = if link.kind == LinkKind::Ticket { TICKET_LIFETIME } else { SESSION_LIFETIME };
        let id = self.create_link(&secret.digest(), link, self.time.now + lifetime)?;
        // There is one link for watching a game, so those need no limit.
        if link.kind != LinkKind::Watch {
            self.trim_links(link.user, link.kind, MOST_LINKS)?;
        }
        Ok((secret, id))
    }

    fn session(&self, secret: &Secret) -> Result<Option<Link>> {
        Ok(self.link(&secret.digest(), self.time.now)?.filter(|link| link.kind == LinkKind::Session))
    }

    fn end_session(&self, user: UserId, secret: &Secret) -> Result<()> {
        self.recheck_boards(user)?;
        Ok(self.delete_link(&secret.digest())?)
    }

    fn change_sharing(&self, call: &Call, id: GameId) -> Result<()> {
        let game = self.granted_game(call, id)?;
        game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        self.changed_games.borrow_mut().push(GameVersion::of(&game));
        Ok(())
    }

    /// Has the boards that may be open by a user's links look those up again.
    fn recheck_boards(&self, user: UserId) -> Result<()> {
        let games = self.linked_games(user)?.into_iter().chain(self.live_games_of(user)?);
        self.changed_games.borrow_mut().extend(games.map(|game| GameVersion { game, revision: Revision(0) }));
        Ok(())
    }

    /// Revokes all of a user's links, and closes the boards that are open with them.
    pub fn revoke(&self, user: UserId) -> Result<()> {
        self.recheck_boards(user)?;
        Ok(self.revoke_links(user)?)
    }
}
