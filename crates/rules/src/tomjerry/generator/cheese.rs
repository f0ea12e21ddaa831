//! Lays the cheese in trails: round the furniture, along the corridors, and
//! from each doorway to the nearest of those.

use super::area::Area;
use super::layout::Doorway;
use crate::board::{Cell, Direction, Grid, Paths};
use crate::level::{FLOOR, WALL};

/// The symbol of a cheese.
pub(super) const CHEESE: char = '.';

/// Puts cheese on each of `cells` that is bare floor.
pub(super) fn lay(symbols: &mut Grid<char>, cells: impl Iterator<Item = Cell>) {
    for cell in cells {
        if symbols[cell] == FLOOR {
            symbols[cell] = CHEESE;
        }
    }
}

/// Lays a ring of cheese round the blocks on `furniture`.
pub(super) fn lay_round(symbols: &mut Grid<char>, furniture: &[Cell]) {
    let around = |it: &Cell| Area::new(it.x, it.y, 1, 1).grown(1).cells();
    lay(symbols, furniture.iter().flat_map(around));
}

/// Lays a line of cheese along the middle of a `corridor`.
pub(super) fn lay_along(symbols: &mut Grid<char>, corridor: Area) {
    lay(symbols, corridor.grown(-1).cells());
}

/// Lays a trail through each of the `doorways`. On both sides it takes a
/// shortest way to the cheese that is there, and goes straight for as long as
/// it can.
pub(super) fn lay_through(symbols: &mut Grid<char>, doorways: &[Doorway]) {
    let size = symbols.size();
    let mut is_open = symbols.map(|&symbol| symbol != WALL);
    for cell in doorways.iter().flat_map(|doorway| doorway.area.cells()) {
        is_open[cell] = false;
    }
    let cheeses = symbols.cells_where(|&symbol| symbol == CHEESE);
    let steps = Paths::flood(size, cheeses, |cell| is_open[cell]);
    for &Doorway { area, is_in_side, .. } in doorways {
        let middle =
            Cell::new(area.x + area.width / 2, area.y + area.height / 2);
        let inwards = if is_in_side { Direction::Left } else { Direction::Up };
        symbols[middle] = CHEESE;
        for mut heading in [inwards, inwards.opposite()] {
            let mut cell = size.step(middle, heading);
            while let Some(left @ 1..) = steps[cell] {
                symbols[cell] = CHEESE;
                let is_nearer = |&way: &Direction| {
                    steps[size.step(cell, way)] == Some(left - 1)
                };
                let mut ways = [heading].into_iter().chain(Direction::ALL);
                let Some(way) = ways.find(is_nearer) else { break };
                (cell, heading) = (size.step(cell, way), way);
            }
        }
    }
}
