//! Generates furnished houses.
//!
//! [`layout`] makes the rooms and the doorways, [`furniture`] fills the rooms,
//! [`cheese`] lays the trails, and [`starts`] places Jerry and the baskets.
//!
//! Any open floor has loops, so a house with no loops has no rooms. It is one
//! winding passage.

mod area;
mod cheese;
mod furniture;
mod layout;
mod recipes;
mod starts;

use std::cmp::Reverse;

use crate::board::{Grid, Size};
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, LOOPS, Layout, Lengths,
    Limits, Loops, PillarMaze, Request, StableRandom, Symmetry,
};
use crate::level::{FLOOR, WALL};
use area::Area;
use furniture::Furnisher;
use layout::{MIN_ROOM, Room};

/// The generator of houses.
pub(super) const GENERATOR: Generator = Generator {
    legend: &super::house::LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS],
    default_size: Size { width: 40, height: 21 },
    widths: Lengths::from(MIN_ROOM.width + 2),
    heights: Lengths::from(MIN_ROOM.height + 2),
    draw,
};

/// How many cells a house has for each basket, by default.
const CELLS_PER_BASKET: u32 = 140;
/// The fewest cells that a house must have for each basket.
const MIN_CELLS_PER_BASKET: u32 = 12;

/// Draws a house.
fn draw(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let cells = (request.size.width * request.size.height) as u32;
    let usual = (cells / CELLS_PER_BASKET).max(2);
    let baskets =
        request.count(&ENEMIES, usual, cells / MIN_CELLS_PER_BASKET)?;
    let mut symbols = match request.loops() {
        Loops::None => draw_maze(request, random),
        Loops::Few => draw_rooms(request, (0, false), random),
        Loops::Some => draw_rooms(request, (50, true), random),
        Loops::Many => draw_rooms(request, (100, true), random),
    };
    let start = starts::place_jerry(&mut symbols);
    starts::place_baskets(&mut symbols, start, baskets, random);
    let lives = request.by_difficulty([5, 3, 3]);
    Ok(Layout { settings: vec![("lives", lives)], symbols })
}

/// Draws furnished rooms with cheese. For `loops`, see [`layout::doorways`].
fn draw_rooms(
    request: &Request,
    loops: (u32, bool),
    random: &mut StableRandom,
) -> Grid<char> {
    let rooms = layout::rooms(request.size, random);
    let doorways = layout::doorways(&rooms, request.size, loops, random);
    let mut symbols = Grid::from_fn(request.size, |_| WALL);
    let open = rooms.iter().map(|room| room.area);
    let open = open.chain(doorways.iter().map(|doorway| doorway.area));
    open.flat_map(Area::cells).for_each(|cell| symbols[cell] = FLOOR);

    let mut rooms = random.shuffled(rooms);
    // The largest rooms choose their kind first.
    rooms.sort_by_key(|room| Reverse(room.area.width * room.area.height / 30));
    let max_extras = request.by_difficulty([2, 4, 6]);
    let mut furnisher = Furnisher::new(&mut symbols, random, max_extras);
    let mut furnished = Vec::new();
    for Room { area, is_corridor } in rooms.iter().copied() {
        if is_corridor {
            furnisher.furnish_corridor(area);
        } else {
            furnished.push((area, furnisher.furnish(area)));
        }
    }

    for corridor in rooms.iter().filter(|room| room.is_corridor) {
        cheese::lay_along(&mut symbols, corridor.area);
    }
    let [has_more_rings, is_covered] =
        request.by_difficulty([[false, false], [true, false], [true, true]]);
    for (area, furniture) in furnished {
        cheese::lay_round(&mut symbols, &furniture.middle);
        if has_more_rings {
            cheese::lay_round(&mut symbols, &furniture.extras);
        }
        if is_covered || furniture.middle.is_empty() {
            cheese::lay(&mut symbols, area.cells());
        }
    }
    cheese::lay_through(&mut symbols, &doorways);
    symbols
}

/// Draws a perfect maze with cheese. Its outer wall is thicker at the end of a
/// side whose length is even.
fn draw_maze(request: &Request, random: &mut StableRandom) -> Grid<char> {
    let Size { width, height } = request.size;
    let odd = Size { width: (width - 1) | 1, height: (height - 1) | 1 };
    let mut maze = PillarMaze::new(odd, Symmetry::None);
    maze.close_at_random(100, Limits::NONE, random);
    let walls = maze.symbols();
    // The score sets the Toms' level, so less cheese makes an easier game.
    let has_full_trails = request.by_difficulty([false, false, true]);
    Grid::from_fn(request.size, |cell| match walls.get(cell) {
        Some(&FLOOR) if has_full_trails || (cell.x + cell.y) % 2 == 0 => {
            cheese::CHEESE
        }
        Some(&FLOOR) => FLOOR,
        _ => WALL,
    })
}

#[cfg(test)]
mod tests;
