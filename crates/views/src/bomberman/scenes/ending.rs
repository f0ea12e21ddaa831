//! The adventure's ending: the light returns, and the skull sleeps at last.

use laberinto_media::picture::palette::*;
use laberinto_media::picture::{Canvas, Rect, Style};

use super::backdrop::{
    LOW_SUN, NIGHT_SKY, draw_meadow, draw_moon, draw_sky, draw_stars,
};
use super::coast::{
    self, LIGHTHOUSES, MOON, NESTS, draw_great_lamp, draw_sea, draw_snore,
    on_hill,
};
use super::parts::{Place, draw_glow, stand, sway};
use crate::bomberman::{ART, CAST};
use crate::paint::Painter;
use crate::scene::{
    Character, Cutscene, PICTURE, Panel, SKIP, Shot, arc_height, draw_card,
};

/// The three panels, which take 20 seconds.
static ENDING: Cutscene = Cutscene {
    label: "scene-homecoming",
    panel_ticks: 400,
    panels: &[
        Panel { caption: "scene-homecoming.light", paint: paint_light },
        Panel { caption: "scene-homecoming.mask", paint: paint_mask },
        Panel { caption: "scene-homecoming.party", paint: paint_party },
    ],
};

/// The tick of the second panel in which the mask is put on.
const MASKED: u32 = 170;
/// The colours of the pennants, in turn.
const PENNANTS: [&str; 3] =
    ["scenes.pennant", "scenes.pennant.gold", "scenes.pennant.blue"];

/// Fills the screen with the ending, `age` ticks after it began, as a card with
/// the hint for going on. Its last picture stays after that.
/// `cast` holds the players' characters.
pub fn draw(painter: &mut Painter, age: u32, cast: &[&Character]) {
    let alone = [&CAST[0]];
    let cast = if cast.is_empty() { &alone } else { cast };
    draw_card(painter, &[SKIP], |painter| ENDING.draw(painter, age, cast));
}

/// Fills the screen with the last picture, `age` ticks after the ending was
/// over. It has no caption, which the victory message would partly cover.
pub(crate) fn draw_after(painter: &mut Painter, age: u32, cast: &[&Character]) {
    let age = ENDING.ticks().saturating_add(age);
    draw_card(painter, &[], |painter| {
        ENDING.draw_picture(painter, age, cast);
    });
}

/// Draws the players side by side around `middle`, cheering.
fn draw_cast(canvas: &mut Canvas, middle: Place, spacing: i32, shot: Shot) {
    let left = middle.0 - spacing * (shot.cast.len() as i32 - 1) / 2;
    for index in 0..shot.cast.len() {
        let name = format!("{}.cheer", shot.cast[index].sprite);
        let picture = ART.looped(&name, shot.age / 9 + index as u32);
        let foot = (left + spacing * index as i32, middle.1);
        stand(canvas, picture, foot, Style::PLAIN);
    }
}

/// The lighthouses are lit one by one, and the chicks run back to their nests.
fn paint_light(canvas: &mut Canvas, shot: Shot) {
    coast::draw(canvas, shot.tween(10..190, 0, LIGHTHOUSES), shot.age);
    let rise = shot.tween(200..380, 0, 90) + sway(shot.age, 130, 2);
    let skull = ART.looped("skull.dazed", shot.age / 12);
    canvas.draw_centred(skull, (MOON.0 - 52, 38 - rise), Style::PLAIN);
    for (chick, nest) in (0..).zip(NESTS) {
        let arrives = 260 - 14 * chick;
        let x =
            shot.tween(arrives - 2 * (nest as u32 - 20)..arrives, -14, nest);
        let pose =
            if shot.age < arrives { "chick.right" } else { "chick.cheer" };
        let (x, y) = on_hill(x);
        stand(canvas, ART.looped(pose, shot.age / 7), (x, y - 3), Style::PLAIN);
    }
    draw_cast(canvas, (40, 136), 16, shot);
}

