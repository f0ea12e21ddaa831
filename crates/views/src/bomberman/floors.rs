//! Draws the floors that act: conveyors, ice, arrows, warp holes and quicksand.
//!
//! Most of them move, so they are drawn in every frame, over the cached ground.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::{Field, Floor, Terrain};

use super::ART;
use super::ground::{SHADOW, SHADOW_OPACITY, is_wall};
use crate::scene::{BoardCanvas, cell_hash, facing};

/// The sprite of each pair of warp holes. They differ in shape and in colour.
const HOLES: [&str; 4] =
    ["hole.round", "hole.diamond", "hole.square", "hole.cross"];

/// What it takes to draw the floors of one board.
pub(super) struct Floors {
    /// The two holes of each pair, in the order of [`HOLES`].
    pairs: Vec<[Cell; 2]>,
}

impl Floors {
    /// Finds the pairs of warp holes on `field`.
    pub(super) fn new(field: &Field) -> Self {
        let mut pairs: Vec<[Cell; 2]> = Vec::new();
        for cell in field.size().cells() {
            if let Floor::Hole(other) = field.floor(cell)
                && !pairs.contains(&[other, cell])
            {
                pairs.push([cell, other]);
            }
        }
        Self { pairs }
    }

    /// Draws each floor of `field` that no wall covers.
    pub(super) fn draw(
        &self,
        board: &mut BoardCanvas,
        field: &Field,
        clock: u32,
    ) {
        let pair_number = |cell| {
            let mut pairs = self.pairs.iter();
            pairs.position(|pair| pair.contains(&cell)).unwrap_or(0)
        };
        let floor = |cell| field.floor(cell);
        draw_floors(board, field.terrain(), floor, pair_number, clock);
    }
}

/// Draws the `floor` of each cell that no wall of `terrain` covers. A warp hole
/// gets its look from its `hole_number`.
pub(super) fn draw_floors(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    floor: impl Fn(Cell) -> Floor,
    hole_number: impl Fn(Cell) -> usize,
    clock: u32,
) {
    let clock = board.camera.decoration_clock(clock);
    for cell in board.camera.cells().filter(|&cell| !is_wall(terrain, cell)) {
        match floor(cell) {
            Floor::Ice => draw_ice(board, terrain, &floor, cell),
            Floor::Conveyor(way) => {
                // At this rate the belt keeps pace with what it carries.
                let step = clock.wrapping_mul(2) / 5;
                // In high contrast, only walls may be light.
                let is_plain = board.camera.is_high_contrast();
                let look = if is_plain { "chevrons" } else { "conveyor" };
                let name = format!("{look}.{}", facing(way));
                board.tile(ART.looped(&name, step), cell);
                restore_shadows(board, terrain, cell);
            }
            Floor::Arrow(way) => {
                let name = format!("arrow.{}", facing(way));
                board.tile(ART.looped(&name, clock / 30), cell);
            }
            Floor::Hole(_) => {
                let name = HOLES[hole_number(cell) % HOLES.len()];
                board.tile(ART.looped(name, clock / 7), cell);
            }
            Floor::Quicksand => draw_quicksand(board, terrain, cell, clock),
            _ => {}
        }
    }
}

/// Draws a cell of ice, with a rim where the sheet ends. In high contrast it is
/// dark, like the rest of the floor.
fn draw_ice(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    floor: impl Fn(Cell) -> Floor,
    cell: Cell,
) {
    let (colour, amount, rim) = if board.camera.is_high_contrast() {
        (palette::INK, 205, 40)
    } else {
        (palette::ICE, 60, 170)
    };
    let square = board.camera.square(cell);
    let sprite = ART.looped("sheet-ice", cell_hash(cell));
    let style = Style::PLAIN.tinted(colour, amount);
    board.put(sprite, (square.x, square.y), style);
    for way in Direction::ALL {
        let is_end = floor(terrain.size().step(cell, way)) != Floor::Ice;
        let edge = board.camera.edge(cell, way, if is_end { 2 } else { 1 });
        board.shade(edge, palette::WHITE, if is_end { rim } else { 24 });
    }
    restore_shadows(board, terrain, cell);
}

/// Draws a cell of quicksand. It is darker than any sand round it.
fn draw_quicksand(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    cell: Cell,
    clock: u32,
) {
    let darkness = if board.camera.is_high_contrast() { 150 } else { 50 };
    let sprite = ART.looped("quicksand", clock / 14 + cell_hash(cell));
    let style = Style::PLAIN.tinted(palette::INK, darkness);
    board.actor(sprite, board.camera.middle(cell), style);
    restore_shadows(board, terrain, cell);
}

/// Draws again the shadows of the walls that fall on `cell`, which a floor has
/// just covered.
fn restore_shadows(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    cell: Cell,
) {
    let square = board.camera.square(cell);
    for (left, up) in [(1, 0), (0, 1), (1, 1)] {
        let wall = Cell::new(cell.x - left, cell.y - up);
        if is_wall(terrain, wall) {
            let shadow = board.camera.square(wall).moved(SHADOW.0, SHADOW.1);
            let part = shadow.intersection(square);
            board.shade(part, palette::INK, SHADOW_OPACITY);
        }
    }
}
