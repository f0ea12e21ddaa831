//! A maze, and the places in it that have special rules in the arcade mode.
//!
//! The machine of 1980 had one maze, with these places hard-coded. Here they
//! are worked out from the walls, so any level file has them.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Direction, Grid, Paths};
use crate::checksum::hash_fields;
use crate::level::Level;
use crate::pacman::{Food, Kind, Maze, Terrain};

/// The most cells, from its mouth, in which a tunnel slows a ghost.
const TUNNEL_LENGTH: usize = 6;
/// How many cells to each side are searched for a [`Zone::NoUp`] junction.
const NO_UP_REACH: usize = 3;

/// What a cell does to a ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Zone {
    /// It has no effect.
    Plain,
    /// It slows the ghost down.
    Tunnel,
    /// It keeps the ghost from turning up, unless the ghost is blue.
    NoUp,
}

/// All that stays the same while a level is played.
#[derive(Debug, Serialize, Deserialize)]
pub struct Course {
    /// The walls, the house and the starts.
    pub(super) maze: Arc<Maze>,
    /// What there is to eat at first.
    pub(super) food: Grid<Option<Food>>,
    /// How many cells of `food` hold any.
    food_count: u32,
    /// Where fruit appears.
    fruit_cell: Cell,
    /// What each cell does to a ghost.
    zones: Grid<Zone>,
    /// For each ghost, the way home from every cell. It is large, so a restored
    /// course works it out again when a ghost is first eaten.
    #[serde(skip)]
    ways_home: OnceLock<Vec<Grid<Option<Direction>>>>,
}

hash_fields! {
    Course: maze, food, food_count, fruit_cell;
    ignored: zones, ways_home;
}

impl Course {
    /// Works out the course of `level`.
    pub(super) fn new(level: &Level) -> Self {
        let maze = Maze::new(level);
        let door = maze.terrain().cells_where(|&at| at == Terrain::Door).next();
        Self {
            food: level.symbols().map(|&symbol| Food::from_symbol(symbol)),
            food_count: level.count(".O") as u32,
            fruit_cell: door
                .and_then(|door| lane_below(&maze, door))
                .unwrap_or(maze.start),
            zones: zones(&maze, door),
            ways_home: all_ways_home(&maze).into(),
            maze: Arc::new(maze),
        }
    }

    /// The walls and the house.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// How many dots it starts with, big ones included.
    pub fn food_count(&self) -> u32 {
        self.food_count
    }

    /// Where fruit appears: under the house, or else at Pac-Man's start.
    pub fn fruit_cell(&self) -> Cell {
        self.fruit_cell
    }

    /// What `cell` does to a ghost.
    pub fn zone(&self, cell: Cell) -> Zone {
        self.zones[cell]
    }

    /// The next step from `cell` for the eyes of the ghost with this `number`.
    pub(super) fn way_home(
        &self,
        number: usize,
        cell: Cell,
    ) -> Option<Direction> {
        self.ways_home.get_or_init(|| all_ways_home(&self.maze))[number][cell]
    }

    /// Where a ghost of `kind` scatters to. It is off the board, so the ghost
    /// never arrives, and circles the nearest block.
    pub(super) fn corner(&self, kind: Kind) -> Cell {
        let size = self.maze.size();
        match kind {
            Kind::Blinky => Cell::new(size.width - 3, -3),
            Kind::Pinky => Cell::new(2, -3),
            Kind::Inky => Cell::new(size.width - 1, size.height),
            Kind::Clyde => Cell::new(0, size.height),
        }
    }
}

/// The first cell straight down from `door` that Pac-Man can walk to.
fn lane_below(maze: &Maze, door: Cell) -> Option<Cell> {
    let mut below = (door.y..maze.size().height).map(|y| Cell::new(door.x, y));
    below.find(|&cell| maze.depth(cell) == Some(0))
}

/// Marks the tunnels and, if the house has a `door`, the first ways up on each
/// side of its doorstep and of Pac-Man's start.
fn zones(maze: &Maze, door: Option<Cell>) -> Grid<Zone> {
    let size = maze.size();
    let mut zones = Grid::from_fn(size, |_| Zone::Plain);
    for mouth in size.cells() {
        size.edges(mouth)
            .flat_map(|out| tunnel(maze, mouth, out))
            .for_each(|cell| zones[cell] = Zone::Tunnel);
    }
    let doorstep =
        door.and_then(|door| Some(size.step(door, maze.way_out(door)?)));
    for middle in doorstep.into_iter().flat_map(|step| [step, maze.start]) {
        for side in [Direction::Left, Direction::Right] {
            if let Some(cell) = first_way_up(maze, middle, side) {
                zones[cell] = Zone::NoUp;
            }
        }
    }
    zones
}

/// The straight corridor, if any, that leaves the board from `mouth` in the
/// direction `out`.
fn tunnel(
    maze: &Maze,
    mouth: Cell,
    out: Direction,
) -> impl Iterator<Item = Cell> {
    let is_straight = move |&cell: &Cell| {
        exits(maze, cell).map(Direction::is_vertical).eq([out.is_vertical(); 2])
    };
    line(maze, mouth, out.opposite())
        .take_while(is_straight)
        .take(TUNNEL_LENGTH)
}

/// The nearest junction to one `side` of `middle` that has a way up. A corner
/// is not a junction, so closing that way never traps a ghost.
fn first_way_up(maze: &Maze, middle: Cell, side: Direction) -> Option<Cell> {
    line(maze, middle, side).skip(1).take(NO_UP_REACH).find(|&cell| {
        let mut ways = exits(maze, cell);
        ways.next() == Some(Direction::Up) && ways.count() >= 2
    })
}

/// The floor that lies in a straight line from a cell, that one included.
fn line(maze: &Maze, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    maze.size().ray(from, way).take_while(|&cell| maze.is_floor(cell))
}

/// The ways from `cell` to floor, up first.
fn exits(maze: &Maze, cell: Cell) -> impl Iterator<Item = Direction> {
    let is_open = move |&way: &Direction| {
        let next = maze.size().step(cell, way);
        next != cell && maze.is_floor(next)
    };
    Direction::ALL.into_iter().filter(is_open)
}

/// The [`ways_home`] of each ghost of `maze`.
fn all_ways_home(maze: &Maze) -> Vec<Grid<Option<Direction>>> {
    maze.spawns.iter().map(|spawn| ways_home(maze, spawn.home)).collect()
}

/// The first step of a shortest path to `home`, from every cell that has one.
fn ways_home(maze: &Maze, home: Cell) -> Grid<Option<Direction>> {
    let size = maze.size();
    let is_open = |cell| maze.terrain()[cell] != Terrain::Wall;
    let steps = Paths::flood(size, [home], is_open);
    Grid::from_fn(size, |cell| {
        let nearer = Some(steps[cell]?.checked_sub(1)?);
        let mut ways = Direction::ALL.into_iter();
        ways.find(|&way| steps[size.step(cell, way)] == nearer)
    })
}
