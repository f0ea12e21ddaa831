//! Questions about the cells of a maze. A cell may be off the board.

use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::pacman::Terrain;

/// The cell at an offset of `right` and `down` from `cell`.
pub(super) const fn beside(cell: Cell, (right, down): (i32, i32)) -> Cell {
    Cell::new(cell.x + right, cell.y + down)
}

/// Whether `cell` is a wall.
pub(super) fn is_wall(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::Wall)
}

/// Whether `cell` is inside the ghosts' house.
pub(super) fn is_house(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::House)
}

/// Whether `cell` touches the inside of the house, even if only by a corner.
pub(super) fn is_by_house(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    let row = |down| (-1..=1).map(move |right| beside(cell, (right, down)));
    (-1..=1).flat_map(row).any(|cell| is_house(terrain, cell))
}
