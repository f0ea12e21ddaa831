//! The walls, the gate and the hall of the labyrinth, in the story's opening.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Rect, Style};

use super::backdrop::draw_stones;
use super::parts::{scatter, stand};
use crate::bomberman::ART;
use crate::scene::PICTURE;

/// The row where a wall meets the ground.
pub(super) const GROUND: i32 = 108;

/// Draws the outside of the labyrinth, whose left edge catches the sun.
pub(super) fn draw_castle(canvas: &mut Canvas) {
    let battlements =
        (0..5).map(|index| Rect::new(216 + 22 * index, 18, 14, 9));
    let walls = [Rect::new(196, 63, 20, 45), Rect::new(216, 27, 104, 81)];
    for part in walls.into_iter().chain(battlements) {
        canvas.fill(part.moved(-1, -1), ORANGE);
        draw_stones(canvas, part);
    }
    draw_vines(canvas, walls[1], 9);
}

/// Draws `count` vines that hang from the top of `wall`.
fn draw_vines(canvas: &mut Canvas, wall: Rect, count: i32) {
    for vine in 0..count {
        let x = wall.x + scatter(vine, 5, wall.width);
        for leaf in 0..3 + scatter(vine, 6, 7) {
            let colour = if leaf % 2 == 0 { GREEN } else { FOREST };
            canvas
                .fill(Rect::new(x + leaf % 2, wall.y + 2 * leaf, 2, 2), colour);
        }
    }
}

/// The opening of a gate whose middle is in column `x`.
pub(super) const fn gateway(x: i32) -> Rect {
    Rect::new(x - 22, GROUND - 50, 44, 50)
}

/// Draws a dark gate in column `x`, with its grate lowered by `drop` pixels.
pub(super) fn draw_gate(canvas: &mut Canvas, x: i32, drop: i32) {
    canvas.fill_rounded(gateway(x).inset(-1), 12, INK);
    draw_grate(canvas, x, drop);
}

/// Draws only the grate and the arch of a gate.
pub(super) fn draw_grate(canvas: &mut Canvas, x: i32, drop: i32) {
    let hole = gateway(x);
    // The arch covers the corners that are left by these two rectangles.
    for part in [
        Rect { x: hole.x + 6, width: 32, ..hole },
        Rect { y: hole.y + 6, ..hole },
    ] {
        canvas.set_clip(part);
        canvas.draw(ART.still("scenes.grate"), hole.x, hole.y - 38 + drop);
    }
    canvas.set_clip(PICTURE);
    stand(canvas, ART.still("scenes.arch"), (x, GROUND), Style::PLAIN);
}

/// Draws a wall and a floor inside the labyrinth.
pub(super) fn draw_hall(canvas: &mut Canvas) {
    draw_stones(canvas, Rect { height: GROUND, ..PICTURE });
    for (row, (y, height)) in [(0, 6), (6, 9), (15, 13)].into_iter().enumerate()
    {
        let width = 14 + 2 * height;
        for column in -8..8_i32 {
            let slab =
                Rect::new(160 + column * width, GROUND + y, width, height);
            let is_light = (column + row as i32) % 2 == 0;
            canvas.fill(slab, if is_light { DEEP } else { FOREST });
        }
    }
    canvas.shade(Rect::new(0, GROUND, PICTURE.width, 3), INK, 130);
    for x in [14, 126, 262] {
        draw_column(canvas, x);
    }
    draw_vines(canvas, PICTURE, 26);
}

/// Draws a stone column against the wall, with its middle in column `x`.
fn draw_column(canvas: &mut Canvas, x: i32) {
    let shaft = Rect::new(x - 6, 0, 12, GROUND);
    let [capital, base] = [14, GROUND - 4].map(|y| Rect::new(x - 9, y, 18, 7));
    for part in [shaft, capital, base] {
        canvas.fill(part.inset(-1), INK);
        canvas.fill(part, SLATE);
        canvas.fill(Rect { width: part.width * 2 / 3, ..part }, STEEL);
        canvas.fill(Rect { x: part.x + 2, width: 1, ..part }, MIST);
    }
}

/// Draws the gap that the stones around column `x` have left.
pub(super) fn draw_hole(canvas: &mut Canvas, x: i32) {
    let rows = [(4, 5), (4, 4), (3, 5), (4, 3), (3, 4), (3, 2), (1, 2), (1, 0)];
    let gaps = (1..).zip(rows).map(|(row, (left, right))| {
        Rect::new(x - 9 * left, GROUND - 9 * row, 9 * (left + right), 9)
    });
    for gap in gaps.clone() {
        canvas.fill(Rect { height: 12, ..gap.inset(-3) }, INK);
    }
    for gap in gaps {
        canvas.set_clip(gap);
        canvas.draw(ART.still("garden.card"), x - 124, GROUND - 92);
    }
    canvas.set_clip(PICTURE);
    for row in 0..PICTURE.height - GROUND {
        let light = Rect::new(x - 36 - row, GROUND + row, 81 + 2 * row, 1);
        canvas.shade(light, YELLOW, 90 - 2 * row as u8);
    }
}
