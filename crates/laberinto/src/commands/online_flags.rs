//! The values of the flags of online play, checked.

use std::net::{IpAddr, SocketAddr};
use std::path::Path;

use laberinto_arcade::{Arguments, describe_link_error};
use laberinto_net::{LinkError, ServerUrl};

use super::Flags;
use crate::error::CommandError;
use crate::online::{Desktop, Hosting, listening};

/// The flags that say where the player's rooms are opened.
pub(super) const HOSTING: [&str; 3] = ["server", "listen", "site"];

impl Flags<'_> {
    /// The sockets for online play. None is opened yet.
    pub(super) fn network(&self) -> Result<Desktop, CommandError> {
        // Some commands open a window, and have none of those flags.
        let hosting = match self.matches.try_contains_id("server") {
            Ok(_) => self.hosting()?,
            Err(_) => Hosting::default(),
        };
        Ok(Desktop::new(hosting, self.folder().ok()))
    }

    /// Where the flags say that the player's rooms are opened.
    fn hosting(&self) -> Result<Hosting, CommandError> {
        let texts = self.texts;
        let [server, own @ ..] = HOSTING;
        if self.has(server)
            && let Some(other) = own.into_iter().find(|name| self.has(name))
        {
            let blanks = [("flag", &self.label(other) as _)];
            return Err(CommandError::usage(
                texts.with("serving.other-server", &blanks),
                texts.get("serving.choose-one"),
            ));
        }
        let help = describe_link_error(LinkError::BadAddress, texts);
        Ok(Hosting {
            server: self.parsed(
                server,
                |url| ServerUrl::parse(url).ok(),
                help,
            )?,
            listen: self.listen()?,
            site: self.site()?.map(Path::to_owned),
        })
    }

    /// The address that `--listen` gives.
    pub(super) fn listen(&self) -> Result<Option<SocketAddr>, CommandError> {
        let example = format!("127.0.0.1:{}", listening::PORT);
        let help = self.texts.with("serving.address", &[("example", &example)]);
        self.parsed("listen", listening::parse, help)
    }

    /// The folder that `--site` names, which must have a first page.
    pub(super) fn site(&self) -> Result<Option<&Path>, CommandError> {
        match self.path("site") {
            Some(folder) if !folder.join("index.html").is_file() => {
                let blanks = [("folder", &folder.display() as _)];
                let message = self.texts.with("serving.not-a-site", &blanks);
                Err(CommandError::new(message))
            }
            folder => Ok(folder),
        }
    }

    /// The addresses that `--trust-proxy` gives.
    pub(super) fn proxies(&self) -> Result<Vec<IpAddr>, CommandError> {
        let words = self.matches.get_many::<String>("trust-proxy");
        let read = |word: &String| {
            let blanks =
                [("value", word as _), ("argument", &"--trust-proxy" as _)];
            word.parse().map_err(|_| {
                CommandError::usage(
                    self.texts.with("usage.bad-value", &blanks),
                    self.texts.get("serving.proxy"),
                )
            })
        };
        words.into_iter().flatten().map(read).collect()
    }
}
