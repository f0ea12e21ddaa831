//! The target of each ghost, and how it chooses its way there.

use super::{Course, Ghost, Round, Wave, Zone};
use crate::Random;
use crate::board::{Body, Cell, Direction};
use crate::pacman::{Kind, Maze, Phase};

/// Clyde gives up the chase when nearer than this many cells.
const SHY_DISTANCE: i32 = 8;

impl Round {
    /// The cell that ghost `number` aims for, which may be in a wall or off
    /// the board. A blue one has none, nor has one in the house.
    pub fn target(&self, number: usize, course: &Course) -> Option<Cell> {
        let ghost = &self.ghosts[number];
        match ghost.phase {
            Phase::Returning => Some(course.maze.spawns[number].home),
            Phase::Roaming if !ghost.is_blue => Some(self.aim(ghost, course)),
            _ => None,
        }
    }

    /// The target of `ghost` when it is out in the maze and dangerous.
    pub(super) fn aim(&self, ghost: &Ghost, course: &Course) -> Cell {
        let (hero, corner) = (self.hero().cell, course.corner(ghost.kind));
        let is_near = || {
            squared_distance(ghost.body.cell, hero)
                < SHY_DISTANCE * SHY_DISTANCE
        };
        match (ghost.kind, self.schedule.wave()) {
            (Kind::Blinky, _) if self.elroy > 0 => hero,
            (_, Wave::Scatter) => corner,
            (Kind::Blinky, _) => hero,
            (Kind::Pinky, _) => ahead(self.hero(), 4),
            (Kind::Inky, _) => self.inky_target(ghost),
            (Kind::Clyde, _) if is_near() => corner,
            (Kind::Clyde, _) => hero,
        }
    }

    /// The end of the line from Blinky to two cells ahead of Pac-Man, once its
    /// length is doubled. With no Blinky, the line starts at `inky`.
    fn inky_target(&self, inky: &Ghost) -> Cell {
        let blinky = self.ghosts.iter().find(|one| one.kind == Kind::Blinky);
        let from = blinky.unwrap_or(inky).body.cell;
        let pivot = ahead(self.hero(), 2);
        Cell::new(2 * pivot.x - from.x, 2 * pivot.y - from.y)
    }
}

/// The cell that is `cells` in front of `hero`, who faces left until he moves.
///
/// When he faces up, the cell is also that far to the left. This was an
/// overflow bug in the original game, and players have relied on it since.
fn ahead(hero: &Body, cells: i32) -> Cell {
    let (right, down) = match hero.heading.unwrap_or(Direction::Left) {
        Direction::Up => (-1, -1),
        way => way.vector(),
    };
    Cell::new(hero.cell.x + right * cells, hero.cell.y + down * cells)
}

/// The square of the straight distance between two cells.
fn squared_distance(one: Cell, other: Cell) -> i32 {
    (one.x - other.x).pow(2) + (one.y - other.y).pow(2)
}

/// The way on for `body` whose next cell is nearest to `target`.
pub(super) fn pursue(
    body: &Body,
    target: Cell,
    course: &Course,
) -> Option<Direction> {
    let maze = course.maze();
    let is_barred =
        |way| way == Direction::Up && course.zone(body.cell) == Zone::NoUp;
    body.ways_on(maze.size(), |cell| maze.is_floor(cell))
        .filter(|&way| !is_barred(way))
        .min_by_key(|&way| {
            squared_distance(maze.size().step(body.cell, way), target)
        })
}

/// A random way or, if `body` cannot go that way, the next one clockwise.
pub(super) fn flee(
    body: &Body,
    maze: &Maze,
    random: &mut Random,
) -> Option<Direction> {
    let drawn = random.below(4) as usize;
    // Directions are numbered anticlockwise.
    body.ways_on(maze.size(), |cell| maze.is_floor(cell))
        .min_by_key(|&way| (drawn + 4 - way as usize) % 4)
}
