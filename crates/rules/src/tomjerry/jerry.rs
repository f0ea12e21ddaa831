//! How the keys move Jerry.

use super::{Chase, House};
use crate::Input;
use crate::board::{Body, Direction, Speed};

/// Jerry's speed.
const SPEED: Speed = Speed::tenths(Chase::JERRY_SPEED);

/// Moves Jerry while a key is held. A lone key that just misses an opening
/// works as if the key towards that opening were held too.
pub(super) fn steer(jerry: &mut Body, input: Input, house: &House) {
    let mut held = input.directions();
    let input = match (held.next(), held.next()) {
        (Some(way), None) => side_with_opening(jerry, way, house)
            .map_or(input, |side| Input::NONE.holding(side).holding(way)),
        _ => input,
    };
    let is_open = |cell| house.admits_jerry(cell);
    jerry.walk(input.held(), SPEED, house.size(), is_open);
}

/// The side on which there is a lane that leads `way`, less than a cell away.
///
/// From the exact middle of a lane there is none. One slide leaves Jerry there,
/// so it never leads to another.
fn side_with_opening(
    jerry: &Body,
    way: Direction,
    house: &House,
) -> Option<Direction> {
    let side = Direction::ALL.into_iter().find(|&side| {
        side.is_vertical() != way.is_vertical() && jerry.along(side) > 0
    })?;
    let beside = house.size().step(jerry.cell, side);
    house.admits_jerry(house.size().step(beside, way)).then_some(side)
}
