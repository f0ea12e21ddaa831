//! A height map that slopes down, by 1 a step, to whatever is worth doing.
//!
//! It takes two searches. The first may dig through walls, and finds how far
//! each node is from a wish. That tells which walls are worth a bomb. The
//! second only walks, to the wishes and to the [`Sites`] for those bombs.

use laberinto_rules::bomberman::{Floor, Terrain, Tile, Wall};

use super::chicks;
use super::future::Future;
use super::memory::Memory;
use super::outlook::Outlook;
use super::scene::Scene;
use super::sites::Sites;
use super::wishes::{Purpose, Wish};
use crate::bomberman::area::{HERE, Node};
use crate::bomberman::costs::crossing_cost;
use crate::bomberman::ticks::span;

/// What a tile takes off the height of its cell.
const TILE: i32 = 20;
/// The cost of breaking a hard wall with the help of lava, in steps.
const HARD_WALL: i32 = 14;
/// What it adds to a height if the bot would scare a chick, or take a skull.
const NUISANCE: f32 = 80.0;
/// How much steeper the map is for a chain or a kick. Both need the bot to stay
/// near a bomb while its fuse burns.
const URGENT_STEEPNESS: f32 = 16.0;
/// What a friend adds to the heights of his cell and of those next to it.
const CROWDING: f32 = 3.0;
/// With less caution than this, the bot no longer keeps off a skull tile. That
/// may be in the only way on.
const SKULL_CAUTION: f32 = 0.5;

/// The height map.
pub(super) struct Slope {
    /// For each node, the cost of reaching a wish, digging included.
    distances: Vec<Option<i32>>,
    /// The height of each node. The lowest is 0.
    heights: Vec<f32>,
    /// For each node, the ticks in which being there is bad but not dangerous.
    nuisances: Vec<u128>,
    /// Whether the best thing to do is to lay a bomb where the bot stands.
    is_at_bomb_site: bool,
    /// The wish of the goal that is nearest to the bot.
    pub(super) nearest: Option<Wish>,
}

impl Slope {
    /// The map for `wishes`, once `outlook` has come true.
    pub(super) fn new(
        scene: &Scene,
        outlook: &Outlook,
        wishes: &[Wish],
        memory: &Memory,
    ) -> Self {
        let (area, future) = (&scene.area, &outlook.future);
        let allows_site = |cell| memory.allows_site(cell);
        let is_wanted = |wish: &&Wish| {
            wish.purpose != Purpose::Blast || allows_site(wish.cell)
        };
        let wishes: Vec<Wish> =
            wishes.iter().filter(is_wanted).copied().collect();
        let (ends, tolls) = (ends(scene, &wishes), tolls(scene, future));
        let warp = |node| scene.warp(node);
        let distances =
            area.costs_with_holes(ends.clone(), |node| tolls[node], warp);

        let is_open = |node| {
            future.terrain_at_last(node).admits_player(scene.me.kit.wallpass)
        };
        let hunts = wishes.iter().any(|wish| wish.purpose == Purpose::Hunt);
        let candidates = Sites {
            scene,
            outlook,
            distances: &distances,
            tolls: &tolls,
            hunts,
        };
        let sites: Vec<(i32, Node)> = (area.nodes())
            .filter(|&node| is_open(node) && allows_site(area.cell(node)))
            .filter_map(|node| Some((candidates.height(node)?, node)))
            .collect();
        let tiles = tiles(scene, &distances);
        let ends = ends.into_iter().chain(tiles).chain(sites.iter().copied());
        let walk = |node: Node| tolls[node].filter(|_| is_open(node));
        let heights = area.costs_with_holes(ends, walk, warp);

        let here = scene.me.body.cell;
        let nearest =
            wishes.iter().copied().min_by_key(|it| it.cell.distance(here));
        let is_blast_site = nearest
            .is_some_and(|it| it.cell == here && it.purpose == Purpose::Blast);
        let is_at_bomb_site = is_blast_site
            || heights[HERE].is_some_and(|it| sites.contains(&(it, HERE)));
        let mut heights = levelled(&heights, steepness(nearest, scene));
        if hunts {
            keep_apart(&mut heights, scene);
        }
        let nuisances = nuisances(scene, future);
        Self { distances, heights, nuisances, is_at_bomb_site, nearest }
    }

    /// The height of `node` from tick `first` to `last`. The lower it is, the
    /// better it is to be there.
    pub(super) fn height(&self, node: Node, first: i32, last: i32) -> f32 {
        let ticks = self.nuisances[node];
        let is_nuisance = ticks != 0 && ticks & span(first, last) != 0;
        self.heights[node] + NUISANCE * f32::from(is_nuisance)
    }

