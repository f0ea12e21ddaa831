//! How the walls look: their colours, the ghosts' house, and the light that
//! runs along them at a win.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::pacman::Terrain;

use super::ART;
use super::maze::SIDE;
use crate::scene::{BoardCanvas, cell_hash};

/// The names of the walls' sprites, in each set of colours.
const COLOURS: [&str; 6] = [
    "wall.blue",
    "wall",
    "wall.stone",
    "wall.frost",
    "wall.teal",
    "wall.green",
];
/// A modulus that gives each of the six built-in boards a different set.
const HASH_MODULUS: u32 = 203;
/// How far a tower rises above its cell, in points.
const TOWER_RISE: i32 = 5;
/// How fast the light of a win spreads, in cells per tick.
const WAVE_SPEED: f64 = 0.75;
/// For how many ticks the light of a win stays on a wall.
const WAVE_TICKS: u32 = 24;
/// One wall in this many throws a star as the light passes.
const STAR_ODDS: u32 = 3;

/// One of the sets of wall colours, as an index that wraps around [`COLOURS`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Colours(u32);

impl Colours {
    /// The first set, whatever the walls are.
    pub(super) const FIRST: Self = Self(0);

    /// Chooses a set from the positions of the walls of `terrain`.
    pub(super) fn of(terrain: &Grid<Terrain>) -> Self {
        let walls = terrain.cells_where(|&found| found == Terrain::Wall);
        let add =
            |sum, cell: Cell| (sum + (cell.x + cell.y) as u32) % HASH_MODULUS;
        Self(walls.fold(0, add))
    }

    /// The name of the sprites of the set that is `offset` sets after this one.
    pub(super) fn sprite_name(self, offset: u32) -> &'static str {
        COLOURS[self.0.wrapping_add(offset) as usize % COLOURS.len()]
    }
}

/// Draws what never changes, with the sprites called `walls`.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    walls: &str,
) {
    board.ground(
        palette::MIST,
        |board| draw_floor(board, terrain),
        |board| draw_walls(board, terrain, walls),
    );
}

/// Draws the floor of the corridors and of the house.
fn draw_floor(board: &mut BoardCanvas, terrain: &Grid<Terrain>) {
    for cell in board.camera.cells() {
        let floor =
            if is_house(terrain, cell) { "house.floor" } else { "floor" };
        board.tile(ART.looped(floor, (cell.x + cell.y) as u32), cell);
        if is_wall(terrain, cell) {
            trim_floor(board, terrain, cell);
        }
    }
}

/// Draws the house, and the other walls with the sprites called `walls`.
fn draw_walls(board: &mut BoardCanvas, terrain: &Grid<Terrain>, walls: &str) {
    for cell in board.camera.cells() {
        if is_wall(terrain, cell) {
            let is_housing = is_by_house(terrain, cell);
            let name = if is_housing { "wall.house" } else { walls };
            board.autotile(&ART, name, cell, |cell| is_wall(terrain, cell));
            if is_housing {
                decorate_house(board, terrain, cell);
            }
        }
    }
}

/// Adds a tower to the house's wall in `cell` if it is a corner, or a window to
/// every second cell of the front.
fn decorate_house(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    cell: Cell,
) {
    let faces = |way: Direction| is_house(terrain, beside(cell, way.vector()));
    if !Direction::ALL.into_iter().any(faces) {
        let square = board.camera.square(cell);
        let corner = (square.x, square.y - TOWER_RISE);
        board.put(ART.still("house.tower"), corner, Style::PLAIN);
    } else if faces(Direction::Up) && cell.x % 2 == 1 {
        board.tile(ART.still("house.window"), cell);
    }
}

/// Blacks out the floor on the outer side of a wall at the board's edge. A wall
/// is thinner than its cell, and would leave a strip of floor around the maze.
fn trim_floor(board: &mut BoardCanvas, terrain: &Grid<Terrain>, cell: Cell) {
    let square = board.camera.square(cell);
    for way in terrain.size().edges(cell) {
        let (right, down) = way.vector();
        let outside = square.moved(right * SIDE / 2, down * SIDE / 2);
        board.shade(outside, palette::INK, 255);
    }
}

/// Draws a ring of light that has spread from `centre` along the walls' rims
/// for `age` ticks, and the stars that rise from it. The house stays dark.
pub(super) fn draw_wave(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    centre: Cell,
    age: u32,
) {
    let walls = board.camera.cells().filter(|&cell| is_wall(terrain, cell));
    let lit = walls.filter_map(|cell| {
        let cells =
            f64::from(cell.x - centre.x).hypot(f64::from(cell.y - centre.y));
        let since = age.checked_sub((cells / WAVE_SPEED) as u32)?;
        (since < WAVE_TICKS).then_some((cell, since))
    });
    let lit: Vec<(Cell, u32)> = lit.collect();
    for &(cell, since) in &lit {
        let rim = match since * 4 / WAVE_TICKS {
            0 => "rim.white",
            1 | 2 => "rim.gold",
            _ => "rim.ember",
        };
        if !is_by_house(terrain, cell) {
            board.autotile(&ART, rim, cell, |cell| is_wall(terrain, cell));
        }
    }
    for (cell, since) in lit {
        if cell_hash(cell).is_multiple_of(STAR_ODDS) {
            let square = board.camera.square(cell);
            let point = (
                square.x + (cell_hash(cell) % 8) as i32,
                square.y - 4 - since as i32 / 2,
            );
            board.put(ART.once("star", since, WAVE_TICKS), point, Style::PLAIN);
        }
    }
}

/// The cell at an offset of `right` and `down`, which may be off the board.
const fn beside(cell: Cell, (right, down): (i32, i32)) -> Cell {
    Cell::new(cell.x + right, cell.y + down)
}

/// Whether `cell` is on the board, and a wall.
fn is_wall(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::Wall)
}

/// Whether `cell` is on the board, and inside the house.
fn is_house(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    terrain.get(cell) == Some(&Terrain::House)
}

/// Whether `cell` touches the inside of the house, even if only by a corner.
fn is_by_house(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    let row = |down| (-1..=1).map(move |right| beside(cell, (right, down)));
    (-1..=1).flat_map(row).any(|cell| is_house(terrain, cell))
}
