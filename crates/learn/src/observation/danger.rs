//! When each cell of a field will be deadly, as far as a player can tell.
//!
//! The forecast takes the field as it stands: no bomb slides any further, and
//! no wall has fallen before a later blast. If several things will strike one
//! cell, it counts as deadly from the first of them to the end of the last.

use std::ops::Range;

use laberinto_rules::board::{CELL, Cell, Size};
use laberinto_rules::bomberman::adventure::{MarkKind, Pulse, Rhythm};
use laberinto_rules::bomberman::{Bomb, FLAME_TIME, FUSE, Field, Floor};

use super::scene::{Round, Scene};

/// Danger that is this many ticks away has the lowest value in an observation.
pub(super) const HORIZON_TICKS: u32 = FUSE.left();
/// For how many ticks an enemy makes a cell deadly, once it is there.
const ENEMY_TICKS: u32 = 45;
/// The end of a danger that never ends.
pub(super) const FOR_EVER: u32 = u32::MAX;

/// A forecast for one field. Its times are in ticks from now.
#[derive(Clone, Debug, Default)]
pub(super) struct Danger {
    /// The width of the field.
    width: i32,
    /// For each cell, when it begins and ends being deadly. An end of 0 means
    /// that it never is.
    times: Vec<(u32, u32)>,
    /// The cells that have a time.
    cells: Vec<Cell>,
    /// A reusable buffer for the bombs that have not gone off yet, each with
    /// its time.
    bombs: Vec<(Bomb, u32)>,
}

impl Danger {
    /// Makes the forecast for `scene`, as if an `extra` bomb lay there too.
    pub(super) fn forecast(&mut self, scene: &Scene, extra: Option<Bomb>) {
        self.clear(scene.field.size());
        // Only fire sets off bombs, so it comes before the other dangers.
        self.add_fire(scene.field, extra);
        self.add_enemies(scene);
        match scene.round {
            Round::Story(_) => {}
            Round::Adventure(round) => {
                let marks = round.marks().iter();
                for mark in marks.filter(|it| it.kind != MarkKind::Spawn) {
                    let start = mark.delay.left();
                    self.add(mark.cell, start..start + mark.life.left());
                }
            }
            Round::Battle(round) => {
                let walls = round.still_to_fall();
                for (cell, ticks) in walls.take_while(|it| it.1 < HORIZON_TICKS)
                {
                    self.add(cell, ticks..FOR_EVER);
                }
            }
        }
    }

    /// The cells that anything but their own floor makes deadly.
    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The ticks until `cell` is deadly, if it is going to be.
    pub(super) fn ticks_until(&self, scene: &Scene, cell: Cell) -> Option<u32> {
        let floor = floor_time(scene, cell).map(|time| time.start);
        let floor = floor.filter(|&ticks| ticks < HORIZON_TICKS);
        self.time(cell).map(|time| time.start).into_iter().chain(floor).min()
    }

    /// Whether the player would die if he stayed on `cell` for this `time`.
    pub(super) fn kills(
        &self,
        scene: &Scene,
        cell: Cell,
        time: Range<u32>,
    ) -> bool {
        let shield = scene.shield_ticks(scene.seat);
        let overlaps = |deadly: Range<u32>| {
            // Only a closing wall lasts for ever, and it ignores shields.
            let shield = if deadly.end == FOR_EVER { 0 } else { shield };
            deadly.start.max(time.start).max(shield) < deadly.end.min(time.end)
        };
        // A floor strikes again and again, so nobody can stay on it.
        let floor_kills = |deadly| time.end == FOR_EVER || overlaps(deadly);
        self.time(cell).is_some_and(overlaps)
            || floor_time(scene, cell).is_some_and(floor_kills)
    }

    /// Forgets the last forecast, and makes room for a field of this `size`.
    fn clear(&mut self, size: Size) {
        while let Some(cell) = self.cells.pop() {
            let index = self.index(cell);
            self.times[index] = (0, 0);
        }
        let area = (size.width * size.height) as usize;
        if self.times.len() < area {
            self.times = vec![(0, 0); area];
        }
        self.width = size.width;
    }