    /// Whether the best thing to do is to lay a bomb where the bot stands.
    pub(super) const fn is_at_bomb_site(&self) -> bool {
        self.is_at_bomb_site
    }

    /// Whether the enemies are what the bot is after.
    pub(super) fn hunts(&self) -> bool {
        self.nearest.is_some_and(|wish| wish.purpose == Purpose::Hunt)
    }

    /// Whether `wall` is nearer to a wish than the bot is.
    pub(super) fn is_in_the_way(&self, wall: Node) -> bool {
        let both = self.distances[wall].zip(self.distances[HERE]);
        both.is_some_and(|(beyond, here)| beyond + 4 < here)
    }
}

/// The height and the node of each tile that is worth taking.
fn tiles(scene: &Scene, distances: &[Option<i32>]) -> Vec<(i32, Node)> {
    let tiles =
        scene.field.pickups().iter().filter(|it| it.tile != Tile::Skull);
    let nodes = tiles.filter_map(|tile| scene.node(tile.cell));
    nodes.map(|node| (distances[node].unwrap_or(0) - TILE, node)).collect()
}

/// How much a step changes the height, given the `nearest` wish.
fn steepness(nearest: Option<Wish>, scene: &Scene) -> f32 {
    let is_urgent = nearest.is_some_and(|wish| {
        wish.is_manoeuvre_near(scene.me.body.cell)
            && !scene.field.bombs().is_empty()
    });
    if scene.has_remote_bomb() {
        // The bot sets that off before it does anything else.
        0.0
    } else if is_urgent {
        URGENT_STEEPNESS
    } else {
        1.0
    }
}

/// Raises the `heights` round each friend, so that the bot does not crowd him.
/// Only the higher number gives way, or two bots would both do so.
fn keep_apart(heights: &mut [f32], scene: &Scene) {
    let friends = &scene.round.bombers()[..scene.seat];
    for node in friends.iter().filter_map(|it| scene.node(it.body.cell)) {
        for near in scene.area.around(node).chain([node]) {
            heights[near] += CROWDING;
        }
    }
}

/// For each node, when the bot would scare a chick there, or take a skull.
fn nuisances(scene: &Scene, future: &Future) -> Vec<u128> {
    let mut ticks = chicks::scares(scene, future);
    let skulls =
        scene.field.pickups().iter().filter(|it| {
            it.tile == Tile::Skull && scene.caution >= SKULL_CAUTION
        });
    for node in skulls.filter_map(|skull| scene.node(skull.cell)) {
        ticks[node] = u128::MAX;
    }
    ticks
}

/// The node and the cost of each of the `wishes`. If none is in the area, each
/// node is an end that costs more the further it is from the nearest wish.
fn ends(scene: &Scene, wishes: &[Wish]) -> Vec<(i32, Node)> {
    let end = |wish: &Wish| Some((wish.cost, scene.node(wish.cell)?));
    let ends: Vec<_> = wishes.iter().filter_map(end).collect();
    let cells = wishes.iter().map(|wish| wish.cell);
    match cells.min_by_key(|cell| cell.distance(scene.me.body.cell)) {
        Some(far) if ends.is_empty() => (scene.area.nodes())
            .map(|node| (8 * scene.area.cell(node).distance(far), node))
            .collect(),
        _ => ends,
    }
}

/// The cost of crossing each node, digging included, if it can be crossed.
fn tolls(scene: &Scene, future: &Future) -> Vec<Option<i32>> {
    let toll = |node| match (future.terrain_at_last(node), scene.floors[node]) {
        (Terrain::Wall(Wall::Hard), _) => None,
        _ if scene.is_trap(node) => None,
        (Terrain::Floor, Floor::Quicksand) => Some(2),
        (terrain, _) => Some(crossing_cost(terrain, scene.me.kit.wallpass)),
    };
    let mut tolls: Vec<_> = scene.area.nodes().map(toll).collect();
    for vent in scene.area.nodes().filter(|&node| scene.is_vent(node)) {
        for node in scene.mega_reach(vent) {
            tolls[node] = tolls[node].or(Some(HARD_WALL));
        }
    }
    tolls
}

/// `heights`, moved so that the lowest is 0. A node that has none is as high as
/// the bot's own.
fn levelled(heights: &[Option<i32>], steepness: f32) -> Vec<f32> {
    let own = heights[HERE];
    let lowest = heights.iter().flatten().min().copied().unwrap_or(0);
    let level = |height: &Option<i32>| match own {
        Some(own) => steepness * (height.unwrap_or(own + 1) - lowest) as f32,
        None => 0.0,
    };
    heights.iter().map(level).collect()
}
