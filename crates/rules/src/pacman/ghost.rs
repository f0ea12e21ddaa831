//! A ghost, and its life cycle: house, maze, eyes, house again.

use serde::{Deserialize, Serialize};

use super::maze::GhostSpawn;
use super::tactics::{Plan, Senses};
use super::{Kind, Maze, Standard, Terrain};
use crate::Timer;
use crate::board::{Body, Cell, Direction, Paths, Speed};
use crate::checksum::{hash_fields, hash_variants};

/// A ghost's normal speed, a little slower than Pac-Man's.
const SPEED: Speed = Speed::tenths(Standard::GHOST_SPEED);
/// A ghost's speed while it is blue.
const BLUE_SPEED: Speed = Speed::tenths(Standard::BLUE_SPEED);
/// The speed of eyes on their way home.
const EYES_SPEED: Speed = Speed::tenths(140);
/// The least time that eyes stay at home.
const REST: Timer = Timer::seconds(2);

/// Where a ghost is in its life cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// In the house, until its turn to leave.
    Waiting,
    /// On its way out of the house.
    Leaving,
    /// Out in the maze.
    Roaming,
    /// Eaten: its eyes fly home.
    Returning,
    /// Its eyes are home, for at least the time shown.
    Resting(Timer),
}

hash_variants! {
    Phase: Waiting = 0, Leaving = 1, Roaming = 2, Returning = 3,
        Resting(time) = 4
}

/// One of Pac-Man's enemies.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ghost {
    /// Which of the four ghosts it is.
    pub kind: Kind,
    /// Where it is.
    pub body: Body,
    /// What it is doing.
    pub phase: Phase,
    /// Where its eyes go.
    pub home: Cell,
    /// How it chooses its way while it roams.
    pub(super) plan: Plan,
    /// Its state before this tick's move, which a bump restores.
    pub(super) before: (Body, Phase),
    /// The turns left on the way home, in reverse order.
    pub(super) route: Vec<Direction>,
}

hash_fields! {
    Ghost: kind, body, phase, home, plan, route;
    ignored: before;
}

impl Ghost {
    /// A ghost at its start, with no heading. It reuses the memory of `route`.
    pub(super) fn new(
        spawn: &GhostSpawn,
        maze: &Maze,
        mut route: Vec<Direction>,
    ) -> Self {
        route.clear();
        let body = Body::at(spawn.start);
        let phase = Phase::starting_at(spawn.start, maze);
        Self {
            kind: spawn.kind,
            body,
            phase,
            home: spawn.home,
            plan: Plan::Direct,
            before: (body, phase),
            route,
        }
    }

    /// Whether it is only a pair of eyes, which touch nobody.
    pub fn is_eyes(&self) -> bool {
        self.phase.is_eyes()
    }

    /// Whether it is following the shortest path instead of its own rule.
    pub fn is_on_detour(&self) -> bool {
        matches!(self.plan, Plan::Detour { .. })
    }

    /// Moves for one tick, ignoring the other ghosts. While it roams,
    /// `overrule` may change each way that it chooses.
    pub(super) fn walk(
        &mut self,
        senses: &mut Senses,
        mut overrule: impl FnMut(&Body, Direction) -> Direction,
    ) {
        self.before = (self.body, self.phase);
        let Self { kind, body, phase, plan, route, .. } = self;
        let speed = match phase {
            Phase::Returning => EYES_SPEED,
            _ if senses.blue => BLUE_SPEED,
            _ => SPEED,
        };
        let maze = senses.maze;
        body.patrol(speed, maze.size(), |body| match *phase {
            Phase::Waiting | Phase::Resting(_) => None,
            Phase::Leaving if !maze.is_floor(body.cell) => {
                maze.way_out(body.cell)
            }
            Phase::Leaving | Phase::Roaming => {
                *phase = Phase::Roaming;
                plan.choose(*kind, body, senses).map(|way| overrule(body, way))
            }
            Phase::Returning => {
                let way = route.pop();
                if way.is_none() {
                    *phase = Phase::Resting(REST);
                }
                way
            }
        });
    }

    /// Turns blue: it forgets the chase, and turns back if it was closing in.
    pub(super) fn frighten(&mut self, hero: Cell, maze: &Maze) {
        self.plan = Plan::Direct;
        if let (Phase::Roaming, Some(heading)) = (self.phase, self.body.heading)
        {
            let apart =
                |way| maze.size().step(self.body.cell, way).distance(hero);
            if apart(heading) < apart(heading.opposite()) {
                self.body.turn_back();
            }
        }
    }

    /// Leaves only its eyes, which go home by the shortest path.
    pub(super) fn be_eaten(&mut self, maze: &Maze, paths: &mut Paths) {
        self.phase = Phase::Returning;
        if self.body.heading.is_some_and(|way| self.body.along(way) > 0) {
            self.body.turn_back();
        }
        // Eyes pass doors, which the chasers' searches do not.
        let is_open = |cell| maze.terrain()[cell] != Terrain::Wall;
        paths.forget();
        let mut cell = self.body.cell;
        while cell != self.home
            && let Some(way) =
                paths.best_way(cell, Direction::ALL, self.home, is_open)
        {
            self.route.push(way);
            cell = maze.size().step(cell, way);
        }
        self.route.reverse();
        paths.forget();
    }

    /// Becomes a ghost again where its eyes rest.
    pub(super) fn revive(&mut self, maze: &Maze) {
        self.phase = Phase::starting_at(self.body.cell, maze);
        self.body.heading = None;
        self.plan = Plan::Direct;
    }
}

impl Phase {
    /// Whether a ghost in this phase is only a pair of eyes.
    pub const fn is_eyes(self) -> bool {
        matches!(self, Self::Returning | Self::Resting(_))
    }

    /// The phase of a ghost that starts or revives on `cell`.
    pub(super) fn starting_at(cell: Cell, maze: &Maze) -> Self {
        if maze.is_floor(cell) { Self::Roaming } else { Self::Waiting }
    }
}
