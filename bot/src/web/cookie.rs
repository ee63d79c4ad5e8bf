//! The cookie that keeps a browser signed in. No script can read it, and no other site's request carries it.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};

use super::address::Address;
use super::site::Site;
use crate::service::{SESSION_LIFETIME, Secret};

pub type SetCookie = [(HeaderName, String); 1];

/// All ports of a host share their cookies, so a local board's has its port in its name.
fn name(site: &Site) -> String {
    match &site.address {
        Address::Local(address) => format!("sovereign-chess-{}", address.port()),
        Address::Public { .. } => "sovereign-chess".to_owned(),
    }
}

pub fn read(site: &Site, headers: &HeaderMap) -> Option<Secret> {
    let mut pairs = headers
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|line| line.to_str())
        .flat_map(|line| line.split(';'));
    pairs
        .find_map(|pair| pair.trim().strip_prefix(&name(site))?.strip_prefix('='))
        .map(|value| Secret(value.to_owned()))
}

/// With no secret, the header removes the cookie.
pub fn set(site: &Site, secret: Option<&Secret>) -> SetCookie {
    let (value, lifetime) = secret.map_or(("", Duration::ZERO), |secret| (&secret.0, SESSION_LIFETIME));
    let secure = if site.address.is_https() { "; Secure" } else { "" };
    let path = site.address.path();
    let seconds = lifetime.as_secs();
    [(
        header::SET_COOKIE,
        format!("{}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}", name(site)),
    )]
}
