//! Starts a server's thread, and stops it.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use laberinto_net::{Config, Load};
use tokio::{runtime, time};

use crate::http::{Routes, Site};
use crate::listener::Listener;
use crate::log::Log;
use crate::shared_hub::SharedHub;

/// How long a server that stops waits for its clients to read their goodbyes.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(300);
/// How long its owner waits for it to stop.
const STOP_TIMEOUT: Duration = Duration::from_millis(500);
/// The most threads that read the site's files.
const MAX_FILE_THREADS: usize = 4;

/// What a [`Server`] is started with.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    /// What kind of rooms it has.
    pub hub: Config,
    /// What it shows to browsers.
    pub site: Site,
    /// The proxies whose `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Where its log goes, if it has one. Writing to it may block.
    pub log: Option<Box<dyn Write + Send>>,
}

/// A running server. Dropping it tells its clients and stops it, which takes
/// half a second at most.
pub struct Server {
    address: SocketAddr,
    shared_hub: SharedHub,
    /// Nothing is sent on it. It is disconnected when the thread ends.
    thread: Receiver<()>,
}

impl Server {
    /// Starts a thread that serves the connections to `listener`.
    ///
    /// # Errors
    /// If the system gives no thread or no random numbers.
    pub fn start(listener: TcpListener, options: Options) -> io::Result<Self> {
        let Options { hub, site, trusted_proxies, log } = options;
        let address = listener.local_addr()?;
        let runtime = runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(MAX_FILE_THREADS)
            .build()?;
        let shared_hub = SharedHub::new(hub, Log::start(log)?)?;
        let routes = Routes::new(shared_hub.clone(), site, hub.is_at_home);
        let listener = {
            let _context = runtime.enter();
            Listener::new(listener, trusted_proxies, hub.is_at_home)?
        };
        let (running, thread) = mpsc::channel();
        let own = shared_hub.clone();
        thread::Builder::new().name("server".to_owned()).spawn(move || {
            runtime.block_on(async {
                tokio::spawn(listener.run(routes.into_router(), own.clone()));
                own.keep_time().await;
                _ = time::timeout(GOODBYE_TIMEOUT, own.sockets_closed()).await;
            });
            runtime.shutdown_background();
            own.close_log();
            drop(running);
        })?;
        Ok(Self { address, shared_hub, thread })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How busy it is.
    pub fn load(&self) -> Load {
        self.shared_hub.load()
    }

    /// Makes it take no new room or member, and stop once the running matches
    /// have ended.
    pub fn drain(&self) {
        self.shared_hub.drain();
    }

    /// Whether its thread has ended.
    pub fn has_stopped(&self) -> bool {
        self.thread.try_recv() == Err(TryRecvError::Disconnected)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared_hub.shut_down();
        _ = self.thread.recv_timeout(STOP_TIMEOUT);
    }
}

#[cfg(test)]
mod tests;
