//! The address of a server, and the link that leads to one of its rooms.

use std::fmt::{self, Display, Formatter};
use std::net::SocketAddr;

use crate::protocol::Code;

/// What may be copied together with a link from the sentence around it.
const PUNCTUATION: [char; 9] = ['<', '>', '(', ')', '"', '\'', '.', ',', '!'];

/// Why a text is not a link or a server's URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It has no host, or a scheme other than `http` and `https`.
    BadAddress,
    /// It is a room's code alone.
    NoAddress,
    /// It names no room.
    NoCode,
    /// The room's code has a wrong length or a wrong character.
    BadCode,
}

/// The URL of the folder in which a server has its site and its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl {
    /// Whether the scheme is `https`.
    is_secure: bool,
    /// The host, the port and the path, with a slash at the end.
    folder: String,
}

impl ServerUrl {
    /// Reads a URL such as `https://example.org/games`. With no scheme it is
    /// `http`. A page's name, a query and a fragment are ignored.
    ///
    /// # Errors
    /// If it has no host, or another scheme.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("http", text));
        let is_secure = match &*scheme.to_ascii_lowercase() {
            "http" => false,
            "https" => true,
            _ => return Err(LinkError::BadAddress),
        };
        let rest = rest.strip_suffix("/index.html").unwrap_or(rest);
        let starts_with_host = rest.starts_with(|first: char| {
            first.is_ascii_alphanumeric() || first == '['
        });
        if !starts_with_host || !rest.bytes().all(|it| it.is_ascii_graphic()) {
            return Err(LinkError::BadAddress);
        }
        let folder = format!("{}/", rest.trim_end_matches('/'));
        Ok(Self { is_secure, folder })
    }

    /// The URL of its WebSocket. It names the room with this `code`, if one is
    /// wanted, so that a proxy can choose the right server.
    pub fn socket(&self, code: Option<Code>) -> String {
        let scheme = if self.is_secure { "wss" } else { "ws" };
        let query = code.map(|code| format!("?room={code}"));
        format!("{scheme}://{}ws{}", self.folder, query.unwrap_or_default())
    }
}

impl From<SocketAddr> for ServerUrl {
    /// The URL of a server that listens on `address`.
    fn from(address: SocketAddr) -> Self {
        Self { is_secure: false, folder: format!("{address}/") }
    }
}

impl Display for ServerUrl {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let scheme = if self.is_secure { "https" } else { "http" };
        write!(formatter, "{scheme}://{}", self.folder)
    }
}

/// A link to a room, such as `http://192.168.1.20:7420/?room=A7K2M9Q`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The server that has the room.
    pub server: ServerUrl,
    /// The room's code.
    pub code: Code,
}

impl Link {
    /// Reads a link. To save typing, the code may also follow the server's URL
    /// after a space.
    ///
    /// # Errors
    /// If the server's URL or the code is missing or invalid.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        let text = text.trim().trim_matches(PUNCTUATION);
        if Code::parse(text).is_some() {
            return Err(LinkError::NoAddress);
        }
        let mut parts = text.split(['?', '&', '#']);
        let named = parts.find_map(|part| part.strip_prefix("room="));
        let (server, code) = match text.split_once(char::is_whitespace) {
            Some((server, code)) if named.is_none() => {
                (server, Some(code.trim()))
            }
            _ => (text, named),
        };
        let server = ServerUrl::parse(server)?;
        let code = Code::parse(code.ok_or(LinkError::NoCode)?);
        Ok(Self { server, code: code.ok_or(LinkError::BadCode)? })
    }
}

impl Display for Link {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        write!(formatter, "{}?room={}", self.server, self.code)
    }
}
