//! Where the board is served, and whether a request is meant for it.

use std::collections::HashSet;
use std::net::{IpAddr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use parking_lot::Mutex;
use reqwest::Url;

/// Scanners make up names without end.
const MOST_NAMES_LOGGED: usize = 20;

pub enum Address {
    Local(SocketAddr),
    /// Behind a proxy.
    Public {
        url: Url,
        logged: Mutex<HashSet<HeaderValue>>,
    },
}

impl Address {
    pub fn public(url: Url) -> Self {
        Self::Public { url, logged: Mutex::default() }
    }

    /// It has a slash at each end.
    pub fn path(&self) -> &str {
        match self {
            Self::Local(_) => "/",
            Self::Public { url, .. } => url.path(),
        }
    }

    pub fn is_https(&self) -> bool {
        matches!(self, Self::Public { url, .. } if url.scheme() == "https")
    }

    /// Another site can make a browser send a request here, or give its own name this address. Neither gets through.
    pub fn is_target_of(&self, headers: &HeaderMap) -> bool {
        let is_foreign_fetch = headers.get("sec-fetch-site").is_some_and(|from| from != "same-origin")
            && headers.get("sec-fetch-dest").is_some_and(|kind| kind != "document");
        let text = |value: &HeaderValue| value.to_str().unwrap_or_default().to_ascii_lowercase();
        match (headers.get(header::HOST), headers.get(header::ORIGIN)) {
            _ if is_foreign_fetch => false,
            (None, _) => false,
            (Some(host), _) if !self.has_host(&text(host)) => {
                self.log_once(
                    "Host",
                    host,
                    "have your proxy pass the Host header on unchanged, or correct WEB_URL",
                );
                false
            }
            (_, Some(origin)) if !self.has_origin(&text(origin)) => {
                self.log_once("Origin", origin, "set WEB_URL to the address that players open");
                false
            }
            _ => true,
        }
    }

    fn has_host(&self, host: &str) -> bool {
        match self {
            Self::Local(address) => {
                host == address.to_string() || host == format!("localhost:{}", address.port())
            }
            // A proxy may change the port, or name its upstream. No stranger can own an address or a name like `bot`.
            Self::Public { url, .. } => host.parse::<Authority>().is_ok_and(|authority| {
                let name = authority.host();
                let is_private =
                    !name.contains('.') || name.ends_with(".internal") || name.parse::<IpAddr>().is_ok();
                is_private || Some(name.trim_end_matches('.')) == url.host_str()
            }),
        }
    }

    fn has_origin(&self, origin: &str) -> bool {
        match self {
            Self::Local(_) => origin.strip_prefix("http://").is_some_and(|host| self.has_host(host)),
            Self::Public { url, .. } => origin == url.origin().ascii_serialization(),
        }
    }

    fn log_once(&self, name: &str, value: &HeaderValue, cure: &str) {
        let Self::Public { url, logged } = self else { return };
        let mut logged = logged.lock();
        if logged.len() < MOST_NAMES_LOGGED && logged.insert(value.clone()) {
            let value = format!("{value:?}");
            tracing::warn!(
                "refused a request with the {name} {value:.100}, as the board is at {url}; if it was a player's, {cure}"
            );
        }
    }
}
