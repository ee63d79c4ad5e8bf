//! Taking connections, as many as there is room for.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

const MOST_CONNECTIONS: u64 = 8_000;
const MOST_CONNECTIONS_AN_ADDRESS: usize = 100;
/// File descriptors that are left for the database and for Discord, which the board must never starve.
const FILES_KEPT_FREE: u64 = 200;
/// How long a request's head may take to arrive. This also closes a connection that has gone idle.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const MAX_HEAD: usize = 16 << 10;

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Peer {
    /// One that is on this machine or its network is taken for the operator's proxy.
    pub fn is_proxy(self) -> bool {
        match self.0.to_canonical() {
            IpAddr::V4(address) => address.is_loopback() || address.is_private(),
            IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
        }
    }
}

pub async fn serve(listener: TcpListener, router: Router) {
    let files = rlimit::increase_nofile_limit(MOST_CONNECTIONS + FILES_KEPT_FREE).unwrap_or(1_024);
    let places =
        Arc::new(Semaphore::new(files.saturating_sub(FILES_KEPT_FREE).min(MOST_CONNECTIONS) as usize));
    let mut by_address: HashMap<IpAddr, Weak<()>> = HashMap::new();
    loop {
        let Ok((socket, address)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let peer = Peer(address.ip());
        if by_address.len() > 2 * MOST_CONNECTIONS as usize {
            by_address.retain(|_, open| open.strong_count() > 0);
        }
        let counted = by_address.get(&peer.0).and_then(Weak::upgrade).unwrap_or_default();
        by_address.insert(peer.0, Arc::downgrade(&counted));
        let has_room = peer.is_proxy() || Arc::strong_count(&counted) <= MOST_CONNECTIONS_AN_ADDRESS;
        let (true, Ok(place)) = (has_room, Arc::clone(&places).try_acquire_owned()) else { continue };
        drop(socket.set_nodelay(true));
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request| {
            hyper::Request::extensions_mut(&mut request).insert(peer);
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEAD_PATIENCE)
            .max_buf_size(MAX_HEAD)
            .serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            // Both stay taken until the connection ends, whatever ends it.
            let _held = (place, counted);
            connection.await.ok();
        });
    }
}
