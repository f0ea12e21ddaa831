//! Generates Pac-Man's mazes.

use crate::board::{Cell, Size};
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, LOOPS, Layout, Lengths,
    Limits, Loops, PillarMaze, Request, StableRandom, Symmetry,
};
use crate::level::{FLOOR, PLAYER};

/// The generator of both modes.
pub(crate) const GENERATOR: Generator = Generator {
    legend: &super::maze::LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS],
    default_size: Size { width: 31, height: 17 },
    widths: Lengths::odd_from(15),
    heights: Lengths::odd_from(11),
    draw,
};

/// Draws a maze.
fn draw(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let size = request.size;
    let mut maze = PillarMaze::new(size, Symmetry::Mirror);
    let limits = match request.loops() {
        Loops::None => Limits::NONE,
        _ => Limits::free(4),
    };
    maze.close_at_random(100, limits, random);
    let mut symbols = maze
        .symbols()
        .map(|&symbol| if symbol == FLOOR { '.' } else { symbol });
    symbols[Cell::new(1, size.height - 2)] = PLAYER;
    let room = size.width as u32 / 2;
    let ghosts =
        request.count(&ENEMIES, request.by_difficulty([2, 3, 4]), room);
    for ghost in 0..ghosts? as i32 {
        symbols[Cell::new(size.width - 2 - 2 * ghost, 1)] = 'G';
    }
    Ok(Layout { settings: vec![("lives", 3)], symbols })
}
