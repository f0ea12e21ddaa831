//! Lays the floors that act: hedges, quicksand, holes, ice, belts and lava.
//!
//! Each function lays an amount that suits the size of the board, and leaves
//! alone the cells that are already taken, such as the shelter of a start.

use super::board::{Board, Rectangle, is_junction};
use super::scaled;
use crate::board::{Cell, Direction};
use crate::bomberman::floor::{HEDGE, HOLES};
use crate::generate::StableRandom;
use crate::level::WALL;

/// The symbol of ice.
pub(super) const ICE: char = ':';
/// The symbol of quicksand.
pub(super) const QUICKSAND: char = 'Q';
/// The symbols of the two groups of presses.
pub(super) const PRESSES: [char; 2] = ['[', ']'];
/// The symbols of the two groups of lava vents.
pub(super) const VENTS: [char; 2] = ['{', '}'];

/// The extents of a belt, which are tried in a random order until one fits.
/// Most are loops, and the others straight lines.
const BELTS: [(i32, i32); 9] =
    [(8, 4), (6, 4), (4, 4), (8, 2), (6, 2), (4, 2), (2, 4), (6, 0), (0, 4)];
/// How many places are tried for each extent of a belt.
const TRIES: usize = 24;

/// The symbol of a conveyor that runs in the direction `way`.
pub(super) const fn conveyor(way: Direction) -> char {
    match way {
        Direction::Up => '^',
        Direction::Left => '<',
        Direction::Down => 'V',
        Direction::Right => '>',
    }
}

/// Plants hedges round beds.
pub(super) fn add_hedges(board: &mut Board, random: &mut StableRandom) {
    for bed in areas(board, 1, 2, &[(4, 4), (6, 4), (4, 6)], random) {
        for (cell, _) in bed.outline().filter(|&(it, _)| !bed.has_corner(it)) {
            board.put_if_free(cell, HEDGE);
        }
    }
}

/// Spreads quicksand in slanting bands.
pub(super) fn add_quicksand(board: &mut Board, random: &mut StableRandom) {
    let slant = random.pick(&[-1, 1]);
    for area in areas(board, 1, 4, &[(6, 6), (4, 4), (6, 6)], random) {
        let (x, y) =
            ((area.left + area.right) / 2, (area.top + area.bottom) / 2);
        for cell in area.cells() {
            if ((cell.x - x) + slant * (cell.y - y)).abs() <= 1 {
                board.put_if_free(cell, QUICKSAND);
            }
        }
    }
}

/// Freezes lakes with round corners, in which only pillars stand.
pub(super) fn add_ice(board: &mut Board, random: &mut StableRandom) {
    let (size, symmetry) = (board.size(), board.symmetry);
    let extents: &[_] = match symmetry.transforms().count() {
        ..=2 => &[(8, 4), (6, 4), (6, 6)],
        _ => &[(4, 4), (6, 4)],
    };
    let mut lakes = areas(board, 3, 2, extents, random);
    if random.chance(50) {
        let across = random.within(1..=2) * 2 + 1;
        let (x, y) = (size.width / 2, size.height / 2);
        let (left, top) = (((x - across - 1) | 1).max(3), ((y - 3) | 1).max(3));
        // The first lake gives way to one at the centre.
        lakes[0] =
            Rectangle { left, top, right: 2 * x - left, bottom: 2 * y - top };
    }
    for lake in lakes {
        let cells = lake.cells().filter(|&cell| !lake.has_corner(cell));
        for cell in cells.flat_map(|cell| symmetry.images(cell, size)) {
            if board.is_clearable(cell) {
                board.symbols[cell] = ICE;
            }
        }
    }
}

/// Opens short streams of lava vents. Each stream is of one group.
pub(super) fn add_lava(board: &mut Board, random: &mut StableRandom) {
    let streams = areas(board, 1, 6, &[(0, 4), (4, 0), (2, 2), (0, 2)], random);
    for (stream, &vent) in streams.into_iter().zip(VENTS.iter().cycle()) {
        stream.cells().for_each(|cell| board.put_if_free(cell, vent));
    }
}

/// Puts presses between walls, where nobody can walk round them.
pub(super) fn add_presses(board: &mut Board, random: &mut StableRandom) {
    let size = board.size();
    let is_doorway = |&cell: &Cell| {
        let is_wall = |&way: &_| board.symbols[size.step(cell, way)] == WALL;
        !is_junction(cell)
            && Direction::ALL.into_iter().filter(is_wall).count() == 2
    };
    let doorways = board.free_cells(random).into_iter().filter(is_doorway);
    let doorways = Vec::from_iter(doorways.take(share(board, 6) as usize));
    for (cell, &press) in doorways.into_iter().zip(PRESSES.iter().cycle()) {
        board.put_if_free(cell, press);
    }
}

