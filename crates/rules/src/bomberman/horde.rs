//! The enemies as a whole: how they come, and what their deaths score.

use serde::{Deserialize, Serialize};

use super::round::SAFE_DISTANCE;
use super::{Enemy, Event, Kind, Round, Terrain, Wall};
use crate::board::{Cell, Paths};
use crate::checksum::hash_fields;
use crate::{Random, RulesVersion};

/// The most enemies that can be alive at a time.
const MAX_ENEMIES: usize = 100;
/// What a blast on the open door lets out.
const FROM_DOOR: (usize, Kind) = (10, Kind::Swift);
/// What a blast on a tile lets out.
const FROM_TILE: (usize, Kind) = (5, Kind::Ghost);
/// How many hunters come, and how many enemies a bonus stage is kept at.
const PACK: usize = 10;

/// What one explosion has killed so far.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tally {
    /// The explosion's number.
    explosion: u32,
    kills: u32,
    /// The sum of their points, before any doubling.
    points: u32,
    /// Where it last killed, if that was in this tick.
    fresh_kill: Option<Cell>,
}

hash_fields! { Tally: explosion, kills, points, fresh_kill; }

impl Tally {
    /// What the explosion is worth: double, once it has killed several.
    fn worth(&self) -> u32 {
        if self.kills > 1 { 2 * self.points } else { self.points }
    }
}

impl Round {
    /// Moves every enemy, unless they are frozen.
    pub(super) fn move_enemies(&mut self, random: &mut Random) {
        if !self.freeze.is_running() {
            for enemy in &mut self.enemies {
                let player = self.bomber.body.cell;
                enemy.walk(&mut self.field, player, 100, random);
            }
        }
    }

    /// Sets off the bombs that are due, and lets enemies out of each door and
    /// tile that they hit.
    pub(super) fn explode_bombs(&mut self, events: &mut Vec<Event>) {
        let mut first_new = events.len();
        while let Some(explosion) = self.field.explode_next(events) {
            self.tallies.push(Tally {
                explosion,
                kills: 0,
                points: 0,
                fresh_kill: None,
            });
            for index in first_new..events.len() {
                let (cell, (count, kind)) = match events[index] {
                    Event::DoorBurnt(cell) => (cell, FROM_DOOR),
                    Event::TileBurnt(cell) => (cell, FROM_TILE),
                    _ => continue,
                };
                for _ in 0..count {
                    self.add(Enemy::released(kind, cell, explosion), events);
                }
            }
            first_new = events.len();
        }
    }

    /// Kills the enemies that stand in flames, and returns the points. An enemy
    /// that walks into a flame late also doubles the points of that explosion's
    /// earlier kills.
    pub(super) fn burn_enemies(&mut self, events: &mut Vec<Event>) -> u32 {
        // Every explosion that still burns has a tally.
        if self.tallies.is_empty() {
            return 0;
        }
        let flames = &self.field.flames;
        self.tallies.retain(|tally| {
            flames.iter().any(|flame| flame.explosion == tally.explosion)
        });
        let before: u32 = self.tallies.iter().map(Tally::worth).sum();
        self.enemies.retain(|enemy| {
            let over =
                flames.iter().filter(|flame| flame.cell == enemy.body.cell);
            let killer = over
                .map(|flame| Some(flame.explosion))
                .find(|&killer| killer != enemy.parent);
            let Some(tally) = self
                .tallies
                .iter_mut()
                .find(|tally| Some(tally.explosion) == killer.flatten())
            else {
                return true;
            };
            tally.kills += 1;
            tally.points += enemy.kind.points();
            tally.fresh_kill = Some(enemy.body.cell);
            events.push(Event::Killed(enemy.body, enemy.kind));
            false
        });
        for tally in &mut self.tallies {
            if let Some(cell) = tally.fresh_kill
                && tally.kills > 1
            {
                events.push(Event::Doubled(cell, tally.worth()));
            }
            tally.fresh_kill = None;
        }
        let points =
            self.tallies.iter().map(Tally::worth).sum::<u32>() - before;
        if points > 0 && self.enemies.is_empty() && !self.is_bonus() {
            events.push(Event::LastEnemyKilled);
        }
        points
    }

    /// Replaces all the enemies with hunters.
    pub(super) fn call_hunters(
        &mut self,
        version: RulesVersion,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        self.enemies.clear();
        events.push(Event::HuntersCame);
        self.fill_with(Kind::Hunter, version, random, events);
    }

    /// Adds enemies of `kind`, far from the player, until there is a full pack.
    pub(super) fn fill_with(
        &mut self,
        kind: Kind,
        version: RulesVersion,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        if self.enemies.len() < PACK {
            let mut cells = self.far_cells(version.rules().min_spawn_distance);
            random.shuffle(&mut cells);
            for &cell in cells.iter().cycle().take(PACK - self.enemies.len()) {
                self.add(Enemy::new(kind, cell), events);
            }
        }
    }

    /// The best cells for an enemy to appear on: out of the fire, at a safe
    /// distance or as near to that as the board allows, and on floor if any is.
    /// All can be reached, so that the stage can still be won. There are none
    /// if every cell is nearer to the player than `min_distance`.
    fn far_cells(&self, min_distance: i32) -> Vec<Cell> {
        let (terrain, player) = (self.field.terrain(), self.bomber.body.cell);
        let reach = Paths::flood(terrain.size(), [player], |cell| {
            terrain[cell] != Terrain::Wall(Wall::Hard)
        });
        let rating = |&cell: &Cell| {
            let is_safe = terrain[cell].admits_enemy(true)
                && !self.field.is_burning(cell);
            // The way round the edge is shorter only through a tunnel.
            let steps = reach[cell].map_or(0, u32::cast_signed);
            let distance = cell.distance(player).min(steps).min(SAFE_DISTANCE);
            (distance, is_safe, terrain[cell] == Terrain::Floor)
        };
        let cells = reach.cells_where(Option::is_some);
        let best = cells.clone().map(|cell| rating(&cell)).max();
        let best = best.filter(|&(distance, ..)| distance >= min_distance);
        cells.filter(|cell| Some(rating(cell)) == best).collect()
    }

    /// Adds `enemy`, unless there are already [`MAX_ENEMIES`].
    fn add(&mut self, enemy: Enemy, events: &mut Vec<Event>) {
        if self.enemies.len() < MAX_ENEMIES {
            events.push(Event::EnemyCame(enemy.body.cell, enemy.kind));
            self.enemies.push(enemy);
        }
    }
}
