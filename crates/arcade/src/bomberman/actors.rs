//! How the bomber and his enemies look.

use laberinto_media::picture::{Style, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, CELL};
use laberinto_rules::bomberman::{Enemy, Round, Terrain};

use super::ART;
use crate::scene::{Pose, Stage, blink, facing};

/// A freeze or a shield flickers through this many last ticks.
pub(super) const FADING_TICKS: u32 = 120;
/// How far he goes in one frame of his walk.
pub(super) const PACE: u32 = CELL as u32 * 2 / 5;
/// How far an enemy goes in one frame of its own.
const ENEMY_PACE: u32 = CELL as u32 / 4;
/// How long he stands before he turns to the player.
const PATIENCE: u32 = 150;

/// Draws everybody, the nearer over the farther.
pub(super) fn draw(stage: &mut Stage, round: &Round, pose: Pose, clock: u32) {
    let mut enemies: Vec<&Enemy> = round.enemies().iter().collect();
    enemies.sort_by_key(|enemy| enemy.body.position().1);
    let behind = match pose {
        Pose::Playing(_) => enemies.partition_point(|enemy| {
            enemy.body.position().1 <= round.bomber().position().1
        }),
        _ => enemies.len(),
    };
    for enemy in &enemies[..behind] {
        draw_enemy(stage, enemy, round, clock);
    }
    draw_bomber(stage, round, pose, clock);
    for enemy in &enemies[behind..] {
        draw_enemy(stage, enemy, round, clock);
    }
}

/// Draws the bomber, in his shield if he has one.
fn draw_bomber(stage: &mut Stage, round: &Round, pose: Pose, clock: u32) {
    let body = round.bomber();
    let sprite = pose.sprite(&ART, "bomber", body, (PACE, PATIENCE), clock);
    let point = stage.camera.point(body);
    stage.figure(sprite, point, solidity(body, round));
    if round.is_bonus() || shows(round.shield()) {
        stage.figure(
            ART.looped("shield", clock / 6),
            (point.0, point.1 + 2),
            Style::PLAIN,
        );
    }
}

/// Draws an enemy, in a block of ice if it is frozen.
fn draw_enemy(stage: &mut Stage, enemy: &Enemy, round: &Round, clock: u32) {
    let (name, point) = (enemy.kind.name(), stage.camera.point(&enemy.body));
    let sprite = match enemy.body.heading {
        Some(way) => ART.looped(
            &format!("{name}.{}", facing(way)),
            enemy.body.travelled / ENEMY_PACE,
        ),
        None if round.freeze().is_running() => {
            ART.still(&format!("{name}.idle"))
        }
        None => ART.looped(&format!("{name}.idle"), clock / 10),
    };
    let style = solidity(&enemy.body, round);
    if shows(round.freeze()) {
        stage.figure(sprite, point, style.tinted(palette::ICE, 90));
        stage.figure(ART.still("ice"), point, Style::PLAIN);
    } else {
        stage.figure(sprite, point, style);
    }
}

/// A little see-through for whoever is inside a wall, so that both show.
fn solidity(body: &Body, round: &Round) -> Style {
    let in_wall =
        matches!(round.field().terrain()[body.cell], Terrain::Wall(_));
    Style::PLAIN.faded(if in_wall { 205 } else { 255 })
}

/// Whether to draw an effect that has `time` left, which flickers at its end.
fn shows(time: Timer) -> bool {
    time.left() > FADING_TICKS || time.is_running() && blink(time.left())
}
