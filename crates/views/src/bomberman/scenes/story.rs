//! The story's opening: how the miner came to be shut in the labyrinth.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Rect, Style};

use super::backdrop::{
    LOW_SUN, draw_darkness, draw_land, draw_meadow, draw_sky, draw_stones,
    draw_worlds, shake,
};
use super::parts::{Place, draw_glow, draw_smoke, scatter, stand, sway};
use crate::bomberman::ART;
use crate::scene::{Cutscene, PICTURE, Panel, Shot, arc_height, idle_step};

/// The opening of the story.
pub static STORY_OPENING: Cutscene = Cutscene {
    label: "scene-story",
    panel_ticks: 225,
    panels: &[
        Panel { caption: "scene-story.glint", paint: paint_glint },
        Panel { caption: "scene-story.trap", paint: paint_trap },
        Panel { caption: "scene-story.doors", paint: paint_doors },
        Panel { caption: "scene-story.bombs", paint: paint_bombs },
    ],
};

/// The row where a wall meets the ground.
const GROUND: i32 = 108;
/// The row of the actors' feet.
const FEET: i32 = 120;
/// The tick of the second panel in which the gate hits the ground.
const GATE_SHUTS: u32 = 56;
/// The tick of the last panel in which the bomb explodes.
const BLAST: u32 = 100;

/// At sunset, the miner sees a coin in the gate of the labyrinth.
fn paint_glint(canvas: &mut Canvas, shot: Shot) {
    draw_sky(canvas, LOW_SUN, 92);
    let sun = (84, shot.tween(0..225, 68, 76));
    draw_glow(canvas, sun, 40);
    canvas.disc(sun, 17, WHITE, u8::MAX);
    for (x, y) in [(30, 30), (140, 46), (176, 22)] {
        let foot = (x + shot.tween(0..225, 0, 8), y);
        let style = Style::PLAIN.tinted(PINK, 190);
        stand(canvas, ART.still("map.cloud"), foot, style);
    }
    let wave = |x: i32, length, height| sway(x as u32, length, height);
    draw_land(canvas, [LILAC, VIOLET, VIOLET], |x| {
        78 + wave(x + 90, 150, 6) + wave(x, 47, 2)
    });
    draw_land(canvas, [TEAL, DEEP, DEEP], |x| 96 + wave(x + 100, 190, 4));
    let distant = Style::PLAIN.tinted(DEEP, 70);
    for foot in [(10, 98), (62, 97), (150, 104), (166, 105)] {
        stand(canvas, ART.still("map.tree"), foot, distant);
    }
    stand(canvas, ART.still("map.cottage"), (34, 99), distant);
    draw_smoke(canvas, (39, 74), (10, -20), PINK, shot.age);
    draw_meadow(canvas, |_| GROUND - 2);
    draw_castle(canvas);
    let coin = (262, GROUND - 14 + sway(shot.age, 80, 2));
    draw_gate(canvas, 262, 0);
    draw_glow(canvas, coin, 16 + sway(shot.age, 80, 2));
    canvas.draw_centred(ART.still("coin.up"), coin, Style::PLAIN);

    let x = shot.tween(0..100, 215, 140) + shot.tween(150..225, 0, 96);
    let (pose, step) = match shot.age {
        ..100 => ("bomber.left", shot.age / 7),
        100..150 => ("bomber.right", 0),
        _ => ("bomber.right", shot.age / 4),
    };
    stand(canvas, ART.looped(pose, step), (x, FEET), Style::PLAIN);
    if (106..150).contains(&shot.age) {
        stand(canvas, ART.still("scenes.alarm"), (x, FEET - 34), Style::PLAIN);
    }
}

