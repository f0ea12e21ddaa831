//! Serves the site to this machine alone, as a plain web host would.
//!
//! `laberinto serve` would also offer rooms, and using its code here would add
//! Tokio and TLS to the build of every task.

use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// The endings of the site's files, and their media types.
const TYPES: [(&str, &str); 9] = [
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css"),
    ("js", "text/javascript"),
    ("json", "application/json"),
    ("wasm", "application/wasm"),
    ("lz", "application/x-lzip"),
    ("png", "image/png"),
    ("ttf", "font/ttf"),
    ("webmanifest", "application/manifest+json"),
];

/// Serves the files in `site` on `port` of the loopback address, for ever.
pub(super) fn serve(site: &Path, port: u16) -> Result<()> {
    let server =
        Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            anyhow!("cannot serve on port {port}: {error}. Try another --port.")
        })?;
    println!("http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let found = file_of(request.url()).and_then(|(name, kind)| {
            let kind = Header::from_bytes("Content-Type", kind).ok()?;
            let bytes = fs::read(site.join(name)).ok()?;
            Some(Response::from_data(bytes).with_header(kind))
        });
        let missing =
            || Response::from_string("Not found").with_status_code(404);
        // A browser that has stopped listening is no reason to stop serving.
        let _ = request.respond(found.unwrap_or_else(missing));
    }
    Ok(())
}

/// The name and the media type of the file at `address`. The site has no
/// folders, so nothing but a plain name can be one of its files.
fn file_of(address: &str) -> Option<(&str, &'static str)> {
    let name = match address.split('?').next()?.strip_prefix('/')? {
        "" => "index.html",
        name => name,
    };
    let (stem, ending) = name.split_once('.')?;
    let kind = TYPES.iter().find(|kind| kind.0 == ending)?.1;
    let is_plain =
        |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    stem.chars().all(is_plain).then_some((name, kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gets_the_page_and_the_module_gets_its_own_type() {
        assert_eq!(file_of("/?game=pacman").unwrap().0, "index.html");
        assert_eq!(
            file_of("/a_bg.wasm"),
            Some(("a_bg.wasm", "application/wasm"))
        );
    }

    #[test]
    fn the_arcade_the_font_the_manifest_and_the_icons_are_served() {
        for name in ["a.lz", "a.ttf", "a.webmanifest", "icon-512.png"] {
            assert_eq!(file_of(&format!("/{name}")).unwrap().0, name);
        }
    }

    #[test]
    fn no_address_leads_out_of_the_site() {
        for address in ["/../a.js", "//a.js", "/a/b.js", "/C:a.js", "a.js"] {
            assert_eq!(file_of(address), None, "{address}");
        }
    }
}
