//! What a request's head says of whoever sent it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::{IpAddr, Ipv6Addr};

use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use sha2::{Digest, Sha256};
use sovereign_data::InteractionId;
use sovereign_data::{Language, UserId};

use super::listener::Peer;
use crate::text;

/// Stands in for a user, where a request is known only by its address.
#[derive(Clone, Copy)]
pub struct Client(pub UserId);

pub fn identify(headers: &HeaderMap, peer: Option<Peer>) -> Client {
    // Only the last entry comes from our own proxy. The client may have made up the others.
    let forwarded = || {
        headers
            .get_all("x-forwarded-for")
            .iter()
            .next_back()?
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse()
            .ok()
    };
    let address =
        peer.map(|peer| if peer.is_proxy() { forwarded().unwrap_or(peer.0) } else { peer.0 }.to_canonical());
    let mut hasher = DefaultHasher::new();
    match address {
        // One household has a whole /64 network of IPv6 addresses.
        Some(IpAddr::V6(address)) => (Ipv6Addr::to_bits(address) >> 64).hash(&mut hasher),
        other => other.hash(&mut hasher),
    }
    // No id of Discord's has the top bit.
    Client(UserId(hasher.finish() | 1 << 63))
}

/// The language that the page has chosen.
pub fn language(headers: &HeaderMap) -> Language {
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    text::language_of(accepted.and_then(|list| list.split([',', ';']).next()).unwrap_or_default())
}

/// The page gives a request a key, and keeps it when it sends that request again.
pub fn request_id(head: &Parts, user: UserId) -> Option<InteractionId> {
    let key = head.headers.get("idempotency-key")?;
    let digest =
        Sha256::new().chain_update(format!("{user} {} ", head.uri.path())).chain_update(key).finalize();
    // No id of Discord's has the top bit.
    Some(InteractionId(u64::from_be_bytes(*digest.first_chunk()?) | 1 << 63))
}
