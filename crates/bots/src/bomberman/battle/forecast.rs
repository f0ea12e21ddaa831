//! Where it will burn, and when. Ticks are counted from now.

use laberinto_rules::Timer;
use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::{Bomb, FLAME_TIME, FUSE, Terrain, Wall};

use super::patch::Patch;
use super::scene::Scene;

/// When a rival is taken to set off his remote bomb, at the soonest.
const RIVALS_WORD: Timer = Timer::ticks(40);

/// Some cells that are deadly for a while.
#[derive(Clone, Copy)]
pub(super) struct Hazard {
    /// Which.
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
    /// The cells that have a bomb on them.
    pub(super) bombs: Patch,
}

/// The bombs that the bot has noticed, with a guess at the fuse of each remote
/// one.
pub(super) fn known_bombs(scene: &Scene) -> Vec<Bomb> {
    let know = |&bomb: &Bomb| match bomb {
        _ if bomb.owner == scene.seat => Some(bomb),
        _ if bomb.charge.remote => Some(with_fuse(bomb, RIVALS_WORD)),
        _ => (bomb.fuse.left() + scene.style.slowness <= FUSE.left())
            .then_some(bomb),
    };
    scene.field().bombs().iter().filter_map(know).collect()
}

/// `bomb`, as if it had that `fuse`.
pub(super) fn with_fuse(mut bomb: Bomb, fuse: Timer) -> Bomb {
    bomb.fuse = fuse;
    bomb
}

impl Forecast {
    /// Sets `bombs` off in their turn, each cutting short the fuses of those
    /// that it reaches.
    pub(super) fn new(scene: &Scene, mut bombs: Vec<Bomb>) -> Self {
        let (window, field) = (&scene.window, scene.field());
        let lying = field.bombs().iter().chain(&bombs);
        let mut forecast = Self {
            hazards: Vec::with_capacity(bombs.len() + 4),
            threatened: Patch::default(),
            bombs: window.patch(lying.map(|bomb| bomb.cell)),
        };
        for flames in field.flames().chunk_by(|one, next| one.life == next.life)
        {
            let cells = window.patch(flames.iter().map(|flame| flame.cell));
            forecast.add(cells, 0, flames[0].life.left());
        }
        while let Some(soonest) =
            (0..bombs.len()).min_by_key(|&index| bombs[index].fuse.left())
        {
            let bomb = bombs.swap_remove(soonest);
            let (cells, from) =
                (forecast.reach(scene, &bomb), bomb.fuse.left());
            // Nobody knows how long the owner of a remote bomb will wait.
            let wait = if bomb.charge.remote { FUSE } else { Timer::DONE };
            forecast.add(cells, from, from + wait.left() + FLAME_TIME.left());
            for other in &mut bombs {
                // A blast on a remote bomb may set off its owner's others too.
                let is_twin = bomb.charge.remote
                    && other.charge.remote
                    && bomb.owner == other.owner;
                if is_twin || window.has(&cells, other.cell) {
                    other.fuse = bomb.fuse;
                    other.charge.remote |= bomb.charge.remote;
                }
            }
        }
        forecast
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
                if matches!(terrain, Terrain::Wall(_))
                    && !window.has(&self.threatened, cell)
                {
                    break;
                }
            }
        }
        cells
    }
}
