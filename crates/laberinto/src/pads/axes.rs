//! Joins the two axes of a stick into one event.
//!
//! The system reports each axis of a reading by itself. Passed on one by one,
//! the first could push the stick its weaker way before the second is known.

use laberinto_arcade::PadEvent::{self, Stick, StickAcross, StickDown};

/// `events`, each with the number of its pad, in which every move of one axis
/// that is followed at once by a move of the other has been joined to it.
pub(super) fn join(events: Vec<(usize, PadEvent)>) -> Vec<(usize, PadEvent)> {
    let mut joined: Vec<(usize, PadEvent)> = Vec::new();
    for (pad, event) in events {
        let last = joined.iter_mut().rfind(|last| last.0 == pad);
        match (last, event) {
            (Some(last @ &mut (_, StickAcross(across))), StickDown(down))
            | (Some(last @ &mut (_, StickDown(down))), StickAcross(across)) => {
                last.1 = Stick(across, down);
            }
            _ => joined.push((pad, event)),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_axes_of_one_pad_become_one_event() {
        let events =
            [(0, StickAcross(0.6)), (1, StickDown(0.1)), (0, StickDown(0.8))];
        let joined = [(0, Stick(0.6, 0.8)), (1, StickDown(0.1))];
        assert_eq!(join(events.into()), joined);
    }

    #[test]
    fn a_flick_shorter_than_a_tick_is_kept() {
        let flick = [(0, StickAcross(1.0)), (0, StickAcross(0.0))];
        assert_eq!(join(flick.into()), flick);
    }
}
