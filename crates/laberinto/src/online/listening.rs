//! The address that a server listens on, and the URLs that lead to it.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use laberinto_arcade::Texts;
use laberinto_server::{Options, Server};

/// The port of a server that is given none.
pub(crate) const PORT: u16 = 7420;

/// Reads an IP address with a port, or either of them alone. With no address it
/// is the loopback one, and so is `localhost`.
pub(crate) fn parse(text: &str) -> Option<SocketAddr> {
    let text = text.replacen("localhost", "127.0.0.1", 1);
    let address = || text.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let port = || text.parse::<u16>().ok();
    (text.parse().ok())
        .or_else(|| Some((address()?, PORT).into()))
        .or_else(|| Some((Ipv4Addr::LOCALHOST, port()?).into()))
}

/// Starts a server on `address`.
pub(crate) fn start(
    address: SocketAddr,
    options: Options,
) -> io::Result<Server> {
    Server::start(TcpListener::bind(address)?, options)
}

/// Says why no server could be started on `address`.
pub(crate) fn explain(
    address: SocketAddr,
    error: &io::Error,
    texts: &Texts,
) -> String {
    let reason = match error.kind() {
        ErrorKind::AddrInUse => texts.get("serving.port-taken"),
        ErrorKind::AddrNotAvailable => texts.get("serving.not-own"),
        _ => texts.describe_io(error),
    };
    let blanks = [("address", &address as _), ("reason", &reason as _)];
    texts.with("serving.cannot-listen", &blanks)
}

/// Where this machine reaches a server that listens on `address`.
pub(crate) fn local(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        own if !own.is_unspecified() => {}
        IpAddr::V4(_) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(_) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
    }
    address
}

/// Where others reach a server that listens on `address`. There is no such
/// place if that stands for every network, and the machine is on none.
pub(crate) fn public(mut address: SocketAddr) -> Option<SocketAddr> {
    if address.ip().is_unspecified() {
        address.set_ip(laberinto_server::home_address()?.into());
    }
    Some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_leave_out_its_port_or_its_host() {
        for (text, meant) in [
            ("10.0.0.1:80", "10.0.0.1:80"),
            ("10.0.0.1", "10.0.0.1:7420"),
            ("localhost:0", "127.0.0.1:0"),
            ("8000", "127.0.0.1:8000"),
            ("[::1]", "[::1]:7420"),
        ] {
            assert_eq!(parse(text), Some(meant.parse().unwrap()));
        }
        for text in ["", "example.org:80", "65536", "10.0.0.1:x"] {
            assert_eq!(parse(text), None);
        }
    }
}
