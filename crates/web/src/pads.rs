//! From readings of pads, which is all that a browser gives, to their events.

use std::collections::BTreeMap;

use laberinto_arcade::{PadButton, PadEvent};

/// The buttons of the browsers' "standard" pad, in order. The gaps are the
/// sticks' own.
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

/// A pad at one moment.
#[derive(Clone, Default)]
pub(crate) struct Reading {
    /// The places in [`BUTTONS`] of those that are down.
    pub(crate) down: Vec<u8>,
    /// The left stick, from -1 (left) to 1 (right).
    pub(crate) across: f32,
    /// The same, from -1 (up) to 1 (down).
    pub(crate) downwards: f32,
}

impl Reading {
    /// The buttons that are down in it, but not in `other`.
    fn beyond(&self, other: &Self) -> impl Iterator<Item = PadButton> {
        let places = self.down.iter().filter(|at| !other.down.contains(at));
        places.filter_map(|&place| *BUTTONS.get(usize::from(place))?)
    }
}

/// The last reading of each pad, by its number.
#[derive(Default)]
pub(crate) struct Pads(BTreeMap<usize, Reading>);

impl Pads {
    /// What the pad numbered `pad` has done to come to `now`.
    pub(crate) fn read(&mut self, pad: usize, now: Reading) -> Vec<PadEvent> {
        let last = self.0.insert(pad, now.clone()).unwrap_or_default();
        let mut events = Vec::new();
        events.extend(last.beyond(&now).map(PadEvent::Released));
        events.extend(now.beyond(&last).map(PadEvent::Pressed));
        if now.across != last.across {
            events.push(PadEvent::StickAcross(now.across));
        }
        if now.downwards != last.downwards {
            events.push(PadEvent::StickDown(now.downwards));
        }
        events
    }

    /// Forgets a pad that has gone.
    pub(crate) fn forget(&mut self, pad: usize) {
        self.0.remove(&pad);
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
        assert_eq!(pads.read(0, up.clone()), [StickDown(-1.0)]);
        assert_eq!(pads.read(0, up), []);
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