/// Digs warp holes at a junction and its images. Each leads to the one on the
/// opposite side of the board's centre. A perfect maze gets none, since a pair
/// is a second way between two cells.
pub(super) fn add_holes(board: &mut Board, random: &mut StableRandom) {
    if board.is_perfect {
        return;
    }
    let size = board.size();
    let pairs_at = |cell| {
        let mut holes = Vec::new();
        for image in board.symmetry.images(cell, size) {
            let opposite =
                Cell::new(size.width - 1 - image.x, size.height - 1 - image.y);
            if !holes.contains(&image) {
                holes.extend([image, opposite]);
            }
        }
        holes
    };
    let is_worth_it = |holes: &Vec<Cell>| {
        holes.iter().all(|&hole| board.is_free(hole))
            && holes[0].distance(holes[1]) >= size.width / 2
    };
    let junctions =
        board.free_cells(random).into_iter().filter(|&it| is_junction(it));
    let holes = junctions.map(pairs_at).find(is_worth_it).unwrap_or_default();
    for (pair, symbol) in holes.chunks(2).zip(HOLES.chars()) {
        pair.iter().for_each(|&hole| board.symbols[hole] = symbol);
    }
}

/// Lays belts of conveyors along the corridors.
pub(super) fn add_belts(board: &mut Board, random: &mut StableRandom) {
    let inside = Rectangle::inside(board.size(), 1);
    let mut has_belt = false;
    for _ in 0..share(board, 2) {
        let extents = random.shuffled(BELTS);
        for extent in extents.into_iter().flat_map(|extent| [extent; TRIES]) {
            let belt = inside.random_part(extent, random);
            if lay_belt(board, belt, random.chance(50)) {
                has_belt = true;
                break;
            }
        }
    }
    // On a crowded board, every place is tried for one short line.
    for Cell { x, y } in inside.cells().filter(|&cell| is_junction(cell)) {
        for (right, bottom) in [(x + 2, y), (x, y + 2)] {
            let belt = Rectangle { left: x, top: y, right, bottom };
            let fits = right <= inside.right && bottom <= inside.bottom;
            has_belt = has_belt || fits && lay_belt(board, belt, false);
        }
    }
}

/// Lays conveyors round the edge of `belt` and its images, if all those cells
/// can be cleared and none is used twice. Returns whether it did.
fn lay_belt(board: &mut Board, belt: Rectangle, is_mirrored: bool) -> bool {
    let size = board.size();
    let mut conveyors: Vec<(Cell, Direction)> = Vec::new();
    for (mut cell, mut way) in belt.outline() {
        if is_mirrored {
            cell.x = belt.left + belt.right - cell.x;
            way = if way.is_vertical() { way } else { way.opposite() };
        }
        for transform in board.symmetry.transforms() {
            let image = transform.cell(cell, size);
            if !board.is_clearable(image)
                || conveyors.iter().any(|it| it.0 == image)
            {
                return false;
            }
            conveyors.push((image, transform.direction(way)));
        }
    }
    for (cell, way) in conveyors {
        board.symbols[cell] = conveyor(way);
    }
    true
}

/// Random areas of `board`, each with one of these `extents`, and at least an
/// odd `margin` from its edges. With their images there are about `usual` of
/// them on a board of the usual size.
fn areas(
    board: &Board,
    margin: i32,
    usual: u32,
    extents: &[(i32, i32)],
    random: &mut StableRandom,
) -> Vec<Rectangle> {
    let inside = Rectangle::inside(board.size(), margin);
    // On a narrow board, an area leaves room for everything else.
    let (across, down) = (inside.right / 4 * 2, inside.bottom / 4 * 2 + 2);
    let area = |_| {
        let (width, height) = random.pick(extents);
        inside.random_part((width.min(across), height.min(down)), random)
    };
    (0..share(board, usual)).map(area).collect()
}

/// How many of something to lay, so that with their images a board of the usual
/// size has about `usual`.
fn share(board: &Board, usual: u32) -> u32 {
    let images = board.symmetry.transforms().count() as u32;
    scaled(usual, board.size()).div_ceil(images)
}
