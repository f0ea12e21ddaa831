//! The hall of each boss, with the floors that it is beaten with.

use super::World;
use super::board::{Board, Rectangle};
use super::floors::{self, ICE, PRESSES, QUICKSAND, VENTS};
use super::scaled;
use crate::board::{Cell, Direction, Grid, Size};
use crate::bomberman::floor::{HEDGE, HOLES};
use crate::bomberman::legend::BOSS;
use crate::generate::{StableRandom, Symmetry};
use crate::level::{FLOOR, PLAYER, WALL};

/// The smallest hall in which every boss can move.
pub(super) const MIN_SIZE: Size = Size { width: 19, height: 13 };

/// The hall of the boss of `world`, with the boss and four starts.
pub(super) fn hall(
    size: Size,
    world: World,
    random: &mut StableRandom,
) -> Board {
    let cut = random.pick(&[(1, 1), (2, 1), (3, 1), (1, 2)]);
    let symbols = Grid::from_fn(size, |cell| {
        let across = cell.x.min(size.width - 1 - cell.x);
        let down = cell.y.min(size.height - 1 - cell.y);
        let is_corner = across <= cut.0 && down <= cut.1;
        if across == 0 || down == 0 || is_corner { WALL } else { FLOOR }
    });
    let mut board =
        Board { symbols, symmetry: Symmetry::Mirror, is_perfect: false };
    let middle = size.width / 2;
    board.put(Cell::new(middle, 3), BOSS);
    for left in [1, 3] {
        board.put(Cell::new(middle - left, size.height - 2), PLAYER);
    }
    match world {
        World::Garden => add_hedges(&mut board, random),
        World::Desert => add_holes(&mut board, random),
        World::Glacier => add_rink(&mut board, random),
        World::Foundry => add_belts(&mut board, random),
        World::Volcano => add_vents(&mut board, random),
    }
    board
}

/// Plants hedges along the walls, for the boar to charge into.
fn add_hedges(board: &mut Board, random: &mut StableRandom) {
    let Size { width, height } = board.size();
    let top = random.within(3..=height / 2 - 1);
    for y in top..top + random.within(3..=5) {
        board.put_if_free(Cell::new(1, y), HEDGE);
    }
    let left = random.within(4..=width / 2 - 1);
    for x in left..left + 3 {
        board.put_if_free(Cell::new(x, 1), HEDGE);
        board.put_if_free(Cell::new(x, height - 2), HEDGE);
    }
}

/// Digs pairs of holes for the worm, and spreads some quicksand.
fn add_holes(board: &mut Board, random: &mut StableRandom) {
    let size @ Size { width, height } = board.size();
    let outer = Cell::new(random.within(3..=5), random.within(2..=3));
    let inner = Cell::new(random.within(4..=width / 2 - 3), height / 2);
    let holes = Symmetry::TwoMirrors.images(outer, size);
    let holes = holes.chain(Symmetry::Mirror.images(inner, size));
    for (hole, symbol) in holes.zip(HOLES.chars().flat_map(|it| [it, it])) {
        board.symbols[hole] = symbol;
    }
    let (bank, reach) = (Cell::new(1, height / 2), random.within(1..=2));
    for cell in size.cells().filter(|cell| cell.distance(bank) <= reach) {
        board.put_if_free(cell, QUICKSAND);
    }
}

/// Freezes a rink for the walrus, with a few bare cells to stop on.
fn add_rink(board: &mut Board, random: &mut StableRandom) {
    let size = board.size();
    let islands =
        Rectangle { right: size.width / 2 - 2, ..Rectangle::inside(size, 4) };
    let islands = random.shuffled(islands.cells());
    for &island in islands.iter().take(scaled(2, size) as usize) {
        board.reserve(island);
    }
    for cell in Rectangle::inside(size, 2).cells() {
        board.put_if_free(cell, ICE);
    }
}

/// Lays belts that drag the crab to presses at the sides.
fn add_belts(board: &mut Board, random: &mut StableRandom) {
    let Size { width, height } = board.size();
    let top = random.within(5..=height - 7);
    let end = width / 2 - random.within(1..=2);
    board.symmetry = Symmetry::None;
    let sides = [(Direction::Left, PRESSES[0]), (Direction::Right, PRESSES[1])];
    for (way, press) in sides {
        let cell = |x, y| match way {
            Direction::Left => Cell::new(x, y),
            _ => Cell::new(width - 1 - x, y),
        };
        (top - 1..=top + 3).for_each(|y| board.put(cell(1, y), press));
        for belt in
            (Rectangle { left: 3, top, right: end, bottom: top + 2 }).cells()
        {
            board.put(cell(belt.x, belt.y), floors::conveyor(way));
        }
    }
}

/// Opens vents all over the floor, to make the mega bombs that hurt the skull.
fn add_vents(board: &mut Board, random: &mut StableRandom) {
    let size = board.size();
    board.symmetry = Symmetry::None;
    for y in (2..size.height - 2).step_by(2) {
        let first = if y % 4 == 0 { 6 } else { 3 };
        for x in (first..size.width / 2 - 2).step_by(6) {
            let x = (x + random.within(0..=2)).min(size.width / 2 - 2);
            let pair = Symmetry::Mirror.images(Cell::new(x, y), size);
            for (cell, vent) in pair.zip(random.shuffled(VENTS)) {
                board.put_if_free(cell, vent);
            }
        }
    }
}
