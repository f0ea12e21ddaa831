//! One table of risks, for every node and every moment of the next seconds.

use laberinto_rules::Input;
use laberinto_rules::bomberman::adventure::MarkKind;
use laberinto_rules::bomberman::{ActivityKind, Enemy, Tile};

use super::chicks;
use super::future::{Future, HORIZON};
use super::scene::Scene;
use crate::bomberman::area::Node;
use crate::bomberman::enemies::{BLAST_TICK, MAX_ENEMIES, unseen_ticks};
use crate::bomberman::fire::span;
use crate::bomberman::roaming::{EnemyModel, Ground, Visit};

/// The ticks in one *slot*, which is the table's unit of time.
pub(super) const SLOT: i32 = 4;
/// How many slots the table has.
pub(super) const SLOTS: usize = (HORIZON / SLOT) as usize;
/// The cost of a slot in which the bot is certain to be hit.
const DEADLY_COST: f32 = 3000.0;
/// The cost of a slot just before or after that, or of one that is doubtful.
const NEAR_MISS_COST: f32 = 40.0;
/// The cost of a slot on a cell that will be deadly later.
const LINGERING_COST: f32 = 0.1;
/// The cost of a slot with an enemy. Luck may still help, so it is lower.
const ENEMY_COST: f32 = 600.0;
/// How many ticks ahead an enemy's risk counts for half. The bot can usually
/// avoid a distant danger when it comes.
const HALF_RISK_TICKS: f32 = 70.0;
/// The cost of a slot in which a chick behind the bot would be scared, or in
/// which the bot would take a skull.
const NUISANCE_COST: f32 = 6.0;

/// The predicted result of one input.
pub(super) struct Outlook<'a> {
    /// What is certain.
    pub(super) future: Future<'a>,
    /// How many enemies are expected to burn.
    pub(super) kills: f32,
    /// For each node, how many enemies are expected there when a bomb that is
    /// laid now goes off.
    pub(super) at_blast: Vec<f32>,
    /// For each node and slot, the sum of the risks of all the earlier slots.
    /// So the risk of any stay is one subtraction.
    sums: Vec<[f32; SLOTS + 1]>,
}

impl<'a> Outlook<'a> {
    /// Predicts the result of giving `input` now.
    pub(super) fn after(input: Input, scene: &'a Scene<'a>) -> Self {
        let mut threats = Threats::new(scene);
        let future = Future::after(input, scene);
        threats.add_enemies(scene, &future);
        let Threats { mut chances, kills, at_blast } = threats;
        add_up_risks(&mut chances, scene, &future);
        Self { future, kills, at_blast, sums: chances }
    }

    /// What it costs to be on `node` from tick `first` until tick `end`.
    pub(super) fn risk(&self, node: Node, first: i32, end: i32) -> f32 {
        let sums = &self.sums[node];
        sums[slot(end)] - sums[slot(first)]
    }
}

/// The slot of `tick`, or the nearest that there is.
pub(super) fn slot(tick: i32) -> usize {
    (tick.clamp(0, HORIZON) / SLOT) as usize
}

/// Where the enemies may be.
struct Threats {
    /// For each node and slot, the chance of meeting an enemy.
    chances: Vec<[f32; SLOTS + 1]>,
    kills: f32,
    at_blast: Vec<f32>,
}

impl Threats {
    /// Only the enemies that marks announce.
    fn new(scene: &Scene) -> Self {
        let mut chances = vec![[0.0; SLOTS + 1]; scene.area.len()];
        for mark in scene.round.marks() {
            if mark.kind == MarkKind::Spawn
                && let Some(node) = scene.node(mark.cell)
            {
                let first = mark.delay.left() as i32;
                chances[node][slot(first - 2 * SLOT)..].fill(1.0);
                for next in scene.area.around(node) {
                    chances[next][slot(first + SLOT)..].fill(0.3);
                }
            }
        }
        Self { chances, kills: 0.0, at_blast: vec![0.0; scene.area.len()] }
    }

    /// Follows the nearest enemies through `future`.
    fn add_enemies(&mut self, scene: &Scene, future: &Future) {
        let enemies = scene.round.enemies().iter();
        let mut near: Vec<_> = enemies
            .filter_map(|enemy| Some((scene.node(enemy.body.cell)?, enemy)))
            .collect();
        near.sort_by_key(|&(node, _)| node);
        for (node, enemy) in near.into_iter().take(MAX_ENEMIES) {
            self.add_enemy(enemy, node, scene, future);
        }
    }

