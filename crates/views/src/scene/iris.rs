//! The circle of darkness that opens and closes on a hero.

use laberinto_media::picture::{Canvas, Rect, palette};

use crate::paint::SCREEN;

/// How long the iris takes to open or close.
pub(crate) const IRIS_TICKS: u32 = 36;
/// The smallest radius of the iris, in points: a spotlight on one character.
const MIN_RADIUS: i32 = 26;
/// The radius at which no corner of the screen is dark, wherever the centre is.
const MAX_RADIUS: i32 = 740;

/// Darkens everything outside a circle around `centre`, on a board enlarged by
/// `zoom`. The circle is smallest when `opening` is 0, and nothing is dark from
/// [`IRIS_TICKS`] on.
pub(crate) fn draw_iris(
    canvas: &mut Canvas,
    centre: (i32, i32),
    zoom: i32,
    opening: u32,
) {
    if opening >= IRIS_TICKS {
        return;
    }
    let radius = MIN_RADIUS * zoom
        + MAX_RADIUS * opening.pow(3) as i32 / IRIS_TICKS.pow(3) as i32;
    for y in 0..SCREEN.height {
        let half = (radius.pow(2) - (y - centre.1).pow(2)).max(0).isqrt();
        for x in [centre.0 - half - SCREEN.width, centre.0 + half] {
            canvas.fill(Rect::new(x, y, SCREEN.width, 1), palette::INK);
        }
    }
}
