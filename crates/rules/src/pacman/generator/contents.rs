//! Fills a maze: the house, the dots, Pac-Man and the ghosts.

use super::lanes::{Lanes, RING_HALF_WIDTH, RING_HEIGHT};
use super::{DOTS, Recipe};
use crate::board::{Cell, Direction, Grid, Size};
use crate::generate::{Loops, Request, StableRandom, Symmetry};
use crate::level::{ENEMY_DOOR, FLOOR, PLAYER, WALL};

/// The symbol of a dot.
const DOT: char = '.';
/// The symbol of a big dot.
const BIG_DOT: char = 'O';
/// The symbols of Blinky, Pinky, Clyde and Inky.
const GHOSTS: [char; 4] = ['1', '2', '3', '4'];

/// Adds everything but the walls to `symbols`.
pub(super) fn add(
    symbols: &mut Grid<char>,
    lanes: &Lanes,
    recipe: &Recipe,
    request: &Request,
    random: &mut StableRandom,
) {
    let Size { width, height } = recipe.size;
    let is_perfect = recipe.loops == Loops::None;
    let corner = Cell::new(width - 2, 1);
    match request.word(&DOTS) {
        "one" => symbols[corner] = DOT,
        "corners" => {
            for cell in Symmetry::TwoMirrors.images(corner, recipe.size) {
                symbols[cell] = DOT;
            }
        }
        _ => {
            add_dots(symbols, lanes.doorstep, recipe, random);
            add_big_dots(symbols, is_perfect, random);
            let cells_per_pair = request.by_difficulty([300, 800, 1600]);
            add_more_big_dots(symbols, width * height / cells_per_pair, random);
        }
    }
    // Only one corridor of a perfect maze crosses the axis.
    let start = match is_perfect {
        true => nearest_junction(lanes, Cell::new(width / 2, height - 2)),
        false => lanes.start(),
    };
    symbols[start] = PLAYER;
    if recipe.has_house() {
        add_house(symbols, lanes.doorstep);
    }
    add_ghosts(symbols, lanes.doorstep, recipe.ghosts, random);
}

/// The first junction to the left of `cell`, which is in a row of junctions.
fn nearest_junction(lanes: &Lanes, mut cell: Cell) -> Cell {
    while lanes.in_plan(cell).x % 2 == 0 {
        cell.x -= 1;
    }
    cell
}

/// Puts a dot on all the floor, except in the tunnels and round the house.
fn add_dots(
    symbols: &mut Grid<char>,
    doorstep: Cell,
    recipe: &Recipe,
    random: &mut StableRandom,
) {
    let size = symbols.size();
    let reach = random.pick(&[RING_HALF_WIDTH - 1, RING_HALF_WIDTH]);
    let is_by_house = |cell: Cell| {
        recipe.has_house()
            && (cell.x - doorstep.x).abs() <= reach
            && (0..=RING_HEIGHT).contains(&(cell.y - doorstep.y))
    };
    for cell in size.cells() {
        if symbols[cell] == FLOOR && !is_by_house(cell) {
            symbols[cell] = DOT;
        }
    }
    for mouth in size.cells() {
        for outwards in size.edges(mouth) {
            clear_tunnel(symbols, mouth, outwards.opposite());
        }
    }
}

/// Takes the dots out of the tunnel that leads `inwards` from `mouth`, if there
/// is one, as far as its first junction or corner.
fn clear_tunnel(symbols: &mut Grid<char>, mouth: Cell, inwards: Direction) {
    let size = symbols.size();
    for cell in size.ray(mouth, inwards) {
        let is_turning = |way: Direction| {
            way.is_vertical() != inwards.is_vertical()
                && symbols[size.step(cell, way)] != WALL
        };
        if symbols[cell] != DOT || Direction::ALL.into_iter().any(is_turning) {
            return;
        }
        symbols[cell] = FLOOR;
    }
}

/// Puts a big dot in each corner, or up to two cells along the side from it.
fn add_big_dots(
    symbols: &mut Grid<char>,
    is_perfect: bool,
    random: &mut StableRandom,
) {
    let size = symbols.size();
    let shift = if is_perfect { 0 } else { random.pick(&[0, 1, 2, 2]) };
    for (corner, inwards) in [(1, 1), (size.height - 2, -1)] {
        let y = corner + inwards * shift;
        // It keeps out of the mouth of a tunnel.
        let y = if symbols[Cell::new(0, y)] == WALL { y } else { corner };
        for cell in Symmetry::Mirror.images(Cell::new(1, y), size) {
            symbols[cell] = BIG_DOT;
        }
    }
}

/// Turns this many `pairs` of dots into big ones, away from the sides. Each
/// pair has its own band of rows.
fn add_more_big_dots(
    symbols: &mut Grid<char>,
    pairs: i32,
    random: &mut StableRandom,
) {
    let size = symbols.size();
    let dots = symbols.cells_where(|&symbol| symbol == DOT);
    let is_inner = |cell: &Cell| (6..size.width / 2 - 3).contains(&cell.x);
    let dots = Vec::from_iter(dots.filter(is_inner));
    let band = dots.len().div_ceil(pairs.max(1) as usize).max(1);
    for dots in dots.chunks(band).take(pairs as usize) {
        for cell in Symmetry::Mirror.images(random.pick(dots), size) {
            symbols[cell] = BIG_DOT;
        }
    }
}

/// Hollows out the block under `doorstep`, and gives it a door.
fn add_house(symbols: &mut Grid<char>, doorstep: Cell) {
    symbols[Cell::new(doorstep.x, doorstep.y + 1)] = ENEMY_DOOR;
    for right in -2..=2 {
        symbols[Cell::new(doorstep.x + right, doorstep.y + 2)] = FLOOR;
    }
}

/// Puts three ghosts in the house, one on its `doorstep`, and any others in the
/// corridors above it, which are far from Pac-Man.
fn add_ghosts(
    symbols: &mut Grid<char>,
    doorstep: Cell,
    count: u32,
    random: &mut StableRandom,
) {
    let room = |right| Cell::new(doorstep.x + right, doorstep.y + 2);
    let mut places = match count {
        ..=3 => vec![room(0), room(-2), room(2)],
        _ => vec![doorstep, room(0), room(2), room(-2)],
    };
    if count > 4 {
        let Size { width, .. } = symbols.size();
        let cells = symbols.cells_where(|&it| matches!(it, DOT | FLOOR));
        places.extend(random.shuffled(cells.filter(|cell| {
            (1..doorstep.y).contains(&cell.y)
                && (2..width - 2).contains(&cell.x)
        })));
    }
    let ghosts = GHOSTS.into_iter().cycle().take(count as usize);
    for (place, ghost) in places.into_iter().zip(ghosts) {
        symbols[place] = ghost;
    }
}
