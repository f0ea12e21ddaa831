//! The places from which a bomb would break a wall that is in the way, or is
//! likely to catch an enemy.

use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::Terrain;

use super::outlook::Outlook;
use super::scene::Scene;
use crate::bomberman::area::Node;

/// What an enemy that is expected in a blast takes off the height of its site.
const PREY: f32 = 14.0;
/// The most enemies that count in one blast.
const MAX_PREY: f32 = 1.5;
/// What a friend who stands in a blast adds to the height of its site.
const FRIEND_IN_BLAST: i32 = 4;
/// How many cells a conveyor carries a bomb before it goes off.
const CARRIED_CELLS: usize = 4;

/// What it takes to judge a node as the site of a bomb.
pub(super) struct Sites<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) outlook: &'a Outlook<'a>,
    /// For each node, the cost of reaching a wish, digging included.
    pub(super) distances: &'a [Option<i32>],
    /// For each node, the cost of crossing it.
    pub(super) tolls: &'a [Option<i32>],
    /// Whether the enemies are what the bot is after.
    pub(super) hunts: bool,
}

impl Sites<'_> {
    /// The height of `node` as a site, if a bomb there would do any good.
    pub(super) fn height(&self, node: Node) -> Option<i32> {
        let Self { scene, outlook, .. } = *self;
        let cell = scene.area.cell(node);
        if outlook.future.has_bomb(node) || scene.field.doors().contains(&cell)
        {
            return None;
        }
        let blast = self.blast(node);
        let walls = blast.iter().copied().filter(|&it| !scene.is_hard(it));
        let mega = scene.is_vent(node).then(|| scene.mega_reach(node));
        let walls = walls
            .chain(mega.into_iter().flatten())
            .filter(|&it| self.is_wall(it));
        let digging = walls.filter_map(|wall| self.height_to_dig(wall, node));
        let height = digging.chain(self.height_to_hunt(&blast, node)).min()?;

        let friends = scene.friends_with_priority();
        let friends = friends.filter_map(|(_, it)| scene.node(it.body.cell));
        let friends = friends.filter(|friend| blast.contains(friend)).count();
        Some(height + FRIEND_IN_BLAST * friends as i32)
    }

    /// The nodes that a plain bomb strikes if it is laid on `site`, once a
    /// conveyor has taken it as far as it will.
    fn blast(&self, site: Node) -> Vec<Node> {
        let scene = self.scene;
        let course = scene.downstream(site).take(1 + CARRIED_CELLS);
        let middle = course.last().unwrap_or(site);
        let range = scene.me.kit.range as usize;
        let mut nodes = Vec::with_capacity(1 + 4 * range);
        nodes.push(middle);
        for way in Direction::ALL {
            for next in scene.line(middle, way).take(range) {
                nodes.push(next);
                if self.is_wall(next) {
                    break;
                }
            }
        }
        nodes
    }

    /// The height of `site` as the place to break `wall` from. It is just below
    /// the cost of walking up to the wall and through it, so the slope leads to
    /// a site only if its wall is on the best way.
    fn height_to_dig(&self, wall: Node, site: Node) -> Option<i32> {
        let area = &self.scene.area;
        let steps = area.cell(wall).distance(area.cell(site));
        Some(self.distances[wall]? + self.tolls[wall]? + (steps - 2).max(0))
    }

    /// The height of `site` as the place to catch an enemy in this `blast`.
    fn height_to_hunt(&self, blast: &[Node], site: Node) -> Option<i32> {
        let open = blast.iter().filter(|&&it| !self.is_wall(it));
        let prey: f32 = open.map(|&it| self.outlook.at_blast[it]).sum();
        let worth = (PREY * self.scene.caution * prey.min(MAX_PREY)) as i32;
        (self.hunts && worth > 0).then_some(self.distances[site]? / 2 - worth)
    }

    /// Whether a wall will still stand on `node` when the fire is out.
    fn is_wall(&self, node: Node) -> bool {
        self.outlook.future.terrain_at_last(node) != Terrain::Floor
    }
}
