//! The address of a web page that runs the game, to which links lead.

use std::fmt::{self, Display, Formatter};
use std::net::{Ipv4Addr, Ipv6Addr};

use super::FRAGMENT;

/// The most bytes in an address.
const MAX_ADDRESS_BYTES: usize = 500;
/// The signs that a path may have, besides letters and digits.
const PATH_SIGNS: &str = "/-._~%!$&'()*+,;=:@";

/// Why a text is not the address of a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteError {
    /// It has a scheme other than `http` and `https`.
    Scheme,
    /// It has no valid host, or no valid port.
    Host,
    /// It has this character, which an address cannot have.
    Character(char),
    /// It is too long.
    TooLong,
}

/// The address of a site, such as `https://example.org/laberinto/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

impl Site {
    /// Reads an address. A query and a fragment are dropped, so any link to
    /// the site will do. With no scheme it is `https`, or `http` if the host
    /// looks like one on a home network.
    ///
    /// # Errors
    /// If a browser could not open it.
    pub fn parse(text: &str) -> Result<Self, SiteError> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        if text.len() > MAX_ADDRESS_BYTES {
            return Err(SiteError::TooLong);
        }
        let (scheme, rest) = match text.split_once("://") {
            Some((scheme, rest)) => (Some(scheme.to_ascii_lowercase()), rest),
            None => (None, text),
        };
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let authority = authority.to_ascii_lowercase();
        let scheme = match scheme.as_deref() {
            Some(scheme @ ("http" | "https")) => scheme,
            Some(_) => return Err(SiteError::Scheme),
            None if is_local(&authority) => "http",
            None if authority.contains('.') => "https",
            None => return Err(SiteError::Host),
        };
        check_characters(&authority, "-._:[]")?;
        check_characters(path, PATH_SIGNS)?;
        if !is_authority(&authority) {
            return Err(SiteError::Host);
        }
        Ok(Self(format!("{scheme}://{authority}/{}", tidy_path(path))))
    }

    /// The link that opens the level with this `code` on the site.
    pub fn link(&self, code: &str) -> String {
        format!("{}{FRAGMENT}{code}", self.0)
    }
}

impl Display for Site {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Fails if `text` has anything but ASCII letters, digits and `signs`.
fn check_characters(text: &str, signs: &str) -> Result<(), SiteError> {
    let is_wrong = |letter: &char| {
        !letter.is_ascii_alphanumeric() && !signs.contains(*letter)
    };
    text.chars().find(is_wrong).map(SiteError::Character).map_or(Ok(()), Err)
}

/// Whether `authority` has a port or is a number, as on a home network.
fn is_local(authority: &str) -> bool {
    authority == "localhost"
        || authority.contains(':')
        || authority.parse::<Ipv4Addr>().is_ok()
}

/// Whether `authority` is a host, with or without a port.
fn is_authority(authority: &str) -> bool {
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => authority,
    };
    let is_label =
        |label: &str| !label.is_empty() && !label.contains([':', '[', ']']);
    match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(address) => address.parse::<Ipv6Addr>().is_ok(),
        None => host.trim_end_matches('.').split('.').all(is_label),
    }
}

/// `path` as a folder that ends with a slash, unless it names a page.
fn tidy_path(path: &str) -> String {
    let (folder, last) = path.rsplit_once('/').unwrap_or(("", path));
    let path = if last == "index.html" { folder } else { path };
    let is_page = path.ends_with(".html") || path.ends_with(".htm");
    let is_finished = is_page || path.is_empty() || path.ends_with('/');
    if is_finished { path.to_owned() } else { format!("{path}/") }
}
