//! The people who have joined a game, and their devices.

use std::iter;

use laberinto_bots::Strength;
use laberinto_views::keys::Device;
use laberinto_views::scene::Player;
use serde::{Deserialize, Serialize};

use crate::input::{Control, Controls};

/// Who has joined a game at this machine. The people are given seats in the
/// order that they joined, and bots take the seats that are left.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lineup {
    /// The device of each person.
    pub(crate) people: Vec<Device>,
    /// How well the bots play.
    pub(crate) strength: Strength,
}

impl Default for Lineup {
    /// One person, and the best bots.
    fn default() -> Self {
        Self { people: vec![Device::Any], strength: Strength::Strong }
    }
}

impl Lineup {
    /// Whether somebody plays with `device`. Half of the keyboard counts as the
    /// keyboard.
    pub(crate) fn has(&self, device: Device) -> bool {
        self.people.contains(&device)
            || device == Device::Keyboard
                && self.people.contains(&Device::FirstHalf)
    }

    /// Who controls each seat, in a game with this number of `players`.
    pub(crate) fn players(&self, players: usize) -> Vec<Player> {
        let people = self.people.iter().copied().map(Player::Local);
        let bots = iter::repeat(Player::Bot(self.strength_name()));
        people.chain(bots).take(players).collect()
    }

    /// Seats somebody with `device`, if not all the `seats` are taken. A
    /// keyboard that is in use is split in two.
    pub(crate) fn join(&mut self, device: Device, seats: usize) {
        if self.people.len() >= seats {
            return;
        }
        match (device, self.seat_of(Device::Keyboard)) {
            (Device::Keyboard, Some(seat)) => {
                self.people[seat] = Device::FirstHalf;
                self.people.push(Device::SecondHalf);
            }
            _ => self.people.push(device),
        }
    }

    /// Removes the person who has `device`. If two share the keyboard, the
    /// second leaves and the first gets all of it.
    pub(crate) fn leave(&mut self, device: Device) {
        match (device, self.seat_of(Device::FirstHalf)) {
            (Device::Keyboard, Some(seat)) => {
                self.people[seat] = Device::Keyboard;
                self.people.retain(|&own| own != Device::SecondHalf);
            }
            _ => self.people.retain(|&own| own != device),
        }
    }

    /// The seat of whoever plays with `device`.
    fn seat_of(&self, device: Device) -> Option<usize> {
        self.people.iter().position(|&own| own == device)
    }

    /// Removes the people whose pads were unplugged. If nobody is left, one
    /// person gets the keyboard.
    pub(crate) fn drop_unplugged(&mut self, controls: &Controls) {
        self.people.retain(|&device| !controls.is_unplugged(device));
        if self.people.is_empty() {
            self.people.push(Device::Keyboard);
        }
    }

    /// The name of the text that says how good the bots are.
    pub(crate) fn strength_name(&self) -> &'static str {
        match self.strength {
            Strength::Weak => "lobby.weak",
            Strength::Fair => "lobby.fair",
            _ => "lobby.strong",
        }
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
