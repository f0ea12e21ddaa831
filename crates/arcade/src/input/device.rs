//! Decides which player a control belongs to, when several people play.

use laberinto_rules::{Button, Input};
use laberinto_views::Texts;
use laberinto_views::keys::{Action, Command, Device, Key};

use super::action::SHARED_ACTIONS;
use super::{Bindable, Control, Layout};

impl Layout {
    /// The move or button press that `control` means for the player with
    /// `device`.
    pub(crate) fn action_of(
        &self,
        device: Device,
        control: Control,
    ) -> Option<Action> {
        let shared = || self.shared_keyboard.action(SharedKey::of(control)?);
        let action = match device {
            Device::Any => control.action(self)?,
            Device::Keyboard if control.pad().is_none() => {
                control.action(self)?
            }
            Device::Pad(pad) if control.pad() == Some(pad) => {
                control.action(self)?
            }
            Device::Keyboard | Device::Pad(_) => return None,
            Device::FirstHalf => shared()?,
            Device::SecondHalf => match shared()? {
                Action::SecondMove(direction) => Action::Move(direction),
                Action::SecondPress(button) => Action::Press(button),
                _ => return None,
            },
        };
        matches!(action, Action::Move(_) | Action::Press(_)).then_some(action)
    }

    /// What `control` does in a menu as a key of a shared keyboard: either
    /// person's directions move the cursor, and their bomb key accepts. The
    /// arrows and Enter do what they always do.
    pub(crate) fn shared_command(&self, control: Control) -> Option<Command> {
        let halves = [Device::FirstHalf, Device::SecondHalf].into_iter();
        let mut actions = halves.filter_map(|own| self.action_of(own, control));
        match actions.next()? {
            Action::Press(Button::Bomb)
                if control == Control::Key(Key::Space) =>
            {
                Some(Command::Confirm)
            }
            _ if control.command().is_some() => None,
            Action::Move(direction) => Some(Command::Go(direction)),
            Action::Press(Button::Bomb) => Some(Command::Confirm),
            _ => None,
        }
    }

    /// The input of the person with `device` for one tick: the `held`
    /// directions, and then all the `taps`.
    pub(super) fn input_of(
        &self,
        device: Device,
        held: &[Control],
        taps: &[Control],
    ) -> Input {
        let action = |&control: &Control| self.action_of(device, control);
        let held = held.iter().filter_map(action);
        held.filter(|action| matches!(action, Action::Move(_)))
            .chain(taps.iter().filter_map(action))
            .fold(Input::NONE, |input, action| match action {
                Action::Move(direction) => input.holding(direction),
                Action::Press(button) => input.pressing(button),
                _ => input,
            })
    }

    /// The label of the control on `device` for a move or a press.
    pub(crate) fn label_of(
        &self,
        device: Device,
        action: Action,
        texts: &Texts,
    ) -> Option<String> {
        let shared = |action| self.shared_keyboard.control(action);
        Some(match (device, action) {
            (Device::Pad(_), _) => self.pad.control(action)?.label(texts),
            (Device::Any | Device::Keyboard, _) => {
                self.keyboard.control(action)?.label(texts)
            }
            (Device::SecondHalf, Action::Move(direction)) => {
                shared(Action::SecondMove(direction))?.label(texts)
            }
            (Device::SecondHalf, Action::Press(button)) => {
                shared(Action::SecondPress(button))?.label(texts)
            }
            _ => shared(action)?.label(texts),
        })
    }
}

/// A key of a keyboard that two people share, which has bindings of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SharedKey(Key);

impl Bindable for SharedKey {
    fn defaults() -> Vec<(Action, Self)> {
        SHARED_ACTIONS.iter().map(|row| (row.0, Self(row.2))).collect()
    }

    fn of(control: Control) -> Option<Self> {
        Key::of(control).map(Self)
    }

    fn name(self) -> String {
        self.0.name()
    }

    fn named(name: &str) -> Option<Self> {
        Key::named(name).map(Self)
    }

    fn label(self, texts: &Texts) -> String {
        self.0.label(texts)
    }
}
