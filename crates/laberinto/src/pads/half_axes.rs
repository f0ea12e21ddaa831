//! Reads a d-pad that is wired as two axes, as on most SNES-style USB pads.
//!
//! The database of pads maps Up to one half of an axis, and Down to the other
//! half. gilrs 0.11 ignores the halves, so the whole axis goes to whichever of
//! the two buttons is listed last, and the opposite button gets nothing. The
//! value of that one button is then the position of the axis.

use std::collections::HashMap;

use gilrs::Button;
use laberinto_arcade::{PadButton, PadEvent};

/// How far from its centre, which is 0.5, an axis must be to press a button.
const THRESHOLD: f32 = 0.25;

/// One of the two axes of a d-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DpadAxis {
    /// From Left at 0 to Right at 1.
    Horizontal,
    /// From Up at 0 to Down at 1.
    Vertical,
}

impl DpadAxis {
    /// The axis that a `button` with an axis behind it really reports, if the
    /// opposite button is not mapped.
    pub(super) fn behind(
        button: Button,
        is_mapped: impl Fn(Button) -> bool,
    ) -> Option<Self> {
        let (axis, opposite) = match button {
            Button::DPadUp => (Self::Vertical, Button::DPadDown),
            Button::DPadDown => (Self::Vertical, Button::DPadUp),
            Button::DPadLeft => (Self::Horizontal, Button::DPadRight),
            Button::DPadRight => (Self::Horizontal, Button::DPadLeft),
            _ => return None,
        };
        (!is_mapped(opposite)).then_some(axis)
    }

    /// The button that is pressed when the axis has this `value`, if any.
    fn button_at(self, value: f32) -> Option<PadButton> {
        let (low, high) = match self {
            Self::Horizontal => (PadButton::Left, PadButton::Right),
            Self::Vertical => (PadButton::Up, PadButton::Down),
        };
        let button = if value < 0.5 { low } else { high };
        ((value - 0.5).abs() > THRESHOLD).then_some(button)
    }
}

/// The button that each axis holds down, by the number of its pad.
#[derive(Default)]
pub(super) struct HalfAxes(HashMap<(usize, DpadAxis), PadButton>);

impl HalfAxes {
    /// Returns the releases and presses that a new `value` of an axis causes.
    pub(super) fn update(
        &mut self,
        pad: usize,
        axis: DpadAxis,
        value: f32,
    ) -> Vec<PadEvent> {
        let now = axis.button_at(value);
        let before = match now {
            Some(button) => self.0.insert((pad, axis), button),
            None => self.0.remove(&(pad, axis)),
        };
        if now == before {
            return Vec::new();
        }
        let released = before.map(PadEvent::Released);
        released.into_iter().chain(now.map(PadEvent::Pressed)).collect()
    }

    /// Forgets a pad that was unplugged.
    pub(super) fn forget(&mut self, pad: usize) {
        self.0.retain(|&(owner, _), _| owner != pad);
    }
}

#[cfg(test)]
mod tests {
    use DpadAxis::*;
    use PadButton::*;
    use PadEvent::*;

    use super::*;

    /// What gilrs gives for 127, the centre of an axis from 0 to 255.
    const CENTRE: f32 = 127.0 / 255.0;

    #[test]
    fn a_direction_with_no_opposite_is_an_axis_whichever_was_listed_last() {
        for (button, axis) in [
            (Button::DPadUp, Vertical),
            (Button::DPadDown, Vertical),
            (Button::DPadLeft, Horizontal),
            (Button::DPadRight, Horizontal),
        ] {
            let alone = DpadAxis::behind(button, |other| other == button);
            assert_eq!(alone, Some(axis));
            assert_eq!(DpadAxis::behind(button, |_| true), None);
        }
        assert_eq!(DpadAxis::behind(Button::LeftTrigger2, |_| false), None);
    }

    #[test]
    fn each_end_of_each_axis_presses_its_own_direction() {
        let mut axes = HalfAxes::default();
        for (axis, value, button) in [
            (Vertical, 0.0, Up),
            (Vertical, 1.0, Down),
            (Horizontal, 0.0, Left),
            (Horizontal, 1.0, Right),
        ] {
            assert_eq!(axes.update(0, axis, CENTRE), []);
            assert_eq!(axes.update(0, axis, value), [Pressed(button)]);
            assert_eq!(axes.update(0, axis, value), []);
            assert_eq!(axes.update(0, axis, CENTRE), [Released(button)]);
        }
    }

    #[test]
    fn rocking_to_the_other_end_releases_only_that_axis() {
        let mut axes = HalfAxes::default();
        axes.update(0, Horizontal, 0.0);
        axes.update(0, Vertical, 0.0);
        let events = axes.update(0, Vertical, 1.0);
        assert_eq!(events, [Released(Up), Pressed(Down)]);
    }

    #[test]
    fn another_pad_or_a_replugged_one_starts_with_nothing_down() {
        let mut axes = HalfAxes::default();
        axes.update(0, Vertical, 0.0);
        assert_eq!(axes.update(1, Vertical, 0.0), [Pressed(Up)]);
        axes.forget(0);
        assert_eq!(axes.update(0, Vertical, 0.0), [Pressed(Up)]);
        assert_eq!(axes.update(1, Vertical, 0.0), []);
    }
}
