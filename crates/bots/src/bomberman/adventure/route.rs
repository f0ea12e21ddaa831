//! The best walk through space and time.
//!
//! Steps take different times on different floors, so the search goes forwards.
//! For each slot of time and each node, it keeps only the cheapest walk that is
//! there then, and extends that by a wait and by each step.

use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::bomberman::Bomber;

use super::future::HORIZON;
use super::outlook::{Outlook, SLOT, SLOTS, slot};
use super::scene::Scene;
use super::slope::Slope;
use crate::bomberman::area::Node;

/// How many ticks a wait lasts.
pub(super) const WAIT: i32 = 2 * SLOT;
/// What a step costs, so that the bot stands still unless there is a reason.
const EFFORT: f32 = 0.3;
/// What it costs to undo the last step, so that the bot does not go to and fro.
const TURNING_BACK: f32 = 3.0;
/// About the risk of walking straight away from a new bomb. It does not count.
const USUAL_RISK: f32 = 20.0;
/// What a slot costs for each unit of height.
const HEIGHT_COST: f32 = 0.25;

/// A walk from now until some tick.
#[derive(Clone, Copy)]
struct Walk {
    /// Where it ends.
    node: Node,
    /// When it ends.
    tick: i32,
    cost: f32,
    /// Its first step, or `None` if it begins with a wait.
    first: Option<Direction>,
}

/// The risk of the safest walk that `bomber` has.
pub(super) fn least_risk(
    bomber: &Bomber,
    scene: &Scene,
    outlook: &Outlook,
) -> f32 {
    let search = Search { scene, outlook, bomber, slope: None, last: None };
    search.best().map_or(0.0, |walk| (walk.cost - USUAL_RISK).max(0.0))
}

/// How the bot's best walk begins, given its `last` step. `None` is a wait.
pub(super) fn first_step(
    scene: &Scene,
    outlook: &Outlook,
    slope: &Slope,
    last: Option<Direction>,
) -> Option<Direction> {
    let slope = Some(slope);
    Search { scene, outlook, bomber: scene.me, slope, last }.best()?.first
}

/// The search for the walk of one bomber.
struct Search<'a> {
    scene: &'a Scene<'a>,
    outlook: &'a Outlook<'a>,
    bomber: &'a Bomber,
    /// Without a slope, only the risks count.
    slope: Option<&'a Slope>,
    /// The step that he made last.
    last: Option<Direction>,
}

impl Search<'_> {
    /// The cheapest walk that lasts until the horizon, if he is in the area.
    fn best(&self) -> Option<Walk> {
        let node = self.scene.node(self.bomber.body.cell)?;
        let start = Walk { node, tick: 0, cost: 0.0, first: None };
        let start = self.stay(start, self.bomber.stun.left() as i32);
        let mut best = self.stay(start, HORIZON);
        let mut walks = vec![Vec::new(); SLOTS];
        walks[0].push(start);
        // For each node, the last slot in which a walk went on from it.
        let mut extended = vec![SLOTS; self.scene.area.len()];
        let mut cheapest = vec![0.0; self.scene.area.len()];
        for now in 0..SLOTS {
            let arrivals = std::mem::take(&mut walks[now]);
            arrivals.iter().for_each(|it| cheapest[it.node] = f32::INFINITY);
            for walk in &arrivals {
                cheapest[walk.node] = walk.cost.min(cheapest[walk.node]);
            }
            for walk in arrivals {
                if walk.cost > cheapest[walk.node] || extended[walk.node] == now
                {
                    continue;
                }
                extended[walk.node] = now;
                // A whole walk that is cheap cuts most of the others short.
                let whole = self.stay(walk, HORIZON);
                best = if whole.cost < best.cost { whole } else { best };
                if self.slope.is_none() && best.cost <= USUAL_RISK {
                    return Some(best);
                }
                let mut offer = |next: Walk| match slot(next.tick) {
                    _ if next.cost >= best.cost => {}
                    SLOTS => best = next,
                    slot => walks[slot].push(next),
                };
                offer(self.stay(walk, WAIT));
                for way in Direction::ALL {
                    self.step(walk, way, now == 0).map(&mut offer);
                }
            }
        }
        Some(best)
    }

    /// `walk`, after it has stayed on its last node for `ticks` more.
    fn stay(&self, walk: Walk, ticks: i32) -> Walk {
        let Walk { node, tick: first, .. } = walk;
        let tick = HORIZON.min(first + ticks);
        let height =
            self.slope.map_or(0.0, |slope| slope.height(node, first, tick));
        let slots = (slot(tick) - slot(first)) as f32;
        let cost = walk.cost
            + self.outlook.risk(node, first, tick)
            + HEIGHT_COST * height * slots;
        Walk { tick, cost, ..walk }
    }

    /// `walk`, after one more step that `way`, if the next node is open.
    fn step(&self, walk: Walk, way: Direction, is_first: bool) -> Option<Walk> {
        let Self { scene, bomber, .. } = *self;
        let future = &self.outlook.future;
        let next = scene.area.next(walk.node, way)?;
        if !future.is_open(next, walk.tick + 1, walk.tick + WAIT + SLOT) {
            return None;
        }
        let ticks = |distance: i32, node| {
            let stride = scene.stride(bomber, node, way);
            (distance + stride / 2) / stride
        };
        let lead = if is_first { bomber.body.along(way) } else { 0 };
        let mut after = self.stay(walk, ticks(CELL / 2 - lead, walk.node));
        let exit = scene.warp(next);
        if scene.is_trap(exit) {
            return None;
        }
        let warps =
            exit != next && future.is_open(exit, after.tick, after.tick);
        after.node = if warps { exit } else { next };
        let rest = if warps { 0 } else { ticks(CELL / 2, next) };
        // Every step takes at least a slot, so that the search moves on.
        after = self.stay(after, rest.max(walk.tick + SLOT - after.tick));
        if is_first {
            after.first = Some(way);
            after.cost +=
                TURNING_BACK * f32::from(self.last == Some(way.opposite()));
        }
        after.cost += EFFORT * f32::from(self.slope.is_some());
        Some(after)
    }
}
