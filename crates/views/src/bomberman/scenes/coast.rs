//! The view from the garden's lighthouse across the sea, where the adventure
//! begins and ends.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Colour, Rect, Style};

use super::backdrop::{
    NIGHT_SKY, draw_meadow, draw_moon, draw_sky, draw_stars,
};
use super::parts::{
    Place, draw_glow, draw_lamp, draw_lighthouse, scatter, stand, sway,
};
use crate::bomberman::ART;
use crate::scene::PICTURE;

/// How many lighthouses there are.
pub(super) const LIGHTHOUSES: i32 = 5;
/// The middle of the moon.
pub(super) const MOON: Place = (262, 32);
/// The columns of the chicks' nests.
pub(super) const NESTS: [i32; 3] = [84, 108, 132];

/// The row where the sea meets the sky.
const HORIZON: i32 = 86;
/// The foot of the garden's lighthouse.
const TOWER: Place = (40, 108);
/// The other islands: a landmark, its foot, and the colour of the ground.
const ISLANDS: [(&str, Place, Colour); 4] = [
    ("map.palm", (132, 91), TAN),
    ("map.hill", (186, 99), ICE),
    ("map.tank", (232, 120), STEEL),
    ("map.castle", (288, 106), WINE),
];

/// The row of the top of the garden's hill in column `x`.
fn hill_top(x: i32) -> i32 {
    101 + (x - 50).pow(2) / 640
}

/// Where something stands on the hill in column `x`.
pub(super) fn on_hill(x: i32) -> Place {
    (x, hill_top(x) + 17)
}

/// Draws the coast at night. The first `lit` lighthouses shine, counted from
/// the garden's, and the land is darker for each one that does not.
pub(super) fn draw(canvas: &mut Canvas, lit: i32, clock: u32) {
    draw_sky(canvas, NIGHT_SKY, HORIZON);
    draw_stars(canvas, HORIZON - 16, clock);
    draw_sea(canvas, [VIOLET, NAVY], (MOON.0, MIST), clock);
    for (landmark, (x, y), soil) in ISLANDS {
        draw_islet(canvas, (x + 3, y + 4), soil);
        let style = Style::PLAIN.tinted(DUSK, 90);
        stand(canvas, ART.still(landmark), (x - 4, y + 1), style);
        draw_lighthouse(canvas, (x + 16, y + 2), style);
    }
    draw_meadow(canvas, hill_top);
    stand(canvas, ART.still("scenes.lighthouse"), TOWER, Style::PLAIN);
    for x in NESTS {
        let (x, y) = on_hill(x);
        stand(canvas, ART.still("chick.nest"), (x, y + 4), Style::PLAIN);
    }
    canvas.shade(PICTURE, NIGHT, (40 + 24 * (LIGHTHOUSES - lit)) as u8);
    draw_moon(canvas, MOON);
    for (index, (_, (x, y), _)) in (1..).zip(ISLANDS) {
        if index < lit {
            draw_lamp(canvas, (x + 16, y + 2), clock);
        }
    }
    if lit > 0 {
        draw_great_lamp(canvas, TOWER, clock);
    }
}

/// Draws a low mound of `soil` in the sea, with its reflection.
fn draw_islet(canvas: &mut Canvas, (x, y): Place, soil: Colour) {
    for offset in -28..=28_i32 {
        let height = 9 - offset.pow(4) / 80_000 - scatter(x + offset / 3, y, 2);
        let column = Rect::new(x + offset, y - height, 1, height);
        canvas.fill(column, soil.mix(DUSK, 110));
        canvas.shade(
            Rect { y: y - 2, height: 2 + height / 2, ..column },
            INK,
            110,
        );
        canvas.plot(column.x, y, BLUE);
    }
}

/// Draws the sea in its far and its near colour. `glitter` is the column of the
/// moon or the sun, and the colour of its reflection.
pub(super) fn draw_sea(
    canvas: &mut Canvas,
    [far, near]: [Colour; 2],
    glitter: (i32, Colour),
    clock: u32,
) {
    for depth in 0..PICTURE.height - HORIZON {
        let colour = far.mix(near, (120 + depth / 3 * 34).min(255) as u8);
        let y = HORIZON + depth;
        canvas.fill(Rect::new(0, y, PICTURE.width, 1), colour);
        let drift = sway(clock + 23 * depth as u32, 170, 3);
        let x = scatter(depth, 10, PICTURE.width) + drift;
        canvas.shade(Rect::new(x, y, 4 + depth / 4, 1), SKY, 90);
        if depth % 2 == 0 {
            let half = 3 + scatter(depth, 11, 12);
            let streak = Rect::new(glitter.0 - half + drift, y, 2 * half, 1);
            canvas.shade(streak, glitter.1, 150);
        }
    }
}

/// Lights the lamp of the large lighthouse at `foot`. Its beam turns slowly.
pub(super) fn draw_great_lamp(canvas: &mut Canvas, foot: Place, clock: u32) {
    let (x, y) = (foot.0, foot.1 - 64);
    let reach = sway(clock + 70, 640, 170);
    for distance in 6..reach.abs() {
        let half = 4 + distance * 16 / reach.abs();
        let opacity = (150 - 150 * distance / reach.abs()) as u8;
        let column = x + distance * reach.signum();
        canvas.shade(Rect::new(column, y - half, 1, 2 * half), YELLOW, opacity);
    }
    draw_glow(canvas, (x, y), 24);
    canvas.fill(Rect::new(x - 6, y - 5, 12, 11), YELLOW);
    canvas.disc((x, y), 3, WHITE, u8::MAX);
}

/// Draws a `z` or two that rise from a sleeper's `head`.
pub(super) fn draw_snore(canvas: &mut Canvas, head: Place, clock: u32) {
    for letter in 0..2 {
        let age = ((clock + head.0 as u32 * 5 + 64 * letter) % 128) as i32;
        let foot = (head.0 + age / 12, head.1 - age / 6);
        let style = Style::PLAIN.faded(255 - (age * age / 64) as u8);
        stand(canvas, ART.still("scenes.snore"), foot, style);
    }
}

/// Draws a chick that sleeps in the nest in column `x`.
pub(super) fn draw_sleeper(canvas: &mut Canvas, x: i32, clock: u32) {
    let (x, y) = on_hill(x);
    stand(canvas, ART.still("scenes.sleeper"), (x, y - 5), Style::PLAIN);
    draw_snore(canvas, (x + 7, y - 20), clock);
}
