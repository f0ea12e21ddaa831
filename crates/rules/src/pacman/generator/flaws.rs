//! Tells a maze that looks designed from one that looks random.

use crate::board::{Cell, Direction, Grid};
use crate::level::WALL;

/// A straight corridor of more cells than this is dull.
const MAX_STRAIGHT: u32 = 15;
/// A corridor with no turning off it for more cells than this is a trap.
const MAX_WITHOUT_TURNING: u32 = 11;
/// What a wall of a single cell counts for.
const LONE_WALL: u32 = 16;
/// What a cell of wall counts for, if it is buried in a slab.
const BURIED_WALL: u32 = 1;
/// What a crossroads counts for. Many of them make a maze look like a grid.
const CROSSROADS: u32 = 2;

/// How much is wrong with the walls of `symbols`. Lower is better.
pub(super) fn count(symbols: &Grid<char>) -> u32 {
    let size = symbols.size();
    let exits = Grid::from_fn(size, |cell| {
        let is_open = |&way: &Direction| symbols[size.step(cell, way)] != WALL;
        Direction::ALL.into_iter().filter(is_open).count() as u8
    });
    let of_cell = |cell: Cell| match (symbols[cell], exits[cell]) {
        (WALL, 4) => LONE_WALL,
        (WALL, 0) if size.edges(cell).next().is_none() => BURIED_WALL,
        (_, 4) => CROSSROADS,
        _ => 0,
    };
    let corridors =
        Grid::from_fn(size, |cell| symbols[cell] != WALL && exits[cell] == 2);
    size.cells().map(of_cell).sum::<u32>()
        + count_straights(symbols)
        + count_traps(corridors)
}

/// By how many cells the straight corridors are too long.
fn count_straights(symbols: &Grid<char>) -> u32 {
    let size = symbols.size();
    let is_open = |cell: &Cell| symbols[*cell] != WALL;
    let excess = |first: Cell, way: Direction, side: i32| {
        let cells = size.ray(first, way).take(side as usize);
        let (mut run, mut excess) = (0, 0);
        for cell in cells {
            run = if is_open(&cell) { run + 1 } else { 0 };
            excess += u32::from(run > MAX_STRAIGHT);
        }
        excess
    };
    let row = |y| excess(Cell::new(0, y), Direction::Right, size.width);
    let column = |x| excess(Cell::new(x, 0), Direction::Down, size.height);
    (0..size.height).map(row).chain((0..size.width).map(column)).sum()
}

/// By how many cells the stretches of `corridors` between two junctions are too
/// long.
fn count_traps(mut corridors: Grid<bool>) -> u32 {
    let size = corridors.size();
    let (mut excess, mut pending) = (0, Vec::new());
    for first in size.cells() {
        let mut length = 0_u32;
        pending.push(first);
        while let Some(cell) = pending.pop() {
            if corridors[cell] {
                corridors[cell] = false;
                length += 1;
                pending.extend(Direction::ALL.map(|way| size.step(cell, way)));
            }
        }
        excess += length.saturating_sub(MAX_WITHOUT_TURNING);
    }
    excess
}
