//! Lays out a stage at random, in the symbols of a level file.

use super::Kind;
use super::legend::{DOOR, SOFT, STEEL, WORLD};
use super::round::SAFE_DISTANCE;
use super::stages::{self, STAGES, STAGES_PER_WORLD};
use crate::board::{CELL, Cell, Direction, Grid, Paths, Size};
use crate::level::{Draft, FLOOR, PLAYER, WALL};
use crate::{Random, Timer};

/// The whole board, border included.
const SIZE: Size = Size { width: 21, height: 13 };
/// Where the player starts.
const START: Cell = Cell::new(1, 1);
/// Kept bare, so that he can lay a bomb at once and hide round a corner.
const SHELTER: [Cell; 5] = [
    Cell::new(2, 1),
    Cell::new(3, 1),
    Cell::new(3, 2),
    Cell::new(1, 2),
    Cell::new(1, 3),
];
/// No enemy can come to the start sooner than this, which lets the first bomb
/// burn out.
const GRACE: Timer = Timer::seconds(3);
/// Marks floor that must stay bare while the rest is filled.
const RESERVED: char = '.';

/// The board of a bonus stage: pillars and tunnels, and nothing else.
pub(super) fn bare(stage: u32, random: &mut Random) -> Grid<char> {
    let mut board = Grid::from_fn(SIZE, |cell| {
        let is_pillar = cell.x % 2 == 0 && cell.y % 2 == 0;
        if is_pillar || SIZE.edges(cell).next().is_some() {
            WALL
        } else {
            FLOOR
        }
    });
    board[START] = PLAYER;
    for cell in SHELTER {
        board[cell] = RESERVED;
    }
    for lane in tunnel_lanes(SIZE.height, stage, random) {
        open_tunnel(&mut board, Cell::new(0, lane), Direction::Right);
    }
    for lane in tunnel_lanes(SIZE.width, stage, random) {
        open_tunnel(&mut board, Cell::new(lane, 0), Direction::Down);
    }
    board
}

/// A new board for `stage`, counted from 1.
pub(super) fn furnished(stage: u32, random: &mut Random) -> Grid<char> {
    let recipe = &STAGES[stage as usize - 1];
    let mut board = bare(stage, random);
    let mut cells: Vec<Cell> = SIZE.cells().collect();
    random.shuffle(&mut cells);
    place_enemies(&mut board, recipe.enemies, &cells, random);
    place_steel(&mut board, recipe.steel, &cells);
    let hidden = [DOOR].into_iter().chain(recipe.tiles.chars());
    let walls =
        hidden.chain(std::iter::repeat(SOFT)).take(stages::soft_walls(stage));
    // Shuffled again, or the door would lie beside the last steel tried.
    cells.retain(|&cell| board[cell] == FLOOR);
    random.shuffle(&mut cells);
    for (cell, wall) in cells.into_iter().zip(walls) {
        board[cell] = wall;
    }
    board
}

/// One layout of `stage` as a level, in the stage's own world.
pub(super) fn draft(stage: u32) -> Draft {
    let board = furnished(stage, &mut Random::new(stage.into()));
    let world = stage.div_ceil(STAGES_PER_WORLD);
    Draft {
        name: None,
        settings: [(WORLD.key, world)].into(),
        symbols: board.map(|&own| if own == RESERVED { FLOOR } else { own }),
    }
}

/// The rows, or columns, of a side of `length` that get a tunnel. The first two
/// lanes get none, so nothing comes at the start from behind.
fn tunnel_lanes(length: i32, stage: u32, random: &mut Random) -> Vec<i32> {
    let lanes: Vec<i32> = (5..length - 2).step_by(2).collect();
    // One in each stretch of the side, so that two are never neighbours.
    let count = stages::tunnels(stage);
    let stretch = (lanes.len() + 1) / count - 1;
    let pick = |lanes: &[i32]| random.pick(lanes.iter().copied().take(stretch));
    lanes.chunks(stretch + 1).take(count).filter_map(pick).collect()
}

/// Opens the border at `mouth` and opposite it, and keeps the way in bare.
fn open_tunnel(board: &mut Grid<char>, mouth: Cell, inwards: Direction) {
    let far_mouth = SIZE.step(mouth, inwards.opposite());
    for cell in [
        SIZE.step(mouth, inwards),
        mouth,
        far_mouth,
        SIZE.step(far_mouth, inwards.opposite()),
    ] {
        board[cell] = RESERVED;
    }
}

/// Puts each of `enemies` on the next of `cells` that is free and far from the
/// start, with a bare cell beside it to pace in.
fn place_enemies(
    board: &mut Grid<char>,
    enemies: &str,
    cells: &[Cell],
    random: &mut Random,
) {
    let walk = Paths::flood(SIZE, [START], |cell| board[cell] != WALL);
    for enemy in enemies.chars() {
        let stride = Kind::from_symbol(enemy).map_or(0, Kind::stride);
        let reach = GRACE.left() * stride as u32 / CELL as u32;
        let suits = |&&cell: &&Cell| {
            board[cell] == FLOOR
                && SIZE.distance(cell, START) > SAFE_DISTANCE
                && walk[cell] > Some(reach)
        };
        let Some(&cell) = cells.iter().find(suits) else { return };
        board[cell] = enemy;
        let beside = Direction::ALL.map(|way| SIZE.step(cell, way));
        if let Some(room) =
            random.pick(beside.into_iter().filter(|&next| board[next] == FLOOR))
        {
            board[room] = RESERVED;
        }
    }
}

/// Puts `count` steel walls on the first of `cells` where they cut nothing off,
/// so that a stage never needs steel to be broken.
fn place_steel(board: &mut Grid<char>, mut count: usize, cells: &[Cell]) {
    for &cell in cells {
        if count > 0 && board[cell] == FLOOR {
            board[cell] = STEEL;
            if is_all_joined(board) {
                count -= 1;
            } else {
                board[cell] = FLOOR;
            }
        }
    }
}

/// Whether every cell but hard walls and steel can be reached from the start.
fn is_all_joined(board: &Grid<char>) -> bool {
    let is_open = |cell| !matches!(board[cell], WALL | STEEL);
    let reach = Paths::flood(SIZE, [START], is_open);
    SIZE.cells().all(|cell| reach[cell].is_some() == is_open(cell))
}

#[cfg(test)]
mod tests;
