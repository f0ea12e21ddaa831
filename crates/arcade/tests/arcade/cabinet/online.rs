//! Playing online, on several arcades that share a server in memory.

mod inviting;
pub(super) mod lan;
mod matches;
mod room;

use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use laberinto_arcade::{Choice, Language, Title};
use laberinto_rules::Setup;
use laberinto_rules::level::Level;

use super::Disk;
use crate::support::{SECOND, Visit};
use lan::{Device, Lan};

/// An arena in which each player has a corridor of his own.
const CORRIDORS: &str = "#########\n#P      #\n#########\n#P      #\n#########";

/// A game of Bomberman in `mode`, on a `level` file unless that is empty. One
/// round wins a battle on a level.
fn game(mode: &str, level: &str) -> Choice {
    let title = Title::named("bomberman").unwrap();
    let mode = title.modes().iter().find(|it| it.name() == mode).unwrap();
    let mut setup = Setup::default();
    if !level.is_empty() {
        setup.options.set(mode.options(), "wins", "1").unwrap();
        setup = setup
            .on(Level::read(level.as_bytes(), mode.legend()).unwrap().level);
    }
    Choice::new(title, mode, setup).unwrap()
}

/// A device in a room. It dereferences to the player's visit.
struct Member {
    visit: Visit,
    device: Rc<Device>,
    disk: Rc<Disk>,
}

impl Deref for Member {
    type Target = Visit;

    fn deref(&self) -> &Visit {
        &self.visit
    }
}

impl DerefMut for Member {
    fn deref_mut(&mut self) -> &mut Visit {
        &mut self.visit
    }
}

/// The devices on one network. The first has opened the room.
struct Party {
    lan: Rc<Lan>,
    language: Language,
    members: Vec<Member>,
}

impl Party {
    /// A room for `choice`, in English, with a device for each of `names`.
    fn new(choice: Choice, names: &[&str]) -> Self {
        Self::speaking(Language::English, choice, names)
    }

    fn speaking(language: Language, choice: Choice, names: &[&str]) -> Self {
        let mut party = Self { lan: Lan::new(), language, members: Vec::new() };
        party.switch_on(names[0], Some(choice)).host_online();
        party.wait(SECOND / 2);
        names[1..].iter().for_each(|name| party.join(name));
        party
    }

    /// The same, with everybody in control of a match.
    fn playing(choice: Choice, names: &[&str]) -> Self {
        let mut party = Self::new(choice, names);
        party.start();
        party
    }

    /// Adds a device that is in no room yet.
    fn switch_on(&mut self, name: &str, choice: Option<Choice>) -> &mut Member {
        let (device, disk) = (self.lan.device(), Disk::new());
        let mut visit = device.launch(&disk, |launch| {
            (launch.choice, launch.language) = (choice, self.language)
        });
        visit.set_online_name(name.into());
        self.members.push_mut(Member { visit, device, disk })
    }

    /// Adds a device that follows the room's link.
    fn join(&mut self, name: &str) {
        let link = self.lan.link();
        self.switch_on(name, None).join_online(link, false);
        self.wait(SECOND / 2);
    }

    /// Ends the program of `member` with no goodbye, and starts it again.
    fn reload(&mut self, member: usize) {
        let Member { visit, device, disk } = &mut self.members[member];
        *visit = device.launch(disk, |_| {});
        visit.join_online(self.lan.link(), false);
    }

    /// Makes everybody ready, and waits until the countdown is over.
    fn start(&mut self) {
        self.members.iter_mut().for_each(|member| member.tap("enter"));
        self.wait(3 * SECOND);
    }

    fn wait(&mut self, ticks: u32) {
        let visits = self.members.iter_mut().map(|member| &mut member.visit);
        self.lan.wait(&mut Vec::from_iter(visits), ticks);
    }

    /// Lets ticks pass until `member` is at `place`.
    #[track_caller]
    fn wait_for(&mut self, member: usize, place: &str) {
        for _ in 0..30 * SECOND {
            if self.members[member].place() == place {
                return self.wait(SECOND);
            }
            self.wait(1);
        }
        panic!("still waiting: {:?}", self.members[member].lines());
    }

    /// Has `member` press `keys`, and waits for the server's answer to each.
    fn tap(&mut self, member: usize, keys: &str) {
        for key in keys.split_whitespace() {
            self.members[member].tap(key);
            self.wait(SECOND / 3);
        }
    }

    /// Where each member is.
    fn places(&self) -> Vec<String> {
        self.members.iter().map(|member| member.place()).collect()
    }

    /// Fails unless `member` can read `text`, on one line or over several.
    #[track_caller]
    fn sees(&mut self, member: usize, text: &str) {
        let shown = self.members[member].lines().join(" ");
        assert!(shown.contains(text), "no {text:?} in {shown:?}");
    }

    /// What each seat has done, in the replay of `member`.
    fn inputs(&mut self, member: usize) -> Vec<String> {
        let replay = self.replay(member);
        serde_json::from_value(replay["inputs"].clone()).unwrap()
    }

    /// The replay that `member` has now, after checking that it verifies.
    fn replay(&mut self, member: usize) -> serde_json::Value {
        let bytes = self.members[member].replay().unwrap().1;
        laberinto_arcade::Recording::read(&bytes).unwrap();
        serde_json::from_slice(&bytes).unwrap()
    }
}
