//! What a player sees of Bomberman's story, and of a bomber in any mode.

use laberinto_learn::game::enemy_state;
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, Cell};
use laberinto_rules::bomberman::{
    self, Capsule, Charge, Curse, Kind, SeenEnemy, Sight,
};
use serde::Serialize;

use super::common::{Enemy, Position};
use super::field::Field;

/// The fields of the story.
#[derive(Serialize)]
pub(super) struct Story {
    #[serde(flatten)]
    field: Field,
    players: [Bomber; 1],
    enemies: Vec<Enemy>,
    time_left: Timer,
    /// For how much longer the enemies stand still.
    freeze_time: Timer,
    /// The walls that glint, because they hide the door.
    glints: Vec<Cell>,
    /// Whether this is a bonus stage.
    bonus: bool,
}

/// The fields that a bomber has in every mode.
#[derive(Serialize)]
pub(super) struct Bomber {
    #[serde(flatten)]
    position: Position,
    alive: bool,
    kit: Kit,
    /// How many more bombs he may lay now.
    spare_bombs: usize,
    /// The capsules that his next bomb will use.
    armed: Armed,
    shield: Timer,
    stun: Timer,
    curse: Option<Curse>,
}

/// A bomber's powers. The rules have a type like it for `laberinto sim`, but a
/// field that is added there must not enter the protocol by accident.
#[derive(Serialize)]
struct Kit {
    bombs: u32,
    range: u32,
    /// In tenths of a cell a second.
    speed: u32,
    wallpass: bool,
    kick: bool,
    punch: bool,
    pierce: bool,
    line: bool,
    store: Store,
}

/// How many of each capsule a bomber holds.
#[derive(Serialize)]
struct Store {
    freeze: u32,
    shield: u32,
    detonator: u32,
    mega: u32,
}

/// Which capsules are armed.
#[derive(Serialize)]
struct Armed {
    detonator: bool,
    mega: bool,
}

/// Describes a `sight` of the story.
pub(super) fn story(sight: &Sight) -> Story {
    let round = &sight.round;
    let seen = |it: &SeenEnemy| enemy(it.kind, &it.body, round.freeze());
    let bomber = Bomber {
        position: Position::of(round.bomber()),
        alive: true,
        kit: Kit::of(&sight.kit),
        spare_bombs: round.spare_bombs(&sight.kit),
        armed: Armed::of(round.armed()),
        shield: round.shield(),
        stun: Timer::DONE,
        curse: None,
    };
    Story {
        field: Field::of(round.field(), 1),
        players: [bomber],
        enemies: sight.enemies.iter().map(seen).collect(),
        time_left: round.clock(),
        freeze_time: round.freeze(),
        glints: sight.glints.clone(),
        bonus: round.is_bonus(),
    }
}

/// Describes an enemy, which stands still while `freeze` runs.
pub(super) fn enemy(kind: Kind, body: &Body, freeze: Timer) -> Enemy {
    let state = enemy_state::of_monster(freeze);
    Enemy { kind: kind.name(), position: Position::of(body), state }
}

impl Bomber {
    /// Describes a `bomber` who may lay `spare_bombs` more.
    pub(super) fn of(bomber: &bomberman::Bomber, spare_bombs: usize) -> Self {
        Self {
            position: Position::of(&bomber.body),
            alive: bomber.is_alive,
            kit: Kit::of(&bomber.kit),
            spare_bombs,
            armed: Armed::of(bomber.armed()),
            shield: bomber.shield,
            stun: bomber.stun,
            curse: bomber.curse,
        }
    }
}

impl Kit {
    /// Describes `kit`.
    const fn of(kit: &bomberman::Kit) -> Self {
        Self {
            bombs: kit.bombs,
            range: kit.range,
            speed: kit.speed,
            wallpass: kit.wallpass,
            kick: kit.kick,
            punch: kit.punch,
            pierce: kit.pierce,
            line: kit.line,
            store: Store {
                freeze: kit.held(Capsule::Freeze),
                shield: kit.held(Capsule::Shield),
                detonator: kit.held(Capsule::Detonator),
                mega: kit.held(Capsule::Mega),
            },
        }
    }
}

impl Armed {
    /// The capsules that give a bomb this `charge`.
    const fn of(charge: Charge) -> Self {
        Self { detonator: charge.remote, mega: charge.mega }
    }
}
