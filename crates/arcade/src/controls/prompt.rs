//! The controls that a screen tells of, on the device last used.

use laberinto_rules::Button;
use laberinto_rules::board::Direction;

use super::{
    Action, Bindable, Bindings, Control, Device, Key, Layout, PadButton,
};
use crate::Texts;

/// The moves, in the order that their keys are shown.
const MOVES: [Action; 4] = [
    Action::Move(Direction::Left),
    Action::Move(Direction::Up),
    Action::Move(Direction::Down),
    Action::Move(Direction::Right),
];

/// Controls that a screen tells the player of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// None: the words stand alone.
    Nothing,
    /// The one for an action.
    Action(Action),
    /// The four that steer.
    Steer,
    /// The four of the store.
    Capsules,
    /// The four that steer on one person's device.
    SteerWith(Device),
    /// The one for a button on one person's device.
    PressWith(Device, Button),
    /// The other way to fill the display, which the host sees to.
    AltEnter,
    /// One key, even if a pad was used last.
    Key(Key),
    /// One button, even if the keyboard was.
    Button(PadButton),
    /// Keys and buttons that no binding changes.
    Fixed(&'static [Key], &'static [PadButton]),
}

impl Prompt {
    /// Up and down, in a menu.
    pub(crate) const UP_DOWN: Self =
        Self::Fixed(&[Key::Up, Key::Down], &[PadButton::Up, PadButton::Down]);
    /// Left and right, in a menu.
    pub(crate) const LEFT_RIGHT: Self = Self::Fixed(
        &[Key::Left, Key::Right],
        &[PadButton::Left, PadButton::Right],
    );
    /// All four ways, in a menu.
    pub(crate) const ARROWS: Self = Self::Fixed(
        &[Key::Left, Key::Up, Key::Down, Key::Right],
        &[PadButton::Left, PadButton::Up, PadButton::Down, PadButton::Right],
    );
    /// What takes a choice.
    pub(crate) const CONFIRM: Self =
        Self::Fixed(&[Key::Enter], &[PadButton::South]);
    /// What closes a screen.
    pub(crate) const BACK: Self =
        Self::Fixed(&[Key::Escape], &[PadButton::East]);
    /// What resumes a game, wherever the cursor is.
    pub(crate) const RESUME: Self =
        Self::Fixed(&[Key::Space], &[PadButton::Start]);

    /// Whether it is of a pad, given whether one `was_used_last`.
    pub(crate) const fn is_on_pad(self, was_used_last: bool) -> bool {
        match self {
            Self::SteerWith(device) | Self::PressWith(device, _) => {
                matches!(device, Device::Pad(_))
            }
            Self::Key(_) => false,
            Self::Button(_) => true,
            _ => was_used_last,
        }
    }

    /// What is printed on its keys, or `on_pad` on its buttons. There are no
    /// labels where that device has no such control.
    pub(crate) fn labels(
        self,
        layout: &Layout,
        on_pad: bool,
        texts: &Texts,
    ) -> Vec<String> {
        let with = |device: Device, actions: &[Action]| {
            let label = |&action: &Action| device.label(action, layout, texts);
            actions.iter().filter_map(label).collect()
        };
        match (self, on_pad) {
            (Self::SteerWith(device), _) => {
                let mut labels: Vec<String> = with(device, &MOVES);
                // Letters are known as WASD, with the upper one first.
                if device == Device::SecondHalf {
                    labels.swap(0, 1);
                }
                labels
            }
            (Self::PressWith(device, button), _) => {
                with(device, &[Action::Press(button)])
            }
            (Self::Key(key), _) => vec![key.label(texts)],
            (Self::Button(button), _) => vec![button.label(texts)],
            (Self::Fixed(keys, _), false) => {
                keys.iter().map(|key| key.label(texts)).collect()
            }
            (Self::Fixed(_, buttons), true) => {
                buttons.iter().map(|button| button.label(texts)).collect()
            }
            (Self::AltEnter, false) => {
                vec!["Alt".into(), Key::Enter.label(texts)]
            }
            (_, false) => self.bound(&layout.keyboard, texts),
            (_, true) => self.bound(&layout.pad, texts),
        }
    }

    /// The controls that a tap on each of its labels presses, where `pad` is
    /// the one last used. Those that steer are for holding, and have none. Nor
    /// have those of one device, by which its holder joins a game.
    pub(crate) fn controls(
        self,
        layout: &Layout,
        pad: Option<usize>,
    ) -> Vec<Control> {
        match (self, pad) {
            (Self::Fixed(keys, _), None) => {
                keys.iter().copied().map(Control::Key).collect()
            }
            (Self::Fixed(_, buttons), Some(pad)) => buttons
                .iter()
                .map(|&button| Control::Button(pad, button))
                .collect(),
            (Self::Action(action), None) => Vec::from_iter(
                layout.keyboard.control(action).map(Control::Key),
            ),
            (Self::Action(action), Some(pad)) => Vec::from_iter(
                layout
                    .pad
                    .control(action)
                    .map(|button| Control::Button(pad, button)),
            ),
            _ => Vec::new(),
        }
    }

    /// The labels of whatever does its actions.
    fn bound<C: Bindable>(
        self,
        bindings: &Bindings<C>,
        texts: &Texts,
    ) -> Vec<String> {
        use Button::{Detonator, Freeze, Mega, Shield};

        let actions: Vec<Action> = match self {
            Self::Action(action) => vec![action],
            Self::Steer => MOVES.into(),
            Self::Capsules => {
                [Freeze, Shield, Detonator, Mega].map(Action::Press).into()
            }
            _ => Vec::new(),
        };
        let controls =
            actions.into_iter().filter_map(|action| bindings.control(action));
        controls.map(|control| control.label(texts)).collect()
    }
}
