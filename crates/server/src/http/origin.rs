//! Keeps the pages of other sites from opening a WebSocket.
//!
//! A browser lets any page connect to any server, but it names the page's site
//! in `Origin`. That must be the `Host` that the browser has asked for.
//!
//! A hostile site can make its own name lead to a home network, which is called
//! DNS rebinding. Then the two headers agree. So a server at home also insists
//! on a host that no public DNS server can give.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;

/// The endings of names that only a private network resolves.
const PRIVATE_SUFFIXES: [&str; 5] =
    [".local", ".localhost", ".lan", ".internal", ".home.arpa"];

/// Whether a request with these `headers` comes from a page of another site.
/// The desktop program sends no `Origin`.
pub(super) fn is_foreign(headers: &HeaderMap, is_at_home: bool) -> bool {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    headers.get_all(ORIGIN).iter().any(|origin| {
        let own = origin.to_str().ok().zip(host).and_then(shared_host);
        own.is_none_or(|name| is_at_home && !is_private(&name))
    })
}

/// The name in `origin` and in `host`, if both have the same name and port.
fn shared_host((origin, host): (&str, &str)) -> Option<String> {
    let (default_port, origin) = match origin.split_once("://")? {
        ("http", rest) => (80, rest),
        ("https", rest) => (443, rest),
        _ => return None,
    };
    let read = |text: &str| {
        let authority: Authority = text.parse().ok()?;
        let port = authority.port_u16().unwrap_or(default_port);
        Some((authority.host().to_ascii_lowercase(), port))
    };
    let (origin, host) = (read(origin)?, read(host)?);
    (origin == host).then_some(host.0)
}

/// Whether `host` is an address, or a name that nobody can register.
fn is_private(host: &str) -> bool {
    host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || !host.contains('.')
        || PRIVATE_SUFFIXES.iter().any(|suffix| host.ends_with(suffix))
}
