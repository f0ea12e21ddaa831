//! Generates a level for the story's rules.

use super::board::Board;
use super::walls::Walls;
use super::{USUAL_SIZE, WORLD, World, enemies, scaled, scaled_seconds};
use crate::board::Cell;
use crate::bomberman::legend::{DOOR, LEGEND};
use crate::generate::{
    DIFFICULTY, ENEMIES, GenerateError, Generator, LOOPS, Layout, Lengths,
    Request, StableRandom, Symmetry,
};
use crate::level::PLAYER;

/// The generator of the story's levels.
pub(in crate::bomberman) const STORY: Generator = Generator {
    legend: &LEGEND,
    options: &[DIFFICULTY, ENEMIES, LOOPS, WORLD],
    default_size: USUAL_SIZE,
    widths: Lengths::odd_from(11),
    heights: Lengths::odd_from(9),
    draw,
};

/// The start, and the bare cells in which to hide from the first bomb.
pub(super) const CORNER: [Cell; 6] = [
    Cell::new(1, 1),
    Cell::new(2, 1),
    Cell::new(1, 2),
    Cell::new(1, 3),
    Cell::new(3, 1),
    Cell::new(3, 2),
];
/// The symmetries that the hard walls may have.
pub(super) const SYMMETRIES: [Symmetry; 4] = [
    Symmetry::Mirror,
    Symmetry::HalfTurn,
    Symmetry::TwoMirrors,
    Symmetry::TwoMirrors,
];

/// Draws a level.
fn draw(
    request: &Request,
    random: &mut StableRandom,
) -> Result<Layout, GenerateError> {
    let size = request.size;
    let enemy_count = enemies::count([4, 6, 9], request)?;
    let world = World::choose(request, &World::ALL, random);
    let walls = Walls {
        size,
        symmetry: random.pick(&SYMMETRIES),
        loops: request.loops(),
        open: &CORNER,
        steel: request.by_difficulty([0, 4, 10]),
        tunnels: 50,
    };
    let mut board = walls.build(random);
    board.symmetry = Symmetry::None;
    board.put(CORNER[0], PLAYER);
    CORNER.into_iter().for_each(|cell| board.reserve(cell));
    add_door(&mut board, random);

    let kinds = request.by_difficulty(["11123", "112233456", "2233445677"]);
    enemies::add(
        &mut board,
        &random.shuffled(kinds.chars()),
        enemy_count,
        random,
    );
    let soft_walls = board.add_soft_walls(random.pick(&[35, 40, 45]), random);
    let capsules = String::from_iter(random.shuffled("WFIDM".chars()));
    let tile_count = scaled(request.by_difficulty([7, 5, 3]), size);
    board.hide_tiles(&soft_walls, &format!("BRS{capsules}"), tile_count);

    let settings = vec![
        ("world", world as u32),
        ("lives", request.by_difficulty([5, 3, 2])),
        ("bombs", request.by_difficulty([2, 2, 1])),
        ("range", 2),
        ("time", scaled_seconds(request.by_difficulty([300, 240, 180]), size)),
    ];
    Ok(Layout { settings, symbols: board.finish() })
}

/// Hides the door in the far half of `board`.
pub(super) fn add_door(board: &mut Board, random: &mut StableRandom) {
    let (steps, cells) = (board.steps_from_starts(), board.free_cells(random));
    let farthest = cells.iter().map(|&cell| steps[cell]).max().unwrap_or(0);
    if let Some(&door) = cells.iter().find(|&&it| steps[it] >= farthest / 2) {
        board.put(door, DOOR);
    }
}
