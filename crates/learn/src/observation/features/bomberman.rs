//! The features of a bomber's state, and of what lies near him.

use laberinto_rules::board::{Body, Direction};
use laberinto_rules::bomberman::adventure::{BossAction, RECOVERY_TIME};
use laberinto_rules::bomberman::{Capsule, CurseKind, Floor, Terrain, Tile};
use laberinto_rules::{MAX_PLAYERS, TICKS_PER_SECOND};

use super::names::{Feature, WayFeature};
use super::search::{Search, Visit};
use super::writer::{Writer, share};
use crate::observation::maze::MAX_LIVES;
use crate::observation::scene::{
    MAX_CLOCK_TICKS, MAX_EFFECT_TICKS, MAX_POWER, MAX_STRIDE, Round, Scene,
};

/// How many steps away things are noticed.
const SIGHT_STEPS: u32 = 12;
/// The number of enemies left that has the highest value.
const MAX_ENEMIES: u32 = 10;

/// Writes the player's kit, the effects on him, and how the round stands.
pub(super) fn write_status(scene: &Scene, writer: &mut Writer) {
    let (bomber, kit) = (scene.player(), scene.player().kit);
    let power = |count| share(count, MAX_POWER);
    let effect = |ticks| share(ticks, MAX_EFFECT_TICKS);
    let rivals = scene.living(Scene::is_rival).count();
    let team_mates = scene.living(Scene::is_team_mate).count() as u32;
    let enemies = (scene.enemies.len() + rivals) as u32;
    for (feature, value) in [
        (Feature::Lives, share(scene.lives, MAX_LIVES)),
        (Feature::Clock, share(scene.clock.left(), MAX_CLOCK_TICKS)),
        (Feature::EnemiesLeft, share(enemies, MAX_ENEMIES)),
        (Feature::TeamMatesLeft, share(team_mates, MAX_PLAYERS as u32 - 1)),
        (Feature::Freeze, effect(scene.freeze.left())),
        (Feature::SpareBombs, power(scene.spare_bombs(scene.seat))),
        (Feature::Range, power(kit.range)),
        (Feature::Speed, share(bomber.stride() as u32, MAX_STRIDE)),
        (Feature::Shield, effect(scene.shield_ticks(scene.seat))),
        (Feature::Stun, share(bomber.stun.left(), TICKS_PER_SECOND)),
        (Feature::Curse, effect(bomber.curse.map_or(0, |it| it.time.left()))),
        (Feature::Freezes, power(kit.held(Capsule::Freeze))),
        (Feature::Shields, power(kit.held(Capsule::Shield))),
        (Feature::Detonators, power(kit.held(Capsule::Detonator))),
        (Feature::Megas, power(kit.held(Capsule::Mega))),
    ] {
        writer.set(feature, value);
    }
    let is_closing =
        matches!(scene.round, Round::Battle(it) if it.is_closing());
    for (feature, is_true) in [
        (Feature::Alive, bomber.is_alive),
        (Feature::Riding, scene.rider(scene.seat).is_some()),
        (Feature::Closing, is_closing),
        (Feature::DoorOpen, scene.is_door_open()),
        (Feature::Wallpass, kit.wallpass),
        (Feature::Kick, kit.kick),
        (Feature::Punch, kit.punch),
        (Feature::DetonatorArmed, bomber.armed().remote),
        (Feature::MegaArmed, bomber.armed().mega),
    ] {
        writer.set(feature, is_true);
    }
    if let Some(boss) = scene.boss() {
        let fury = share(boss.recovery.left(), RECOVERY_TIME.left());
        writer.set(Feature::BossHealth, share(boss.health, boss.full_health));
        writer.set(Feature::BossDazed, boss.action == BossAction::Dazed);
        writer.set(Feature::BossFury, fury);
    }
    writer.is_reversed = bomber.has_curse(CurseKind::Reversed);
}

/// Writes the floor under the player, and what he can walk to.
pub(super) fn write_surroundings(
    scene: &Scene,
    search: &mut Search,
    writer: &mut Writer,
) {
    let (field, here) = (scene.field, scene.player().body.cell);
    for way in Direction::ALL {
        let next = field.size().step(here, way);
        let is_carried = field.floor(here) == Floor::Conveyor(way);
        writer.raise(WayFeature::Open, way, scene.is_open(next));
        writer.raise(WayFeature::Facing, way, scene.player().facing() == way);
        writer.raise(WayFeature::Conveyor, way, is_carried);
    }
    writer.set(Feature::Ice, field.floor(here) == Floor::Ice);

    // The search reaches walls and bombs, but does not go on from them.
    let step = |from: &Visit, way| {
        let can_leave = from.steps == 0 || scene.is_open(from.cell);
        can_leave.then(|| scene.step(from.cell, way))
    };
    search.start(field.size(), [here]);
    for _ in 0..SIGHT_STEPS {
        for visit in search.spread(step) {
            if scene.is_breakable(visit.cell) {
                writer.near(WayFeature::Wall, visit);
            } else if field.terrain()[visit.cell] == Terrain::Bomb {
                writer.near(WayFeature::Bomb, visit);
            }
        }
    }
    write_things(scene, search, writer);
}

/// Writes the tiles, the bombers and the enemies that `search` has reached.
fn write_things(scene: &Scene, search: &Search, writer: &mut Writer) {
    let mut note = |feature, cell| {
        if let Some(visit) = search.visit(cell) {
            writer.near(feature, visit);
        }
    };
    for pickup in scene.field.pickups() {
        match pickup.tile {
            Tile::Skull => note(WayFeature::Skull, pickup.cell),
            _ => note(WayFeature::Tile, pickup.cell),
        }
    }
    for bomber in scene.living(Scene::is_team_mate) {
        note(WayFeature::TeamMate, bomber.body.cell);
    }
    for body in opponents(scene) {
        writer.enemy(&body, search, scene.field.size());
    }
}

/// The bodies of the enemies and the rivals, and one for each cell of a boss.
pub(super) fn opponents(scene: &Scene) -> impl Iterator<Item = Body> {
    let enemies = scene.enemies.iter().map(|enemy| enemy.body);
    let rivals = scene.living(Scene::is_rival).map(|bomber| bomber.body);
    let tail = scene.boss().and_then(|boss| boss.tail);
    enemies.chain(rivals).chain(scene.boss_cells().chain(tail).map(Body::at))
}
