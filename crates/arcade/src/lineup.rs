//! Who has sat down to a game, and with what.

use laberinto_bots::Strength;

use crate::controls::{Control, Controls, Device};

/// Who plays a game: people first, and bots for the players that are left.
#[derive(Clone, Debug)]
pub(crate) struct Lineup {
    /// What each person plays with.
    pub(crate) people: Vec<Device>,
    /// Of the bots.
    pub(crate) strength: Strength,
}

impl Default for Lineup {
    /// One person, and the best bots.
    fn default() -> Self {
        Self { people: vec![Device::Any], strength: Strength::Strong }
    }
}

impl Lineup {
    /// Whether somebody plays with `device`, or if that is the keyboard, with a
    /// half of it.
    pub(crate) fn has(&self, device: Device) -> bool {
        self.people.contains(&device)
            || device == Device::Keyboard
                && self.people.contains(&Device::FirstHalf)
    }

    /// Seats somebody with `device`, if not all the `seats` are taken. A
    /// keyboard that is in use is split in two.
    pub(crate) fn join(&mut self, device: Device, seats: usize) {
        if self.people.len() < seats {
            let is_split =
                self.swap(Device::Keyboard, Device::FirstHalf, device);
            self.people.push(if is_split {
                Device::SecondHalf
            } else {
                device
            });
        }
    }

    /// Unseats whoever has `device`, or of two on the keyboard, the second.
    pub(crate) fn leave(&mut self, device: Device) {
        let was_split = self.swap(Device::FirstHalf, Device::Keyboard, device);
        let gone = if was_split { Device::SecondHalf } else { device };
        self.people.retain(|&own| own != gone);
    }

    /// Puts `new` in the place of `old`, if the `device` in question is the
    /// keyboard. Says whether it did.
    fn swap(&mut self, old: Device, new: Device, device: Device) -> bool {
        let seat = self.people.iter_mut().find(|own| **own == old);
        seat.filter(|_| device == Device::Keyboard)
            .map(|seat| *seat = new)
            .is_some()
    }

    /// Unseats those whose pads have gone. The last of all gets the keyboard.
    pub(crate) fn drop_unplugged(&mut self, controls: &Controls) {
        self.people.retain(|&device| !controls.is_gone(device));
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

    /// Gives the pad of `control`, if it is nobody's, to a person whose own has
    /// gone. A pad that is plugged in again may come back with another number.
    pub(crate) fn adopt(&mut self, control: Control, controls: &Controls) {
        let Some(new) = control.pad().map(Device::Pad) else { return };
        let is_gone = |device: &&mut Device| controls.is_gone(**device);
        if !self.people.contains(&new)
            && let Some(device) = self.people.iter_mut().find(is_gone)
        {
            *device = new;
        }
    }

    /// The pads that are in people's hands.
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
