//! Connected groups of cells, and the rectangles round them.

use std::mem;

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Direction, Grid};

/// The cell `steps` from `cell`, which may be off the board: no room goes
/// through a tunnel.
pub(super) fn along(cell: Cell, way: Direction, steps: i32) -> Cell {
    let (right, down) = way.vector();
    Cell::new(cell.x + right * steps, cell.y + down * steps)
}

/// The cells that are connected to `first`, by a breadth-first flood fill.
/// `take` says whether a cell belongs, and must mark it so that it never
/// accepts one twice.
fn flood_fill(first: Cell, mut take: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    let mut cells = Vec::from_iter(take(first).then_some(first));
    let mut done = 0;
    while let Some(&from) = cells.get(done) {
        let beside = Direction::ALL.map(|way| along(from, way, 1));
        cells.extend(beside.into_iter().filter(|&cell| take(cell)));
        done += 1;
    }
    cells
}

/// The connected groups of the cells that are `members`, in reading order.
pub(super) fn groups(mut members: Grid<bool>) -> Vec<Vec<Cell>> {
    let size = members.size();
    let mut groups = Vec::new();
    for first in size.cells() {
        if members[first] {
            let take = |it| size.contains(it) && mem::take(&mut members[it]);
            groups.push(flood_fill(first, take));
        }
    }
    groups
}

/// The smallest rectangle that holds all of `cells`, of which there are some.
pub(super) fn bounds(cells: &[Cell]) -> Rect {
    let span = |axis: fn(&Cell) -> i32| {
        let first = cells.iter().map(axis).min().unwrap_or(0);
        (first, cells.iter().map(axis).max().unwrap_or(0) - first + 1)
    };
    let ((x, width), (y, height)) = (span(|it| it.x), span(|it| it.y));
    Rect::new(x, y, width, height)
}

/// The cells of an `area` that is measured in cells.
pub(super) fn cells(area: Rect) -> impl Iterator<Item = Cell> + Clone {
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| Cell::new(x, y)))
}

/// `cell` and the eight cells round it.
pub(super) fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    cells(Rect::new(cell.x, cell.y, 1, 1).inset(-1))
}
