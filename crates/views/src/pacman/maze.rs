//! How the dots and the house's doors look.

use laberinto_media::picture::palette;
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::pacman::{Food, Terrain};

use super::ART;
use crate::scene::{BoardCanvas, Role};

/// A cell's side, in points.
pub(super) const SIDE: i32 = 20;

/// Draws the dots and the house's doors.
pub(super) fn draw_contents(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    food: impl Fn(Cell) -> Option<Food>,
    clock: u32,
) {
    let dot = ART.still("dot");
    let dots =
        board.camera.cells().filter(|&cell| food(cell) == Some(Food::Dot));
    board.outline_tiles(Role::Prize, dot, dots);
    for cell in board.camera.cells() {
        match food(cell) {
            Some(Food::Dot) => board.tile(dot, cell),
            Some(_) => {
                board.glow(board.camera.middle(cell), 16, palette::ORANGE);
                let big_dot = ART.looped("big-dot", clock / 9);
                board.outline_tiles(Role::Prize, big_dot, [cell]);
                board.tile(big_dot, cell);
            }
            None if terrain[cell] == Terrain::Door => {
                board.tile(ART.looped(gate(terrain, cell), clock / 7), cell);
            }
            None => {}
        }
    }
}

/// The sprite of the door in `cell`, which lies along its wall.
fn gate(terrain: &Grid<Terrain>, cell: Cell) -> &'static str {
    let beside = terrain[terrain.size().step(cell, Direction::Left)];
    if matches!(beside, Terrain::Wall | Terrain::Door) {
        "gate.across"
    } else {
        "gate.down"
    }
}
