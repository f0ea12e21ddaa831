//! Turns readings of pads into events. A browser only lets a page poll a pad.

use std::collections::{BTreeMap, BTreeSet};

use laberinto_arcade::{PadButton, PadEvent};

/// The buttons of the browsers' "standard" pad, in order. The two gaps are
/// the clicks of the sticks, which the arcade does not use.
const BUTTONS: [Option<PadButton>; 16] = {
    use PadButton::*;
    [
        Some(South),
        Some(East),
        Some(West),
        Some(North),
        Some(L1),
        Some(R1),
        Some(L2),
        Some(R2),
        Some(Select),
        Some(Start),
        None,
        None,
        Some(Up),
        Some(Down),
        Some(Left),
        Some(Right),
    ]
};

/// The indices in [`BUTTONS`] of the d-pad, clockwise from Up.
const DPAD: [u8; 4] = [12, 15, 13, 14];
/// How far a hat's reading may be from one of its eight steps, in steps.
const HAT_TOLERANCE: f32 = 0.25;

/// The indices of the d-pad's buttons that a hat with this `value` holds down.
/// From -1 to 1, it goes through eight directions, clockwise from Up.
fn hat_buttons(value: f32) -> Vec<u8> {
    let steps = (value + 1.0) * 3.5;
    let step = steps.round();
    if !(0.0..=7.0).contains(&step) || (steps - step).abs() > HAT_TOLERANCE {
        return Vec::new();
    }
    // An odd step is a diagonal, which lies between two buttons.
    let step = step as usize;
    let mut indices = vec![DPAD[step / 2], DPAD[step.div_ceil(2) % 4]];
    indices.dedup();
    indices
}

/// A pad at one moment.
#[derive(Clone, Default)]
pub(crate) struct Reading {
    /// The indices in [`BUTTONS`] of the buttons that are down.
    pub(crate) down: Vec<u8>,
    /// The tilt of the left stick, from -1 (left) to 1 (right).
    pub(crate) across: f32,
    /// The tilt of the left stick, from -1 (up) to 1 (down).
    pub(crate) downwards: f32,
    /// On a pad with no standard mapping, the axis that may be its d-pad.
    pub(crate) hat: Option<f32>,
}

impl Reading {
    /// The buttons that are down in it, but not in `other`.
    fn down_except_in(&self, other: &Self) -> impl Iterator<Item = PadButton> {
        let indices = self.down.iter().filter(|at| !other.down.contains(at));
        indices.filter_map(|&index| *BUTTONS.get(usize::from(index))?)
    }
}

/// What is known of each pad, by its number.
#[derive(Default)]
pub(crate) struct Pads {
    /// The last readings.
    readings: BTreeMap<usize, Reading>,
    /// The pads that are known to have a hat. A hat rests above 1, where no
    /// other axis goes. A pedal that rests at -1 must not be taken for Up.
    with_hat: BTreeSet<usize>,
}

impl Pads {
    /// The events of the pad numbered `pad`, from its last reading to `now`.
    pub(crate) fn read(
        &mut self,
        pad: usize,
        mut now: Reading,
    ) -> Vec<PadEvent> {
        if now.hat.is_some_and(|value| value > 1.0) {
            self.with_hat.insert(pad);
        }
        if let Some(value) = now.hat.filter(|_| self.with_hat.contains(&pad)) {
            // On such a pad, the buttons with those indices are not directions.
            now.down.retain(|index| !DPAD.contains(index));
            now.down.extend(hat_buttons(value));
        }
        let last = self.readings.insert(pad, now.clone()).unwrap_or_default();
        let mut events = Vec::new();
        events.extend(last.down_except_in(&now).map(PadEvent::Released));
        events.extend(now.down_except_in(&last).map(PadEvent::Pressed));
        if (now.across, now.downwards) != (last.across, last.downwards) {
            events.push(PadEvent::Stick(now.across, now.downwards));
        }
        events
    }

    /// Forgets a pad that was unplugged.
    pub(crate) fn forget(&mut self, pad: usize) {
        self.readings.remove(&pad);
        self.with_hat.remove(&pad);
    }
}

#[cfg(test)]
mod tests {
    use PadButton::*;
    use PadEvent::*;

    use super::*;

    fn holding(down: &[u8]) -> Reading {
        Reading { down: down.into(), ..Reading::default() }
    }

    #[test]
    fn a_held_button_is_one_press_and_unknown_ones_are_none() {
        let mut pads = Pads::default();
        assert_eq!(pads.read(0, holding(&[0, 10, 16])), [Pressed(South)]);
        assert_eq!(pads.read(0, holding(&[0])), []);
        assert_eq!(
            pads.read(0, holding(&[15])),
            [Released(South), Pressed(Right)]
        );
    }

    #[test]
    fn a_stick_is_told_of_only_when_it_moves() {
        let (mut pads, up) =
            (Pads::default(), Reading { downwards: -1.0, ..holding(&[]) });
        assert_eq!(pads.read(0, up.clone()), [Stick(0.0, -1.0)]);
        assert_eq!(pads.read(0, up), []);
    }

    #[test]
    fn both_axes_of_a_reading_make_one_event() {
        let diagonal = Reading { across: 0.6, downwards: 0.8, ..holding(&[]) };
        assert_eq!(Pads::default().read(0, diagonal), [Stick(0.6, 0.8)]);
    }

    /// Where Chromium reports a hat that is not pushed.
    const CENTRED: f32 = 9.0 / 7.0;

    fn hat(value: f32) -> Reading {
        Reading { hat: Some(value), ..Reading::default() }
    }

    #[test]
    fn a_hat_presses_the_buttons_of_each_of_its_eight_directions() {
        let directions: [&[PadButton]; 8] = [
            &[Up],
            &[Up, Right],
            &[Right],
            &[Right, Down],
            &[Down],
            &[Down, Left],
            &[Left],
            &[Left, Up],
        ];
        let mut pads = Pads::default();
        assert_eq!(pads.read(0, hat(CENTRED)), []);
        for (step, buttons) in (0u8..).zip(directions) {
            let each = |event: fn(PadButton) -> PadEvent| {
                buttons.iter().copied().map(event).collect::<Vec<_>>()
            };
            let value = f32::from(step) / 3.5 - 1.0;
            assert_eq!(pads.read(0, hat(value)), each(Pressed));
            assert_eq!(pads.read(0, hat(CENTRED)), each(Released));
        }
    }

    #[test]
    fn an_axis_that_is_not_a_hat_steers_nowhere() {
        let mut pads = Pads::default();
        pads.read(0, hat(CENTRED));
        assert_eq!(pads.read(0, hat(0.0)), []);
        pads.forget(0);
        for value in [-1.0, 0.0, 1.0, f32::NAN] {
            assert_eq!(pads.read(0, hat(value)), []);
        }
    }

    #[test]
    fn the_thirteenth_button_of_a_pad_with_a_hat_is_not_up() {
        let reading = Reading { down: vec![0, 12], ..hat(CENTRED) };
        assert_eq!(Pads::default().read(0, reading), [Pressed(South)]);
    }

    #[test]
    fn another_pad_or_a_replugged_one_starts_with_nothing_down() {
        let mut pads = Pads::default();
        pads.read(0, holding(&[9]));
        assert_eq!(pads.read(1, holding(&[9])), [Pressed(Start)]);
        pads.forget(0);
        assert_eq!(pads.read(0, holding(&[9])), [Pressed(Start)]);
    }
}
