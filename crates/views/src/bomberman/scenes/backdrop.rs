//! The skies, hills, walls and darkness that the panels are set in.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Colour, Rect, Style};

use super::parts::{Place, scatter, stand, sway};
use crate::bomberman::ART;
use crate::scene::{PICTURE, Shot};

/// The colours of the sky at night, from the top down.
pub(super) const NIGHT_SKY: &[Colour] = &[INK, NIGHT, DUSK, VIOLET];
/// The same when the sun is low.
pub(super) const LOW_SUN: &[Colour] = &[VIOLET, ROSE, ORANGE, YELLOW];

/// The picture of each world, and the column where its best part is.
const WORLD_CARDS: [(&str, i32); 5] = [
    ("garden.card", 130),
    ("desert.card", 130),
    ("glacier.card", 100),
    ("foundry.card", 100),
    ("volcano.card", 148),
];

/// Fills the rows above `horizon` with bands that pass through `colours`.
pub(super) fn draw_sky(canvas: &mut Canvas, colours: &[Colour], horizon: i32) {
    let bands = 3 * (colours.len() - 1);
    let colour_at = |y: i32| {
        let band = bands.min(y as usize * (bands + 1) / horizon as usize);
        let next = colours[band.div_ceil(3)];
        colours[band / 3].mix(next, (band % 3 * 85) as u8)
    };
    for y in 0..horizon {
        canvas.fill(Rect::new(0, y, PICTURE.width, 1), colour_at(y));
        // The last rows of a band are dithered with the next band.
        if colour_at(y + 2) != colour_at(y) {
            for x in (y % 2..PICTURE.width).step_by(2) {
                canvas.plot(x, y, colour_at(y + 2));
            }
        }
    }
}

/// Draws stars above the row `lowest`. Each slowly brightens and fades.
pub(super) fn draw_stars(canvas: &mut Canvas, lowest: i32, clock: u32) {
    for star in 0..lowest * 2 / 3 {
        let (x, y) =
            (scatter(star, 1, PICTURE.width), scatter(star, 2, lowest));
        let opacity = 150 + sway(clock + 37 * star as u32, 200, 100);
        canvas.shade(Rect::new(x, y, 1, 1), WHITE, opacity as u8);
    }
}

/// Draws the full moon and its halo.
pub(super) fn draw_moon(canvas: &mut Canvas, centre: Place) {
    for radius in [32, 25] {
        canvas.disc(centre, radius, LILAC, 28);
    }
    canvas.draw_centred(ART.still("scenes.moon"), centre, Style::PLAIN);
}

/// Fills the picture under the curve `top`, which gives a row for each column.
/// The colours are those of the lit edge, the upper part and the rest.
pub(super) fn draw_land(
    canvas: &mut Canvas,
    [edge, upper, lower]: [Colour; 3],
    top: impl Fn(i32) -> i32,
) {
    for x in 0..PICTURE.width {
        let y = top(x);
        canvas.fill(Rect::new(x, y, 1, PICTURE.height), lower);
        canvas.fill(Rect::new(x, y, 1, 9 + x % 2 * 2), upper);
        canvas.plot(x, y, edge);
    }
}

/// Draws a meadow with tufts and flowers under the curve `top`.
pub(super) fn draw_meadow(canvas: &mut Canvas, top: impl Fn(i32) -> i32) {
    draw_land(canvas, [LIME, GREEN, GREEN.mix(FOREST, 150)], &top);
    for plant in 0..36 {
        let x = plant * 9 + scatter(plant, 3, 7);
        let foot = (x, top(x) + 8 + scatter(plant, 4, 26));
        let name = if plant % 4 == 0 { "map.flowers" } else { "scenes.tuft" };
        stand(canvas, ART.still(name), foot, Style::PLAIN);
    }
}

/// Fills `area` with the stones of the labyrinth.
pub(super) fn draw_stones(canvas: &mut Canvas, area: Rect) {
    let clip = canvas.set_clip(area);
    canvas.fill(area, NIGHT);
    for row in area.y / 9..=area.bottom() / 9 {
        for column in area.x / 18..=area.right() / 18 + 1 {
            let stone = Rect::new(column * 18 - row % 2 * 9, row * 9, 17, 8);
            let colour = SLATE.mix(DUSK, 60 * scatter(column, row, 4) as u8);
            canvas.fill(stone, colour);
            canvas.fill(Rect { height: 1, ..stone }, colour.mix(STEEL, 110));
            let pit = scatter(row, column, 14);
            canvas.fill(Rect::new(stone.x + pit, stone.y + 5, 2, 1), DUSK);
        }
    }
    canvas.set_clip(clip);
}

/// Darkens all that is further than `radius` from `centre`, in three steps of
/// this `opacity`.
pub(super) fn draw_darkness(
    canvas: &mut Canvas,
    centre: Place,
    radius: i32,
    opacity: u8,
) {
    for radius in [radius, radius * 5 / 4, radius * 3 / 2] {
        for y in 0..PICTURE.height {
            let half = (radius.pow(2) - (y - centre.1).pow(2)).max(0).isqrt();
            for x in [centre.0 - half - PICTURE.width, centre.0 + half] {
                canvas.shade(Rect::new(x, y, PICTURE.width, 1), INK, opacity);
            }
        }
    }
}

/// Draws the first `count` worlds side by side, each in a strip that drops into
/// place. `decorate` is given each world's number and strip, to draw on it.
pub(super) fn draw_worlds(
    canvas: &mut Canvas,
    shot: Shot,
    count: usize,
    decorate: impl Fn(&mut Canvas, usize, Rect),
) {
    let width = PICTURE.width / count as i32;
    for (world, (card, focus)) in (0..count).zip(WORLD_CARDS) {
        let start = 14 * world as u32;
        let drop = shot.tween(start..start + 20, 12, 0).pow(2);
        let strip = Rect {
            x: world as i32 * width + 1,
            y: -drop,
            width: width - 2,
            ..PICTURE
        };
        canvas.set_clip(strip);
        let pan = shot.tween(0..240, 6, -6);
        canvas.fill(strip, NIGHT);
        canvas.draw(ART.still(card), strip.centre().0 - focus + pan, strip.y);
        decorate(canvas, world, strip);
    }
    canvas.set_clip(PICTURE);
}

/// The offset of a picture that shakes for a moment from the tick `start`.
pub(super) fn shake(shot: Shot, start: u32) -> i32 {
    let is_shaking = !shot.is_calm && (start..start + 14).contains(&shot.age);
    if is_shaking { sway(shot.age, 6, 2) } else { 0 }
}
