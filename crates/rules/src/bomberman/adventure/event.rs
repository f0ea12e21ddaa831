//! What can happen in a tick of the adventure.

use super::{BossAction, Goal};
use crate::board::Cell;
use crate::bomberman::{self, Floor};

/// Something that happened in a tick of the adventure. Bombers are numbered
/// from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Something to do with bombs, walls, tiles or enemies, as in the story.
    Field(bomberman::Event),
    /// A kill or a hit on the boss has scored.
    Scored {
        /// Where it happened.
        cell: Cell,
        /// The points, after the multiplier.
        points: u32,
        /// What its chain multiplied the points by.
        multiplier: u32,
    },
    /// A hedge grew back on this cell.
    HedgeGrew(Cell),
    /// The presses or the lava vents with this floor began their warning.
    FloorWarned(Floor),
    /// The presses with this floor came down, or the lava rose on it.
    FloorStruck(Floor),
    /// A press or a boss crushed the bomb on this cell.
    BombCrushed(Cell),
    /// A flame lit the beacon on this cell.
    BeaconLit(Cell),
    /// The chick on this cell began to follow the bombers.
    ChickFollowed(Cell),
    /// The chick on this cell was scared, and runs back to its nest.
    ChickScared(Cell),
    /// A chick reached the door on this cell.
    ChickSaved(Cell),
    /// A boss's attack struck this cell.
    Struck(Cell),
    /// The boss began this action.
    BossBegan(BossAction),
    /// The boss ended a leap, a charge or a trip underground on this cell.
    BossArrived(Cell),
    /// A blast touched the boss on this cell, and did no harm.
    BossBlocked(Cell),
    /// The boss lost health, by a hit on this cell.
    BossHurt(Cell),
    /// The boss entered the phase with this number, counted from 0.
    BossPhase(usize),
    /// One of the stage's goals was met.
    GoalMet(Goal),
    /// The bomber with this number joined the game.
    Joined(usize),
    /// This bomber was hit. If a friend still stands, he is now in a bubble.
    Fell(usize),
    /// A friend freed this bomber from his bubble.
    Freed(usize),
    /// This bomber's bubble burst. That cost a life, and he is at his start.
    BubbleBurst(usize),
    /// Nobody was left standing, which cost a life. Like the next two events,
    /// [`Adventure::ended_round`](super::Adventure::ended_round) shows it.
    AllFell,
    /// The clock ran out, which cost a life. The stage starts again.
    TimeUp,
    /// The stage was cleared.
    Cleared,
}
