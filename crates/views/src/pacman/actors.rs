//! How Pac-Man and the ghosts look.

use laberinto_media::picture::{Colour, Sprite, Style, palette};
use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::pacman::{Kind, Maze, Phase};
use laberinto_rules::{Outcome, PauseKind};

use super::ART;
use crate::scene::{BoardCanvas, Point, Role, Show, facing, idle_step};

/// A ghost fades in over its eyes when it has this many ticks of rest left.
const REFORM_TICKS: u32 = 45;
/// How long Pac-Man's death takes.
const DEATH_TICKS: u32 = 80;

/// What Pac-Man is doing.
#[derive(Clone, Copy, Debug)]
pub(super) enum PacmanPose {
    /// Waiting, running, or stopped at a wall.
    Playing,
    /// Startled by a ghost.
    Caught,
    /// Playing the death animation.
    Dying {
        /// The ticks since the animation began.
        age: u32,
        /// The total duration of the animation.
        ticks: u32,
    },
    /// Dead, with no life left.
    Gone,
    /// Jumping for joy.
    Cheering,
}

impl PacmanPose {
    /// The pose for the pause of `show`, in a game with this `outcome`.
    pub(super) fn of(show: &Show, outcome: Outcome) -> Self {
        match (show.pause_kind(), outcome) {
            (Some(PauseKind::Hit), _) => Self::Caught,
            (Some(PauseKind::Dying), _) => {
                Self::Dying { age: show.age(), ticks: DEATH_TICKS }
            }
            (None, Outcome::Lost) => Self::Gone,
            (Some(PauseKind::Cleared | PauseKind::Flash), _)
            | (_, Outcome::Won) => Self::Cheering,
            _ => Self::Playing,
        }
    }

    /// Whether this pose belongs to a round that is over.
    pub(super) const fn is_past(self) -> bool {
        !matches!(self, Self::Playing)
    }

    /// Whether the ghosts are hidden during this pose.
    pub(super) const fn hides_ghosts(self) -> bool {
        matches!(self, Self::Dying { .. } | Self::Gone | Self::Cheering)
    }
}

/// The state of a ghost, as far as it changes the ghost's appearance.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mood {
    /// The ghost looks normal.
    Plain,
    /// The ghost has bumped into another.
    Dazed,
    /// The ghost can be eaten.
    Blue,
    /// The ghost can be eaten, and is flashing because the blue time is ending.
    Pale,
    /// The ghost is Cruise Elroy (a faster Blinky), at stage 1 or 2.
    Furious(u32),
}

/// Everything needed to draw a ghost of either mode.
pub(super) struct GhostLook {
    pub(super) kind: Kind,
    pub(super) body: Body,
    pub(super) phase: Phase,
    pub(super) mood: Mood,
}

impl GhostLook {
    /// The colour of the ghost's glow, and of its spot on the map.
    pub(super) fn colour(&self) -> Colour {
        match self.mood {
            Mood::Blue | Mood::Pale => palette::BLUE,
            _ => colour(self.kind),
        }
    }
}

/// Draws Pac-Man. His mouth moves with his position, and closes on each dot.
pub(super) fn draw_hero(
    board: &mut BoardCanvas,
    body: &Body,
    maze: &Maze,
    pose: PacmanPose,
    clock: u32,
) {
    let sprite = match (pose, body.heading) {
        (PacmanPose::Playing, None) => {
            ART.looped("pacman.idle", idle_step(clock))
        }
        (PacmanPose::Playing, Some(heading)) => {
            let stopped = body.along(heading) == 0
                && !maze.is_floor(maze.size().step(body.cell, heading));
            let step = if stopped {
                1
            } else {
                (body.along(heading) + CELL) * 4 / CELL
            };
            ART.looped(&format!("pacman.{}", facing(heading)), step as u32)
        }
        (PacmanPose::Caught, _) => ART.still("pacman.death"),
        (PacmanPose::Dying { age, ticks }, _) => {
            ART.once("pacman.death", age, ticks)
        }
        (PacmanPose::Gone, _) => return,
        (PacmanPose::Cheering, _) => ART.looped("pacman.cheer", clock / 6),
    };
    draw_hero_as(board, sprite, board.point(body));
}

/// Draws Pac-Man as `sprite`, in his light.
pub(super) fn draw_hero_as(
    board: &mut BoardCanvas,
    sprite: &Sprite,
    point: Point,
) {
    board.glow(point, 22, palette::ORANGE);
    board.actor_as(Role::Player, sprite, point, Style::PLAIN);
}

/// Draws a ghost, or only its eyes if it has been eaten.
pub(super) fn draw_ghost(
    board: &mut BoardCanvas,
    ghost: &GhostLook,
    clock: u32,
) {
    let (name, point) = (ghost.kind.name(), board.point(&ghost.body));
    if ghost.phase.is_eyes() {
        let way = facing(ghost.body.heading.unwrap_or(Direction::Down));
        let eyes = ART.looped(&format!("eyes.{way}"), clock / 6);
        board.actor(eyes, point, Style::PLAIN);
        if let Phase::Resting(rest) = ghost.phase {
            let formed = REFORM_TICKS.saturating_sub(rest.left());
            let faint = Style::PLAIN.faded((formed * 170 / REFORM_TICKS) as u8);
            board.actor(ART.still(&format!("{name}.idle")), point, faint);
        }
        return;
    }
    let stride = ghost.body.travelled / (CELL as u32 * 2 / 3);
    let (look, step) = match (ghost.mood, ghost.body.heading) {
        (Mood::Blue, _) => ("blue", clock / 7),
        (Mood::Pale, _) => ("flash", clock / 7),
        (Mood::Dazed, _) => ("bump", clock / 5),
        (_, Some(heading)) if ghost.phase != Phase::Waiting => {
            (facing(heading), stride)
        }
        _ => ("idle", clock / 12),
    };
    board.glow(point, 18, ghost.colour());
    let sprite = ART.looped(&format!("{name}.{look}"), step);
    match ghost.mood {
        Mood::Furious(rage) => draw_fury(board, sprite, point, rage, clock),
        Mood::Blue | Mood::Pale => {
            board.actor_as(Role::Harmless, sprite, point, Style::PLAIN)
        }
        _ => board.actor_as(Role::Danger, sprite, point, Style::PLAIN),
    }
}

/// Draws a ghost's `sprite` in flames, which are taller at a `rage` of 2.
fn draw_fury(
    board: &mut BoardCanvas,
    sprite: &Sprite,
    point: Point,
    rage: u32,
    clock: u32,
) {
    let flames = ART.looped(&format!("fury.{rage}"), clock / 5);
    board.glow(point, 22 + 4 * rage as i32, palette::ORANGE);
    board.actor(flames, (point.0, point.1 - 7), Style::PLAIN);
    board.actor_as(Role::Danger, sprite, point, Style::PLAIN);
}

/// The colour of a ghost that is not blue.
pub(super) fn colour(kind: Kind) -> Colour {
    match kind {
        Kind::Blinky => palette::RED,
        Kind::Pinky => palette::PINK,
        Kind::Clyde => palette::ORANGE,
        _ => palette::SKY,
    }
}
