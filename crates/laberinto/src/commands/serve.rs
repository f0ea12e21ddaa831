//! `laberinto serve`: rooms for the internet, with no window or sound.

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::thread;
use std::time::Duration;

use laberinto_arcade::Arguments;
use laberinto_net::ServerUrl;
use laberinto_net::limits::MAX_CONNECTIONS;
use laberinto_net::protocol::ServerLetter;
use laberinto_server::{Options, Server, Site};

use super::Flags;
use crate::error::{self, CommandError};
use crate::online::{listening, site};

/// How often it looks for a signal.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Serves until a signal has come, and the running matches have ended.
pub(super) fn run(flags: &Flags) -> Result<(), CommandError> {
    let texts = flags.texts;
    let default = (Ipv4Addr::LOCALHOST, listening::PORT).into();
    let address = flags.listen()?.unwrap_or(default);
    let options = options(flags)?;
    let has_site = matches!(options.site, Site::Folder(_));
    flags.signals.count();
    let server = listening::start(address, options).map_err(|error| {
        CommandError::new(listening::explain(address, &error, texts))
    })?;
    let address = server.address();
    let shown = listening::public(address).unwrap_or(listening::local(address));
    error::print_line(ServerUrl::from(shown), texts)?;
    if !has_site {
        error::warn(texts.get("serving.no-site"), texts);
    }
    wait(&server, flags)
}

/// The server's options, as the flags give them.
fn options(flags: &Flags) -> Result<Options, CommandError> {
    let mut options = Options::default();
    let help = flags.texts.get("serving.letter");
    if let Some(letter) = flags.parsed("letter", ServerLetter::parse, help)? {
        options.hub.letter = letter;
    }
    if let Some(rooms) =
        flags.number("max-rooms", 1..=MAX_CONNECTIONS as u64)?
    {
        options.hub.max_rooms = rooms as usize;
    }
    options.trusted_proxies = flags.proxies()?;
    options.site = site::find(flags.site()?);
    options.log = Some(Box::new(io::stderr()));
    Ok(options)
}

/// Drains `server` at the first signal. Returns when it has stopped, or at the
/// second signal.
fn wait(server: &Server, flags: &Flags) -> Result<(), CommandError> {
    let (texts, signals) = (flags.texts, flags.signals);
    while signals.requests() == 0 {
        if server.has_stopped() {
            return Err(CommandError::new(texts.get("serving.crashed")));
        }
        thread::sleep(POLL_INTERVAL);
    }
    server.drain();
    let matches = server.load().matches;
    if matches > 0 {
        let line = texts.with("serving.draining", &[("matches", &matches)]);
        // A log that nobody reads must not keep the server from stopping.
        _ = thread::Builder::new()
            .spawn(move || _ = writeln!(io::stderr(), "{line}"));
    }
    while !server.has_stopped() {
        if signals.requests() > 1 {
            return Ok(());
        }
        thread::sleep(POLL_INTERVAL);
    }
    signals.dismiss();
    Ok(())
}
