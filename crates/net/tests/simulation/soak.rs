//! Plays whole matches while things go wrong, and checks how they end.

use std::collections::BTreeMap;
use std::thread;
use std::time::Duration;

use laberinto_net::protocol::{Command, Refusal};
use laberinto_net::{Config, Ending, Event, News, Status, TICK};
use laberinto_rules::Random;

use super::device::Device;
use super::mishaps::Mishap;
use super::setups::{self, pick};
use super::{
    Hands, Quality, Screen, World, millis, seconds, verified_checksum,
};

/// How often something may go wrong.
const TURN: Duration = millis(250);
/// How long the devices may take to agree, once nothing more goes wrong.
const MAX_WAIT: Duration = seconds(20);

/// What has happened in the matches of a soak.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// How many matches have been played.
    pub(crate) matches: u32,
    /// How many of them the host stopped.
    pub(crate) stopped: u32,
    /// How many ticks they had.
    pub(crate) ticks: u64,
    /// How many times a client's last checksum was compared.
    pub(crate) endings: u32,
    /// How many times a member came back on a new connection.
    pub(crate) returns: u32,
    /// How many times a client rebuilt its game.
    pub(crate) rebuilds: u32,
    /// How often each mishap happened.
    pub(crate) mishaps: BTreeMap<Mishap, u32>,
}

/// One room of a soak.
struct Soak<'a> {
    seed: u64,
    random: Random,
    world: World,
    /// Until when each device is left alone.
    troubled_until: BTreeMap<usize, Duration>,
    /// The devices that have been sent wrong ticks in this match.
    deceived: Vec<usize>,
    tally: &'a mut Tally,
}

impl Drop for Soak<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("seed {} failed at {:?}", self.seed, self.world.now);
            for Device { client, news, .. } in &self.world.devices {
                let ticks = client.timeline().map(|timeline| {
                    (timeline.start().number, timeline.confirmed_ticks())
                });
                eprintln!(
                    "{:?} at {ticks:?}, {} news",
                    client.status(),
                    news.len()
                );
            }
            eprintln!("{:?}", self.world.log);
        }
    }
}

/// Plays the room of this `seed`, which has a match and perhaps a rematch.
pub(crate) fn play_room(seed: u64, tally: &mut Tally) {
    let mut soak = Soak {
        seed,
        random: Random::new(seed),
        world: World::new(Config::default(), seed),
        troubled_until: BTreeMap::new(),
        deceived: Vec::new(),
        tally,
    };
    let mode = pick(&mut soak.random, &["battle", "battle", "adventure"]);
    soak.gather(mode);
    for number in 1..=pick(&mut soak.random, &[1, 1, 2]) {
        soak.start(number, mode);
        soak.play(number);
        soak.compare_endings(number);
    }
    soak.check_log();
}

