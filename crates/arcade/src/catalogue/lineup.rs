//! The people who have joined a game, and their devices.

use laberinto_bots::Strength;
use laberinto_views::keys::{Action, Device};
use laberinto_views::scene::Player;
use serde::{Deserialize, Serialize};

use crate::input::{Control, Controls, Layout};

/// Who sits in each seat of a game at this machine. Bots take the seats that no
/// person has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lineup {
    /// The device of each person.
    pub(crate) people: Vec<Device>,
    /// The seat of each person. If it is empty, they take the first seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) places: Vec<usize>,
    /// How well a bot plays if `strengths` does not say.
    pub(crate) strength: Strength,
    /// How well a bot plays in each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) strengths: Vec<Strength>,
}

impl Default for Lineup {
    /// One person, and the best bots.
    fn default() -> Self {
        Self {
            people: vec![Device::Any],
            places: Vec::new(),
            strength: Strength::Strong,
            strengths: Vec::new(),
        }
    }
}

/// Whether one of the `people` plays with `device`. Half of the keyboard counts
/// as the keyboard.
pub(super) fn includes(people: &[Device], device: Device) -> bool {
    people.contains(&device)
        || device == Device::Keyboard && people.contains(&Device::FirstHalf)
}

/// The name of the text that says how good a bot of this `strength` is.
pub(crate) const fn strength_name(strength: Strength) -> &'static str {
    match strength {
        Strength::Weak => "lobby.weak",
        Strength::Fair => "lobby.fair",
        _ => "lobby.strong",
    }
}

impl Lineup {
    /// Whether somebody plays with `device`, or with half of it.
    pub(crate) fn has(&self, device: Device) -> bool {
        includes(&self.people, device)
    }

    /// Each seat of a game with this number of `players`, once: those of the
    /// people in their order, and then those of the bots. A saved game may name
    /// a seat twice, or one that does not exist.
    pub(super) fn seat_order(&self, players: usize) -> Vec<usize> {
        let mut seats = Vec::new();
        for seat in self.places.iter().copied().chain(0..players) {
            if seat < players && !seats.contains(&seat) {
                seats.push(seat);
            }
        }
        seats
    }

    /// Puts a person with `device` in `seat`, in a game that now has this
    /// number of `players`. A keyboard that is in use is split in two.
    pub(crate) fn add(&mut self, device: Device, seat: usize, players: usize) {
        self.places = self.seat_order(players);
        self.places.truncate(self.people.len());
        self.places.push(seat);
        match self.people.iter_mut().find(|own| **own == device) {
            Some(first) => {
                *first = Device::FirstHalf;
                self.people.push(Device::SecondHalf);
            }
            None => self.people.push(device),
        }
    }

    /// The move or button press that `control` means for any of the people, in
    /// the `layout` of their game.
    pub(crate) fn action_of(
        &self,
        control: Control,
        layout: &Layout,
    ) -> Option<Action> {
        let mut people = self.people.iter();
        people.find_map(|device| layout.action_of(*device, control))
    }

    /// How well a bot plays in `seat`.
    pub(crate) fn strength_of(&self, seat: usize) -> Strength {
        self.strengths.get(seat).copied().unwrap_or(self.strength)
    }

    /// Who controls each seat, in a game with this number of `players`.
    pub(crate) fn players(&self, players: usize) -> Vec<Player> {
        let bot = |seat| Player::Bot(strength_name(self.strength_of(seat)));
        let mut all: Vec<Player> = (0..players).map(bot).collect();
        for (&device, seat) in self.people.iter().zip(self.seat_order(players))
        {
            all[seat] = Player::Local(device);
        }
        all
    }

    /// Gives the pad of `control`, if it is free, to a person whose pad was
    /// unplugged. A pad that is plugged in again may come back with another
    /// number.
    pub(crate) fn adopt(&mut self, control: Control, controls: &Controls) {
        let Some(new) = control.pad().map(Device::Pad) else { return };
        let is_unplugged =
            |device: &&mut Device| controls.is_unplugged(**device);
        if !self.people.contains(&new)
            && let Some(device) = self.people.iter_mut().find(is_unplugged)
        {
            *device = new;
        }
    }

    /// Lets any pad [take over](Self::adopt) a seat that had a pad in an
    /// earlier run, since pads are not numbered the same in every run.
    pub(crate) fn free_pads(&self, controls: &mut Controls) {
        for &device in &self.people {
            if let Device::Pad(pad) = device
                && controls.last_pad() != Some(pad)
            {
                controls.unplug(pad);
            }
        }
    }

    /// The pads that the people are using.
    pub(crate) fn pads(
        &self,
        controls: &Controls,
    ) -> impl Iterator<Item = usize> {
        self.people.iter().filter_map(|&device| match device {
            Device::Any => controls.last_pad(),
            Device::Pad(pad) => Some(pad),
            _ => None,
        })
    }
}
