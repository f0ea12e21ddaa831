//! The props that decorate the walls, such as trees, chimneys and banners.
//!
//! A prop stands only on walls, so it never hides a corridor. Its place
//! follows from the cells around it, so any maze can be decorated.

use laberinto_media::picture::{Rect, Sprite, Style};
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::pacman::Terrain;

use super::ART;
use super::terrain::{beside, is_by_house, is_wall};
use super::theme::Theme;
use crate::scene::{BoardCanvas, cell_hash};

/// One in this many places has a prop, along a thin wall or deep in a wide one.
const PROP_ODDS: u32 = 3;
/// The offsets of a square of four cells from its top left one.
const BLOCK: [(i32, i32); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
/// The offsets of two cells that touch opposite corners of that square.
const BEYOND_BLOCK: [(i32, i32); 2] = [(-1, -1), (2, 2)];

/// Draws the props of `theme`. The house's walls have none.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    theme: Theme,
    style: Style,
) {
    let prefix = theme.prefix;
    for cell in board.camera.cells().filter(|&cell| is_wall(terrain, cell)) {
        let (square, hash) =
            (board.camera.square(cell), mirrored_hash(terrain, cell));
        let is_chosen = hash.is_multiple_of(PROP_ODDS);
        if has_large_prop(terrain, cell, is_chosen) {
            // Neighbours take the frames in turn, so that they differ.
            let frame = (cell.x + 2 * cell.y) as u32;
            let sprite = ART.looped(&format!("{prefix}.block"), frame);
            let area = square.moved(square.width / 2, square.height / 2);
            draw_centred(board, sprite, area, style);
        } else if is_chosen
            && let Some(way) = straight_wall(terrain, cell)
            && !is_by_house(terrain, cell)
        {
            let sprite =
                ART.looped(&format!("{prefix}.{way}"), hash / PROP_ODDS);
            draw_centred(board, sprite, square, style);
        }
    }
}

/// Draws `sprite` in the middle of an `area` of points.
fn draw_centred(
    board: &mut BoardCanvas,
    sprite: &Sprite,
    area: Rect,
    style: Style,
) {
    let area = area.centred(sprite.width(), sprite.height());
    board.put(sprite, (area.x, area.y), style);
}

/// Whether a large prop stands on the bottom right corner of `cell`. It needs
/// four cells of wall. Deep in a wide wall the cell must also be chosen, or the
/// props would cover all of it.
fn has_large_prop(
    terrain: &Grid<Terrain>,
    cell: Cell,
    is_chosen: bool,
) -> bool {
    let block = BLOCK.map(|offset| beside(cell, offset));
    let is_wall_at = |offset| is_wall(terrain, beside(cell, offset));
    block.iter().all(|&cell| is_wall(terrain, cell))
        && (is_chosen || !BEYOND_BLOCK.into_iter().all(is_wall_at))
        && !block.iter().any(|&cell| is_by_house(terrain, cell))
}

/// The way that the wall in `cell` runs, if it is thin and straight there.
fn straight_wall(terrain: &Grid<Terrain>, cell: Cell) -> Option<&'static str> {
    use Direction::{Down, Left, Right, Up};
    let joins = |way: Direction| is_wall(terrain, beside(cell, way.vector()));
    match [Left, Right, Up, Down].map(joins) {
        [true, true, false, false] => Some("across"),
        [false, false, true, true] => Some("down"),
        _ => None,
    }
}

/// A hash that is the same for `cell` and for its mirror image, so that a
/// symmetric maze has symmetric props.
fn mirrored_hash(terrain: &Grid<Terrain>, cell: Cell) -> u32 {
    let mirrored = terrain.size().width - 1 - cell.x;
    cell_hash(Cell::new(cell.x.min(mirrored), cell.y))
}
