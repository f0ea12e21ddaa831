//! Whose a control is, when several people play.

use laberinto_rules::Input;

use super::action::SHARED_ACTIONS;
use super::{Action, Bindable, Control, Key, Layout};
use crate::Texts;

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    /// The keyboard and every pad, for one who plays alone.
    Any,
    /// The whole keyboard.
    Keyboard,
    /// The first person's keys on a shared keyboard.
    FirstHalf,
    /// The second's.
    SecondHalf,
    /// The pad with this number.
    Pad(usize),
}

impl Device {
    /// The move or the press that `control` is for whoever holds this device.
    pub(crate) fn action(
        self,
        control: Control,
        layout: &Layout,
    ) -> Option<Action> {
        let shared = || layout.shared_keyboard.action(SharedKey::of(control)?);
        let action = match self {
            Self::Any => control.action(layout)?,
            Self::Keyboard if control.pad().is_none() => {
                control.action(layout)?
            }
            Self::Pad(pad) if control.pad() == Some(pad) => {
                control.action(layout)?
            }
            Self::Keyboard | Self::Pad(_) => return None,
            Self::FirstHalf => shared()?,
            Self::SecondHalf => match shared()? {
                Action::SecondMove(way) => Action::Move(way),
                Action::SecondPress(button) => Action::Press(button),
                _ => return None,
            },
        };
        matches!(action, Action::Move(_) | Action::Press(_)).then_some(action)
    }

    /// What its person asks for in a tick: the directions that are `held`, and
    /// on top of those, all that was tapped.
    pub(super) fn input(
        self,
        held: &[Control],
        taps: &[Control],
        layout: &Layout,
    ) -> Input {
        let action = |&control: &Control| self.action(control, layout);
        let held = held.iter().filter_map(action);
        held.filter(|action| matches!(action, Action::Move(_)))
            .chain(taps.iter().filter_map(action))
            .fold(Input::NONE, |input, action| match action {
                Action::Move(direction) => input.holding(direction),
                Action::Press(button) => input.pressing(button),
                _ => input,
            })
    }

    /// The label of its control for `action`, which is a move or a press.
    pub(crate) fn label(
        self,
        action: Action,
        layout: &Layout,
        texts: &Texts,
    ) -> Option<String> {
        let shared = |action| layout.shared_keyboard.control(action);
        Some(match (self, action) {
            (Self::Pad(_), _) => layout.pad.control(action)?.label(texts),
            (Self::Any | Self::Keyboard, _) => {
                layout.keyboard.control(action)?.label(texts)
            }
            (Self::SecondHalf, Action::Move(way)) => {
                shared(Action::SecondMove(way))?.label(texts)
            }
            (Self::SecondHalf, Action::Press(button)) => {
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
    fn usual() -> Vec<(Action, Self)> {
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
