//! The story's opening: how the miner came to be shut in the labyrinth.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Rect, Style};

use super::backdrop::{
    LOW_SUN, draw_darkness, draw_land, draw_meadow, draw_sky, draw_worlds,
    shake,
};
use super::labyrinth::{
    GROUND, draw_castle, draw_gate, draw_grate, draw_hall, draw_hole, gateway,
};
use super::parts::{Place, draw_glow, draw_smoke, scatter, stand, sway};
use crate::bomberman::ART;
use crate::scene::{Cutscene, Panel, Shot, arc_height, idle_step};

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
