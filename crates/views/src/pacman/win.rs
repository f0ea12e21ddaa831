//! The ring of light that runs along the walls when a maze is cleared.

use laberinto_media::picture::Style;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::pacman::Terrain;

use super::ART;
use super::terrain::{is_by_house, is_wall};
use crate::scene::{BoardCanvas, cell_hash};

/// How fast the light of a win spreads, in cells per tick.
const WAVE_SPEED: f64 = 0.75;
/// For how many ticks the light of a win stays on a wall.
const WAVE_TICKS: u32 = 24;
/// One wall in this many throws a star as the light passes.
const STAR_ODDS: u32 = 3;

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
