//! The planes of the bombers. Each one's powers are on his own cell.

use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::{Body, Cell};
use laberinto_rules::bomberman::adventure::BUBBLE_TIME;
use laberinto_rules::bomberman::{Capsule, CurseKind};

use super::plane::Plane;
use super::writer::{ON, Writer, code, flag, share};
use crate::observation::scene::{
    MAX_EFFECT_TICKS, MAX_POWER, MAX_STRIDE, Round, Scene,
};

/// Writes every bomber. The player is last, so that if he shares a cell, the
/// powers on it are his.
pub(super) fn write(scene: &Scene, grid: &mut Writer) {
    let others = (0..scene.bombers.len()).filter(|&it| it != scene.seat);
    for number in others.chain([scene.seat]) {
        write_bomber(number, scene, grid);
    }
}

/// Writes bomber `number`, whether he stands, rides or floats in a bubble.
fn write_bomber(number: usize, scene: &Scene, grid: &mut Writer) {
    let (bomber, size) = (&scene.bombers[number], scene.field.size());
    let (side, facing) = match number {
        _ if number == scene.seat => (Plane::Player, Plane::PlayerFacing),
        _ if scene.is_rival(number) => (Plane::Rival, Plane::BomberFacing),
        _ => (Plane::TeamMate, Plane::BomberFacing),
    };
    if bomber.is_alive {
        let mut body = bomber.body;
        body.heading = Some(bomber.facing());
        grid.set(side, body.cell, ON);
        grid.facing(facing, &body, size);
        write_powers(number, body.cell, scene, grid);
    } else if let Some(rider) = scene.rider(number) {
        let mut body = Body::at(rider.body.cell);
        body.heading = rider.aim(size);
        let spare = share(scene.spare_bombs(number), MAX_POWER);
        let delay = share(rider.delay.left(), TICKS_PER_SECOND);
        grid.set(side, body.cell, ON);
        grid.facing(facing, &body, size);
        grid.set(Plane::Rider, body.cell, ON);
        grid.set(Plane::SpareBombs, body.cell, spare);
        grid.set(Plane::Stun, body.cell, delay);
    } else if let Round::Adventure(round) = scene.round
        && let Some(time) = round.bubble(number)
    {
        let time = share(time.left().max(1), BUBBLE_TIME.left());
        grid.set(side, bomber.body.cell, ON);
        grid.raise(Plane::Bubble, bomber.body.cell, time);
    }
}

/// Writes on `cell` the kit of bomber `number`, and the effects on him.
fn write_powers(number: usize, cell: Cell, scene: &Scene, grid: &mut Writer) {
    let bomber = &scene.bombers[number];
    let (kit, curse) = (bomber.kit, bomber.curse);
    let held = |capsule| share(kit.held(capsule), MAX_POWER);
    let effect = |ticks| share(ticks, MAX_EFFECT_TICKS);
    let curse_kinds = CurseKind::ALL.len() as u32;
    for (plane, value) in [
        (Plane::SpareBombs, share(scene.spare_bombs(number), MAX_POWER)),
        (Plane::Range, share(kit.range, MAX_POWER)),
        (Plane::Speed, share(bomber.stride() as u32, MAX_STRIDE)),
        (Plane::Shield, effect(scene.shield_ticks(number))),
        (Plane::Wallpass, flag(kit.wallpass)),
        (Plane::Kick, flag(kit.kick)),
        (Plane::Punch, flag(kit.punch)),
        (Plane::Pierce, flag(kit.pierce)),
        (Plane::Line, flag(kit.line)),
        (Plane::Detonators, held(Capsule::Detonator)),
        (Plane::Megas, held(Capsule::Mega)),
        (Plane::Freezes, held(Capsule::Freeze)),
        (Plane::Shields, held(Capsule::Shield)),
        (Plane::DetonatorArmed, flag(bomber.armed().remote)),
        (Plane::MegaArmed, flag(bomber.armed().mega)),
        (Plane::Stun, share(bomber.stun.left(), TICKS_PER_SECOND)),
        (Plane::Curse, curse.map_or(0, |it| effect(it.time.left()))),
        (
            Plane::CurseKind,
            curse.map_or(0, |it| code(it.kind as usize, curse_kinds)),
        ),
    ] {
        grid.set(plane, cell, value);
    }
}
