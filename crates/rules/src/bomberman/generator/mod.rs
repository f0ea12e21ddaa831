//! Generates Bomberman's levels.

use super::legend::{DOOR, LEGEND, SOFT};
use crate::board::{Cell, Grid, Size};
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, LOOPS, Layout, Lengths,
    Limits, Loops, PillarMaze, Request, StableRandom, Symmetry,
};
use crate::level::{FLOOR, PLAYER};

/// The generator of the story's levels, which the adventure plays too.
pub(super) const STORY: Generator = Generator {
    legend: &LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS],
    default_size: Size { width: 21, height: 13 },
    widths: Lengths::odd_from(11),
    heights: Lengths::odd_from(9),
    draw: draw_story,
};

/// The generator of arenas.
pub(super) const BATTLE: Generator = Generator {
    legend: <super::battle::Battle as crate::Game>::LEGEND,
    options: &[],
    draw: draw_arena,
    ..STORY
};

/// Draws a level of the story.
fn draw_story(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let mut symbols = draw_walls(request, Symmetry::None, random);
    let far = symbols.cells_where(|&symbol| symbol == FLOOR);
    let mut far = random.shuffled(far.filter(|cell| cell.x + cell.y > 8));
    symbols[Cell::new(request.size.width - 2, 1)] = DOOR;
    far.retain(|&cell| symbols[cell] == FLOOR);
    let usual = request.by_difficulty([3, 5, 8]);
    let count = request.count(&ENEMIES, usual, far.len() as u32)?;
    for &cell in &far[..count as usize] {
        symbols[cell] = random.pick(&['1', '2', '3']);
    }
    Ok(Layout { settings: vec![("range", 2)], symbols })
}

/// Draws an arena.
fn draw_arena(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let symbols = draw_walls(request, Symmetry::TwoMirrors, random);
    Ok(Layout { settings: vec![("range", 2)], symbols })
}

/// Draws the hard walls, the soft walls and the starts.
fn draw_walls(
    request: &Request,
    symmetry: Symmetry,
    random: &mut StableRandom,
) -> Grid<char> {
    let size = request.size;
    let mut maze = PillarMaze::new(size, symmetry);
    match request.loops() {
        Loops::None => maze.close_at_random(100, Limits::NONE, random),
        _ => maze.close_at_random(20, Limits::free(3), random),
    }
    let mut symbols = maze.symbols();
    for cell in size.cells().filter(|&cell| symmetry.is_first(cell, size)) {
        let symbol = match cell.x + cell.y {
            _ if symbols[cell] != FLOOR => continue,
            2 => PLAYER,
            6.. if random.chance(35) => SOFT,
            _ => FLOOR,
        };
        symmetry.images(cell, size).for_each(|image| symbols[image] = symbol);
    }
    symbols
}
