//! Online play on a desktop: the sockets, the server at home, and the bot that
//! plays with no window.

pub(crate) mod bot;
pub(crate) mod listening;
mod seats;
pub(crate) mod site;

use std::cell::RefCell;
use std::io::ErrorKind;
use std::mem;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use laberinto_arcade::{Network, RoomServer, Texts};
use laberinto_net::protocol::Token;
use laberinto_net::{Link, ServerUrl, Transport};
use laberinto_server::{Connector, Options, Server, Site};

use crate::folder::Folder;
use seats::Seats;

/// Where the player's rooms are opened.
#[derive(Default)]
pub(crate) struct Hosting {
    /// The server to use, in place of one inside the program.
    pub(crate) server: Option<ServerUrl>,
    /// Where the program's own server listens, if not on every network.
    pub(crate) listen: Option<SocketAddr>,
    /// The folder of the site, if it is not in a usual place.
    pub(crate) site: Option<PathBuf>,
}

/// The desktop's sockets. It opens none until it is asked to.
///
/// Drop it after its clients. It then waits briefly for their last messages.
pub(crate) struct Desktop {
    hosting: Hosting,
    connector: Connector,
    /// The rejoin tokens, if there is a folder to keep them in.
    seats: RefCell<Option<Seats>>,
}

impl Desktop {
    /// A network that keeps its tokens in `folder`.
    pub(crate) fn new(hosting: Hosting, folder: Option<Folder>) -> Self {
        let seats = folder.map(|folder| Seats::new(folder.rooms()));
        Self { hosting, connector: Connector::default(), seats: seats.into() }
    }

    /// Starts the program's own server, which shows `site`.
    fn start(&self, site: &Site, texts: &Texts) -> Result<Server, String> {
        let start = |address| {
            let mut options = Options::default();
            (options.hub.is_at_home, options.site) = (true, site.clone());
            listening::start(address, options)
        };
        let usual = (Ipv4Addr::UNSPECIFIED, listening::PORT).into();
        let address = self.hosting.listen.unwrap_or(usual);
        let started = start(address).or_else(|error| match error.kind() {
            // Windows denies a port that it has reserved.
            ErrorKind::AddrInUse | ErrorKind::PermissionDenied
                if self.hosting.listen.is_none() =>
            {
                start((address.ip(), 0).into())
            }
            _ => Err(error),
        });
        started.map_err(|error| listening::explain(address, &error, texts))
    }
}

impl Network for Desktop {
    fn transport(&self) -> Box<dyn Transport> {
        self.connector.transport()
    }

    fn can_host(&self) -> bool {
        true
    }

    fn room_server(&self, texts: &Texts) -> Result<RoomServer, String> {
        if let Some(url) = self.hosting.server.clone() {
            let public_url = url.clone();
            return Ok(RoomServer {
                url,
                public_url,
                warning: None,
                server: None,
            });
        }
        let site = site::find(self.hosting.site.as_deref());
        let server = self.start(&site, texts)?;
        let local = listening::local(server.address());
        let public = listening::public(server.address());
        let warning = match (public, site) {
            (None, _) => Some("online.no-network"),
            (_, Site::Notice(_)) => Some("online.no-site"),
            _ => None,
        };
        Ok(RoomServer {
            url: local.into(),
            public_url: public.unwrap_or(local).into(),
            warning,
            server: Some(Box::new(server)),
        })
    }

    fn own_server(&self) -> Option<ServerUrl> {
        self.hosting.server.clone()
    }

    fn can_reach_any_server(&self) -> bool {
        true
    }

    fn token(&self, link: &Link) -> Option<Token> {
        self.seats.borrow_mut().as_mut()?.claim(link)
    }

    fn enter_room(&self, link: &Link, token: Token) {
        // Without the file, only coming back after a crash is lost.
        if let Some(seats) = &mut *self.seats.borrow_mut() {
            _ = seats.keep(link, token);
        }
    }

    fn leave_room(&self) {
        self.seats.borrow_mut().iter_mut().for_each(Seats::forget);
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        mem::take(&mut self.connector).finish();
    }
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod tests {
    use std::fs;

    use laberinto_arcade::Language;

    use super::*;

    /// How many TCP sockets this program has. No other test opens one.
    fn sockets() -> usize {
        let table = fs::read_to_string("/proc/self/net/tcp").unwrap();
        let inodes =
            table.lines().filter_map(|it| it.split_whitespace().nth(9));
        let all: Vec<PathBuf> =
            inodes.map(|it| format!("socket:[{it}]").into()).collect();
        let own = fs::read_dir("/proc/self/fd").unwrap().flatten();
        let own = own.filter_map(|entry| fs::read_link(entry.path()).ok());
        own.filter(|target| all.contains(target)).count()
    }

    #[test]
    fn no_socket_is_opened_until_a_room_is_asked_for() {
        let listen = Some((Ipv4Addr::LOCALHOST, 0).into());
        let network =
            Desktop::new(Hosting { listen, ..Hosting::default() }, None);
        let mut transport = network.transport();
        assert!(network.can_host() && transport.poll().is_none());
        assert_eq!(sockets(), 0);
        let _room_server =
            network.room_server(&Texts::new(Language::English)).unwrap();
        assert_eq!(sockets(), 1);
    }
}
