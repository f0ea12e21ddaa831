//! The planes of what a round of Bomberman sets against the player: enemies,
//! bosses, goals and clocks.

use laberinto_rules::Timer;
use laberinto_rules::bomberman::adventure::{
    self, Boss, ChickState, MarkKind, RECOVERY_TIME, REGROWTH_TIME,
};
use laberinto_rules::bomberman::battle;

use super::plane::Plane;
use super::writer::{ON, Writer, code, share, urgency};
use crate::observation::danger::HORIZON_TICKS;
use crate::observation::maze::MAX_LIVES;
use crate::observation::scene::{MAX_CLOCK_TICKS, MAX_EFFECT_TICKS, Scene};

/// How many kinds of enemy there are.
const ENEMY_KINDS: u32 = 16;
/// How many things an enemy can do instead of walking.
const ACTIVITIES: u32 = 4;
/// How many kinds of goal there are.
const GOALS: u32 = 6;
/// How many states a chick can be seen in.
const CHICK_STATES: u32 = 3;
/// How many kinds of boss there are.
const BOSS_KINDS: u32 = 5;
/// How many things a boss can do.
const BOSS_ACTIONS: u32 = 7;
/// The value of the cells of a boss that is dazed, and so harmless.
const DAZED: u8 = 128;
/// The time of a boss's action that has the highest value.
const MAX_ACTION_TICKS: u32 = Timer::seconds(7).left();
/// For how long before it lands a closing wall is shown.
const FALLING_TICKS: u32 = Timer::seconds(10).left();

/// Writes the enemies, the doors and the clocks.
pub(super) fn write(scene: &Scene, grid: &mut Writer) {
    for enemy in scene.enemies {
        let cell = enemy.body.cell;
        let kind = code(enemy.kind as usize, ENEMY_KINDS);
        grid.set(Plane::Enemy, cell, ON);
        grid.raise(Plane::EnemyKind, cell, kind);
        grid.facing(Plane::EnemyFacing, &enemy.body, scene.field.size());
        if let Some(activity) = enemy.activity {
            let activity = code(activity.kind as usize, ACTIVITIES);
            grid.raise(Plane::EnemyActivity, cell, activity);
        }
    }
    for &cell in scene.field.doors() {
        grid.set(Plane::Door, cell, ON);
    }
    for cell in scene.glints() {
        grid.set(Plane::Glint, cell, ON);
    }
    grid.fill(Plane::Clock, share(scene.clock.left(), MAX_CLOCK_TICKS));
    grid.fill(Plane::Freeze, share(scene.freeze.left(), MAX_EFFECT_TICKS));
    grid.fill(Plane::Lives, share(scene.lives, MAX_LIVES));
}

/// Writes the walls that are about to close in on a battle.
pub(super) fn write_battle(round: &battle::Round, grid: &mut Writer) {
    let walls = round.still_to_fall();
    for (cell, ticks) in walls.take_while(|wall| wall.1 < FALLING_TICKS) {
        grid.set(Plane::FallingWall, cell, urgency(ticks, FALLING_TICKS));
    }
}

/// Writes the goal, the hedges, the chicks, the marks and the boss.
pub(super) fn write_adventure(
    round: &adventure::Round,
    scene: &Scene,
    grid: &mut Writer,
) {
    if let Some(&goal) = round.goals().first() {
        grid.fill(Plane::Goal, code(goal as usize, GOALS));
    }
    for stump in round.stumps() {
        let value = urgency(stump.regrowth.left(), REGROWTH_TIME.left());
        grid.raise(Plane::Regrowth, stump.cell, value);
    }
    let chicks = round.chicks().iter();
    for chick in chicks.filter(|chick| chick.state != ChickState::Saved) {
        let state = code(chick.state as usize, CHICK_STATES);
        grid.raise(Plane::Chick, chick.body.cell, state);
    }
    for mark in round.marks() {
        let plane = match mark.kind {
            MarkKind::Path => Plane::PathMark,
            MarkKind::Spawn => Plane::SpawnMark,
            _ => Plane::StrikeMark,
        };
        grid.raise(plane, mark.cell, urgency(mark.delay.left(), HORIZON_TICKS));
    }
    if let Some(boss) = scene.boss() {
        write_boss(boss, scene, grid);
    }
}

/// Writes the body of `boss`, and on its middle cell what is known of it.
fn write_boss(boss: &Boss, scene: &Scene, grid: &mut Writer) {
    use adventure::BossAction::{Aiming, Burrowing, Charging, Leaping};
    for cell in scene.boss_cells() {
        grid.set(Plane::Boss, cell, if boss.is_deadly() { ON } else { DAZED });
    }
    if let Some(cell) = boss.tail {
        grid.set(Plane::BossTail, cell, ON);
    }
    if matches!(boss.action, Aiming | Charging | Leaping | Burrowing) {
        grid.set(Plane::BossDestination, boss.destination, ON);
    }
    for (plane, value) in [
        (Plane::BossKind, code(boss.kind as usize, BOSS_KINDS)),
        (Plane::BossHealth, share(boss.health, boss.full_health)),
        (Plane::BossAction, code(boss.action as usize, BOSS_ACTIONS)),
        (Plane::BossTime, share(boss.time.left(), MAX_ACTION_TICKS)),
        (Plane::BossFury, share(boss.recovery.left(), RECOVERY_TIME.left())),
    ] {
        grid.set(plane, boss.body.cell, value);
    }
}
