//! A ghost, and how it gets from one cell to the next.

use serde::{Deserialize, Serialize};

use super::{Course, Speeds, Zone, targets};
use crate::board::{Body, Cell, Direction, Speed};
use crate::checksum::hash_fields;
use crate::pacman::maze::GhostSpawn;
use crate::pacman::{Kind, Maze, Phase, Terrain};
use crate::{Random, Timer};

/// The least time that eyes stay at a home that is not in a house.
const REST: Timer = Timer::seconds(2);

/// One of Pac-Man's enemies. They pass through each other.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ghost {
    /// Which of the four ghosts it is.
    pub kind: Kind,
    /// Where it is.
    pub body: Body,
    /// What it is doing.
    pub phase: Phase,
    /// Whether it can be eaten.
    pub is_blue: bool,
    /// The dots that it has counted in the house, on this level.
    pub dots: u32,
    /// Its way out of the next cell, which it chooses one cell ahead.
    plan: Option<Direction>,
    /// Whether it must turn back at the next cell, instead of following `plan`.
    must_turn_back: bool,
}

hash_fields! { Ghost: kind, body, phase, is_blue, dots, plan, must_turn_back; }

/// What a ghost needs to know to choose its way.
pub(super) struct SteeringContext<'a> {
    pub(super) course: &'a Course,
    /// The ghost's index in the round.
    pub(super) number: usize,
    /// The cell that it aims for, unless it is blue or only eyes.
    pub(super) target: Cell,
    /// Steers it while it is blue.
    pub(super) random: &'a mut Random,
}

impl Ghost {
    /// A ghost at its start, with no heading.
    pub(super) fn new(spawn: &GhostSpawn, maze: &Maze) -> Self {
        Self {
            kind: spawn.kind,
            body: Body::at(spawn.start),
            phase: Phase::starting_at(spawn.start, maze),
            is_blue: false,
            dots: 0,
            plan: None,
            must_turn_back: false,
        }
    }

    /// Its speed now, in hundredths of the full speed, with Blinky at stage
    /// `elroy`.
    pub(super) fn pace(
        &self,
        speeds: &Speeds,
        elroy: u32,
        course: &Course,
    ) -> u32 {
        match self.phase {
            Phase::Returning => Speeds::EYES,
            Phase::Leaving => Speeds::HOUSE,
            _ if course.zone(self.body.cell) == Zone::Tunnel => speeds.tunnel,
            _ if self.is_blue => speeds.blue,
            _ if self.kind == Kind::Blinky => {
                speeds.ghost + elroy * Speeds::ELROY
            }
            _ => speeds.ghost,
        }
    }

    /// Moves for one tick.
    pub(super) fn walk(&mut self, speed: Speed, context: &mut SteeringContext) {
        let (mut body, size) = (self.body, context.course.maze.size());
        body.patrol(speed, size, |body| self.choose(body, context));
        self.body = body;
    }

    /// Makes it turn back at the next cell, unless it is only eyes.
    pub(super) fn order_back(&mut self) {
        self.must_turn_back = !self.phase.is_eyes();
    }

    /// Leaves only its eyes, which start home from the middle of its cell.
    pub(super) fn be_eaten(&mut self) {
        (self.phase, self.is_blue) = (Phase::Returning, false);
        (self.plan, self.must_turn_back) = (None, false);
        if self.body.heading.is_some_and(|way| self.body.along(way) > 0) {
            self.body.turn_back();
        }
    }

    /// Chooses its way out of the next cell again, if it fled there at random.
    pub(super) fn resample(&mut self, maze: &Maze, random: &mut Random) {
        let mut ahead = self.body;
        if let Some(way) = ahead.heading.filter(|&way| ahead.along(way) > 0) {
            ahead.cell = maze.size().step(ahead.cell, way);
        }
        if self.is_blue && self.plan.is_some() {
            self.plan = targets::flee(&ahead, maze, random);
        }
    }

    /// The way to go from the middle of the cell that `body` has come to.
    fn choose(
        &mut self,
        body: &Body,
        context: &mut SteeringContext,
    ) -> Option<Direction> {
        let (course, cell) = (context.course, body.cell);
        match self.phase {
            Phase::Waiting | Phase::Resting(_) => None,
            Phase::Leaving if !course.maze.is_floor(cell) => {
                course.maze.way_out(cell)
            }
            Phase::Leaving | Phase::Roaming => {
                self.phase = Phase::Roaming;
                self.roam(body, context)
            }
            Phase::Returning => {
                let way = course.way_home(context.number, cell);
                if way.is_none() {
                    let is_outside = course.maze.is_floor(cell);
                    let rest = if is_outside { REST } else { Timer::DONE };
                    self.phase = Phase::Resting(rest);
                }
                way
            }
        }
    }

    /// Takes the way that was planned, and plans the one after it.
    fn roam(
        &mut self,
        body: &Body,
        context: &mut SteeringContext,
    ) -> Option<Direction> {
        let maze = context.course.maze();
        let turns_back = std::mem::take(&mut self.must_turn_back);
        let way = match self.plan {
            Some(_) if turns_back => body.heading?.opposite(),
            Some(planned) => planned,
            None => way_off_doorstep(body.cell, turns_back, maze)
                .or_else(|| self.steer(body, context))?,
        };
        let cell = maze.size().step(body.cell, way);
        let ahead = Body { cell, heading: Some(way), ..*body };
        self.plan = self.steer(&ahead, context);
        Some(way)
    }

    /// The way that it would choose now out of the cell of `body`.
    fn steer(
        &self,
        body: &Body,
        context: &mut SteeringContext,
    ) -> Option<Direction> {
        if self.is_blue {
            targets::flee(body, context.course.maze(), context.random)
        } else {
            targets::pursue(body, context.target, context.course)
        }
    }
}

/// The way from `cell` if that is outside a door: left, but right for a ghost
/// that was told to turn back while it was inside.
fn way_off_doorstep(
    cell: Cell,
    turns_back: bool,
    maze: &Maze,
) -> Option<Direction> {
    let beside = |way| maze.terrain()[maze.size().step(cell, way)];
    let way = if turns_back { Direction::Right } else { Direction::Left };
    let is_doorstep = Direction::ALL.map(beside).contains(&Terrain::Door);
    (is_doorstep && beside(way) == Terrain::Floor).then_some(way)
}
