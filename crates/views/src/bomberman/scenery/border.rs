//! The scenery on the border: a trim along each stretch of hard wall, with
//! ornaments on it, and a larger prop at each end of the stretch.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::bomberman::{Terrain, Wall};

use super::theme::Theme;
use crate::scene::{BoardCanvas, cell_hash};

/// The height of the top of a wall, in points. Its front is below that.
const TOP_HEIGHT: i32 = 16;
/// One cell in this many has an ornament.
const ORNAMENT_SPACING: i32 = 3;

/// Whether `cell` is a hard wall on the edge of the board.
pub(super) fn is_border(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::Wall(Wall::Hard))
        && terrain.size().edges(cell).next().is_some()
}

/// Draws the scenery of each visible cell of the border, inside that cell.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    theme: &Theme,
    clock: u32,
) {
    for cell in board.camera.cells().filter(|&cell| is_border(terrain, cell)) {
        let square = board.camera.square(cell);
        let continues = |right: i32, down: i32| {
            is_border(terrain, Cell::new(cell.x + right, cell.y + down))
                && is_border(terrain, Cell::new(cell.x - right, cell.y - down))
        };
        // Each cell has its own clock, so that its props keep their own time.
        let own_clock = clock.wrapping_add(cell_hash(cell));
        if continues(1, 0) {
            let top = Rect { height: TOP_HEIGHT, ..square };
            theme.trim_across.draw(board, top, clock);
        } else if continues(0, 1) {
            theme.trim_down.draw(board, square, clock);
        } else {
            let is_corner = terrain.size().edges(cell).count() > 1;
            let end = if is_corner { &theme.corner } else { &theme.post };
            end.draw(board, square, own_clock);
            continue;
        }
        let from_corner = cell.x + cell.y;
        if from_corner % ORNAMENT_SPACING == ORNAMENT_SPACING - 1 {
            let turn = (from_corner / ORNAMENT_SPACING) as usize;
            let ornament = &theme.ornaments[turn % theme.ornaments.len()];
            ornament.draw(board, square, own_clock);
        }
    }
}