impl Soak<'_> {
    /// Opens a room of `mode`, and lets the guests in.
    fn gather(&mut self, mode: &str) {
        for index in 0..2 + self.random.below(7) {
            let (world, random) = (&mut self.world, &mut self.random);
            let round_trip = pick(random, &[0, 20, 60, 150, 250, 500]);
            world.quality = Quality::new(round_trip, random.below(40).into());
            let people = pick(random, &[1, 1, 1, 1, 2, 3, 0]);
            let index = match index {
                0 => world.host(setups::draw(mode, random), people),
                _ => world.join(people),
            };
            let device = &mut world[index];
            let rarity = pick(random, &[1, 10, 40]);
            device.hands = Hands::mashing(random.below(!0).into(), rarity);
            device.clock_rate = pick(random, &[1.0, 1.0001, 0.999, 1.01, 0.99]);
            device.frame_time = TICK * 60 / pick(random, &[60, 60, 30, 144]);
            device.frame_jitter = device.frame_time * random.below(10) / 10;
            world.run_until(MAX_WAIT, |world| world[0].is_connected());
        }
    }

    /// Starts match `number`, by everybody being ready.
    fn start(&mut self, number: u32, mode: &str) {
        self.deceived.clear();
        self.wait_for_all(Device::is_connected);
        if self.random.below(2) == 0 {
            let settings = setups::draw(mode, &mut self.random);
            if let Some(host) = self.host() {
                host.client.configure(settings).expect("valid settings");
            }
        }
        let end = self.world.now + MAX_WAIT + seconds(20);
        while self.count(|it| matches!(it, Event::MatchStarted(_))) < number {
            assert!(self.world.now < end, "the match never started");
            for device in &mut self.world.devices {
                if device.is_connected() && !device.client.roster().is_playing {
                    device.client.command(Command::SetReady(true));
                }
            }
            self.world.run(TURN);
        }
    }

    /// Plays match `number` to its end. The host stops one that is too long.
    fn play(&mut self, number: u32) {
        let longest = seconds(pick(&mut self.random, &[20, 90, 90]));
        let (stop_at, mut is_stopped) = (self.world.now + longest, false);
        while self.count(|it| matches!(it, Event::MatchEnded(..))) < number {
            assert!(self.world.now < stop_at + seconds(90), "it never ended");
            self.cause_trouble();
            if self.world.now > stop_at
                && let Some(host) = self.host()
            {
                host.client.command(Command::Stop);
                is_stopped = true;
            }
            self.world.run(TURN);
        }
        self.tally.matches += 1;
        self.tally.stopped += u32::from(is_stopped);
    }

    /// Gives each device its turn: it may recover, skip a pause, or be struck.
    fn cause_trouble(&mut self) {
        let count = self.world.devices.len();
        for index in 0..count {
            let (world, random) = (&mut self.world, &mut self.random);
            let until = self.troubled_until.entry(index).or_default();
            if world.now < *until || !world[index].is_connected() {
                continue;
            }
            world[index].screen = Screen::Visible;
            if random.below(3) == 0 {
                world[index].client.command(Command::Skip);
            }
            let mishap = Mishap::draw(random);
            let is_tamper = mishap == Mishap::Tamper;
            if random.below(6 * count as u32) == 0
                && !(is_tamper && self.deceived.contains(&index))
                && let Some(time) = mishap.strike(world, index, random)
            {
                *until = world.now + time;
                *self.tally.mishaps.entry(mishap).or_default() += 1;
                self.deceived.extend(is_tamper.then_some(index));
            }
        }
    }

    /// Checks that each client ends match `number` as its replay and the server
    /// do. Those who came after the end have nothing to compare.
    fn compare_endings(&mut self, number: u32) {
        for device in &mut self.world.devices {
            device.screen = Screen::Visible;
        }
        self.wait_for_all(|device| {
            let is_too_late = device.client.timeline().is_none()
                && device.line.0.borrow().tap.log.is_empty()
                && device.is_connected();
            device.has_finished(number) || is_too_late
        });
        let mut first = None;
        for device in &mut self.world.devices {
            if device.has_ended() || !device.has_finished(number) {
                continue;
            }
            let server = device.line.0.borrow().tap.final_checksum;
            let timeline = device.client.timeline_mut().expect("a match");
            let own = timeline.shown().checksum().number();
            assert_eq!(Some(own), server, "not the server's checksum");
            assert_eq!(own, verified_checksum(timeline), "not the replay's");
            assert_eq!(own, *first.get_or_insert(own), "not the others'");
            self.tally.endings += 1;
        }
        assert!(first.is_some(), "nobody saw the end");
    }

    /// Waits until every device that has not left `is_ready`.
    #[track_caller]
    fn wait_for_all(&mut self, is_ready: impl Fn(&Device) -> bool) {
        self.world.run_until(MAX_WAIT, |world| {
            world.devices.iter().all(|device| match device.client.status() {
                Status::Ended(Ending::Left) => true,
                Status::Ended(ending) => panic!("a client gave up: {ending:?}"),
                _ => is_ready(device),
            })
        });
    }

    /// Checks that nobody was refused, and adds the log to the tally.
    fn check_log(&mut self) {
        use Refusal::{NotReading, Replaced, Silent};
        for event in &self.world.log {
            match *event {
                Event::MatchEnded(_, ticks) => {
                    self.tally.ticks += u64::from(ticks)
                }
                Event::Returned(_) => self.tally.returns += 1,
                // These only close a connection that is already dead.
                Event::Refused(_, Silent | NotReading | Replaced) => {}
                Event::Refused(_, reason) => panic!("refused: {reason:?}"),
                _ => {}
            }
        }
        for device in &self.world.devices {
            let news = device.news.iter();
            let rebuilds = news.filter(|&&it| it == News::Rebuilding).count();
            let was_deceived = device.line.0.borrow().tap.has_spoilt;
            assert!(rebuilds == 0 || was_deceived, "a needless rebuild");
            self.tally.rebuilds += rebuilds as u32;
        }
    }

    /// The device that is connected and is the host, if there is one.
    fn host(&mut self) -> Option<&mut Device> {
        self.world.devices.iter_mut().find(|device| {
            device.is_connected()
                && device.screen == Screen::Visible
                && device.client.is_host()
        })
    }

    /// How many of the server's events are `wanted`.
    fn count(&self, wanted: impl Fn(&Event) -> bool) -> u32 {
        self.world.log.iter().filter(|event| wanted(event)).count() as u32
    }
}
