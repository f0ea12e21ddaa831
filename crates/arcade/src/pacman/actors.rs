//! How Pac-Man and the ghosts look.

use laberinto_media::picture::{Colour, Style, palette};
use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::pacman::{Ghost, Kind, Maze, Phase, Round};

use super::ART;
use crate::Texts;
use crate::scene::{Stage, facing, idle_step};

/// Blue ghosts flash through this many last ticks.
pub(super) const FLASH_TICKS: u32 = 90;
/// How long a ghost looks dazed after a bump.
pub(super) const DAZE_TICKS: u32 = 18;
/// Through its last ticks of rest, a ghost fades in over its eyes.
const REFORM_TICKS: u32 = 45;

/// What Pac-Man is doing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pose {
    /// Waiting, running, or stopped at a wall.
    Playing,
    /// Startled by a ghost.
    Caught,
    /// Dying.
    Dying {
        /// For how long so far.
        age: u32,
        /// For how long in all.
        ticks: u32,
    },
    /// Jumping for joy.
    Cheering,
}

/// Draws Pac-Man. His jaws keep time with his path, and close on each dot.
pub(super) fn draw_hero(
    stage: &mut Stage,
    body: &Body,
    maze: &Maze,
    pose: Pose,
    clock: u32,
) {
    let sprite = match (pose, body.heading) {
        (Pose::Playing, None) => ART.looped("pacman.idle", idle_step(clock)),
        (Pose::Playing, Some(heading)) => {
            let stopped = body.along(heading) == 0
                && !maze.is_floor(maze.size().step(body.cell, heading));
            let step = if stopped {
                1
            } else {
                (body.along(heading) + CELL) * 4 / CELL
            };
            ART.looped(&format!("pacman.{}", facing(heading)), step as u32)
        }
        (Pose::Caught, _) => ART.still("pacman.death"),
        (Pose::Dying { age, ticks }, _) => ART.once("pacman.death", age, ticks),
        (Pose::Cheering, _) => ART.looped("pacman.cheer", clock / 6),
    };
    let point = stage.camera.point(body);
    stage.glow(point, 22, palette::ORANGE);
    stage.actor(sprite, point, Style::PLAIN);
}

/// Draws a ghost, or what is left of it.
pub(super) fn draw_ghost(
    stage: &mut Stage,
    ghost: &Ghost,
    round: &Round,
    dazed: bool,
    clock: u32,
) {
    let (name, point, blue) = (
        ghost.kind.name(),
        stage.camera.point(&ghost.body),
        round.blue().left(),
    );
    if ghost.is_eyes() {
        let way = facing(ghost.body.heading.unwrap_or(Direction::Down));
        stage.actor(
            ART.looped(&format!("eyes.{way}"), clock / 6),
            point,
            Style::PLAIN,
        );
        if let Phase::Resting(rest) = ghost.phase {
            let formed = REFORM_TICKS.saturating_sub(rest.left().max(blue));
            let faint = Style::PLAIN.faded((formed * 170 / REFORM_TICKS) as u8);
            stage.actor(ART.still(&format!("{name}.idle")), point, faint);
        }
        return;
    }
    let stride = ghost.body.travelled / (CELL as u32 * 2 / 3);
    let (look, step) = match ghost.body.heading {
        _ if blue > FLASH_TICKS || blue > 0 && stage.camera.blink(blue) => {
            ("blue", clock / 7)
        }
        _ if blue > 0 => ("flash", clock / 7),
        _ if dazed => ("bump", clock / 5),
        Some(heading) if ghost.phase != Phase::Waiting => {
            (facing(heading), stride)
        }
        _ => ("idle", clock / 12),
    };
    stage.glow(
        point,
        18,
        if blue > 0 { palette::SKY } else { colour(ghost.kind) },
    );
    stage.actor(
        ART.looped(&format!("{name}.{look}"), step),
        point,
        Style::PLAIN,
    );
}

/// Marks what a ghost has in mind, for the debug view.
pub(super) fn mark_ghost(
    stage: &mut Stage,
    ghost: &Ghost,
    round: &Round,
    texts: &Texts,
) {
    let hero = Some(round.hero().cell);
    let (note, target) = match ghost.phase {
        Phase::Waiting => ("waiting", None),
        Phase::Leaving => ("leaving", None),
        Phase::Returning => ("returning", Some(ghost.home)),
        Phase::Resting(_) => ("resting", None),
        _ if round.blue().is_running() => ("fleeing", None),
        _ if ghost.is_on_detour() => ("detour", hero),
        _ if matches!(ghost.kind, Kind::Blinky | Kind::Pinky) => {
            ("chasing", hero)
        }
        _ => ("wandering", None),
    };
    let mut note = texts.get(&format!("pacman-debug.{note}"));
    if let Phase::Resting(rest) = ghost.phase {
        note += &format!(" {}", rest.left());
    }
    stage.mark_body(&ghost.body, target, &note, colour(ghost.kind));
}

/// The colour of a ghost's light.
fn colour(kind: Kind) -> Colour {
    match kind {
        Kind::Blinky => palette::RED,
        Kind::Pinky => palette::PINK,
        Kind::Clyde => palette::ORANGE,
        _ => palette::TEAL,
    }
}
