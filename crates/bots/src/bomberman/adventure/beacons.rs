//! Finding a chain of bombs that lights every beacon, and laying it.
//!
//! The search ignores the walls that a blast can break. So the bot does not
//! need a plan for clearing them: it lays the same chain again and again, and
//! each try breaks more of them, until one lights all the beacons.

use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::adventure::{Goal, REGROWTH_TIME};
use laberinto_rules::bomberman::{FUSE, Floor, Terrain};

use super::future::Future;
use super::scene::{MEGA_RANGE, Scene};
use super::wishes::{Purpose, Wish};
use crate::bomberman::area::{HERE, Node};
use crate::bomberman::costs::crossing_cost;

/// How many of the best chains of each length the search goes on with.
const BEAM_WIDTH: usize = 32;
/// For how many ticks a plan is kept, if it does not succeed.
const PLAN_TICKS: u32 = 40 * TICKS_PER_SECOND;
/// How many ticks after a search that found nothing the bot searches again.
const RETRY_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// For how many ticks one bomber of a team has the turn to lay the chain.
const TURN_TICKS: u32 = 45 * TICKS_PER_SECOND;
/// After how many failed tries the bot waits for the hedges.
const TRIES_BEFORE_REST: u32 = 3;
/// A chain with a vent is begun in this many ticks, from the first in which its
/// fuse outlasts the wait for the lava.
const LAVA_WINDOW: u32 = 20;

/// The bot's plan for the beacons.
#[derive(Clone, Debug, Default)]
pub(super) struct Chain {
    /// The cells of its bombs, in the order in which to lay them.
    sites: Vec<Cell>,
    /// The most bombs that have been on them at once, in this try.
    laid: usize,
    /// How many whole tries have failed.
    failures: u32,
    /// The age of the round before which it begins no try.
    rest_until: u32,
    /// The age of the round at which to search again.
    expiry: u32,
}

impl Chain {
    /// Makes a plan if one is needed, and notes how the last try went.
    pub(super) fn update(&mut self, scene: &Scene) {
        if !scene.round.goals().contains(&Goal::Beacons) {
            return;
        }
        let has_bomb = |&&it: &&Cell| {
            scene.field.terrain().get(it) == Some(&Terrain::Bomb)
        };
        let bombs = self.sites.iter().filter(has_bomb).count();
        if bombs > 0 {
            self.laid = self.laid.max(bombs);
            return;
        }
        // A try that was cut short may work from the other end.
        if (1..self.sites.len()).contains(&self.laid) {
            self.sites.reverse();
        } else if self.laid > 0 {
            self.failures += 1;
            // Hedges that grow back in turn are never all down at once.
            if self.failures.is_multiple_of(TRIES_BEFORE_REST)
                && !scene.round.stumps().is_empty()
            {
                self.rest_until = scene.round.age() + REGROWTH_TIME.left();
            }
        }
        self.laid = 0;
        let is_too_long = self.sites.len() > scene.me.kit.bombs as usize;
        if scene.round.age() >= self.expiry || is_too_long {
            self.sites =
                search(scene).map_or(Vec::new(), |it| in_order(&it, scene));
            let time =
                if self.sites.is_empty() { RETRY_TICKS } else { PLAN_TICKS };
            self.expiry = scene.round.age() + time;
        }
    }

    /// Lay the next bomb. The first waits until the others can follow it.
    pub(super) fn wishes(&self, scene: &Scene, future: &Future) -> Vec<Wish> {
        // Two chains at once spoil each other, so the bombers take turns.
        if !has_the_turn(scene) {
            return self.places_out_of_the_way(scene);
        }
        let has_bomb =
            |cell| scene.node(cell).is_some_and(|it| future.has_bomb(it));
        let empty: Vec<Cell> =
            self.sites.iter().copied().filter(|&it| !has_bomb(it)).collect();
        let Some(&next) = empty.first().or(self.sites.first()) else {
            // A beacon that is far away is the only hint of where to search.
            let beacons = scene.round.beacons().iter();
            let far = beacons.filter(|&&it| scene.node(it).is_none());
            return far.map(|&it| Purpose::Stand.at(it, 0)).collect();
        };
        let nodes = self.sites.iter().filter_map(|&cell| scene.node(cell));
        let is_lava_due =
            nodes.filter(|&it| scene.is_vent(it)).take(1).all(|vent| {
                let ticks = scene.next_eruption(vent, 0);
                (FUSE.left() - LAVA_WINDOW..FUSE.left()).contains(&ticks)
            });
        let is_begun = empty.len() < self.sites.len();
        let has_bombs = scene.round.spare_bombs(scene.seat) >= empty.len();
        let is_rested = scene.round.age() >= self.rest_until;
        let is_ready = !empty.is_empty()
            && (is_begun || has_bombs && is_lava_due && is_rested);
        vec![
            if is_ready { Purpose::Prepare } else { Purpose::Save }.at(next, 0),
        ]
    }

    /// With no enemy left to hunt, stand where a friend's chain does not reach.
    fn places_out_of_the_way(&self, scene: &Scene) -> Vec<Wish> {
        let reach = MEGA_RANGE as i32;
        let is_clear = |cell: &Cell| {
            scene.round.enemies().is_empty()
                && scene.field.terrain()[*cell] == Terrain::Floor
                && self.sites.iter().all(|site| site.distance(*cell) > reach)
        };
        let cells = scene.area.nodes().map(|node| scene.area.cell(node));
        cells.filter(is_clear).map(|cell| Purpose::Stand.at(cell, 0)).collect()
    }
}

