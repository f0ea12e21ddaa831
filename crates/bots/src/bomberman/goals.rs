//! What is worth walking to: tiles, the door, and good places for a bomb.

use laberinto_rules::Timer;
use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Sight, Terrain, Wall};

use super::area::{HERE, Place};
use super::outlook::{Outlook, Situation};

/// What a tile is worth.
const TILE: i32 = 70;
/// What the door is worth, once it lets him out.
const DOOR: i32 = 40;
/// What a sure kill is worth.
pub(super) const KILL: f32 = 60.0;
/// How much of that is counted from afar: the enemy moves on meanwhile.
const DISTANT_KILL: f32 = 0.3;
/// What any soft wall is worth, for the tile that it may hide.
const ANY_WALL: f32 = 4.0;
/// What a wall is worth that stands between the player and his quarry.
const WALL_IN_THE_WAY: f32 = 7.0;
/// With less time than this left, he stops digging for tiles.
const HURRY: Timer = Timer::seconds(80);
/// How many steps it is worth to go round a soft wall.
const DIGGING: i32 = 6;
/// How many of the enemies, the nearest, make up the quarry.
const MOST_QUARRY: usize = 16;

/// A landscape that slopes down, by 1 a step, to whatever is worth doing.
pub(super) struct Goals {
    /// For each place, how far it is from the quarry, digging included. The
    /// quarry is the enemies, and then the door.
    trail: Vec<Option<i32>>,
    /// For each place; none where no goal can be reached from it.
    heights: Vec<Option<i32>>,
    /// Whether the best thing to do is to lay a bomb where he stands.
    is_at_bomb_site: bool,
}

impl Goals {
    /// What is left to do once `outlook` has come true. No bomb is planned on
    /// a cell that is `shunned`.
    pub(super) fn new(
        now: &Situation,
        outlook: &Outlook,
        shunned: &[(Cell, Timer)],
    ) -> Self {
        let mut goals = Self {
            trail: trail(now, outlook),
            heights: Vec::new(),
            is_at_bomb_site: false,
        };
        let is_shunned = |place| {
            shunned.iter().any(|&(cell, _)| cell == now.area.cell(place))
        };
        let sites: Vec<(i32, Place)> = now
            .area
            .places()
            .filter(|&place| !is_shunned(place))
            .filter_map(|place| Some((goals.site(place, now, outlook)?, place)))
            .collect();
        let ends = sites.iter().copied().chain(prizes(now));
        goals.heights = now.area.costs_to(ends, |place| {
            let admits = |terrain: Terrain| {
                terrain.admits_player(now.sight.kit.wallpass)
            };
            let toll =
                if admits(outlook.fire.terrain(place, 1)) { 1 } else { 3 };
            admits(outlook.fire.terrain_at_last(place)).then_some(toll)
        });
        goals.is_at_bomb_site = goals.heights[HERE]
            .is_some_and(|height| sites.contains(&(height, HERE)));
        goals
    }

    /// How far `place` is from being the best place to be.
    pub(super) fn height(&self, place: Place) -> f32 {
        self.heights[place].unwrap_or(0) as f32
    }

    /// Whether the best thing to do is to lay a bomb where he stands.
    pub(super) fn is_at_bomb_site(&self) -> bool {
        self.is_at_bomb_site
    }

    /// What it is worth to hit the `wall` with a bomb laid on `site`.
    pub(super) fn wall_worth(
        &self,
        wall: Place,
        site: Place,
        now: &Situation,
    ) -> f32 {
        let Sight { round, enemies, kit, .. } = now.sight;
        let cell = now.area.cell(wall);
        let is_soft =
            round.field().terrain()[cell] == Terrain::Wall(Wall::Soft);
        let has_time = round.clock().left() > HURRY.left();
        let digs = is_soft && has_time;
        let is_on_trail = self.trail[wall].zip(self.trail[site]).is_some_and(
            |(beyond, here)| {
                here >= beyond
                    + toll(round.field().terrain()[cell], kit.wallpass)
            },
        );
        // Wall-pass makes paths needless, but a bomb for the door needs room.
        let is_by_door = |door: &Cell| door.distance(cell) <= 2;
        let is_in_the_way = is_on_trail
            && (!kit.wallpass || now.sight.glints.iter().any(is_by_door));
        ANY_WALL * f32::from(digs && !enemies.is_empty())
            + WALL_IN_THE_WAY * f32::from(is_in_the_way)
    }