/// Draws the outside of the labyrinth, whose left edge catches the sun.
fn draw_castle(canvas: &mut Canvas) {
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
const fn gateway(x: i32) -> Rect {
    Rect::new(x - 22, GROUND - 50, 44, 50)
}

/// Draws a dark gate in column `x`, with its grate lowered by `drop` pixels.
fn draw_gate(canvas: &mut Canvas, x: i32, drop: i32) {
    canvas.fill_rounded(gateway(x).inset(-1), 12, INK);
    draw_grate(canvas, x, drop);
}

/// Draws only the grate and the arch of a gate.
fn draw_grate(canvas: &mut Canvas, x: i32, drop: i32) {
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
fn draw_hall(canvas: &mut Canvas) {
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

/// Inside, the gate falls, the coin turns round, and eyes open in the dark.
fn paint_trap(canvas: &mut Canvas, shot: Shot) {
    draw_hall(canvas);
    canvas.set_clip(gateway(70));
    for (row, &colour) in (0..).zip(LOW_SUN) {
        let band = gateway(70).moved(0, 11 * row);
        canvas.fill_rounded(band, if row == 0 { 12 } else { 0 }, colour);
    }
    let fall = shot.tween(GATE_SHUTS - 12..GATE_SHUTS, 0, 38);
    draw_grate(canvas, 70, fall);
    let x = shot.tween(0..GATE_SHUTS, 76, 140);
    let radius = shot.tween(GATE_SHUTS..GATE_SHUTS + 50, 130, 62);
    draw_darkness(canvas, (x + 6, FEET - 22), radius, 95);
    if (GATE_SHUTS..GATE_SHUTS + 40).contains(&shot.age) {
        let spread = shot.tween(GATE_SHUTS..GATE_SHUTS + 40, 0, 14);
        for side in [-2, -1, 1, 2] {
            let puff = (70 + side * (8 + spread), GROUND - spread / 3);
            canvas.disc(puff, 3 + spread / 3, MIST, 210 - 15 * spread as u8);
        }
    }

    let (pose, step) = match shot.age {
        ..GATE_SHUTS => ("bomber.right", shot.age / 5),
        GATE_SHUTS..120 => ("bomber.left", 0),
        _ => ("bomber.right", 0),
    };
    let jump = arc_height(9, shot.age.saturating_sub(GATE_SHUTS), 18);
    stand(canvas, ART.looped(pose, step), (x, FEET - jump), Style::PLAIN);
    let coin = if shot.age < 105 { "coin.up" } else { "coin.idle" };
    let foot = (190, FEET - 4 + sway(shot.age, 80, 2));
    stand(canvas, ART.looped(coin, shot.age / 10), foot, Style::PLAIN);
    let monsters =
        [("onion.left", 222), ("bear.left", 252), ("ghost.left", 284)];
    for (monster, x) in monsters {
        let foot = (x + shot.tween(110..200, 116, 0), FEET);
        let style =
            Style::PLAIN.tinted(INK, ((foot.0 - 200).min(110) * 3 / 2) as u8);
        stand(canvas, ART.looped(monster, shot.age / 8), foot, style);
    }
    draw_eyes(canvas, shot);
    let still = canvas.clone();
    canvas.paste(&still, 0, shake(shot, GATE_SHUTS), 1);
}

/// Draws pairs of eyes that open one after another.
fn draw_eyes(canvas: &mut Canvas, shot: Shot) {
    let places =
        [(250, 50), (22, 34), (292, 26), (206, 18), (84, 14), (300, 70)];
    for (pair, foot) in (0..).zip(places) {
        let Some(age) = shot.age.checked_sub(90 + 14 * pair) else { continue };
        let name =
            if pair % 2 == 0 { "scenes.eyes" } else { "scenes.eyes.red" };
        let eyes = ART.looped(name, u32::from(age < 8));
        stand(canvas, eyes, foot, Style::PLAIN);
    }
}

/// The five worlds, with ten doors under each.
fn paint_doors(canvas: &mut Canvas, shot: Shot) {
    draw_worlds(canvas, shot, 5, |canvas, world, strip| {
        let shown = shot.tween(40..170, 0, 50) - 10 * world as i32;
        for door in 0..10 {
            let (x, y) = (2 + door % 5 * 12, 103 + door / 5 * 15);
            let style = if door < shown {
                Style::PLAIN
            } else {
                Style::PLAIN.tinted(DUSK, 255)
            };
            let picture = ART.still("scenes.door");
            canvas.draw_styled(picture, strip.x + x, strip.y + y, style);
        }
    });
}

/// The miner blows a hole in the wall, and the first world shows through it.
fn paint_bombs(canvas: &mut Canvas, shot: Shot) {
    let (bomb, has_exploded) = ((190, FEET - 14), shot.age >= BLAST);
    draw_hall(canvas);
    if shot.age >= BLAST + 8 {
        draw_hole(canvas, bomb.0);
    }
    let x = shot.tween(16..66, 176, 104) + shot.tween(170..225, 0, 60);
    let radius = shot.tween(BLAST..BLAST + 40, 62, 130);
    draw_darkness(canvas, ((x + bomb.0) / 2, FEET - 26), radius, 95);
    if has_exploded {
        draw_blast(canvas, (bomb.0, bomb.1 - 14), shot);
    } else {
        let picture = ART.looped("bomb", shot.age / 8);
        canvas.draw_centred(picture, bomb, Style::PLAIN);
    }
    let (pose, step) = match shot.age {
        16..66 => ("bomber.left", shot.age / 4),
        ..130 => ("bomber.idle", idle_step(shot.age)),
        130..170 => ("bomber.cheer", shot.age / 8),
        _ => ("bomber.right", shot.age / 5),
    };
    stand(canvas, ART.looped(pose, step), (x, FEET), Style::PLAIN);
    let still = canvas.clone();
    canvas.paste(&still, shake(shot, BLAST), 0, 1);
}

/// Draws the gap that the stones around column `x` have left.
fn draw_hole(canvas: &mut Canvas, x: i32) {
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

/// Draws a ball of fire that swells and breaks up, and the stones it throws.
fn draw_blast(canvas: &mut Canvas, centre: Place, shot: Shot) {
    let age = shot.age - BLAST;
    let spread = shot.tween(BLAST..BLAST + 10, 4, 28) + age as i32 / 3;
    let size = shot.tween(BLAST..BLAST + 8, 8, 22)
        - shot.tween(BLAST + 14..BLAST + 44, 0, 22);
    let tones = if shot.is_calm {
        [NIGHT, DUSK, SLATE, STEEL, MIST]
    } else {
        [WINE, RED, ORANGE, GOLD, YELLOW]
    };
    // The puffs lie on a spiral, and the inner ones are hotter.
    for puff in (0..20).rev().filter(|_| size > 1) {
        let reach = spread * (puff + 2) / 18;
        let x = centre.0 + sway(8 * puff as u32, 21, reach);
        let y = centre.1 + sway(8 * puff as u32 + 5, 21, reach) * 3 / 4;
        let radius = size * (5 + scatter(puff, 13, 4)) / 12;
        for layer in 0..3 {
            let colour = tones[(2 - puff / 7 + layer) as usize];
            let inset = layer * (radius + 3) / 5;
            let middle = (x - inset / 2, y - inset / 2);
            canvas.disc(middle, radius - inset, colour, u8::MAX);
        }
    }
    let flight = age.min(40);
    for stone in 0..12 {
        let x = centre.0 + (scatter(stone, 7, 180) - 80) * flight as i32 / 40;
        let fall = (20 + scatter(stone, 8, 18)) * flight as i32 / 40;
        let rise = arc_height(30 + scatter(stone, 9, 50), flight, 40);
        let piece = Rect::new(x, centre.1 + fall - rise, 7, 4);
        canvas.fill(piece.inset(-1), INK);
        canvas.fill(piece, SLATE);
        canvas.fill(Rect { height: 1, ..piece }, STEEL);
    }
}
