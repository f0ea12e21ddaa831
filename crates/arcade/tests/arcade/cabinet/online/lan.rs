//! A network in memory, with one server on it and a clock that only ticks move.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::time::Duration;

use laberinto_arcade::{Launch, Network, RoomServer, Texts};
use laberinto_net::protocol::Token;
use laberinto_net::{
    Config, ConnectionId, Hub, Incoming, Link, Output, ServerUrl, TICK,
    Transport,
};

use super::super::Disk;
use crate::support::Visit;

thread_local! {
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Where the server is.
pub(crate) const SERVER: &str = "http://192.168.100.200:7420/";

/// The time, which [`Lan::wait`] moves.
fn now() -> Duration {
    NOW.get()
}

/// A clock for a device that is alone, on which each of its ticks passes.
pub(crate) fn own_clock() -> Duration {
    NOW.set(now() + TICK);
    now()
}

/// Things on their way, each with the time at which it arrives.
type Wire<T> = VecDeque<(Duration, T)>;

#[derive(Default)]
struct Wires {
    up: Wire<(ConnectionId, Vec<u8>)>,
    down: BTreeMap<ConnectionId, Wire<Incoming>>,
}

pub(crate) struct Lan {
    /// The server, until it dies.
    hub: RefCell<Option<Hub>>,
    wires: RefCell<Wires>,
    /// How long a message takes each way.
    pub(crate) delay: Cell<Duration>,
    /// The warning that the server has.
    pub(crate) warning: Cell<Option<&'static str>>,
    /// The link of the last room that was entered.
    link: RefCell<Option<Link>>,
    /// How many connections have been asked for.
    pub(crate) connections: Cell<usize>,
}

impl Lan {
    pub(crate) fn new() -> Rc<Self> {
        NOW.set(Duration::ZERO);
        let mut bits = 0_u128;
        let random = move || {
            bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
            bits
        };
        Rc::new(Self {
            hub: RefCell::new(Some(Hub::new(Config::default(), random))),
            wires: RefCell::default(),
            delay: Cell::default(),
            warning: Cell::default(),
            link: RefCell::default(),
            connections: Cell::default(),
        })
    }

    /// A new device's sockets.
    pub(crate) fn device(self: &Rc<Self>) -> Rc<Device> {
        Rc::new(Device { lan: self.clone(), token: Cell::default() })
    }

    /// The link of the last room that was entered.
    pub(crate) fn link(&self) -> Link {
        self.link.borrow().clone().expect("no room is open")
    }

    /// Lets `ticks` pass on all the `visits` at once.
    pub(crate) fn wait(&self, visits: &mut [&mut Visit], ticks: u32) {
        for _ in 0..ticks {
            NOW.set(now() + TICK);
            self.deliver();
            visits.iter_mut().for_each(|visit| visit.tick());
        }
    }

    /// Ends the server with no goodbye.
    pub(crate) fn kill_server(&self) {
        self.hub.take();
        for wire in self.wires.borrow_mut().down.values_mut() {
            wire.push_back((now(), Incoming::Closed(String::new())));
        }
    }

    /// Lets the server handle what has arrived and what is due.
    fn deliver(&self) {
        let Some(hub) = &mut *self.hub.borrow_mut() else { return };
        let wires = &mut *self.wires.borrow_mut();
        while let Some((_, (id, bytes))) =
            wires.up.pop_front_if(|next| next.0 <= now())
        {
            if bytes.is_empty() {
                hub.disconnect(id, now());
            } else {
                hub.receive(id, &bytes, now());
            }
        }
        hub.advance(now());
        for output in hub.outputs() {
            let (to, incoming) = match output {
                Output::Send { to, bytes, .. } => {
                    (to, Incoming::Message(bytes))
                }
                Output::Close(to) => (to, Incoming::Closed(String::new())),
                Output::Log(_) => continue,
            };
            let wire = wires.down.entry(to).or_default();
            wire.push_back((now() + self.delay.get(), incoming));
        }
    }
}

/// One computer or phone on the network. It outlasts a reload.
pub(crate) struct Device {
    lan: Rc<Lan>,
    pub(crate) token: Cell<Option<Token>>,
}

impl Device {
    /// Switches on an arcade on it, which saves to `disk`.
    pub(in crate::cabinet) fn launch(
        self: &Rc<Self>,
        disk: &Rc<Disk>,
        adjust: impl FnOnce(&mut Launch),
    ) -> Visit {
        let mut visit = disk.launch(|launch| {
            launch.stopwatch = now;
            adjust(launch);
        });
        visit.set_network(self.clone());
        // The menu notices the network in its next tick.
        visit.tick();
        visit
    }
}

impl Network for Device {
    fn transport(&self) -> Box<dyn Transport> {
        Box::new(Socket { lan: self.lan.clone(), id: None })
    }

    fn can_host(&self) -> bool {
        true
    }

    fn room_server(&self, _: &Texts) -> Result<RoomServer, String> {
        self.lan.hub.borrow().as_ref().ok_or("The port is in use.")?;
        let url = ServerUrl::parse(SERVER).unwrap();
        let warning = self.lan.warning.get();
        Ok(RoomServer { public_url: url.clone(), url, warning, server: None })
    }

    fn own_server(&self) -> Option<ServerUrl> {
        None
    }

    fn can_reach_any_server(&self) -> bool {
        true
    }

    fn token(&self, _: &Link) -> Option<Token> {
        self.token.get()
    }

    fn enter_room(&self, link: &Link, token: Token) {
        self.token.set(Some(token));
        self.lan.link.replace(Some(link.clone()));
    }

    fn leave_room(&self) {
        self.token.set(None);
    }
}

struct Socket {
    lan: Rc<Lan>,
    id: Option<ConnectionId>,
}

impl Transport for Socket {
    fn open(&mut self, _url: &str) {
        self.close();
        self.lan.connections.update(|count| count + 1);
        let mut hub = self.lan.hub.borrow_mut();
        let address = Ipv4Addr::LOCALHOST.into();
        self.id = hub.as_mut().map(|hub| hub.connect(address, now()));
    }

    fn send(&mut self, bytes: Vec<u8>) {
        let arrival = now() + self.lan.delay.get();
        let up = &mut self.lan.wires.borrow_mut().up;
        up.extend(self.id.map(|id| (arrival, (id, bytes))));
    }

    fn poll(&mut self) -> Option<Incoming> {
        let Some(id) = self.id else {
            return Some(Incoming::Closed("connection refused".into()));
        };
        self.lan.deliver();
        let wires = &mut self.lan.wires.borrow_mut().down;
        Some(wires.get_mut(&id)?.pop_front_if(|next| next.0 <= now())?.1)
    }

    /// An empty message stands for the end of the connection.
    fn close(&mut self) {
        self.send(Vec::new());
        self.id = None;
    }
}
