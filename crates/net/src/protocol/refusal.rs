//! The reasons for which a server closes a connection.

use serde::{Deserialize, Serialize};

use super::Versions;

/// Why a server closes a connection. It is the last message on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// The server has these versions, and the client has others.
    OtherVersion(Versions),
    /// A message was too long.
    TooLarge,
    /// A message could not be read, or made no sense at that moment.
    Malformed,
    /// Messages came too often.
    TooFrequent,
    /// An input was for a seat of somebody else.
    NotYourSeat,
    /// A member asked for something that only the host may do.
    NotHost,
    /// The mode, the stage, the options or the level cannot be played.
    BadSettings,
    /// The level is too large to be played online.
    LevelTooLarge,
    /// No room has this code.
    NoSuchRoom,
    /// No member of the room has this token.
    WrongToken,
    /// The address has tried too many wrong codes or tokens.
    TooManyTries,
    /// The address has too many connections or rooms.
    AddressLimit,
    /// The server has no space for another connection or room.
    ServerFull,
    /// The room has no space for another member.
    RoomFull,
    /// The host has locked the room.
    Locked,
    /// The host has removed this member.
    Removed,
    /// The same member has connected again from somewhere else.
    Replaced,
    /// The client has sent nothing for too long.
    Silent,
    /// The client does not read what it is sent.
    NotReading,
    /// Nothing has happened in the room for too long.
    Idle,
    /// The server is stopping.
    ShuttingDown,
    /// The server was inside the host's program, and he has left.
    HostLeft,
    /// The connection comes from a page of another site.
    ForeignOrigin,
}

impl Refusal {
    /// Its name in logs, in metrics and in the texts that explain it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OtherVersion(_) => "other-version",
            Self::TooLarge => "too-large",
            Self::Malformed => "malformed",
            Self::TooFrequent => "too-frequent",
            Self::NotYourSeat => "not-your-seat",
            Self::NotHost => "not-host",
            Self::BadSettings => "bad-settings",
            Self::LevelTooLarge => "level-too-large",
            Self::NoSuchRoom => "no-such-room",
            Self::WrongToken => "wrong-token",
            Self::TooManyTries => "too-many-tries",
            Self::AddressLimit => "address-limit",
            Self::ServerFull => "server-full",
            Self::RoomFull => "room-full",
            Self::Locked => "locked",
            Self::Removed => "removed",
            Self::Replaced => "replaced",
            Self::Silent => "silent",
            Self::NotReading => "not-reading",
            Self::Idle => "idle",
            Self::ShuttingDown => "shutting-down",
            Self::HostLeft => "host-left",
            Self::ForeignOrigin => "foreign-origin",
        }
    }
}
