//! The features of blasts: which moves a bomber can survive, and what his bombs
//! would hit.
//!
//! An escape is a walk, with no stop, to a shelter. That is a cell on which the
//! forecast of danger has nothing more to come.

use std::ops::Range;

use laberinto_rules::board::{CELL, Cell, Direction};
use laberinto_rules::bomberman::{Bomb, Tile};

use super::bomberman::opponents;
use super::names::{Feature, WayFeature};
use super::search::{Search, Visit};
use super::writer::{Writer, closeness, share};
use crate::observation::danger::{Danger, FOR_EVER, HORIZON_TICKS};
use crate::observation::scene::Scene;

/// The longest escape that is looked for.
const ESCAPE_STEPS: u32 = 12;
/// The number of walls in one blast that has the highest value.
const MAX_WALLS: u32 = 4;

/// The player's escapes from one forecast.
struct Escapes<'a> {
    scene: &'a Scene<'a>,
    danger: &'a Danger,
    /// How many ticks he stands still before he sets off.
    delay: u32,
}

/// Writes the danger round the player, his escapes, and what his bombs hit.
pub(super) fn write(
    scene: &Scene,
    danger: &mut Danger,
    search: &mut Search,
    writer: &mut Writer,
) {
    danger.forecast(scene, None);
    write_walks(scene, danger, search, writer);
    writer.set(Feature::WaitEscape, can_wait(scene, danger, search));
    write_remote_bomb(scene, writer);
    if let Some(bomb) = scene.next_bomb() {
        danger.forecast(scene, Some(bomb));
        writer.set(Feature::CanBomb, true);
        writer.set(Feature::BombEscape, can_wait(scene, danger, search));
        write_next_bomb(&bomb, scene, writer);
    }
}

/// Writes how soon his cell and each next one are deadly, and which steps begin
/// an escape.
fn write_walks(
    scene: &Scene,
    danger: &Danger,
    search: &mut Search,
    writer: &mut Writer,
) {
    let here = scene.player().body.cell;
    let urgency = |cell| {
        danger.ticks_until(scene, cell).map_or(0.0, |ticks| {
            share(HORIZON_TICKS.saturating_sub(ticks).max(1), HORIZON_TICKS)
        })
    };
    writer.set(Feature::Danger, urgency(here));
    let escapes = Escapes { scene, danger, delay: scene.player().stun.left() };
    for way in Direction::ALL {
        writer.raise(WayFeature::Danger, way, urgency(scene.step(here, way)));
        if let Some(steps) = escapes.shortest(Some(way), search) {
            writer.raise(WayFeature::Escape, way, true);
            writer.raise(WayFeature::Shelter, way, closeness(steps));
        }
    }
}

/// Whether he can stand still for one move, and then stay or escape.
fn can_wait(scene: &Scene, danger: &Danger, search: &mut Search) -> bool {
    let delay = cell_ticks(scene).max(scene.player().stun.left());
    !danger.kills(scene, scene.player().body.cell, 0..FOR_EVER)
        || Escapes { scene, danger, delay }.shortest(None, search).is_some()
}

/// Writes what `bomb`, which he could lay now, would hit.
fn write_next_bomb(bomb: &Bomb, scene: &Scene, writer: &mut Writer) {
    let field = scene.field;
    let is_harmed = |cell| {
        let mut tiles = field.pickups().iter();
        tiles.any(|it| it.cell == cell && it.tile != Tile::Skull)
            || field.doors().contains(&cell)
            || scene.living(Scene::is_team_mate).any(|it| it.body.cell == cell)
    };
    let walls = field.reach_of(bomb).filter(|&cell| scene.is_breakable(cell));
    writer.set(Feature::BombWalls, share(walls.count() as u32, MAX_WALLS));
    writer.set(Feature::BombEnemies, hits_opponent(bomb, scene));
    writer.set(Feature::BombHarm, field.reach_of(bomb).any(is_harmed));
}

/// Writes what his oldest remote bomb would hit, if he has one.
fn write_remote_bomb(scene: &Scene, writer: &mut Writer) {
    let is_his = |bomb: &&Bomb| bomb.charge.remote && bomb.owner == scene.seat;
    let Some(bomb) = scene.field.bombs().iter().find(is_his) else { return };
    let here = scene.player().body.cell;
    let hits_him = scene.field.reach_of(bomb).any(|cell| cell == here);
    writer.set(Feature::Remote, if hits_him { -1.0_f32 } else { 1.0 });
    writer.set(Feature::RemoteEnemies, hits_opponent(bomb, scene));
}

/// Whether an enemy or a rival stands in the reach of `bomb`.
fn hits_opponent(bomb: &Bomb, scene: &Scene) -> bool {
    let is_in_line =
        |cell: &Cell| cell.x == bomb.cell.x || cell.y == bomb.cell.y;
    let mut cells = opponents(scene).map(|body| body.cell).filter(is_in_line);
    cells.any(|cell| scene.field.reach_of(bomb).any(|it| it == cell))
}

/// How many ticks the player needs to cross a cell of plain floor.
fn cell_ticks(scene: &Scene) -> u32 {
    (CELL as u32).div_ceil(scene.player().stride() as u32)
}

impl Escapes<'_> {
    /// The steps of the shortest escape, or of the shortest one that begins
    /// with `first_way`.
    fn shortest(
        &self,
        first_way: Option<Direction>,
        search: &mut Search,
    ) -> Option<u32> {
        let Self { scene, danger, .. } = *self;
        let here = scene.player().body.cell;
        if danger.kills(scene, here, 0..self.time_at(0).end) {
            return None;
        }
        search.start(scene.field.size(), [here]);
        for steps in 1..=ESCAPE_STEPS {
            let time = self.time_at(steps);
            let visits = search.spread(|from, way| {
                let next = scene.step(from.cell, way);
                let is_allowed =
                    steps > 1 || first_way.is_none_or(|it| it == way);
                (is_allowed
                    && scene.is_open(next)
                    && !danger.kills(scene, next, time.clone()))
                .then_some(next)
            });
            let is_shelter = |visit: &Visit| {
                !danger.kills(scene, visit.cell, time.start..FOR_EVER)
            };
            if visits.iter().any(is_shelter) {
                return Some(steps);
            }
        }
        None
    }

    /// When he is on the cell that is `steps` along an escape.
    fn time_at(&self, steps: u32) -> Range<u32> {
        let ticks = cell_ticks(self.scene);
        let middle = self.delay + steps * ticks;
        middle.saturating_sub(ticks / 2)..middle + ticks / 2 + 2
    }
}
