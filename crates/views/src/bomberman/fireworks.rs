//! The fireworks at the end of the story, and for a battle's winner.

use laberinto_media::picture::{Canvas, Rect, palette};

/// How long one rocket's burst lasts, in ticks.
const ROCKET_TICKS: u32 = 90;

/// Fills the sky with rockets.
pub(super) fn draw(canvas: &mut Canvas, clock: u32) {
    for rocket in 0..4 {
        draw_rocket(canvas, clock + rocket * ROCKET_TICKS / 4, rocket);
    }
}

/// Draws a firework. Its position and colour are derived from the clock.
fn draw_rocket(canvas: &mut Canvas, clock: u32, rocket: u32) {
    let (number, age) =
        (clock / ROCKET_TICKS * 4 + rocket, (clock % ROCKET_TICKS) as f32);
    let (x, y) = (
        (60 + number % 1000 * 211 % 520) as f32,
        (36 + number % 1000 * 67 % 70) as f32,
    );
    let colour = [
        palette::YELLOW,
        palette::PINK,
        palette::ICE,
        palette::LIME,
        palette::WHITE,
    ][number as usize % 5];
    let opacity = (255.0 * (1.0 - (age / ROCKET_TICKS as f32).powi(3))) as u8;
    for ray in 0..20 {
        let (sine, cosine) =
            (ray as f32 * std::f32::consts::TAU / 20.0).sin_cos();
        for (share, side) in [(1.0, 2), (0.85, 1), (0.55, 2)] {
            let reach = 5.0 * share * age.sqrt();
            let spark = Rect::new(
                (x + reach * cosine) as i32,
                (y + reach * sine + age * age / 500.0) as i32,
                side,
                side,
            );
            canvas.shade(spark, colour, opacity);
        }
    }
}
