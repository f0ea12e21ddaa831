//! Short ways to set up a room, and a peer that sends whatever a test wants.

use laberinto_net::protocol::{
    ClientMessage, Code, Command, Hello, MemberId, Name, Ping, Progress,
    Refusal, Request, ServerMessage, Settings, Token, Versions,
};
use laberinto_net::{Config, Ending, Incoming, Status, Transport};
use laberinto_rules::Input;
use laberinto_rules::board::Direction;

use crate::simulation::setups::{CORRIDORS, on_level};
use crate::simulation::{Hands, World, bombers, millis, seconds};

/// A room of these `settings`, with a device for each number of `people`.
pub(crate) fn room(settings: Settings, people: &[u8]) -> World {
    room_on(Config::default(), settings, people)
}

/// The same on a server of this `config`.
pub(crate) fn room_on(
    config: Config,
    settings: Settings,
    people: &[u8],
) -> World {
    let mut world = World::new(config, 1);
    world.host(settings, people[0]);
    settle(&mut world);
    for &people in &people[1..] {
        join(&mut world, people);
    }
    world
}

/// Settings whose match goes on for hours if nobody lays a bomb.
pub(crate) fn corridors() -> Settings {
    on_level("battle", CORRIDORS, "wins=1")
}

/// Adds a device with so many `people`, waits for it, and returns its index.
pub(crate) fn join(world: &mut World, people: u8) -> usize {
    let index = world.join(people);
    settle(world);
    index
}

/// Waits until everybody has heard of what has just been done.
pub(crate) fn settle(world: &mut World) {
    world.run(millis(350));
}

/// Lets `device` send a `command`, and waits for its effects.
pub(crate) fn command(world: &mut World, device: usize, command: Command) {
    world[device].client.command(command);
    settle(world);
}

/// Starts a match, and waits until its first round has begun.
pub(crate) fn start(world: &mut World) {
    command(world, 0, Command::Start);
    world.run_until(seconds(9), |world| {
        world[0].timeline().confirmed().status().tick > 10
    });
}

/// Lets the people of `device` hold `direction`.
pub(crate) fn hold(world: &mut World, device: usize, direction: Direction) {
    world[device].hands = Hands::Holding(Input::NONE.holding(direction));
}

/// The way that the bomber in `seat` faces, as the first device knows it.
pub(crate) fn facing(world: &World, seat: usize) -> Direction {
    bombers(world[0].timeline().confirmed())[seat].facing()
}

/// The member that `device` is.
pub(crate) fn id(world: &World, device: usize) -> MemberId {
    world[device].client.member().unwrap()
}

/// The device in each seat of the next match, or `None` for a bot.
pub(crate) fn seating(world: &World) -> Vec<Option<u32>> {
    let places = world[0].client.roster().places.iter();
    places.map(|place| Some(place.owner?.0 - 1)).collect()
}

/// Whether the first device is told that `device` is away.
pub(crate) fn is_away(world: &World, device: usize) -> bool {
    world[0].client.roster().member(id(world, device)).unwrap().is_away
}

/// The status of a client that has been refused for this `reason`.
pub(crate) fn refused(reason: Refusal) -> Status {
    Status::Ended(Ending::Refused(reason))
}

/// The code of the first device's room.
pub(crate) fn code(world: &World) -> Code {
    world[0].client.link().unwrap().code
}

/// The first message of a device with one player.
pub(crate) fn hello(request: Request) -> ClientMessage {
    let (versions, name) = (Versions::OWN, Name::default());
    ClientMessage::Hello(Hello { versions, name, people: 1, request })
}

/// The request of a member who comes back with nothing but his `token`.
pub(crate) fn comeback(code: Code, token: Token) -> Request {
    Request::Return { code, token, progress: Progress::default() }
}

/// A ping that says that the pong of `answered` has been read.
pub(crate) fn ping(answered: u64) -> ClientMessage {
    ClientMessage::Ping(Ping { answered, is_present: true, ..Ping::default() })
}

/// A connection with no client behind it.
pub(crate) struct Peer {
    transport: Box<dyn Transport>,
    /// All that it has been sent.
    pub(crate) received: Vec<ServerMessage>,
    is_closed: bool,
}

impl Peer {
    /// A peer that has connected, and has said nothing.
    pub(crate) fn new(world: &mut World) -> Self {
        let mut transport = world.add_line().transport();
        transport.open("");
        Self { transport, received: Vec::new(), is_closed: false }
    }

    /// A peer that has made this `request`.
    pub(crate) fn asking(world: &mut World, request: Request) -> Self {
        let mut peer = Self::new(world);
        peer.send(world, &hello(request));
        peer
    }

    /// A peer that has joined the first device's room.
    pub(crate) fn guest(world: &mut World) -> Self {
        Self::asking(world, Request::Join(code(world)))
    }

    /// Sends `message`, and reads the answers.
    pub(crate) fn send(&mut self, world: &mut World, message: &ClientMessage) {
        self.send_bytes(world, message.encode());
    }

    /// Sends `bytes`, and reads the answers.
    pub(crate) fn send_bytes(&mut self, world: &mut World, bytes: Vec<u8>) {
        self.transport.send(bytes);
        world.run(std::time::Duration::from_micros(10));
        self.read();
    }

    /// The reason for which it has been closed, if it has been.
    pub(crate) fn refusal(&mut self) -> Option<Refusal> {
        self.read();
        let &ServerMessage::Refused(reason) = self.received.last()? else {
            return None;
        };
        assert!(self.is_closed, "it was refused and left open");
        Some(reason)
    }

    /// Reads what has arrived.
    pub(crate) fn read(&mut self) {
        while let Some(incoming) = self.transport.poll() {
            match incoming {
                Incoming::Message(bytes) => {
                    self.received.push(ServerMessage::decode(&bytes).unwrap())
                }
                Incoming::Closed(_) => self.is_closed = true,
            }
        }
    }
}
