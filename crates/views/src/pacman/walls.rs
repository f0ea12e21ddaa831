//! The floor, the walls and the ghosts' house, which never change in a level.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::pacman::Terrain;

use super::maze::SIDE;
use super::terrain::{beside, is_by_house, is_house, is_wall};
use super::theme::Theme;
use super::{ART, props};
use crate::scene::BoardCanvas;

/// How far a tower rises above its cell, in points.
const TOWER_RISE: i32 = 5;
/// The style of the walls and the props in the flash at the end of a level.
const FLASH: Style = Style::PLAIN.tinted(palette::WHITE, 140);

/// How the walls look at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WallLook {
    pub(super) theme: Theme,
    /// Whether they are lit by the flash at the end of a level.
    pub(super) is_lit: bool,
}

/// Draws the floor, the walls and their props. High contrast has no props.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    WallLook { theme, is_lit }: WallLook,
) {
    let style = if is_lit { FLASH } else { Style::PLAIN };
    board.ground(
        palette::MIST,
        |board| draw_floor(board, terrain, theme),
        |board| draw_walls(board, terrain, theme, style),
    );
    if !board.camera.is_high_contrast() {
        props::draw(board, terrain, theme, style);
    }
}

/// Draws the floor of the corridors and of the house.
fn draw_floor(board: &mut BoardCanvas, terrain: &Grid<Terrain>, theme: Theme) {
    board.canvas.fill(board.camera.window(), theme.floor_colour());
    let pattern = ART.still(&format!("{}.floor", theme.prefix));
    for cell in board.camera.cells() {
        match terrain[cell] {
            Terrain::Wall => trim_floor(board, terrain, cell),
            Terrain::House => board.tile(ART.still("house.floor"), cell),
            _ => board.tile(pattern, cell),
        }
    }
}

/// Draws the house, and the other walls in `theme` and `style`.
fn draw_walls(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    theme: Theme,
    style: Style,
) {
    let is_joined = |cell| is_wall(terrain, cell);
    for cell in board.camera.cells().filter(|&cell| is_joined(cell)) {
        if is_by_house(terrain, cell) {
            board.autotile(&ART, "castle.house", cell, is_joined);
            decorate_house(board, terrain, cell);
        } else {
            board.autotile_styled(&ART, theme.prefix, cell, style, is_joined);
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