    /// Adds the flames, and then each blast in the order of their times. A bomb
    /// goes off early if fire reaches it.
    fn add_fire(&mut self, field: &Field, extra: Option<Bomb>) {
        for flame in field.flames() {
            self.add(flame.cell, 0..flame.life.left());
        }
        let mut bombs = std::mem::take(&mut self.bombs);
        let lying = field.bombs().iter().chain(&extra);
        bombs.extend(lying.map(|&bomb| (bomb, bomb.fuse.left())));
        bombs.extend(field.flights().iter().map(|flight| {
            (flight.bomb, flight.bomb.fuse.left().max(flight.left.left()))
        }));
        loop {
            for (bomb, ticks) in &mut bombs {
                let fire = self.time(bomb.cell);
                *ticks = fire.map_or(*ticks, |fire| fire.start.min(*ticks));
            }
            let first = (0..bombs.len()).min_by_key(|&index| bombs[index].1);
            let Some(first) = first else { break };
            let (bomb, ticks) = bombs.swap_remove(first);
            for cell in field.reach_of(&bomb) {
                self.add(cell, ticks..ticks + FLAME_TIME.left());
            }
        }
        self.bombs = bombs;
    }

    /// Adds the enemies, the cells that they walk towards, and the boss.
    fn add_enemies(&mut self, scene: &Scene) {
        for enemy in scene.enemies {
            let (body, field) = (enemy.body, scene.field);
            self.add(body.cell, 0..ENEMY_TICKS);
            if let Some(way) = body.heading
                && let ahead = field.size().step(body.cell, way)
                && field.admits_enemy(ahead, enemy.kind.crosses_walls())
                && let way_left = (CELL / 2 - body.along(way)).max(0)
                && let walk = way_left / scene.enemy_stride(enemy.kind)
                && let arrival = scene.freeze.left().saturating_add(walk as u32)
                && arrival < HORIZON_TICKS
            {
                self.add(ahead, arrival..arrival + ENEMY_TICKS);
            }
        }
        if let Some(boss) = scene.boss().filter(|boss| boss.is_deadly()) {
            for cell in scene.boss_cells().chain(boss.tail) {
                self.add(cell, 0..ENEMY_TICKS);
            }
        }
    }

    /// Notes that `cell` is deadly for this `time`.
    fn add(&mut self, cell: Cell, time: Range<u32>) {
        let index = self.index(cell);
        self.times[index] = match self.time(cell) {
            Some(old) => (old.start.min(time.start), old.end.max(time.end)),
            None => {
                self.cells.push(cell);
                (time.start, time.end)
            }
        };
    }

    /// When anything but its own floor makes `cell` deadly.
    fn time(&self, cell: Cell) -> Option<Range<u32>> {
        let (start, end) = self.times[self.index(cell)];
        (end > 0).then_some(start..end)
    }

    /// The index of `cell` in `times`.
    const fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}

/// The rhythm of the press or the lava on `cell`, and how many ticks of its
/// cycle have passed. It kills in the last part of the cycle.
pub(super) fn floor_cycle(scene: &Scene, cell: Cell) -> Option<(Rhythm, u32)> {
    let Round::Adventure(round) = scene.round else { return None };
    let floor = scene.field.floor(cell);
    let is_press = matches!(floor, Floor::Press(_));
    let rhythm = if is_press { Rhythm::PRESS } else { Rhythm::LAVA };
    let strike = rhythm.period - rhythm.deadly;
    let age = match round.pulse(floor, 0)? {
        Pulse::Quiet(ticks) => ticks,
        Pulse::Warning(ticks) => strike - rhythm.warning + ticks,
        Pulse::Deadly(ticks) => strike + ticks,
    };
    Some((rhythm, age))
}

/// When the press or the lava on `cell` is next deadly.
fn floor_time(scene: &Scene, cell: Cell) -> Option<Range<u32>> {
    let (rhythm, age) = floor_cycle(scene, cell)?;
    let end = rhythm.period - age;
    Some(end.saturating_sub(rhythm.deadly)..end)
}
