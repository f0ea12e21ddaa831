//! Keeps the ghosts out of each other.
//!
//! All the ghosts move at once. Any two that would then touch take their moves
//! back and turn round. No two touched before the move, so none do after it,
//! and their order in the list decides nothing.

use super::tactics::Plan;
use super::{Event, Ghost};
use crate::Random;
use crate::board::{Body, CELL, Size};
use crate::level::MOST_ENEMIES;

/// A set of ghosts, with a bit for each one's index in the list.
type GhostSet = u64;
const _: () = assert!(MOST_ENEMIES <= GhostSet::BITS as usize);

/// Whether two ghosts' bodies touch: each takes up a whole cell of corridor.
pub(super) fn touch(one: &Body, other: &Body, size: Size) -> bool {
    one.touches(other, CELL, size)
}

/// Bounces back the ghosts whose last move made them touch.
pub(super) fn settle(
    ghosts: &mut [Ghost],
    size: Size,
    random: &mut Random,
    events: &mut Vec<Event>,
) {
    let mut bounced: GhostSet = 0;
    // One that takes its move back may be in the way of the one behind it.
    while let touched @ 1.. = touching(ghosts, size) & !bounced {
        for (number, ghost) in ghosts.iter_mut().enumerate() {
            if touched & 1 << number != 0 {
                bounce(ghost, random);
                events.push(Event::Bumped { ghost: number });
            }
        }
        bounced |= touched;
    }
}

/// The ghosts that touch another.
fn touching(ghosts: &[Ghost], size: Size) -> GhostSet {
    let mut touched = 0;
    let mut bodies =
        ghosts.iter().enumerate().filter(|(_, ghost)| !ghost.is_eyes());
    while let Some((first, one)) = bodies.next() {
        for (second, other) in bodies.clone() {
            if touch(&one.body, &other.body, size) {
                touched |= 1 << first | 1 << second;
            }
        }
    }
    touched
}

/// Takes a ghost's move back, and turns it away from where it was going.
fn bounce(ghost: &mut Ghost, random: &mut Random) {
    let tried = ghost.body.heading;
    (ghost.body, ghost.phase) = ghost.before;
    if ghost.body.is_centred() {
        ghost.body.heading = tried;
    }
    ghost.body.turn_back();
    ghost.plan = Plan::dazed(random);
}
