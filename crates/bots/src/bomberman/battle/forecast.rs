//! Where it will burn, and when. Ticks are counted from now.

use laberinto_rules::Timer;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{Bomb, FLAME_TIME, FUSE, Terrain, Wall};

use super::patch::Patch;
use super::scene::Scene;
use super::threat::Threat;

/// Some cells that are deadly for a while.
#[derive(Clone, Copy)]
pub(super) struct Hazard {
    /// The cells that are deadly.
    pub(super) cells: Patch,
    /// Its first tick.
    pub(super) from: u32,
    /// The first tick after it.
    pub(super) until: u32,
}

/// What the flames and some bombs will do.
pub(super) struct Forecast {
    /// Each flame and blast.
    pub(super) hazards: Vec<Hazard>,
    /// The cells of all of them.
    pub(super) threatened: Patch,
    /// The cells that a bomb blocks, now or when it has moved.
    pub(super) bombs: Patch,
    /// The cells where a flying bomb bounces, and would stun a bomber.
    pub(super) bounces: Patch,
}

impl Forecast {
    /// Sets the `threats` off in their turn, each cutting short the fuses of
    /// those that it reaches.
    pub(super) fn new(scene: &Scene, mut threats: Vec<Threat>) -> Self {
        let (window, field) = (&scene.window, scene.field());
        let lying = field.bombs().iter().map(|bomb| bomb.cell);
        let obstacles = threats.iter().flat_map(Threat::obstacles);
        let bounces = threats.iter().flat_map(Threat::bounces);
        let mut forecast = Self {
            hazards: Vec::with_capacity(threats.len() + 4),
            threatened: Patch::default(),
            bombs: window.patch(lying.chain(obstacles)),
            bounces: window.patch(bounces),
        };
        for flames in field.flames().chunk_by(|one, next| one.life == next.life)
        {
            let cells = window.patch(flames.iter().map(|flame| flame.cell));
            let until = flames[0].life.left();
            forecast.add(cells, 0, until);
            for threat in &mut threats {
                threat.meet_fire(scene, &cells, (0, until));
            }
        }
        while let Some(soonest) = (0..threats.len())
            .min_by_key(|&index| threats[index].bomb.fuse.left())
        {
            let bomb = threats.swap_remove(soonest).bomb;
            forecast.explode(scene, &bomb, &mut threats);
        }
        forecast
    }

    /// The same forecast, if the bomb on the `vacated` cell is pushed away.
    pub(super) fn without_bomb(
        mut self,
        scene: &Scene,
        vacated: Option<Cell>,
    ) -> Self {
        self.bombs = self.bombs - scene.window.patch(vacated);
        self
    }

    /// Notes the blast of `bomb`, and what it does to the `others`.
    fn explode(&mut self, scene: &Scene, bomb: &Bomb, others: &mut [Threat]) {
        let (cells, from) = (self.reach(scene, bomb), bomb.fuse.left());
        // Nobody knows how long the owner of a remote bomb will wait.
        let wait = if bomb.charge.remote { FUSE } else { Timer::DONE };
        let until = from + wait.left() + FLAME_TIME.left();
        self.add(cells, from, until);
        for threat in others {
            if !threat.course.is_empty() {
                threat.meet_fire(scene, &cells, (from, until));
                continue;
            }
            let other = &mut threat.bomb;
            // A blast on a remote bomb may set off its owner's others too.
            let is_twin = bomb.charge.remote
                && other.charge.remote
                && bomb.owner == other.owner;
            if is_twin || scene.window.has(&cells, other.cell) {
                other.fuse = bomb.fuse;
                other.charge.remote |= bomb.charge.remote;
            }
        }
    }

    /// Notes a hazard.
    fn add(&mut self, cells: Patch, from: u32, until: u32) {
        self.hazards.push(Hazard { cells, from, until });
        self.threatened = self.threatened | cells;
    }

    /// The most that `bomb` may strike. By the time that it goes off, any tile
    /// may have been taken, and any wall that is struck before may be gone.
    pub(super) fn reach(&self, scene: &Scene, bomb: &Bomb) -> Patch {
        let (window, field) = (&scene.window, scene.field());
        if bomb.charge.mega {
            return window.patch(field.reach_of(bomb));
        }
        let mut cells = window.patch([bomb.cell]);
        for way in Direction::ALL {
            let mut cell = bomb.cell;
            for _ in 0..bomb.range {
                cell = field.size().step(cell, way);
                let terrain = field.terrain()[cell];
                if terrain == Terrain::Wall(Wall::Hard) {
                    break;
                }
                window.add(&mut cells, cell);
                let pierces =
                    bomb.charge.pierce && terrain == Terrain::Wall(Wall::Soft);
                if matches!(terrain, Terrain::Wall(_))
                    && !pierces
                    && !window.has(&self.threatened, cell)
                {
                    break;
                }
            }
        }
        cells
    }
}
