//! The adventure's opening: the skull blows out the lighthouses of the islands.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Rect, Style};

use super::backdrop::{
    NIGHT_SKY, draw_darkness, draw_meadow, draw_sky, draw_stars, draw_worlds,
};
use super::coast::{self, LIGHTHOUSES, MOON, NESTS, draw_sleeper, on_hill};
use super::parts::{draw_glow, scatter, stand, sway};
use crate::bomberman::ART;
use crate::scene::{Cutscene, PICTURE, Panel, Shot, arc_height, idle_step};

/// The opening of the adventure.
pub static ADVENTURE_OPENING: Cutscene = Cutscene {
    label: "scene-adventure",
    panel_ticks: 240,
    panels: &[
        Panel { caption: "scene-adventure.peace", paint: paint_peace },
        Panel { caption: "scene-adventure.skull", paint: paint_skull },
        Panel { caption: "scene-adventure.guardians", paint: paint_guardians },
        Panel { caption: "scene-adventure.spark", paint: paint_spark },
    ],
};

/// The guardian of each world but the skull's, and the floor that it stands on.
const GUARDIANS: [(&str, &str); 4] = [
    ("boar.idle", "garden.floor"),
    ("worm.idle", "desert.floor"),
    ("walrus.idle", "glacier.floor"),
    ("crab.idle", "foundry.floor"),
];
/// The ticks of the second panel in which the skull blows.
const BLOWING: std::ops::Range<u32> = 80..160;
/// The tick of the last panel in which the fuse is lit.
const SPARK: u32 = 40;

/// The chicks sleep in the light of the five lighthouses.
fn paint_peace(canvas: &mut Canvas, shot: Shot) {
    coast::draw(canvas, LIGHTHOUSES, shot.age);
    for x in NESTS {
        draw_sleeper(canvas, x, shot.age);
    }
}

/// The skull comes down and blows out the lighthouses, and the chicks run away.
fn paint_skull(canvas: &mut Canvas, shot: Shot) {
    let blown = shot.tween(BLOWING, 0, LIGHTHOUSES);
    coast::draw(canvas, LIGHTHOUSES - blown, shot.age);
    for (chick, x) in (0..).zip(NESTS) {
        let (wakes, runs) = (110 + 8 * chick, 170 + 8 * chick);
        if shot.age < wakes {
            draw_sleeper(canvas, x, shot.age);
            continue;
        }
        let pose = if shot.age < runs { "chick.scared" } else { "chick.left" };
        let (x, y) = on_hill(x - shot.tween(runs..runs + 60, 0, 150));
        stand(canvas, ART.looped(pose, shot.age / 5), (x, y - 3), Style::PLAIN);
    }
    let descent = shot.tween(0..50, 10, 0).pow(2);
    let centre = (MOON.0 - 52, 42 - descent + sway(shot.age, 110, 2));
    let skull = if BLOWING.contains(&shot.age) {
        ART.still("skull.windup")
    } else {
        ART.looped("skull.idle", idle_step(shot.age))
    };
    canvas.draw_centred(skull, centre, Style::PLAIN);
    draw_wind(canvas, (centre.0 - 14, centre.1 + 24), shot);
}

/// Draws the gusts that spread to the left from the skull's `mouth`.
fn draw_wind(canvas: &mut Canvas, mouth: (i32, i32), shot: Shot) {
    for gust in 0..30 {
        let start = BLOWING.start + 2 * gust as u32;
        let front = shot.tween(start..start + 44, 0, 300);
        let slope = scatter(gust, 12, 90) - 45;
        for distance in (front - 44).max(0)..front {
            let curl = sway((distance + 9 * gust) as u32, 70, 3);
            let y = mouth.1 + slope * distance / 130 + curl;
            let opacity = (230 - 5 * (front - distance)) as u8;
            let speck = Rect::new(mouth.0 - distance, y, 1, 1 + gust % 2);
            canvas.shade(speck, ICE, opacity);
        }
    }
}

/// A guardian lands in each of the first four worlds, and scares a chick.
fn paint_guardians(canvas: &mut Canvas, shot: Shot) {
    draw_worlds(canvas, shot, GUARDIANS.len(), |canvas, world, strip| {
        let (guardian, floor) = GUARDIANS[world];
        for tile in 0..8 {
            let (x, y) = (tile % 4 * 24, 96 + tile / 4 * 24);
            canvas.draw(ART.still(floor), strip.x + x, strip.y + y);
        }
        canvas.shade(strip, NIGHT, 120);
        let (x, lands) = (strip.centre().0, 64 + 24 * world as u32);
        let height = shot.tween(lands - 14..lands, 116, 0)
            + arc_height(5, shot.age.saturating_sub(lands), 12);
        let picture = ART.looped(guardian, idle_step(shot.age + lands));
        stand(canvas, picture, (x, 112 - height), Style::PLAIN);
        let pose = if shot.age < lands { "chick.idle" } else { "chick.scared" };
        let foot = (x - 22 + 14 * world as i32, strip.bottom());
        stand(canvas, ART.looped(pose, shot.age / 8), foot, Style::PLAIN);
    });
}

/// In the dark, the miner lights a fuse, and one chick comes to its light.
fn paint_spark(canvas: &mut Canvas, shot: Shot) {
    let (x, y) = (PICTURE.centre().0, 112);
    draw_sky(canvas, NIGHT_SKY, 100);
    draw_stars(canvas, 80, shot.age);
    for tree in 0..17 {
        let foot =
            (20 * tree + scatter(tree, 14, 9), 96 + scatter(tree, 15, 6));
        let style = Style::PLAIN.tinted(NIGHT, 130);
        stand(canvas, ART.still("map.tree"), foot, style);
    }
    draw_meadow(canvas, |column| 92 + (column - x).pow(2) / 2400);
    stand(canvas, ART.still("scenes.lighthouse"), (x + 48, 100), Style::PLAIN);
    let is_lit = shot.age >= SPARK;
    let radius = shot.tween(SPARK..SPARK + 30, 2, 60) + sway(shot.age, 90, 1);
    if is_lit {
        draw_glow(canvas, (x + 19, y - 19), radius / 2);
        let bomb = ART.looped("bomb", shot.age / 8);
        stand(canvas, bomb, (x + 14, y), Style::PLAIN);
    }
    let (hero, step) = match shot.age {
        ..130 => ("bomber.idle", idle_step(shot.age)),
        _ => ("bomber.cheer", shot.age / 9),
    };
    stand(canvas, ART.looped(hero, step), (x - 10, y), Style::PLAIN);
    let chick = if shot.age < 130 { "chick.right" } else { "chick.cheer" };
    let foot = (shot.tween(50..130, -14, x - 36), y + 2);
    stand(canvas, ART.looped(chick, shot.age / 7), foot, Style::PLAIN);
    draw_darkness(canvas, (x + 4, y - 22), radius, 70);
}
