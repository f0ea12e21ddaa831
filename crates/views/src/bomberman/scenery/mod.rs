//! The scenery of a world: what stands and moves round the edge of the board.
//!
//! Scenery is only ever drawn on the hard walls of the border and in the margin
//! outside it. Nothing can walk or burn there, so it cannot hide a danger.
//! All of it follows from the terrain and the clock, so it keeps no state.

mod border;
mod margin;
mod prop;
#[cfg(test)]
mod tests;
mod theme;
mod weather;

use laberinto_rules::board::Grid;
use laberinto_rules::bomberman::Terrain;

use super::world::World;
use crate::scene::{BoardCanvas, Camera};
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
    let clock = board.camera.decoration_clock(clock);
    let clip = board.canvas.set_clip(board.camera.viewport());
    margin::draw_moving(board, theme, clock);
    border::draw(board, terrain, theme, clock);
    weather::draw(board, terrain, &theme.weather, clock);
    board.canvas.set_clip(clip);
}

/// Draws only the scenery on the border, standing still.
pub(super) fn draw_border(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    world: &World,
) {
    if let Some(theme) = Theme::shown(world, &board.camera) {
        border::draw(board, terrain, theme, 0);
    }
}

/// Paints the part of the margin that never moves, as part of the ground.
pub(super) fn paint_margin(board: &mut BoardCanvas, world: &World) {
    let Some(theme) = Theme::shown(world, &board.camera) else { return };
    let clip = board.canvas.set_clip(board.camera.viewport());
    margin::paint(board, theme);
    board.canvas.set_clip(clip);
}

/// Whether `camera` shows any scenery in `world`.
pub(super) fn is_shown(world: &World, camera: &Camera) -> bool {
    Theme::shown(world, camera).is_some()
}
