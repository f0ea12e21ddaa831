//! Tells by their shape alone which blocks of wall may be furniture.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Direction, Grid};

use super::regions::{along, bounds, cells};

/// A gap between walls is a doorway if it is at most this many cells wide.
pub(super) const MAX_DOORWAY_WIDTH: i32 = 3;
/// A block with more cells than this is part of the building.
const MAX_BLOCK_CELLS: i32 = 48;
/// The longest thin block that is furniture: across the board, and down it.
const MAX_THIN_LENGTHS: (i32, i32) = (6, 3);
/// The most cells at the end of a wall that make one piece of furniture.
const MAX_END_LENGTH: i32 = 3;

/// The rectangles of wall that have floor all round them, apart from those
/// that are a stretch of wall between two doorways.
pub(super) fn free_standing(walls: &Grid<bool>) -> Vec<Rect> {
    let found = walls.size().cells().filter_map(|it| free_block(walls, it));
    let mut blocks: Vec<Rect> = found.collect();
    let mut fixed = walls.clone();
    blocks.iter().flat_map(|&it| cells(it)).for_each(|it| fixed[it] = false);
    blocks.retain(|&it| !is_partition(it) && !continues_a_wall(&fixed, it));
    blocks
}

/// The rectangle of wall whose top left cell is `corner`, if floor surrounds
/// it.
fn free_block(walls: &Grid<bool>, corner: Cell) -> Option<Rect> {
    let is_wall = |x, y| walls.get(Cell::new(x, y)) == Some(&true);
    let Cell { x, y } = corner;
    if !is_wall(x, y) || is_wall(x - 1, y) || is_wall(x, y - 1) {
        return None;
    }
    let width = (x..).take_while(|&x| is_wall(x, y)).count() as i32;
    let height = (y..).take_while(|&y| is_wall(x, y)).count() as i32;
    let block = Rect::new(x, y, width, height);
    let is_as_expected =
        |it: Cell| walls.get(it) == Some(&block.contains(it.x, it.y));
    (width * height <= MAX_BLOCK_CELLS
        && cells(block.inset(-1)).all(is_as_expected))
    .then_some(block)
}

/// Whether `block` is thin, and longer than a row of furniture would be.
const fn is_partition(block: Rect) -> bool {
    block.width == 1 && block.height > MAX_THIN_LENGTHS.1
        || block.height == 1 && block.width > MAX_THIN_LENGTHS.0
}

/// Whether `block` is thin, and in line with the end of one of the `fixed`
/// walls, with only a doorway between them.
fn continues_a_wall(fixed: &Grid<bool>, block: Rect) -> bool {
    let first = Cell::new(block.x, block.y);
    let last = Cell::new(block.right() - 1, block.bottom() - 1);
    let ends = [
        (first, Direction::Left, block.height),
        (last, Direction::Right, block.height),
        (first, Direction::Up, block.width),
        (last, Direction::Down, block.width),
    ];
    ends.into_iter().any(|(end, way, thickness)| {
        let mut ahead =
            (1..=MAX_DOORWAY_WIDTH + 1).map(|far| along(end, way, far));
        let wall = ahead.find(|&cell| fixed.get(cell) == Some(&true));
        thickness == 1
            && wall.is_some_and(|wall| {
                is_thin(fixed, wall, way)
                    && is_thin(fixed, along(wall, way, 1), way)
            })
    })
}

/// Whether `cell` is a wall that runs along `way`, with floor on both sides.
fn is_thin(walls: &Grid<bool>, cell: Cell, way: Direction) -> bool {
    let aside = if way.is_vertical() { Direction::Left } else { Direction::Up };
    let is_floor = |steps| walls.get(along(cell, aside, steps)) == Some(&false);
    walls.get(cell) == Some(&true) && is_floor(1) && is_floor(-1)
}

/// The last few cells of a thin wall, if it ends on `cell`.
pub(super) fn wall_end(walls: &Grid<bool>, cell: Cell) -> Option<Rect> {
    let way = Direction::ALL.into_iter().find(|&way| {
        walls.get(along(cell, way, -1)) == Some(&false)
            && is_thin(walls, cell, way)
    })?;
    let length = if way.is_vertical() { 2 } else { MAX_END_LENGTH };
    let line = (0..length).map(|far| along(cell, way, far));
    let end: Vec<Cell> =
        line.take_while(|&cell| is_thin(walls, cell, way)).collect();
    Some(bounds(&end))
}

/// The short row of wall that begins on `cell`, if it stands against a back
/// wall and has floor on its other sides.
pub(super) fn row_at_back(walls: &Grid<bool>, cell: Cell) -> Option<Rect> {
    let is_wall = |&x: &i32| walls.get(Cell::new(x, cell.y)) == Some(&true);
    let width = (cell.x..cell.x + MAX_END_LENGTH).take_while(is_wall).count();
    let row = Rect::new(cell.x, cell.y, width as i32, 1);
    let is_as_expected = |it: Cell| {
        let is_beside = !(row.x..row.right()).contains(&it.x);
        // A doorway may be next to the wall that it stands against.
        is_beside && it.y < row.y
            || walls.get(it) == Some(&(!is_beside && it.y <= row.y))
    };
    // The end of a wall that runs down the board stands against nothing.
    let has_back = [row.x - 1, row.right()]
        .into_iter()
        .any(|x| walls.get(Cell::new(x, row.y - 1)) == Some(&true));
    (has_back && cells(row.inset(-1)).all(is_as_expected)).then_some(row)
}

/// Cuts the cells that are `furniture` into rectangles, in reading order.
/// Neighbouring columns stay together if they begin and end on the same rows,
/// so a bed between two lamps gives three rectangles.
pub(super) fn rectangles(mut furniture: Grid<bool>) -> Vec<Rect> {
    let mut all = Vec::new();
    for Cell { x, y } in furniture.size().cells() {
        let column = |x| {
            let is_furniture =
                |&y: &i32| furniture.get(Cell::new(x, y)) == Some(&true);
            (y..).take_while(is_furniture).count() as i32
        };
        let height = column(x);
        if height > 0 {
            let width = (x..).take_while(|&x| column(x) == height).count();
            let block = Rect::new(x, y, width as i32, height);
            cells(block).for_each(|cell| furniture[cell] = false);
            all.push(block);
        }
    }
    all
}
