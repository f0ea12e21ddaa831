//! What is worth walking to: tiles, the door, and good places for a bomb.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Sight, Terrain, Wall};

use super::outlook::{Outlook, Situation};
use crate::bomberman::area::{HERE, Node};
use crate::bomberman::cooldowns::Cooldowns;
use crate::bomberman::costs::{KILL, crossing_cost};
use crate::bomberman::roaming::Ground;

/// What a tile is worth.
const TILE: i32 = 70;
/// What the door is worth, once the player can leave by it.
const DOOR: i32 = 40;
/// The share of a kill that counts for a distant site, since enemies move on.
const DISTANT_KILL: f32 = 0.3;
/// What any soft wall is worth, for the tile that it may hide.
const ANY_WALL: f32 = 4.0;
/// What a wall is worth if it stands between the player and his targets.
const WALL_IN_THE_WAY: f32 = 7.0;
/// With less time than this left, the bot stops digging for tiles.
const MIN_TIME_TO_DIG: Timer = Timer::seconds(80);
/// How many of the nearest enemies or doors count as targets.
const MAX_TARGETS: usize = 16;

/// A height map that slopes down, by 1 a step, to whatever is worth doing.
pub(super) struct Goals {
    /// For each node, the cost of reaching a target, digging included. The
    /// targets are the enemies, and then the door.
    target_costs: Vec<Option<i32>>,
    /// The height of each node, or `None` if no goal can be reached from it.
    heights: Vec<Option<i32>>,
    /// Whether the best thing to do is to lay a bomb where the player stands.
    is_at_bomb_site: bool,
}

impl Goals {
    /// What is left to do once `outlook` has come true. No bomb is planned on
    /// a cell in `cooldowns`.
    pub(super) fn new(
        now: &Situation,
        outlook: &Outlook,
        cooldowns: &Cooldowns,
    ) -> Self {
        let mut goals = Self {
            target_costs: target_costs(now, outlook),
            heights: Vec::new(),
            is_at_bomb_site: false,
        };
        let sites: Vec<(i32, Node)> = now
            .area
            .nodes()
            .filter(|&node| !cooldowns.contains(now.area.cell(node)))
            .filter_map(|node| Some((goals.site(node, now, outlook)?, node)))
            .collect();
        let ends = sites.iter().copied().chain(destinations(now));
        goals.heights = now.area.costs_to(ends, |node| {
            let admits = |terrain: Terrain| {
                terrain.admits_player(now.sight.kit.wallpass)
            };
            let cost =
                if admits(outlook.fire.terrain(node, 1)) { 1 } else { 3 };
            admits(outlook.fire.terrain_at_last(node)).then_some(cost)
        });
        goals.is_at_bomb_site = goals.heights[HERE]
            .is_some_and(|height| sites.contains(&(height, HERE)));
        goals
    }

    /// The height of `node`. The lower it is, the better it is to be there.
    pub(super) fn height(&self, node: Node) -> f32 {
        self.heights[node].unwrap_or(0) as f32
    }

    /// Whether the best thing to do is to lay a bomb where the player stands.
    pub(super) fn is_at_bomb_site(&self) -> bool {
        self.is_at_bomb_site
    }

    /// What it is worth to hit the `wall` with a bomb laid on `site`.
    pub(super) fn wall_worth(
        &self,
        wall: Node,
        site: Node,
        now: &Situation,
    ) -> f32 {
        let Sight { round, enemies, kit, .. } = now.sight;
        let cell = now.area.cell(wall);
        let is_soft =
            round.field().terrain()[cell] == Terrain::Wall(Wall::Soft);
        let has_time = round.clock().left() > MIN_TIME_TO_DIG.left();
        let digs = is_soft && has_time;
        let is_on_path = self.target_costs[wall]
            .zip(self.target_costs[site])
            .is_some_and(|(beyond, here)| {
                here >= beyond
                    + crossing_cost(round.field().terrain()[cell], kit.wallpass)
            });
        // With wall-pass he needs no path, but a bomb for the door needs room.
        let is_by_door = |door: &Cell| door.distance(cell) <= 2;
        let is_in_the_way = is_on_path
            && (!kit.wallpass || now.sight.glints.iter().any(is_by_door));
        ANY_WALL * f32::from(digs && !enemies.is_empty())
            + WALL_IN_THE_WAY * f32::from(is_in_the_way)
    }

    /// The height of `node` as a site for a bomb, if one there would do good
    /// and no harm.
    fn site(
        &self,
        node: Node,
        now: &Situation,
        outlook: &Outlook,
    ) -> Option<i32> {
        let (field, fire) = (now.sight.round.field(), &outlook.fire);
        if !field.is_bare(now.area.cell(node))
            || fire.terrain(node, 1) != Terrain::Floor
        {
            return None;
        }
        let mut worth = 0.0;
        for cell in now.sight.reach_from(now.area.cell(node)) {
            let Some(struck) = now.area.node(cell) else { continue };
            worth += KILL * DISTANT_KILL * outlook.enemies.at_blast[struck];
            match field.terrain()[cell] {
                Terrain::Floor if !field.is_bare(cell) => return None,
                Terrain::Wall(_)
                    if fire.terrain_at_last(struck) == Terrain::Floor =>
                {
                    return None;
                }
                Terrain::Wall(_) => worth += self.wall_worth(struck, node, now),
                _ => {}
            }
        }
        let distance = self.target_costs[node].unwrap_or(0) * 2 / 3;
        (worth >= 1.0).then_some(distance - worth as i32)
    }
}

/// The cells of the nearest enemies, or of the doors if no enemy is left.
fn targets(sight: &Sight) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        sight.enemies.iter().map(|enemy| enemy.body.cell).collect();
    if cells.is_empty() {
        cells.extend(sight.glints.iter().chain(sight.round.field().doors()));
    }
    cells.sort_by_key(|cell| cell.distance(sight.round.bomber().cell));
    cells.truncate(MAX_TARGETS);
    cells
}

/// The cost of reaching a target from each node, digging included.
fn target_costs(now: &Situation, outlook: &Outlook) -> Vec<Option<i32>> {
    let ends = targets(now.sight).into_iter().map(|cell| {
        let node = now.area.nearest(cell);
        (now.area.cell(node).distance(cell), node)
    });
    now.area.costs_to(ends, |node| {
        Some(crossing_cost(
            outlook.fire.terrain_at_last(node),
            now.sight.kit.wallpass,
        ))
    })
}

/// The nodes that are worth reaching without a bomb, each with its height.
fn destinations(now: &Situation) -> Vec<(i32, Node)> {
    let (area, field) = (now.area, now.sight.round.field());
    let tiles = field.pickups().iter().filter_map(|pickup| {
        let node = area.node(pickup.cell)?;
        let walk = now.beats.tick(area.steps(node));
        (walk <= pickup.life.left() as i32).then_some((-TILE, node))
    });
    let doors = field.doors().iter().filter(|_| now.sight.enemies.is_empty());
    let doors = doors.filter_map(|&door| Some((-DOOR, area.node(door)?)));
    // A target outside the area attracts the player to the area's edge.
    let far = targets(now.sight)
        .into_iter()
        .take(1)
        .filter(|&cell| area.node(cell).is_none());
    let far = far.map(|cell| {
        let node = area.nearest(cell);
        (area.cell(node).distance(cell), node)
    });
    tiles.chain(doors).chain(far).collect()
}
