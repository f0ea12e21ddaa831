//! Adds people to a plan, and removes them. Each keeps the same character and
//! team while others come and go.

use laberinto_views::keys::Device;

use super::Plan;
use crate::catalogue::Party;
use crate::catalogue::lineup::includes;
use crate::input::Controls;

impl Plan {
    /// The usual plan of `party`, with one person who has `device`.
    pub(crate) fn alone(party: &'static Party, device: Device) -> Self {
        Self { people: vec![device], ..Self::new(party) }
    }

    /// Whether somebody has joined with `device`. Half of the keyboard counts
    /// as the keyboard.
    pub(crate) fn has(&self, device: Device) -> bool {
        includes(&self.people, device)
    }

    /// Whether another person can join.
    pub(crate) fn has_room(&self) -> bool {
        self.people.len() < self.members.len()
    }

    /// The number, from 0, of the person who plays with `device`.
    pub(crate) fn person_with(&self, device: Device) -> Option<usize> {
        self.people.iter().position(|&own| own == device)
    }

    /// Adds somebody with `device` in place of a bot, or else as one more
    /// player. A keyboard that is in use is split in two, and the two who share
    /// it become the first two players, as their keys are called.
    pub(crate) fn join(&mut self, device: Device) {
        if !self.has_room() {
            return;
        }
        match (device, self.person_with(Device::Keyboard)) {
            (Device::Keyboard, Some(first)) => {
                let second = self.people.len();
                self.people[first] = Device::FirstHalf;
                self.people.push(Device::SecondHalf);
                for moved in [0..first + 1, 1..second + 1] {
                    self.people[moved.clone()].rotate_right(1);
                    self.members[moved].rotate_right(1);
                }
            }
            _ => self.people.push(device),
        }
        self.players = self.players.max(self.people.len());
    }

    /// Puts a bot in place of the person who has `device`. If two share the
    /// keyboard, the second leaves and the first gets all of it.
    pub(crate) fn leave(&mut self, mut device: Device) {
        if device == Device::Keyboard
            && let Some(first) = self.person_with(Device::FirstHalf)
        {
            self.people[first] = Device::Keyboard;
            device = Device::SecondHalf;
        }
        if let Some(person) = self.person_with(device) {
            self.members[person..self.people.len()].rotate_left(1);
            self.people.remove(person);
        }
    }

    /// Removes the people whose pads were unplugged, and returns whether there
    /// were any. If nobody is left, one person gets the keyboard.
    pub(crate) fn drop_unplugged(&mut self, controls: &Controls) -> bool {
        let mut gone = self.people.clone();
        gone.retain(|&device| controls.is_unplugged(device));
        gone.iter().for_each(|&device| self.leave(device));
        if self.people.is_empty() {
            self.people.push(Device::Keyboard);
        }
        !gone.is_empty()
    }
}
