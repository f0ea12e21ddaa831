//! Accepts TCP connections, and gives each of them one HTTP request.

mod counter;
mod paced;

use std::io;
use std::net::{self, IpAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::CONNECTION;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode};
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use laberinto_net::limits::HANDSHAKE_TIMEOUT;
use tokio::net::{TcpListener, TcpStream};
use tokio::{task, time};
use tower_service::Service;

use crate::shared_hub::SharedHub;
use counter::{ConnectionCounter, Entry};
use paced::Paced;

/// The most bytes in the headers of a request.
const MAX_HEADER_BYTES: usize = 32 << 10;
/// How long a request and its answer may take. The site's largest file needs
/// that long at about 100 kbit/s.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(120);
/// How long to wait after a failure to accept, such as a lack of descriptors.
const RETRY_INTERVAL: Duration = Duration::from_millis(50);

/// The address of the client that has sent a request.
#[derive(Clone, Copy)]
pub(crate) struct ClientAddress(pub(crate) IpAddr);

/// A listening socket, and the count of its connections.
pub(crate) struct Listener {
    socket: TcpListener,
    trusted_proxies: Vec<IpAddr>,
    counter: Arc<ConnectionCounter>,
}

impl Listener {
    /// Takes over a `socket`. It must be called inside the runtime.
    pub(crate) fn new(
        socket: net::TcpListener,
        trusted_proxies: Vec<IpAddr>,
        is_at_home: bool,
    ) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        let canonical = trusted_proxies.iter().map(IpAddr::to_canonical);
        Ok(Self {
            socket: TcpListener::from_std(socket)?,
            trusted_proxies: canonical.collect(),
            counter: Arc::new(ConnectionCounter::new(is_at_home)),
        })
    }

    /// Accepts connections for ever, and has `router` answer them.
    pub(crate) async fn run(self, router: Router, shared_hub: SharedHub) {
        loop {
            let Ok((stream, peer)) = self.socket.accept().await else {
                time::sleep(RETRY_INTERVAL).await;
                continue;
            };
            let peer = peer.ip().to_canonical();
            let is_proxy = self.trusted_proxies.contains(&peer);
            match self.counter.admit((!is_proxy).then_some(peer)) {
                Ok(entry) => {
                    let router = router.clone();
                    task::spawn(answer(stream, entry, peer, is_proxy, router));
                }
                Err(reason) => shared_hub.count_refusal(peer, reason),
            }
            // A flood of connections must not delay the ticks.
            task::yield_now().await;
        }
    }
}

/// Answers one request from `peer`. If it is an upgrade, the stream lives on in
/// the task of the WebSocket.
async fn answer(
    stream: TcpStream,
    entry: Entry,
    peer: IpAddr,
    is_proxy: bool,
    router: Router,
) {
    // Without this, the system would hold each tick back for the next.
    _ = stream.set_nodelay(true);
    let service = service_fn(|mut request: Request<Incoming>| {
        let forwarded = forwarded_for(request.headers()).filter(|_| is_proxy);
        let address = ClientAddress(forwarded.unwrap_or(peer));
        request.extensions_mut().insert(address);
        router.clone().call(request).map_ok(|mut response| {
            if response.status() != StatusCode::SWITCHING_PROTOCOLS {
                let close = HeaderValue::from_static("close");
                response.headers_mut().insert(CONNECTION, close);
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HANDSHAKE_TIMEOUT)
        .max_buf_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(Paced::new(stream, entry)), service)
        .with_upgrades();
    _ = time::timeout(REQUEST_TIMEOUT, connection).await;
}

/// The last address in `X-Forwarded-For`. The proxy has added that one, and
/// the client may have invented the others.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    let last = list.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let address: IpAddr = str::from_utf8(last).ok()?.trim().parse().ok()?;
    Some(address.to_canonical())
}
