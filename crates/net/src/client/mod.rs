//! One device in a room.

mod clock;
mod confirmed;
mod connection;
mod messages;
mod steering;
mod timeline;
mod transport;
mod update;

use std::collections::VecDeque;
use std::time::Duration;

use clock::Clock;
use connection::Connection;
pub use connection::{Ending, Status};
pub use timeline::Timeline;
pub use transport::{Incoming, Transport};

use crate::link::{Link, ServerUrl};
use crate::protocol::{
    ClientMessage, Code, Command, Emote, MemberId, Name, Progress, Refusal,
    Request, Roster, Settings, Token,
};

/// The most news that waits to be taken. The oldest is dropped.
const MAX_NEWS: usize = 64;

/// How a device introduces itself to a room.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// Its name, which may be empty.
    pub name: Name,
    /// How many of its people want to play. With none, it is a spectator.
    pub people: u8,
}

/// Something that a client's people should be told once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// The room has let the client in. Keep this token to come back after the
    /// program or the page has been restarted.
    Welcomed(Code, Token),
    /// A member shows an emote.
    Emote(MemberId, Emote),
    /// The game had a wrong checksum, and is being rebuilt from its inputs.
    Rebuilding,
}

/// One device in a room.
///
/// Call [`Client::update`] sixty times a second. Times count from any moment
/// that the owner chooses.
pub struct Client {
    connection: Connection,
    server: ServerUrl,
    profile: Profile,
    /// What the next connection asks for.
    request: Request,
    /// The member that it is, once it has been let in.
    member: Option<MemberId>,
    settings: Option<Settings>,
    roster: Roster,
    /// The running match, or else the last one.
    timeline: Option<Timeline>,
    clock: Clock,
    news: VecDeque<News>,
    /// The settings that the host has chosen, and that have not been sent yet.
    unsent_settings: Option<Settings>,
    /// When the next settings may be sent.
    next_settings: Duration,
    /// When the next ping is due.
    next_ping: Duration,
    /// The `sent` of the last pong.
    answered: u64,
    /// Whether the last ping said that its people are present.
    said_present: bool,
    /// The time of the last update.
    updated_at: Duration,
    /// How often the current match has had a wrong checksum.
    divergences: u32,
    /// Whether it waits for the match to be sent again.
    is_rebuilding: bool,
}

impl Client {
    /// A client that opens a room with these `settings` on `server`.
    pub fn host(
        transport: Box<dyn Transport>,
        server: ServerUrl,
        profile: Profile,
        settings: Settings,
    ) -> Self {
        // A server would not even read a level that is far too large.
        let refusal = settings.setup.read().err();
        let mut client =
            Self::new(transport, server, profile, Request::Open(settings));
        if let Some(refusal) = refusal {
            client.connection.end(Ending::Refused(refusal));
        }
        client
    }

    /// A client that enters the room of `link`. With a `token` that the room
    /// still knows it is the same member as before, and otherwise a new one.
    pub fn join(
        transport: Box<dyn Transport>,
        Link { server, code }: Link,
        profile: Profile,
        token: Option<Token>,
    ) -> Self {
        let progress = Progress::default();
        let request = token.map_or(Request::Join(code), |token| {
            Request::Return { code, token, progress }
        });
        Self::new(transport, server, profile, request)
    }

    /// A client that has not connected yet.
    fn new(
        transport: Box<dyn Transport>,
        server: ServerUrl,
        profile: Profile,
        request: Request,
    ) -> Self {
        Self {
            // One who comes back leaves his seat to the bot until he has
            // caught up.
            said_present: !matches!(request, Request::Return { .. }),
            connection: Connection::new(transport),
            server,
            profile,
            request,
            member: None,
            settings: None,
            roster: Roster::default(),
            timeline: None,
            clock: Clock::default(),
            news: VecDeque::new(),
            unsent_settings: None,
            next_settings: Duration::ZERO,
            next_ping: Duration::ZERO,
            answered: 0,
            updated_at: Duration::ZERO,
            divergences: 0,
            is_rebuilding: false,
        }
    }

    /// The state of its connection.
    pub fn status(&self) -> &Status {
        &self.connection.status
    }

    /// The link to its room, once that has a code.
    pub fn link(&self) -> Option<Link> {
        Some(Link { server: self.server.clone(), code: self.code()? })
    }

    /// The member that it is, once it has been let in.
    pub fn member(&self) -> Option<MemberId> {
        self.member
    }

    /// Whether it is the room's host.
    pub fn is_host(&self) -> bool {
        self.member == Some(self.roster.host)
    }

    /// The room's settings, once they have arrived.
    pub fn settings(&self) -> Option<&Settings> {
        self.settings.as_ref()
    }

    /// The room's members and players. It is empty until it has arrived.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The running match, or else the last one.
    pub fn timeline(&self) -> Option<&Timeline> {
        self.timeline.as_ref()
    }

    /// The same, to take its replay.
    pub fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        self.timeline.as_mut()
    }

    /// Takes the oldest news.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.pop_front()
    }

    /// Sends a `command` to the room. It is lost if there is no connection.
    /// After [`Command::Leave`] the client has ended.
    pub fn command(&mut self, command: Command) {
        match &command {
            Command::SetName(name) => self.profile.name = name.clone(),
            &Command::SetPeople(people) => self.profile.people = people,
            // The match must start with what the host last chose.
            Command::Start | Command::SetReady(true) => self.send_settings(),
            _ => {}
        }
        let is_leaving = command == Command::Leave;
        self.connection.send(&ClientMessage::Command(command));
        if is_leaving && !matches!(self.status(), Status::Ended(_)) {
            self.connection.end(Ending::Left);
        }
    }

    /// Changes the room's `settings`, as its host. Quick changes are sent as
    /// one.
    ///
    /// # Errors
    /// If they cannot be played online.
    pub fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        settings.setup.read()?;
        self.unsent_settings = Some(settings);
        Ok(())
    }

    /// Tries to connect again, after it has given up.
    pub fn retry(&mut self) {
        self.divergences = 0;
        self.connection.restart(Status::Connecting, Duration::ZERO);
    }

    /// The code of its room, if it has one.
    fn code(&self) -> Option<Code> {
        match self.request {
            Request::Join(code) | Request::Return { code, .. } => Some(code),
            Request::Open(_) => None,
        }
    }

    /// Sends the settings that wait for that, if it is still the host.
    fn send_settings(&mut self) {
        if *self.status() == Status::Connected
            && let Some(settings) = self.unsent_settings.take()
            && self.is_host()
        {
            self.connection.send(&ClientMessage::Configure(settings));
        }
    }

    /// Keeps `news` until it is taken.
    fn post(&mut self, news: News) {
        if self.news.len() == MAX_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(news);
    }
}