/// Whether it is the bot's turn to lay the chain. The last seat is first,
/// because that is usually a bot's.
fn has_the_turn(scene: &Scene) -> bool {
    let players = scene.round.bombers().len();
    let turn = (scene.round.age() / TURN_TICKS) as usize % players;
    scene.seat == players - 1 - turn
}

/// A chain that the search is building.
#[derive(Clone, Default)]
struct Draft {
    sites: Vec<Node>,
    /// A bit for each beacon that it lights.
    lit: u64,
    /// The walking and the digging that it takes.
    cost: i32,
}

/// The sites of a shortest chain that the bot's kit can make. This is a beam
/// search: it adds one bomb at a time, and keeps only the best drafts.
fn search(scene: &Scene) -> Option<Vec<Node>> {
    let beacons: Vec<Node> =
        (scene.round.beacons().iter().take(u64::BITS as usize))
            .map(|&cell| scene.node(cell))
            .collect::<Option<_>>()?;
    let range = scene.me.kit.range as usize;
    let mut lights = vec![0_u64; scene.area.len()];
    for (index, &beacon) in beacons.iter().enumerate() {
        let plain = reach(beacon, range, scene).chain([beacon]);
        let plain = plain.filter(|&it| !scene.is_vent(it));
        let mega = scene.mega_reach(beacon).filter(|&it| scene.is_vent(it));
        plain.chain(mega).for_each(|site| lights[site] |= 1 << index);
    }
    let extend = |draft: &Draft, site: Node, from: Node| Draft {
        sites: [&draft.sites[..], &[site]].concat(),
        lit: draft.lit | lights[site],
        cost: draft.cost
            + scene.area.cell(from).distance(scene.area.cell(site))
            + crossing_cost(scene.terrain(site), false),
    };
    let is_unlit = |draft: &Draft, index: usize| draft.lit & 1 << index == 0;
    // A draft is better if it lights more, or is nearer to lighting more.
    let rank = |draft: &Draft| {
        let last = scene.area.cell(*draft.sites.last().unwrap_or(&HERE));
        let unlit = (0..beacons.len()).filter(|&it| is_unlit(draft, it));
        let gaps = unlit.map(|it| scene.area.cell(beacons[it]).distance(last));
        (gaps.clone().count(), draft.cost + 2 * gaps.min().unwrap_or(0))
    };

    let firsts = scene
        .area
        .nodes()
        .filter(|&it| lights[it] != 0 && is_site(it, &[], scene));
    let mut drafts: Vec<Draft> =
        firsts.map(|it| extend(&Draft::default(), it, it)).collect();
    for _ in 0..scene.me.kit.bombs {
        drafts.sort_by_cached_key(rank);
        drafts.truncate(BEAM_WIDTH);
        if rank(drafts.first()?).0 == 0 {
            return Some(drafts.swap_remove(0).sites);
        }
        let mut longer = Vec::new();
        for draft in &drafts {
            for &from in &draft.sites {
                let range =
                    if scene.is_vent(from) { MEGA_RANGE } else { range };
                let sites = reach(from, range, scene);
                let sites =
                    sites.filter(|&it| is_site(it, &draft.sites, scene));
                longer.extend(sites.map(|site| extend(draft, site, from)));
            }
        }
        drafts = longer;
    }
    None
}

/// The nodes that a blast from `node` reaches, once only hard walls are left.
fn reach(
    node: Node,
    range: usize,
    scene: &Scene,
) -> impl Iterator<Item = Node> {
    Direction::ALL.into_iter().flat_map(move |way| {
        scene.line(node, way).take(range).take_while(|&it| !scene.is_hard(it))
    })
}

/// Whether a bomb on `node` stays there, and goes off with those on `others`.
fn is_site(node: Node, others: &[Node], scene: &Scene) -> bool {
    let floor = scene.floors[node];
    let is_on_beat =
        |&other: &Node| !scene.is_vent(other) || scene.floors[other] == floor;
    !others.contains(&node)
        && !scene.field.doors().contains(&scene.area.cell(node))
        && match floor {
            Floor::Conveyor(_) | Floor::Hole(_) | Floor::Press(_) => false,
            Floor::Lava(_) => others.iter().all(is_on_beat),
            _ => true,
        }
}

/// The cells of `sites`, from one end of the chain to the other. The bot begins
/// at the far end, so that it can leave by the way that it came.
fn in_order(sites: &[Node], scene: &Scene) -> Vec<Cell> {
    let cells: Vec<Cell> =
        sites.iter().map(|&it| scene.area.cell(it)).collect();
    let remoteness = |cell: &&Cell| {
        let spread: i32 = cells.iter().map(|it| it.distance(**cell)).sum();
        (spread, cell.distance(scene.me.body.cell))
    };
    let mut ordered = cells.clone();
    if let Some(end) = cells.iter().max_by_key(remoteness) {
        ordered.sort_by_key(|cell| cell.distance(*end));
    }
    ordered
}
