//! How a roaming ghost chooses its way at each cell.
//!
//! A chaser steps straight towards Pac-Man, on its favourite axis first. That
//! alone would trap it behind the first wall, so when neither step is open it
//! makes a detour by the shortest path, and drops it as soon as it is nearer
//! than where it got stuck. Each detour thus ends nearer than the last, and a
//! Pac-Man who stands still is always caught.

use serde::{Deserialize, Serialize};

use super::{Kind, Maze};
use crate::board::{Body, Cell, Direction, Paths};
use crate::checksum::hash_variants;
use crate::{Random, Timer};

/// The most cells for which a bump keeps a ghost from a detour.
const MAX_DAZE_CELLS: u32 = 3;
/// How long a ghost may hang back after a bump: enough for even a blue one to
/// get a whole cell ahead of it.
const HESITATION: Timer = Timer::ticks(16);

/// What a ghost needs to know to choose its way.
pub(super) struct Senses<'a> {
    pub(super) maze: &'a Maze,
    /// Pac-Man's cell.
    pub(super) hero: Cell,
    /// Whether the ghosts are blue.
    pub(super) blue: bool,
    /// The search from Pac-Man that all the chasers share.
    pub(super) paths: &'a mut Paths,
    pub(super) random: &'a mut Random,
}

/// How a chaser chooses its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Plan {
    /// It follows its own rule.
    Direct,
    /// It takes the shortest path, until it is nearer to Pac-Man than `stuck`
    /// is.
    Detour {
        /// The cell where its own rule failed.
        stuck: Cell,
    },
    /// It makes no detour yet, after a bump. Otherwise two chasers could turn
    /// back in step, and meet at the same junction, for ever.
    Dazed {
        /// How many more choices this lasts.
        cells: u32,
        /// How long it stands before the first of them. Ghosts that come out
        /// of dead ends have no choice of way, so only this lets one go first.
        pause: Timer,
    },
}

hash_variants! {
    Plan: Direct = 0, Detour { stuck } = 1, Dazed { cells, pause } = 2
}

impl Plan {
    /// The plan of a ghost that has just bumped into another.
    pub(super) fn dazed(random: &mut Random) -> Self {
        let hesitates = random.below(2) == 0;
        Self::Dazed {
            cells: 1 + random.below(MAX_DAZE_CELLS),
            pause: if hesitates { HESITATION } else { Timer::DONE },
        }
    }

    /// The next direction of a ghost in the middle of a cell, or `None` if it
    /// waits or is shut in.
    pub(super) fn choose(
        &mut self,
        kind: Kind,
        body: &Body,
        senses: &mut Senses,
    ) -> Option<Direction> {
        if let Self::Dazed { pause, .. } = self
            && pause.is_running()
        {
            pause.count_down();
            return None;
        }
        let Senses { maze, hero, .. } = *senses;
        let ways = body.ways_on(maze.size(), |cell| maze.is_floor(cell));
        let [vertical, horizontal] = body.cell.steps_towards(hero);
        let chosen = match kind {
            _ if senses.blue => {
                let apart = |&way: &Direction| {
                    maze.size().step(body.cell, way).distance(hero)
                };
                let farthest = ways.clone().map(|way| apart(&way)).max();
                senses.random.pick(
                    ways.clone().filter(|way| Some(apart(way)) == farthest),
                )
            }
            Kind::Blinky => self.chase(
                [vertical, horizontal],
                body.cell,
                ways.clone(),
                senses,
            ),
            Kind::Pinky => self.chase(
                [horizontal, vertical],
                body.cell,
                ways.clone(),
                senses,
            ),
            Kind::Clyde | Kind::Inky => None,
        };
        chosen.or_else(|| senses.random.pick(ways))
    }

    /// A chaser's choice among `ways`, given the two steps it wants in order.
    /// `None` means that it wanders.
    fn chase(
        &mut self,
        wanted: [Option<Direction>; 2],
        cell: Cell,
        ways: impl Iterator<Item = Direction> + Clone,
        senses: &mut Senses,
    ) -> Option<Direction> {
        let Senses { maze, hero, .. } = *senses;
        let is_floor = |cell| maze.is_floor(cell);
        let direct = wanted
            .into_iter()
            .flatten()
            .find(|&step| ways.clone().any(|way| way == step));
        match *self {
            Self::Detour { stuck }
                if cell.distance(hero) >= stuck.distance(hero) =>
            {
                senses.paths.best_way(cell, ways, hero, is_floor)
            }
            Self::Dazed { cells: cells @ 1.., pause } => {
                *self = Self::Dazed { cells: cells - 1, pause };
                direct
            }
            _ if direct.is_some() => {
                *self = Self::Direct;
                direct
            }
            _ => {
                // Only this first step of a detour may be a turn back.
                *self = Self::Detour { stuck: cell };
                senses.paths.best_way(cell, Direction::ALL, hero, is_floor)
            }
        }
    }
}