/// Two chicks fly a sleeping mask to the skull, who lies on a cloud.
fn paint_mask(canvas: &mut Canvas, shot: Shot) {
    draw_sky(canvas, NIGHT_SKY, PICTURE.height);
    draw_stars(canvas, 110, shot.age);
    draw_moon(canvas, (58, 36));
    let cloud = ART.still("map.cloud");
    for index in 0..10 {
        let foot = (36 * index + sway(shot.age, 700, 6), 142 - index % 2 * 5);
        stand(canvas, cloud, foot, Style::PLAIN.tinted(VIOLET, 170));
    }
    let breath = sway(shot.age.saturating_sub(MASKED), 150, 2);
    let (x, y) = (PICTURE.centre().0, 72 + breath);
    let pillow = Style::PLAIN.tinted(LILAC, 90);
    for right in [-40, 40, -16, 16] {
        stand(canvas, cloud, (x + right, y + 26 + right.abs() / 6), pillow);
    }
    canvas.draw_centred(ART.still("scenes.skull"), (x, y), Style::PLAIN);
    for right in [-46, 46, -22, 22, 0] {
        stand(canvas, cloud, (x + right, y + 44 - right.abs() / 8), pillow);
    }
    let mask = (x, shot.tween(30..MASKED, -20, y + 1));
    canvas.draw_centred(ART.still("scenes.mask"), mask, Style::PLAIN);
    let away = shot.tween(MASKED + 20..MASKED + 80, 0, 26);
    for side in [-1, 1] {
        let flutter = sway(shot.age + (20 + 10 * side) as u32, 40, 2);
        let foot = (x + side * (32 + away), mask.1 + 6 + flutter - away / 2);
        let chick = ART.looped("scenes.flyer", shot.age / 8);
        stand(canvas, chick, foot, Style::PLAIN);
    }
    if shot.age > MASKED + 20 {
        draw_snore(canvas, (x + 28, y - 34), shot.age);
    }
}

/// At sunrise, the players and the chicks celebrate under the lighthouse.
fn paint_party(canvas: &mut Canvas, shot: Shot) {
    let sun = (PICTURE.centre().0, shot.tween(0..300, 88, 70));
    draw_sky(canvas, LOW_SUN, 86);
    draw_glow(canvas, sun, 54);
    canvas.disc(sun, 22, WHITE, u8::MAX);
    draw_sea(canvas, [ORANGE, ROSE], (sun.0, YELLOW), shot.age);
    let cloud = (262 + sway(shot.age, 900, 8), 66 + sway(shot.age, 150, 1));
    stand(
        canvas,
        ART.still("scenes.napper"),
        (cloud.0, cloud.1 - 11),
        Style::PLAIN,
    );
    let pink = Style::PLAIN.tinted(PINK, 110);
    stand(canvas, ART.still("map.cloud"), (cloud.0, cloud.1 + 3), pink);
    draw_snore(canvas, (cloud.0 + 12, cloud.1 - 26), shot.age);
    draw_meadow(canvas, |x| 100 + (x - 160).pow(2) / 4000);
    stand(canvas, ART.still("map.cottage"), (276, 108), Style::PLAIN);
    stand(canvas, ART.still("map.blossom"), (302, 112), Style::PLAIN);
    draw_bunting(canvas, shot.age);
    stand(canvas, ART.still("scenes.lighthouse"), (30, 112), Style::PLAIN);
    draw_great_lamp(canvas, (30, 112), shot.age);
    draw_cast(canvas, (sun.0, 122), 28, shot);
    let gap = 14 * shot.cast.len() as i32 + 12;
    for chick in 0..8 {
        let side = if chick % 2 == 0 { -1 } else { 1 };
        let clock = shot.age + 11 * chick as u32;
        let x = sun.0 + side * (gap + chick / 2 * 19);
        let y = 124 + chick / 2 % 2 * 8 - arc_height(6, clock % 60, 24);
        let pose = if chick % 3 == 0 { "chick.cheer" } else { "chick.idle" };
        stand(canvas, ART.looped(pose, clock / 10), (x, y), Style::PLAIN);
    }
}

/// Draws two strings of pennants that hang across the sky.
fn draw_bunting(canvas: &mut Canvas, clock: u32) {
    let row = |x: i32| 16 - (x % 160 - 80).pow(2) / 400;
    for x in 0..PICTURE.width {
        canvas.fill(Rect::new(x, row(x), 1, 1), CREAM);
    }
    for index in 0..27 {
        let x = 12 * index as i32 + 4;
        let pennant = ART.still(PENNANTS[index % PENNANTS.len()]);
        let foot = (x + sway(clock + 9 * index as u32, 120, 1), row(x) + 8);
        stand(canvas, pennant, foot, Style::PLAIN);
    }
}
