//! What a player sees of the adventure.

use laberinto_learn::game::enemy_state;
use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::adventure::{
    self, ChickState, Difficulty, Goal, MarkKind, Pulse, Rhythm, Round, Sight,
};
use laberinto_rules::bomberman::{self as rules, ActivityKind, Floor};
use serde::Serialize;

use super::bomberman::{self, Bomber};
use super::common::{self, Position};
use super::field::{self, Countdown, Field};

/// The fields of the adventure.
#[derive(Serialize)]
pub(super) struct Adventure {
    #[serde(flatten)]
    field: Field,
    players: Vec<Player>,
    /// The living enemies, apart from the boss.
    enemies: Vec<Enemy>,
    time_left: Timer,
    /// For how much longer the enemies stand still.
    freeze_time: Timer,
    /// The walls that glint, because they hide the door.
    glints: Vec<Cell>,
    difficulty: Difficulty,
    /// The goals that are still to be met.
    goals: Vec<Goal>,
    chicks: Vec<Chick>,
    /// The hedges that will grow back.
    stumps: Vec<Countdown>,
    /// The presses and the lava vents.
    hazards: Vec<Warning>,
    marks: Vec<Warning>,
    boss: Option<Boss>,
}

/// One bomber of the team.
#[derive(Serialize)]
struct Player {
    #[serde(flatten)]
    bomber: Bomber,
    /// The time that he has left in his bubble, if he is in one.
    bubble: Option<Timer>,
}

/// One enemy.
#[derive(Serialize)]
struct Enemy {
    #[serde(flatten)]
    enemy: common::Enemy,
    /// What it does instead of walking.
    activity: Option<&'static str>,
}

/// One chick.
#[derive(Serialize)]
struct Chick {
    #[serde(flatten)]
    cell: Cell,
    state: ChickState,
}

/// A cell on which something will happen, and then last for a time.
#[derive(Serialize)]
struct Warning {
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
    /// The ticks until it begins.
    delay: u32,
    /// The ticks that it lasts after that.
    life: u32,
}

/// The boss.
#[derive(Serialize)]
struct Boss {
    kind: &'static str,
    /// Where its middle is.
    #[serde(flatten)]
    position: Position,
    /// How many more hits beat it.
    health: u32,
    activity: &'static str,
    /// Whether touching it kills.
    deadly: bool,
    /// Whether it is recovering from a hit, so that nothing hurts it.
    furious: bool,
    /// The warp hole that its tail sticks out of.
    tail: Option<Cell>,
}

/// Describes a `sight` of the adventure.
pub(super) fn describe(sight: &Sight) -> Adventure {
    let (round, bombers) = (&sight.round, sight.round.bombers());
    let player = |seat: usize| Player {
        bomber: Bomber::of(&bombers[seat], round.spare_bombs(seat)),
        bubble: round.bubble(seat),
    };
    let chick =
        |it: &adventure::Chick| Chick { cell: it.body.cell, state: it.state };
    let stump = |it: &adventure::Stump| Countdown {
        cell: it.cell,
        delay: it.regrowth.left(),
    };
    let floors = field::floors(round.field());
    Adventure {
        field: Field::of(round.field(), bombers.len()),
        players: (0..bombers.len()).map(player).collect(),
        enemies: round.enemies().iter().map(|it| enemy(it, round)).collect(),
        time_left: round.clock(),
        freeze_time: round.freeze(),
        glints: sight.glints.clone(),
        difficulty: round.difficulty(),
        goals: round.goals().to_vec(),
        chicks: round.chicks().iter().map(chick).collect(),
        stumps: round.stumps().iter().map(stump).collect(),
        hazards: floors.filter_map(|it| hazard(it, round)).collect(),
        marks: round.marks().iter().map(mark).collect(),
        boss: round.boss().map(boss),
    }
}

/// Describes an `enemy` of `round`.
fn enemy(enemy: &rules::Enemy, round: &Round) -> Enemy {
    Enemy {
        enemy: bomberman::enemy(enemy.kind, &enemy.body, round.freeze()),
        activity: enemy.activity.map(|activity| match activity.kind {
            ActivityKind::Chewing => "chewing",
            ActivityKind::Crouching => "crouching",
            ActivityKind::Hopping => "hopping",
            _ => "laying",
        }),
    }
}

/// When the `floor` of `cell` next kills, if it is a press or a lava vent.
fn hazard((cell, floor): (Cell, Floor), round: &Round) -> Option<Warning> {
    let pulse = round.pulse(floor, 0)?;
    let (kind, Rhythm { period, warning, deadly, .. }) = match floor {
        Floor::Press(_) => ("press", Rhythm::PRESS),
        _ => ("lava", Rhythm::LAVA),
    };
    let (delay, life) = match pulse {
        Pulse::Quiet(age) => (period - deadly - age, deadly),
        Pulse::Warning(age) => (warning - age, deadly),
        Pulse::Deadly(age) => (0, deadly - age),
    };
    Some(Warning { kind, cell, delay, life })
}

/// Describes a `mark`.
fn mark(mark: &adventure::Mark) -> Warning {
    Warning {
        kind: match mark.kind {
            MarkKind::Path => "path",
            MarkKind::Spawn => "spawn",
            _ => "strike",
        },
        cell: mark.cell,
        delay: mark.delay.left(),
        life: mark.life.left(),
    }
}

/// Describes the `boss`.
fn boss(boss: &adventure::Boss) -> Boss {
    Boss {
        kind: boss.kind.name(),
        position: Position::of(&boss.body),
        health: boss.health,
        activity: enemy_state::of_boss(boss.action),
        deadly: boss.is_deadly(),
        furious: boss.is_furious(),
        tail: boss.tail,
    }
}