    /// Follows one `enemy`, which was seen on `node`.
    fn add_enemy(
        &mut self,
        enemy: &Enemy,
        mut node: Node,
        scene: &Scene,
        future: &Future,
    ) {
        let age = scene.sight.age as i32;
        let freeze = scene.round.freeze().left() as i32;
        let (mut body, mut first) = (enemy.body, -age);
        let mut busy = enemy.activity.map_or(0, |it| it.time.left() as i32);
        if let Some(cells) = cells_to_landing(enemy)
            && let Some(way) = body.heading
            && let Some(landing) = scene.line(node, way).take(cells).last()
        {
            if cells == 2 && body.is_centred() {
                busy += ActivityKind::Hopping.duration().left() as i32;
            }
            let ticks = first..busy + freeze - age;
            self.add_threat(&Visit { node, ticks, chance: 1.0, burns: false });
            (node, body.offset) = (landing, (0, 0));
            first = busy - age - 3 * SLOT;
        } else if body.heading.is_none() && future.burns(node, 0, 0) {
            // A blast has just let it out, and that blast cannot kill it.
            first = (1..HORIZON)
                .find(|&it| !future.burns(node, it, it))
                .unwrap_or(0);
            busy = first + age;
        }
        let unseen = unseen_ticks(age, freeze);
        let mut model = EnemyModel {
            kind: enemy.kind,
            stride: scene.round.enemy_stride(enemy.kind),
            area: &scene.area,
            ground: future,
            unseen: (unseen - busy).max(0),
            wait: freeze + (busy - unseen).max(0),
            is_worst_case: false,
        };
        model.follow((&body, node), first..HORIZON, |visit| {
            self.add_threat(&visit);
            if visit.burns {
                self.kills += visit.chance;
            } else if visit.ticks.contains(&BLAST_TICK) {
                self.at_blast[visit.node] += visit.chance;
            }
        });
        // Any enemy may take any turning, but a pursuer takes the worst.
        let weight = if enemy.kind.pursues() { 0.5 } else { 0.03 };
        let end = if enemy.kind.pursues() { HORIZON } else { HORIZON / 3 };
        model.is_worst_case = true;
        model.follow((&body, node), first..end, |visit| {
            self.add_threat(&Visit { chance: weight * visit.chance, ..visit });
        });
    }

    /// Records `visit` as a danger, with a margin of a slot on both sides.
    fn add_threat(&mut self, visit: &Visit) {
        let slots =
            slot(visit.ticks.start - SLOT)..slot(visit.ticks.end + SLOT);
        for slot in slots {
            self.chances[visit.node][slot] += visit.chance;
        }
    }
}

/// How many cells ahead `enemy` will land, if it hops or is about to.
fn cells_to_landing(enemy: &Enemy) -> Option<usize> {
    let activity = enemy.activity?;
    let whole = ActivityKind::Hopping.duration().left();
    match activity.kind {
        ActivityKind::Crouching => Some(2),
        ActivityKind::Hopping => {
            Some(((2 * activity.time.left() + whole / 2) / whole) as usize)
        }
        _ => None,
    }
}

/// Turns the chances of meeting an enemy, in `table`, into the running sums of
/// all the risks.
fn add_up_risks(
    table: &mut [[f32; SLOTS + 1]],
    scene: &Scene,
    future: &Future,
) {
    let enemy_costs: [f32; SLOTS] = std::array::from_fn(|slot| {
        let delay = (slot as i32 * SLOT) as f32 / HALF_RISK_TICKS;
        ENEMY_COST / (1.0 + delay.powi(3))
    });
    let ticks: [u128; SLOTS] = std::array::from_fn(|slot| {
        span(slot as i32 * SLOT, (slot as i32 + 2) * SLOT - 2)
    });
    let shielded = slot(scene.me.shield.left() as i32 - 2 * SLOT);
    let nuisances = nuisances(scene, future);
    for (node, row) in table.iter_mut().enumerate() {
        if scene.is_hard(node) && !future.hits(node) {
            continue;
        }
        let (fate, nuisance) = (&future.fates[node], nuisances[node]);
        let near_misses = fate.doubtful | fate.deadly >> 3 | fate.deadly << 1;
        let is_quiet = near_misses | nuisance == 0;
        let mut sum = 0.0;
        for slot in 0..SLOTS {
            let certain = match ticks[slot] {
                _ if is_quiet => 0.0,
                now if fate.deadly & now != 0 => DEADLY_COST,
                now if near_misses & now != 0 => NEAR_MISS_COST,
                now if nuisance & now != 0 => NUISANCE_COST,
                now if fate.deadly > now => LINGERING_COST,
                _ => 0.0,
            };
            let risk = certain + enemy_costs[slot] * row[slot].min(1.0);
            row[slot] = sum;
            sum += if slot < shielded { 0.0 } else { risk };
        }
        row[SLOTS] = sum;
    }
}

/// For each node, the ticks in which being there is bad but not dangerous.
fn nuisances(scene: &Scene, future: &Future) -> Vec<u128> {
    let mut ticks = chicks::scares(scene, future);
    for pickup in scene.field.pickups() {
        if let Some(node) = scene.node(pickup.cell)
            && pickup.tile == Tile::Skull
        {
            ticks[node] = u128::MAX;
        }
    }
    ticks
}
