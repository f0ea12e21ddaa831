//! Keeps track of the keys, the buttons and the sticks that are held down.

use std::collections::BTreeMap;

use laberinto_rules::Input;
use laberinto_rules::board::Direction;
use laberinto_views::keys::{Action, Device};

use super::gestures::Gestures;
use super::stick::Stick;
use super::{Control, Layout, Press, Swipe};

/// The controls that are down.
#[derive(Default)]
pub(crate) struct Controls {
    /// The held controls, in the order that they were pressed.
    held: Vec<Control>,
    /// The left stick of each pad.
    sticks: BTreeMap<usize, Stick>,
    /// The swipe that is in progress, if a finger is down.
    pub(crate) swipe: Option<Swipe>,
    /// The pad of the last press, or `None` if that was a key.
    last_pad: Option<usize>,
    /// The pads that were unplugged, and have sent no press since.
    unplugged: Vec<usize>,
    /// The repeat and the drag that are in progress.
    pub(crate) gestures: Gestures,
}

impl Controls {
    /// Records a press. Returns `None` if the control was already down.
    pub(crate) fn press(
        &mut self,
        control: Control,
        layout: &Layout,
    ) -> Option<Press> {
        if self.held.contains(&control) {
            return None;
        }
        self.gestures.stop_repeat();
        self.held.push(control);
        self.last_pad = control.pad();
        self.unplugged.retain(|&pad| Some(pad) != control.pad());
        Some(Press {
            control,
            action: control.action(layout),
            command: control.command(),
            is_repeat: false,
        })
    }

    /// Advances by one tick, and returns a held press if it is due to repeat.
    pub(crate) fn next_repeat(&mut self) -> Option<Press> {
        self.gestures.next_repeat(&self.held)
    }

    /// Whether `control` is down.
    pub(crate) fn is_held(&self, control: Control) -> bool {
        self.held.contains(&control)
    }

    /// Records a release.
    pub(crate) fn release(&mut self, control: Control) {
        self.held.retain(|&held| held != control);
    }

    /// Releases everything, for when the release events will go to another
    /// window.
    pub(crate) fn release_all(&mut self) {
        self.held.clear();
        self.sticks.clear();
        self.swipe = None;
        self.gestures.cancel();
    }

    /// Records a move of a stick, and returns the direction to press, if any.
    pub(crate) fn move_stick(
        &mut self,
        pad: usize,
        change: impl FnOnce(&mut (f32, f32)),
    ) -> Option<Control> {
        let stick = self.sticks.entry(pad).or_default();
        change(&mut stick.tilt);
        stick.update(pad, &mut self.held)
    }

    /// The stronger direction in which the stick of `pad` is pushed.
    pub(crate) fn stick_lead(&self, pad: usize) -> Option<Direction> {
        self.sticks.get(&pad)?.lead
    }

    /// Forgets an unplugged pad, so that none of its controls stays down.
    pub(crate) fn unplug(&mut self, pad: usize) {
        self.held.retain(|held| held.pad() != Some(pad));
        self.sticks.remove(&pad);
        self.unplugged.push(pad);
        if self.last_pad == Some(pad) {
            self.last_pad = None;
        }
    }

    /// Counts `pad` as the device last used.
    pub(crate) fn prefer(&mut self, pad: usize) {
        self.last_pad = Some(pad);
    }

    /// The pad of the last press, or `None` if that was a key.
    pub(crate) fn last_pad(&self) -> Option<usize> {
        self.last_pad
    }

    /// The device of the last press.
    pub(crate) fn last_device(&self) -> Device {
        self.last_pad.map_or(Device::Keyboard, Device::Pad)
    }

    /// Each action, with its first control on the device that was used last.
    pub(crate) fn bound(&self, layout: &Layout) -> Vec<(Action, Control)> {
        let control = |action| match self.last_pad {
            Some(pad) => {
                Some(Control::Button(pad, layout.of_pad(pad).control(action)?))
            }
            None => layout.keyboard.control(action).map(Control::Key),
        };
        let actions = layout.keyboard.actions();
        actions.filter_map(|action| Some((action, control(action)?))).collect()
    }

    /// The actions of all the held controls, the newest last.
    pub(crate) fn held(&self, layout: &Layout) -> impl Iterator<Item = Action> {
        self.held.iter().filter_map(|control| control.action(layout))
    }

    /// The input of the person with `device` for one tick, including `taps`.
    pub(crate) fn input(
        &self,
        device: Device,
        taps: &[Control],
        layout: &Layout,
    ) -> Input {
        layout.input_of(device, &self.held, taps)
    }

    /// Whether `device` is a pad that was unplugged, and has sent no press
    /// since.
    pub(crate) fn is_unplugged(&self, device: Device) -> bool {
        matches!(device, Device::Pad(pad) if self.unplugged.contains(&pad))
    }
}
