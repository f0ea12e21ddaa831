//! How soon an enemy could be on each cell.
//!
//! Nobody knows which way an enemy will turn, so each is assumed to go every
//! way at once, spreading through the corridors like water.

use laberinto_rules::board::{Body, CELL, Cell, Direction};

use super::Scene;
use super::notes::Notes;
use super::route::STEPS;

/// What the forager needs to know about an enemy to avoid it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Threat {
    /// Where the enemy was seen.
    pub(crate) body: Body,
    /// The ticks that it takes to cross a cell.
    pub(crate) pace: f32,
    /// When it starts to move. This is in the past if the sight is old.
    pub(crate) start: f32,
    /// The ticks added to any way for which it would have to turn back.
    pub(crate) turn_back_delay: f32,
}

impl Threat {
    /// When it could leave its cell by `way`.
    fn exit(&self, way: Direction) -> f32 {
        let turns_back = self.body.heading.is_some_and(|heading| {
            let is_past_middle = self.body.along(heading) > 0;
            way == heading.opposite() || way != heading && is_past_middle
        });
        let delay = if turns_back { self.turn_back_delay } else { 0.0 };
        self.start + delay + self.pace * cells_to_edge(&self.body, way)
    }
}

/// How much of a cell `body` must cross to leave it by `way`.
pub(super) fn cells_to_edge(body: &Body, way: Direction) -> f32 {
    (CELL / 2 - body.along(way)) as f32 / CELL as f32
}

/// The earliest time at which any enemy could enter each cell near the player.
#[derive(Clone, Debug, Default)]
pub(super) struct Danger {
    /// The earliest arrival of any enemy at each cell.
    earliest: Notes<f32>,
    /// The earliest arrival at each cell of the enemy that is being followed.
    arrivals: Notes<f32>,
    /// The queue of that enemy's search. Explored cells stay in it.
    queue: Vec<(Cell, f32)>,
}

impl Danger {
    /// Recomputes the danger, for as far ahead as a walk is planned.
    pub(super) fn update(&mut self, scene: &impl Scene) {
        let (size, player) = (scene.size(), scene.player().cell);
        let horizon = (STEPS + 2) as f32 * scene.pace();
        self.earliest.reset(size);
        for threat in scene.threats() {
            let gap = size.distance(threat.body.cell, player) - STEPS as i32;
            if threat.start + (gap - 1) as f32 * threat.pace < horizon {
                self.spread(&threat, horizon, scene);
            }
        }
    }

    /// When an enemy could enter `cell`, if that is soon enough to matter.
    pub(super) fn arrival(&self, cell: Cell) -> Option<f32> {
        self.earliest.get(cell)
    }

    /// Follows `threat` down every way that it could go before `horizon`.
    fn spread(&mut self, threat: &Threat, horizon: f32, scene: &impl Scene) {
        self.arrivals.reset(scene.size());
        self.queue.clear();
        self.reach(threat.body.cell, threat.start.min(0.0));
        let mut explored = 0;
        while let Some(&(cell, time)) = self.queue.get(explored) {
            for way in Direction::ALL {
                let next = scene.size().step(cell, way);
                let is_first = explored == 0;
                let then = if is_first {
                    threat.exit(way)
                } else {
                    time + threat.pace
                };
                if then < horizon && scene.admits_enemy(next) {
                    self.reach(next, then);
                }
            }
            explored += 1;
        }
    }

    /// Records that the enemy could be on `cell` at `time`, unless an earlier
    /// time is known.
    fn reach(&mut self, cell: Cell, time: f32) {
        let known = self.arrivals.entry(cell, f32::INFINITY);
        if time < *known {
            *known = time;
            let earliest = self.earliest.entry(cell, time);
            *earliest = earliest.min(time);
            self.queue.push((cell, time));
        }
    }
}
