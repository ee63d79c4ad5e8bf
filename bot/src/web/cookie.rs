//! The cookie that keeps a browser signed in. No script can read it, and no other site's request carries it.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};

use super::site::Site;
use crate::service::{COOKIE_LIFETIME, Secret};

const NAME: &str = "sovereign-chess";

pub type SetCookie = [(HeaderName, String); 1];

pub fn read(headers: &HeaderMap) -> Option<Secret> {
    let mut pairs = headers
        .get_all(header::COOKIE)
        .iter()
        .flat_map(|line| line.to_str())
        .flat_map(|line| line.split(';'));
    pairs
        .find_map(|pair| pair.trim().strip_prefix(NAME)?.strip_prefix('='))
        .map(|value| Secret(value.to_owned()))
}

/// With no secret, the header removes the cookie.
pub fn set(site: &Site, secret: Option<&Secret>) -> SetCookie {
    let (value, lifetime) = secret.map_or(("", Duration::ZERO), |secret| (&secret.0, COOKIE_LIFETIME));
    let secure = if site.address.is_https() { "; Secure" } else { "" };
    let path = site.address.path();
    let seconds = lifetime.as_secs();
    [(
        header::SET_COOKIE,
        format!("{NAME}={value}; Path={path}; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"),
    )]
}
