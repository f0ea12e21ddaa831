//! One table of risks, for every node and every moment of the next seconds.

use laberinto_rules::Input;
use laberinto_rules::bomberman::Terrain;

use super::future::{Future, HORIZON};
use super::scene::Scene;
use super::threats::Threats;
use crate::bomberman::area::Node;
use crate::bomberman::ticks::span;

/// The ticks in one *slot*, which is the table's unit of time.
pub(super) const SLOT: i32 = 4;
/// How many slots the table has.
pub(super) const SLOTS: usize = (HORIZON / SLOT) as usize;
/// The cost of a slot in which the bot is certain to be hit.
const DEADLY_COST: f32 = 3000.0;
/// The cost of a slot just before or after that.
const NEAR_MISS_COST: f32 = 40.0;
/// The cost of a slot that would be deadly if a moving bomb were stopped.
const DOUBTFUL_COST: f32 = 150.0;
/// The cost of a slot on a cell that will burn later. Without it, the bot would
/// wait by a bomb until the last moment, when an enemy may block its way out.
const LINGERING_COST: f32 = 3.0;
/// The cost of a slot with an enemy. Luck may still help, so it is lower.
const ENEMY_COST: f32 = 600.0;
/// The cost of ending up in a dead end with an enemy at its mouth.
const CORNERED_COST: f32 = 300.0;
/// The most cells that a dead end has. A longer one has room for a fight.
const DEAD_END_CELLS: usize = 4;
/// How many ticks ahead an enemy's risk counts for half. The bot can usually
/// avoid a distant danger when it comes.
const HALF_RISK_TICKS: f32 = 100.0;

/// A number for each slot, and one more for the end.
pub(super) type Row = [f32; SLOTS + 1];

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
    sums: Vec<Row>,
}

impl<'a> Outlook<'a> {
    /// Predicts the result of giving `input` now.
    pub(super) fn after(input: Input, scene: &'a Scene<'a>) -> Self {
        let future = Future::after(input, scene);
        let Threats { mut chances, kills, at_blast } =
            Threats::new(scene, &future);
        let cornering = chances_of_cornering(&chances, scene, &future);
        add_up_risks(&mut chances, scene, &future);
        for (sums, chance) in chances.iter_mut().zip(cornering) {
            sums[SLOTS] += scene.caution * CORNERED_COST * chance;
        }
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

/// For each node of a dead end, the chance that an enemy is in it or at its
/// mouth in the last slot. The collision would come after the horizon, so
/// without this a dead end would look like a safe place to run to.
fn chances_of_cornering(
    chances: &[Row],
    scene: &Scene,
    future: &Future,
) -> Vec<f32> {
    let is_open = |&node: &Node| future.terrain_at_last(node) == Terrain::Floor;
    let exits = |node| scene.area.around(node).filter(is_open);
    let is_end =
        |&node: &Node| exits(node).count() == 1 && scene.warp(node) == node;
    let mut cornering = vec![0.0; chances.len()];
    for end in scene.area.nodes().filter(is_open).filter(is_end) {
        let (mut inside, mut mouth) = (Vec::new(), end);
        while inside.len() < DEAD_END_CELLS && exits(mouth).count() <= 2 {
            inside.push(mouth);
            mouth =
                exits(mouth).find(|it| !inside.contains(it)).unwrap_or(mouth);
        }
        let cells = inside.iter().chain([&mouth]);
        let chance: f32 = cells.map(|&node| chances[node][SLOTS - 1]).sum();
        inside.iter().for_each(|&node| cornering[node] = chance.min(1.0));
    }
    cornering
}

/// Turns the chances of meeting an enemy, in `table`, into the running sums of
/// all the risks.
fn add_up_risks(table: &mut [Row], scene: &Scene, future: &Future) {
    let enemy_costs: [f32; SLOTS] = std::array::from_fn(|slot| {
        let delay = (slot as i32 * SLOT) as f32 / HALF_RISK_TICKS;
        scene.caution * ENEMY_COST / (1.0 + delay.powi(3))
    });
    let ticks: [u128; SLOTS] = std::array::from_fn(|slot| {
        span(slot as i32 * SLOT, (slot as i32 + 2) * SLOT - 2)
    });
    let shielded = slot(scene.me.shield.left() as i32 - 2 * SLOT);

    for (node, row) in table.iter_mut().enumerate() {
        // Nobody can be on a hard wall.
        if !future.terrain_at_last(node).admits_player(true) {
            continue;
        }
        let fate = &future.fates[node];
        let near_misses = fate.deadly >> 3 | fate.deadly << 1;
        let is_quiet = near_misses | fate.doubtful == 0;
        let mut sum = 0.0;
        for slot in 0..SLOTS {
            let certain = match ticks[slot] {
                _ if is_quiet => 0.0,
                now if fate.deadly & now != 0 => DEADLY_COST,
                now if fate.doubtful & now != 0 => DOUBTFUL_COST,
                now if near_misses & now != 0 => NEAR_MISS_COST,
                now if fate.flames > now => LINGERING_COST,
                _ => 0.0,
            };
            let risk = certain + enemy_costs[slot] * row[slot].min(1.0);
            row[slot] = sum;
            sum += if slot < shielded { 0.0 } else { risk };
        }
        row[SLOTS] = sum;
    }
}
