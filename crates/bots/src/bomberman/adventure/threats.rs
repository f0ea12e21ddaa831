//! Where the enemies may be, slot by slot.
//!
//! The walking is done by the same model as in the story. This file tells it
//! where and when each enemy starts, which is where the skills come in. A
//! locust starts where its hop ends, and a caterpillar once it has chewed.

use std::ops::Range;

use laberinto_rules::board::Body;
use laberinto_rules::bomberman::adventure::MarkKind;
use laberinto_rules::bomberman::{ActivityKind, Enemy, Kind, Skill};

use super::future::{Future, HORIZON};
use super::outlook::{Row, SLOT, SLOTS, slot};
use super::scene::Scene;
use crate::bomberman::area::Node;
use crate::bomberman::roaming::{
    BLAST_TICK, EnemyModel, Ground, MAX_ENEMIES, unseen_ticks,
};

/// The kind that is expected on a spawn mark, which does not show its kind.
const UNKNOWN_KIND: Kind = Kind::Cog;
/// The weight of the forecast in which a pursuer takes every turning at once.
const PURSUER_WEIGHT: f32 = 0.5;
/// The weight of the same forecast for any other enemy.
const ANY_TURN_WEIGHT: f32 = 0.03;
/// How many ticks that forecast covers, for an enemy that does not pursue.
const ANY_TURN_TICKS: i32 = 56;
/// A kill that is less likely than this leaves no enemy worth following.
const LIKELY_KILL: f32 = 0.1;

/// The forecast for all the enemies.
pub(super) struct Threats {
    /// For each node and slot, the chance of meeting an enemy.
    pub(super) chances: Vec<Row>,
    /// How many enemies are expected to burn.
    pub(super) kills: f32,
    /// For each node, how many enemies are expected there when a bomb that is
    /// laid now goes off.
    pub(super) at_blast: Vec<f32>,
}

/// An enemy that is, or may be, about to roam.
#[derive(Clone, Copy)]
struct Roamer {
    kind: Kind,
    body: Body,
    node: Node,
    /// The tick from which it is on its node.
    arrival: i32,
    /// The tick from which it walks. It is negative if the sight is late.
    start: i32,
    /// The probability that it exists.
    chance: f32,
}

impl Threats {
    /// Follows the nearest enemies through `future`, and those still to come.
    pub(super) fn new(scene: &Scene, future: &Future) -> Self {
        let mut threats = Self {
            chances: vec![[0.0; SLOTS + 1]; scene.area.len()],
            kills: 0.0,
            at_blast: vec![0.0; scene.area.len()],
        };
        let enemies = scene.round.enemies().iter();
        let mut roamers: Vec<Roamer> =
            enemies.filter_map(|it| Roamer::seen(it, scene, future)).collect();
        // A locust is followed from where it lands, but first it has to leave.
        for enemy in scene.round.enemies() {
            if let Some(activity) = enemy.activity
                && let Some(node) = scene.node(enemy.body.cell)
                && matches!(
                    activity.kind,
                    ActivityKind::Crouching | ActivityKind::Hopping
                )
            {
                threats.add(
                    node,
                    &(0..activity.time.left() as i32 + SLOT),
                    1.0,
                );
            }
        }
        for mark in scene.round.marks() {
            if mark.kind == MarkKind::Spawn
                && let Some(node) = scene.node(mark.cell)
            {
                let tick = mark.delay.left() as i32;
                roamers.push(Roamer::newcomer(UNKNOWN_KIND, node, tick, scene));
            }
        }
        roamers.sort_by_key(|roamer| roamer.node);
        roamers.truncate(MAX_ENEMIES);
        while let Some(roamer) = roamers.pop() {
            roamers.extend(threats.follow(roamer, scene, future));
        }
        threats
    }

    /// Follows one `roamer`. Returns the enemies that its death may leave.
    fn follow(
        &mut self,
        roamer: Roamer,
        scene: &Scene,
        future: &Future,
    ) -> Vec<Roamer> {
        let Roamer { kind, body, node, arrival, start, chance } = roamer;
        let mut model = EnemyModel {
            kind,
            stride: scene.round.enemy_stride(kind),
            area: &scene.area,
            ground: future,
            unseen: (-start).max(0),
            wait: start.max(0),
            is_worst_case: false,
        };
        let mut remains = Vec::new();
        model.follow((&body, node), arrival..HORIZON, |visit| {
            let chance = chance * visit.chance;
            self.add(visit.node, &visit.ticks, chance);
            if !visit.burns {
                let is_at_blast = visit.ticks.contains(&BLAST_TICK);
                self.at_blast[visit.node] += chance * f32::from(is_at_blast);
                return;
            }
            self.kills += chance;
            if let Some(Skill::Leaves(kind, _)) = kind.skill()
                && chance > LIKELY_KILL
            {
                let tick = future.end_of_flame(visit.node, visit.ticks.start);
                remains.push(Roamer {
                    chance,
                    ..Roamer::newcomer(kind, visit.node, tick, scene)
                });
            }
        });
        // Any enemy may take any turning, but a pursuer takes the worst.
        let weight =
            if kind.pursues() { PURSUER_WEIGHT } else { ANY_TURN_WEIGHT };
        let end = if kind.pursues() { HORIZON } else { ANY_TURN_TICKS };
        model.is_worst_case = true;
        model.follow((&body, node), arrival..end, |visit| {
            self.add(visit.node, &visit.ticks, weight * chance);
        });
        remains
    }

    /// Adds `chance` to `node` for `ticks`, and for a slot more on both sides.
    fn add(&mut self, node: Node, ticks: &Range<i32>, chance: f32) {
        for slot in slot(ticks.start - SLOT)..slot(ticks.end + SLOT) {
            self.chances[node][slot] += chance;
        }
    }
}

impl Roamer {
    /// An enemy of this `kind` that appears on `node` at `tick`.
    fn newcomer(kind: Kind, node: Node, tick: i32, scene: &Scene) -> Self {
        let mut body = scene.me.body;
        body.heading = None;
        Self { kind, body, node, arrival: tick, start: tick, chance: 1.0 }
    }

    /// The `enemy` that is on screen, if it is in the area.
    fn seen(enemy: &Enemy, scene: &Scene, future: &Future) -> Option<Self> {
        let Enemy { kind, mut body, activity, .. } = *enemy;
        if let Some(node) = scene.node(body.cell)
            && body.heading.is_none()
            && future.burns(node, 0, 0)
        {
            // A blast has just let it out, and that blast cannot kill it.
            return Some(Self::newcomer(
                kind,
                node,
                future.end_of_flame(node, 0),
                scene,
            ));
        }
        let age = scene.sight.age as i32;
        let freeze = scene.round.freeze().left() as i32;
        let busy = activity.map_or(0, |it| it.time.left() as i32);
        let mut start = freeze + busy - unseen_ticks(age, freeze);
        let mut arrival = -age;
        let hop = ActivityKind::Hopping.duration().left() as i32;
        let cells_to_landing = match activity.map(|it| it.kind) {
            Some(ActivityKind::Crouching) if freeze == 0 => {
                start += hop;
                2
            }
            Some(ActivityKind::Hopping) => (2 * busy + hop / 2) / hop,
            _ => 0,
        };
        if let Some(way) = body.heading.filter(|_| cells_to_landing > 0) {
            for _ in 0..cells_to_landing {
                body.cell = scene.field.size().step(body.cell, way);
            }
            (body.offset, arrival) = ((0, 0), start - hop / 2);
        }
        let node = scene.node(body.cell)?;
        Some(Self { kind, body, node, arrival, start, chance: 1.0 })
    }
}
