//! What a client and a server say to each other.

use serde::{Deserialize, Serialize};

use super::{
    Code, GameSetup, MemberId, Name, PackedInput, Refusal, Roster, Settings,
    Token, Versions,
};

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// The first message of a connection. It must stay the first variant.
    Hello(Hello),
    /// Sent several times a second, and answered with a [`Pong`].
    Ping(Ping),
    /// What some of the member's players do from one tick on. Directions stay
    /// held until the next such message, and buttons are pressed once.
    Inputs {
        /// The number of the match.
        number: u32,
        /// The tick that they are meant for.
        tick: u32,
        /// Each seat whose input has changed, with that input.
        inputs: Vec<(u8, PackedInput)>,
    },
    /// Asks for the match again from its start, because the client's game has
    /// a wrong checksum.
    Resend,
    /// The host changes the settings.
    Configure(Settings),
    /// Something that a person asks of the room.
    Command(Command),
}

/// The first message of a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's versions. They must stay the first field.
    pub versions: Versions,
    /// The name of a new member.
    pub name: Name,
    /// How many people of a new member want to play.
    pub people: u8,
    /// Which room the client wants.
    pub request: Request,
}

/// Which room a client wants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// A new one, of which it is the host.
    Open(Settings),
    /// The one with this code, as a new member.
    Join(Code),
    /// One that it is a member of already.
    Return {
        /// The room's code.
        code: Code,
        /// The member's token.
        token: Token,
        /// How much of a match the client still has.
        progress: Progress,
    },
}

/// Something that a person asks of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Changes the member's name.
    SetName(Name),
    /// Says how many of the member's people want to play.
    SetPeople(u8),
    /// Sets or clears the member's ready mark.
    SetReady(bool),
    /// Gives a player the next or the previous character that no person has.
    /// Only the host may change a player who is not his own.
    NextCharacter {
        /// The player's seat.
        seat: u8,
        /// Whether to take the next one, and not the previous one.
        is_forwards: bool,
    },
    /// Moves a player to the next or the previous team, in the same way.
    NextTeam {
        /// The player's seat.
        seat: u8,
        /// Whether to take the next one, and not the previous one.
        is_forwards: bool,
    },
    /// Shows an emote to everybody.
    Emote(Emote),
    /// Asks to skip the current pause, which happens when all players have.
    Skip,
    /// Leaves the room for good.
    Leave,
    /// The host locks or unlocks the room.
    Lock(bool),
    /// The host removes a member.
    Remove(MemberId),
    /// The host starts a match without waiting for everybody to be ready.
    Start,
    /// The host ends the running match.
    Stop,
}

/// One of the few things that members can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emote {
    /// A greeting.
    Hello,
    /// Praise for a good move.
    Good,
    /// Laughter.
    Laugh,
    /// An admission of a mistake.
    Oops,
    /// Mock anger.
    Angry,
    /// A wish for another match.
    Again,
}

impl Emote {
    /// Every emote.
    pub const ALL: [Self; 6] = [
        Self::Hello,
        Self::Good,
        Self::Laugh,
        Self::Oops,
        Self::Angry,
        Self::Again,
    ];
}

/// How much of which match a client has received.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Progress {
    /// The number of the match. They are counted from 1, so 0 is none.
    pub number: u32,
    /// How many of its ticks have arrived.
    pub ticks: u32,
}

/// A client's sign of life.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Ping {
    /// The client's time, in milliseconds.
    pub sent: u64,
    /// The `sent` of the last [`Pong`] that it has read, which shows that it
    /// does read.
    pub answered: u64,
    /// How much of the match it has received.
    pub progress: Progress,
    /// The round trip that it measures, in milliseconds.
    pub round_trip: u16,
    /// Whether its people can see the game as it is now.
    pub is_present: bool,
}

/// The answer to a [`Ping`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pong {
    /// The ping's own `sent`.
    pub sent: u64,
    /// The number of the running match, and its clock when the ping arrived, in
    /// units of 1/256 of a tick. An input that arrives then is in time for
    /// every later tick.
    pub clock: Option<(u32, i64)>,
}

/// A message from a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ServerMessage {
    /// The last message of a connection. It must stay the first variant.
    Refused(Refusal),
    /// The answer to a [`Hello`].
    Welcome {
        /// The room's code.
        code: Code,
        /// The member that the client is.
        member: MemberId,
        /// What the member must show to come back.
        token: Token,
    },
    /// The room's settings, at first and whenever they change.
    Settings(Settings),
    /// The room's members and players, at first and whenever they change.
    Roster(Roster),
    /// A match, whose ticks follow from its first.
    Match(MatchStart),
    /// The next ticks of that match.
    Ticks(Ticks),
    /// The answer to a [`Ping`].
    Pong(Pong),
    /// A member shows an emote.
    Emote(MemberId, Emote),
}

/// All that decides how a match starts, and who plays it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchStart {
    /// The number of the match in its room, counted from 1.
    pub number: u32,
    /// Its mode and setup.
    pub setup: GameSetup,
    /// The member in each seat with his name, or `None` for a bot.
    pub owners: Vec<Option<(MemberId, Name)>>,
}

impl MatchStart {
    /// The member who has `seat`, if it is a person's.
    pub fn owner_of(&self, seat: usize) -> Option<MemberId> {
        Some(self.owners.get(seat)?.as_ref()?.0)
    }

    /// The seats of the member with this `id`.
    pub fn seats_of(&self, id: MemberId) -> impl Iterator<Item = usize> {
        let seats = 0..self.owners.len();
        seats.filter(move |&seat| self.owner_of(seat) == Some(id))
    }
}

/// Ticks that the server has closed. They follow those that it sent before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticks {
    /// For each tick, the input of each seat.
    #[serde(with = "super::compression")]
    pub inputs: Vec<PackedInput>,
    /// The game's checksum after the last of them, if one is due.
    pub checksum: Option<u64>,
    /// Whether the match has no more ticks.
    pub is_last: bool,
}
