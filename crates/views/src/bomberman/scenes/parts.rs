//! The small things that both the map and the scenes draw.

use laberinto_media::picture::{Canvas, Colour, Rect, Sprite, Style, palette};
use laberinto_rules::board::Cell;

use crate::bomberman::ART;
use crate::scene::cell_hash;

/// A pixel of a picture, counted from its top left corner.
pub(super) type Place = (i32, i32);

/// The distance from the foot of a lighthouse up to its lamp, in pixels.
pub(super) const LAMP_HEIGHT: i32 = 20;
/// How long a puff of smoke lasts, in ticks.
const PUFF_TICKS: u32 = 200;

/// A number below `limit` that looks random, and is always the same for the
/// same `x` and `y`. Neither may be negative.
pub(super) fn scatter(x: i32, y: i32, limit: i32) -> i32 {
    cell_hash(Cell::new(x, y)) as i32 % limit
}

/// An offset that swings between `-reach` and `reach` once in `period` ticks.
pub(super) fn sway(clock: u32, period: u32, reach: i32) -> i32 {
    let turn = (clock % period) as f32 / period as f32;
    ((turn * std::f32::consts::TAU).sin() * reach as f32).round() as i32
}

/// Draws `sprite` with the middle of its bottom edge at `foot`.
pub(super) fn stand(
    canvas: &mut Canvas,
    sprite: &Sprite,
    foot: Place,
    style: Style,
) {
    let (x, y) = (foot.0 - sprite.width() / 2, foot.1 - sprite.height());
    canvas.draw_styled(sprite, x, y, style);
}

/// Draws a round light that is brightest in its middle.
pub(super) fn draw_glow(canvas: &mut Canvas, centre: Place, radius: i32) {
    canvas.disc(centre, radius, palette::GOLD, 45);
    canvas.disc(centre, radius * 2 / 3, palette::YELLOW, 60);
    canvas.disc(centre, radius / 3, palette::YELLOW, 110);
}

/// Draws a lighthouse whose lamp is out.
pub(super) fn draw_lighthouse(canvas: &mut Canvas, foot: Place, style: Style) {
    stand(canvas, ART.still("map.lighthouse"), foot, style);
}

/// Lights the lamp of the lighthouse at `foot`. Its two beams turn slowly.
pub(super) fn draw_lamp(canvas: &mut Canvas, foot: Place, clock: u32) {
    let (x, y) = (foot.0 - 1, foot.1 - LAMP_HEIGHT);
    let reach = sway(clock + foot.0 as u32, 480, 30).abs();
    for distance in 3..reach {
        let half = 1 + distance * 5 / reach;
        let opacity = (170 - 150 * distance / reach) as u8;
        for column in [x - distance, x + distance] {
            let slice = Rect::new(column, y - half, 1, 2 * half);
            canvas.shade(slice, palette::YELLOW, opacity);
        }
    }
    draw_glow(canvas, (x, y), 10);
    canvas.fill(Rect::new(x - 2, y - 2, 5, 4), palette::YELLOW);
    canvas.fill(Rect::new(x - 1, y - 1, 3, 2), palette::WHITE);
}

/// Draws puffs that grow and fade as they move from `source` by `drift`.
pub(super) fn draw_smoke(
    canvas: &mut Canvas,
    source: Place,
    drift: Place,
    colour: Colour,
    clock: u32,
) {
    let life = PUFF_TICKS as i32;
    for puff in 0..5 {
        let head_start = puff * PUFF_TICKS / 5 + source.0 as u32;
        let age = ((clock + head_start) % PUFF_TICKS) as i32;
        let x = source.0 + drift.0 * age * age / (life * life);
        let y = source.1 + drift.1 * age / life;
        let radius = 2 + drift.0.abs() * age / life / 5;
        canvas.disc((x, y), radius, colour, (220 - 220 * age / life) as u8);
    }
}
