//! What the games' views share: a camera on the board, sounds, sparks and
//! the debug marks.
//!
//! A *point* is a pixel of the board at its own size, counted from the board's
//! top left corner. The camera turns points into pixels of the screen.

mod board_canvas;
mod camera;
mod contrast;
mod cutscene;
pub(crate) mod debug;
mod draft;
mod effects;
mod iris;
mod lag;
pub(crate) mod minimap;
mod playfield;
mod pose;
mod ready;
mod show;
mod shown_events;
mod sound;
mod sparks;
mod tiling;
mod words;

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::{TICKS_PER_SECOND, Timer};

pub(crate) use board_canvas::{BoardCanvas, Scenery};
pub(crate) use camera::{Camera, Point};
pub(crate) use contrast::Role;
pub use cutscene::Cutscene;
pub(crate) use cutscene::{PICTURE, Panel, Shot};
pub(crate) use draft::{Audience, DraftStyle};
pub(crate) use effects::Effects;
pub(crate) use iris::{IRIS_TICKS, draw_iris};
pub(crate) use lag::{Bodies, Clocks, Lag};
pub(crate) use playfield::playfield;
pub(crate) use pose::{Gait, Pose};
pub(crate) use ready::draw_ready;
pub(crate) use show::Show;
pub use show::{Character, Player, Progress};
pub(crate) use shown_events::{ShownEvents, Similarity};
pub use sound::{Cue, Loops};
pub(crate) use sparks::Burst;
pub(crate) use words::{
    SKIP, draw_card, draw_card_without_bar, draw_hints, draw_news,
};

/// The word for a direction in the names of sprites.
pub(crate) const fn facing(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "up",
        Direction::Left => "left",
        Direction::Down => "down",
        Direction::Right => "right",
    }
}

/// The step of an idle animation at `tick`. The third frame is a blink, so it
/// appears only occasionally.
pub const fn idle_step(tick: u32) -> u32 {
    [0, 1, 0, 3, 0, 1, 2, 3, 0, 1, 0, 3][(tick / 10 % 12) as usize]
}

/// A hash of `cell`: a number that looks random, to vary the cell's scenery.
pub(crate) const fn cell_hash(cell: Cell) -> u32 {
    let mixed = (cell.x as u32 * 7919 + cell.y as u32 * 104_729 + 1)
        .wrapping_mul(0x9e37_79b9);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16
}

/// The height of a thing that was thrown `age` ticks ago, rises to `peak`, and
/// lands after `ticks`.
pub(crate) fn arc_height(peak: i32, age: u32, ticks: u32) -> i32 {
    let parabola = 4 * age * ticks.saturating_sub(age);
    peak * parabola as i32 / ticks.max(1).pow(2) as i32
}

/// The point `age` ticks along a straight way that takes `ticks` in all.
pub(crate) fn part_way(from: Point, to: Point, age: u32, ticks: u32) -> Point {
    let (age, ticks) = (age as i32, ticks.max(1) as i32);
    let between = |from: i32, to: i32| from + (to - from) * age / ticks;
    (between(from.0, to.0), between(from.1, to.1))
}

/// The seconds left on `timer`, rounded up, so it shows 1 until it runs out.
pub const fn seconds(timer: Timer) -> u32 {
    timer.left().div_ceil(TICKS_PER_SECOND)
}

/// Formats `ticks` as minutes and seconds, with any hours before them: `2:05`,
/// or `1:02:05`.
pub fn clock_face(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => {
            format!("{hours}:{minutes:02}:{seconds:02}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_there_are_any() {
        let face = |seconds| clock_face(seconds * TICKS_PER_SECOND);
        assert_eq!([125, 3599, 3725].map(face), ["2:05", "59:59", "1:02:05"]);
    }
}
