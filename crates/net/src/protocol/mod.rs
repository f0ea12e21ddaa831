//! The messages between a client and a server, and their encoding.
//!
//! Each message is one binary WebSocket message, encoded with postcard. That
//! format has no field names, so any change to the types here needs a new
//! [`VERSION`].
//!
//! Two things never change, so that any two versions can tell that they differ.
//! A client's first message starts with a zero byte and its [`Versions`], and
//! the refusal of it is two zero bytes and the server's.

mod code;
mod compression;
mod input;
mod messages;
mod name;
mod refusal;
mod roster;
mod settings;

use laberinto_rules::RulesVersion;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use code::{Code, ServerLetter, Token};
pub use input::PackedInput;
pub use messages::{
    ClientMessage, Command, Emote, Hello, MatchStart, Ping, Pong, Progress,
    Request, ServerMessage, Ticks,
};
pub use name::Name;
pub use refusal::Refusal;
pub use roster::{Member, MemberId, Place, Roster};
pub use settings::{GameSetup, Settings};

use crate::limits::{MAX_LARGE_MESSAGE_BYTES, MAX_MESSAGE_BYTES};

/// The version of the protocol.
pub const VERSION: u64 = 1;

/// The versions that a client and a server must agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    /// The version of the protocol.
    pub protocol: u64,
    /// The version of the games' rules.
    pub rules: u64,
}

impl Versions {
    /// The versions of this program.
    pub const OWN: Self =
        Self { protocol: VERSION, rules: RulesVersion::LATEST.number() };

    /// Whether a program with these versions is newer than this one.
    pub fn is_newer(self) -> bool {
        (self.protocol, self.rules) > (Self::OWN.protocol, Self::OWN.rules)
    }
}

impl ClientMessage {
    /// The bytes of the message.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a message from `bytes`.
    ///
    /// # Errors
    /// If they are too many, come from another version, or are no message.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        // Postcard also accepts a zero that is written in several bytes.
        if let Ok((0, versions)) =
            postcard::from_bytes::<(u32, Versions)>(bytes)
            && versions != Versions::OWN
        {
            return Err(Refusal::OtherVersion(Versions::OWN));
        }
        let message = decode(bytes)?;
        let holds_level = matches!(
            message,
            Self::Hello(Hello { request: Request::Open(_), .. })
                | Self::Configure(_)
        );
        if bytes.len() > MAX_MESSAGE_BYTES && !holds_level {
            return Err(Refusal::TooLarge);
        }
        Ok(message)
    }
}

impl ServerMessage {
    /// The bytes of the message.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads a message from `bytes`.
    ///
    /// # Errors
    /// If they are too many, or are no message.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        decode(bytes)
    }
}

/// The bytes of `message`.
fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

/// The message that `bytes` hold, with nothing after it.
fn decode<M: DeserializeOwned>(bytes: &[u8]) -> Result<M, Refusal> {
    if bytes.len() > MAX_LARGE_MESSAGE_BYTES {
        return Err(Refusal::TooLarge);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((message, [])) => Ok(message),
        _ => Err(Refusal::Malformed),
    }
}
