//! Specks that drift over the scenery: petals, sand, snow, sparks or embers.

use laberinto_media::picture::{Colour, Rect};
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::bomberman::Terrain;

use super::border::is_border;
use crate::bomberman::SIDE;
use crate::scene::{BoardCanvas, cell_hash};

/// The specks repeat in squares of this side, in points.
const PATTERN_SIDE: i32 = 11 * SIDE;
/// A speck's velocity is measured over this many ticks.
const VELOCITY_TICKS: i64 = 60;
/// How far a speck sways to each side, in points.
const SWAY: i32 = 3;

/// What the wind carries in one world.
pub(super) struct Weather {
    /// The specks take these colours in turn.
    pub(super) colours: &'static [Colour],
    /// How many specks there are in each square of the pattern.
    pub(super) count: i32,
    /// The width and height of a speck, in points.
    pub(super) size: (i32, i32),
    /// How far the slowest specks go in a second, to the right and down. The
    /// fastest go nearly twice as far.
    pub(super) velocity: (i32, i32),
}

/// Draws the specks that are over the border or the margin at `clock`.
pub(super) fn draw(
    board: &mut BoardCanvas,
    terrain: &Grid<Terrain>,
    weather: &Weather,
    clock: u32,
) {
    let seen = board.camera.seen();
    let repeats = |at: i32, from: i32, to: i32| {
        let first = from + (at - from).rem_euclid(PATTERN_SIDE);
        (first..to).step_by(PATTERN_SIDE as usize)
    };
    let (width, height) = weather.size;
    let colours = weather.colours.iter().cycle();
    for (number, &colour) in (0..weather.count).zip(colours) {
        let (x, y) = position(weather, number, clock);
        for y in repeats(y, seen.y, seen.bottom()) {
            for x in repeats(x, seen.x, seen.right()) {
                if is_outside_play(terrain, x, y)
                    && is_outside_play(terrain, x + width - 1, y + height - 1)
                {
                    board.shade(Rect::new(x, y, width, height), colour, 220);
                }
            }
        }
    }
}

/// Where speck `number` is at `clock`, in one square of the pattern.
fn position(weather: &Weather, number: i32, clock: u32) -> (i32, i32) {
    let [x, y, pace] = [0, 1, 2].map(|row| cell_hash(Cell::new(number, row)));
    let ticks = i64::from(clock) * i64::from(8 + pace % 8) / 8;
    let along = |start: u32, velocity: i32| {
        let distance = ticks * i64::from(velocity) / VELOCITY_TICKS;
        (i64::from(start) + distance).rem_euclid(PATTERN_SIDE.into()) as i32
    };
    let sway = (along(pace, 6) % (4 * SWAY) - 2 * SWAY).abs();
    (along(x, weather.velocity.0) + sway, along(y, weather.velocity.1))
}

/// Whether a point is in the margin, or on a hard wall of the border.
fn is_outside_play(terrain: &Grid<Terrain>, x: i32, y: i32) -> bool {
    let cell = Cell::new(x.div_euclid(SIDE), y.div_euclid(SIDE));
    !terrain.size().contains(cell) || is_border(terrain, cell)
}
