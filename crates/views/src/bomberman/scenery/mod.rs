//! The scenery of a world: what stands and moves round the edge of the board.
//!
//! Scenery is only ever drawn on the hard walls of the border and in the margin
//! outside it. Nothing can walk or burn there, so it cannot hide a danger.

mod theme;
mod weather;

use laberinto_rules::board::Grid;
use laberinto_rules::bomberman::Terrain;

use super::world::World;
use crate::scene::BoardCanvas;
use theme::Theme;

/// Draws the scenery that moves. Call it on every frame, straight after the
/// ground. It stands still in a calm view, and is left out in high contrast.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    world: &World,
    clock: u32,
) {
    let Some(theme) = Theme::shown(world, &board.camera) else { return };
    let clock = board.camera.motion(clock);
    weather::draw(board, terrain, &theme.weather, clock);
}
