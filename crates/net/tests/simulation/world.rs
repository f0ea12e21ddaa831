//! One server and its devices, and the loop that lets time pass for them.

use std::net::{IpAddr, Ipv4Addr};
use std::ops::{Index, IndexMut};
use std::time::Duration;

use laberinto_net::protocol::{Refusal, Settings};
use laberinto_net::{
    Client, Config, Event, Hub, Link, Output, Profile, ServerUrl,
};
use laberinto_rules::Random;

use super::device::Device;
use super::{Line, Noticed, Quality};

/// A server, its devices and the time. An index gives one of the devices.
pub(crate) struct World {
    /// The true time, which is also the server's.
    pub(crate) now: Duration,
    /// The server, until it dies.
    hub: Option<Hub>,
    /// The devices, in the order in which they were added.
    pub(crate) devices: Vec<Device>,
    /// How good the next line will be.
    pub(crate) quality: Quality,
    /// The address that the next line will have.
    pub(crate) address: IpAddr,
    /// All that the server has logged.
    pub(crate) log: Vec<Event>,
    /// The server does nothing until this time.
    pub(crate) stalled_until: Duration,
    lines: Vec<Line>,
    random: Random,
}

impl World {
    /// A server with no rooms, whose lines have no delay.
    pub(crate) fn new(config: Config, seed: u64) -> Self {
        let mut secrets = Random::new(!seed);
        let bits = move || {
            (0..4).fold(0, |bits, _| bits << 32 | u128::from(secrets.below(!0)))
        };
        Self {
            now: Duration::ZERO,
            hub: Some(Hub::new(config, bits)),
            devices: Vec::new(),
            quality: Quality::default(),
            address: Ipv4Addr::new(192, 0, 2, 1).into(),
            log: Vec::new(),
            stalled_until: Duration::ZERO,
            lines: Vec::new(),
            random: Random::new(seed),
        }
    }

    /// The server, which must be alive.
    pub(crate) fn hub(&mut self) -> &mut Hub {
        self.hub.as_mut().expect("a living server")
    }

    /// Adds a line to the server.
    pub(crate) fn add_line(&mut self) -> Line {
        let seed = self.random.below(!0).into();
        let line = Line::new(self.quality, self.address, seed);
        line.0.borrow_mut().now = self.now;
        self.lines.push(line.clone());
        line
    }

    /// Adds a device with so many `people` that opens a room. Returns its
    /// index.
    pub(crate) fn host(&mut self, settings: Settings, people: u8) -> usize {
        let server = ServerUrl::parse("example.org").expect("a valid URL");
        self.add_device(people, |line, profile| {
            Client::host(line.transport(), server, profile, settings)
        })
    }

    /// Adds a device with so many `people` that follows `link`.
    pub(crate) fn follow(&mut self, link: Link, people: u8) -> usize {
        self.add_device(people, |line, profile| {
            Client::join(line.transport(), link, profile, None)
        })
    }

    /// Adds a device with so many `people` that joins the first one's room.
    pub(crate) fn join(&mut self, people: u8) -> usize {
        self.follow(self[0].client.link().expect("a room"), people)
    }

    /// Ends the server with no word to anybody, as a crash does.
    pub(crate) fn kill_server(&mut self, noticed: Noticed) {
        self.hub = None;
        self.lines.iter().for_each(|line| line.cut(noticed));
    }

    /// The reasons for which the server has closed connections.
    pub(crate) fn refusals(&self) -> Vec<Refusal> {
        let reason = |event: &Event| match *event {
            Event::Refused(_, reason) => Some(reason),
            _ => None,
        };
        self.log.iter().filter_map(reason).collect()
    }

    /// Lets so much `time` pass.
    pub(crate) fn run(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.step(end);
        }
    }

    /// Lets time pass until the world `is_done`, and returns how long that
    /// took. It panics if that is longer than `limit`.
    #[track_caller]
    pub(crate) fn run_until(
        &mut self,
        limit: Duration,
        mut is_done: impl FnMut(&Self) -> bool,
    ) -> Duration {
        let start = self.now;
        while !is_done(self) {
            assert!(self.now < start + limit, "still waiting after {limit:?}");
            self.step(start + limit);
        }
        self.now - start
    }

    /// Goes to the next moment at which something happens, but not beyond
    /// `end`.
    fn step(&mut self, end: Duration) {
        self.send_outputs();
        let lines = self.lines.iter();
        let arrivals = lines.filter_map(|line| line.0.borrow().next_arrival());
        let server = arrivals.chain(self.hub.as_ref().map(Hub::next_due));
        let server = server.map(|time| time.max(self.stalled_until));
        let frames = self.devices.iter().map(|device| device.next_frame);
        self.now = server.chain(frames).fold(end, Duration::min).max(self.now);
        for line in &self.lines {
            line.0.borrow_mut().now = self.now;
        }
        if self.now >= self.stalled_until {
            self.run_server();
        }
        for device in &mut self.devices {
            if device.next_frame <= self.now {
                device.run_frame();
            }
        }
    }

    /// Lets the server do what is due, and then read what has arrived.
    fn run_server(&mut self) {
        let now = self.now;
        if let Some(hub) = self.hub.as_mut().filter(|it| it.next_due() <= now) {
            hub.advance(now);
            // A connection that it has just closed changes a roster.
            if hub.next_due() <= now {
                hub.advance(now);
            }
            assert!(hub.next_due() > now, "the server would never sleep");
            self.send_outputs();
        }
        for line in &self.lines {
            line.0.borrow_mut().deliver(self.hub.as_mut());
        }
        self.send_outputs();
    }

    /// Carries out the server's outputs.
    fn send_outputs(&mut self) {
        for output in self.hub.iter_mut().flat_map(Hub::outputs) {
            let (id, bytes) = match output {
                Output::Send { to, bytes, .. } => (to, Some(bytes)),
                Output::Close(id) => (id, None),
                Output::Log(event) => {
                    self.log.push(event);
                    continue;
                }
            };
            let mut lines = self.lines.iter().map(|line| line.0.borrow_mut());
            if let Some((index, mut wires)) =
                lines.find_map(|wires| Some((wires.socket(id)?, wires)))
            {
                wires.answer(index, bytes);
            }
        }
    }

    /// Adds a device whose client comes from `make`, and returns its index.
    fn add_device(
        &mut self,
        people: u8,
        make: impl FnOnce(&Line, Profile) -> Client,
    ) -> usize {
        let (line, index) = (self.add_line(), self.devices.len());
        let profile =
            Profile { name: format!("Player {index}").into(), people };
        let client = make(&line, profile.clone());
        let seed = self.random.below(!0).into();
        self.devices.push(Device::new(client, line, profile, seed));
        index
    }
}

impl Index<usize> for World {
    type Output = Device;

    fn index(&self, index: usize) -> &Device {
        &self.devices[index]
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, index: usize) -> &mut Device {
        &mut self.devices[index]
    }
}