    /// The height of `place` as a site for a bomb, if one there would do good
    /// and no harm.
    fn site(
        &self,
        place: Place,
        now: &Situation,
        outlook: &Outlook,
    ) -> Option<i32> {
        let (field, fire) = (now.sight.round.field(), &outlook.fire);
        if !field.is_bare(now.area.cell(place))
            || fire.terrain(place, 1) != Terrain::Floor
        {
            return None;
        }
        let mut worth = 0.0;
        for cell in now.sight.reach_from(now.area.cell(place)) {
            let Some(struck) = now.area.place(cell) else { continue };
            worth += KILL * DISTANT_KILL * outlook.herd.prey[struck];
            match field.terrain()[cell] {
                Terrain::Floor if !field.is_bare(cell) => return None,
                Terrain::Wall(_)
                    if fire.terrain_at_last(struck) == Terrain::Floor =>
                {
                    return None;
                }
                Terrain::Wall(_) => {
                    worth += self.wall_worth(struck, place, now)
                }
                _ => {}
            }
        }
        let remoteness = self.trail[place].unwrap_or(0) * 2 / 3;
        (worth >= 1.0).then_some(remoteness - worth as i32)
    }
}

/// How many steps it is worth to go round `terrain`.
fn toll(terrain: Terrain, wallpass: bool) -> i32 {
    match terrain {
        Terrain::Wall(Wall::Steel(hits)) if !wallpass => {
            DIGGING * i32::from(Wall::STEEL_STRENGTH - hits)
        }
        Terrain::Wall(_) if !wallpass => DIGGING,
        _ => 1,
    }
}

/// The cells of the nearest enemies, or with none left those of the doors.
fn quarry(sight: &Sight) -> Vec<Cell> {
    let mut cells: Vec<Cell> =
        sight.enemies.iter().map(|enemy| enemy.body.cell).collect();
    if cells.is_empty() {
        cells.extend(sight.glints.iter().chain(sight.round.field().doors()));
    }
    cells.sort_by_key(|cell| cell.distance(sight.round.bomber().cell));
    cells.truncate(MOST_QUARRY);
    cells
}

/// How far each place is from the quarry, digging included.
fn trail(now: &Situation, outlook: &Outlook) -> Vec<Option<i32>> {
    let ends = quarry(now.sight).into_iter().map(|cell| {
        let place = now.area.nearest(cell);
        (now.area.cell(place).distance(cell), place)
    });
    now.area.costs_to(ends, |place| {
        Some(toll(outlook.fire.terrain_at_last(place), now.sight.kit.wallpass))
    })
}

/// The places that are good just to come to, each with its height.
fn prizes(now: &Situation) -> Vec<(i32, Place)> {
    let (area, field) = (now.area, now.sight.round.field());
    let tiles = field.pickups().iter().filter_map(|pickup| {
        let place = area.place(pickup.cell)?;
        let walk = now.beats.tick(area.steps(place));
        (walk <= pickup.life.left() as i32).then_some((-TILE, place))
    });
    let doors = field.doors().iter().filter(|_| now.sight.enemies.is_empty());
    let doors = doors.filter_map(|&door| Some((-DOOR, area.place(door)?)));
    // What lies beyond the area draws him to its edge.
    let far = quarry(now.sight)
        .into_iter()
        .take(1)
        .filter(|&cell| area.place(cell).is_none());
    let far = far.map(|cell| {
        let place = area.nearest(cell);
        (area.cell(place).distance(cell), place)
    });
    tiles.chain(doors).chain(far).collect()
}
