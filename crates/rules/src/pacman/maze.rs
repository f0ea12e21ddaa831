//! The fixed part of a Pac-Man level: walls, the ghost house and the starts.

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::board::{Cell, Direction, Grid, Paths, Size};
use crate::checksum::{hash_fields, hash_variants};
use crate::level::{ENEMY_DOOR, Legend, Level, PLAYER, Setting, WALL};

/// One life, unless the level gives more.
pub(super) const LIVES: Setting = Setting::lives(1);
/// What a Pac-Man level may hold.
pub(super) const LEGEND: Legend = Legend::eating(&[LIVES]);

/// What a cell of the maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Terrain {
    /// Open to all.
    Floor,
    /// Open to nobody.
    Wall,
    /// Open only to a ghost that is leaving the house, and to eyes.
    Door,
    /// Floor that is reached only through a door.
    House,
}

hash_variants! { Terrain: Floor = 0, Wall = 1, Door = 2, House = 3 }

/// Something to eat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Food {
    /// A small dot.
    Dot,
    /// A big dot, which turns the ghosts blue.
    BigDot,
}

hash_variants! { Food: Dot = 0, BigDot = 1 }

impl Food {
    /// The food that a level's `symbol` stands for.
    #[doc(hidden)]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Dot),
            'O' => Some(Self::BigDot),
            _ => None,
        }
    }

    /// What it scores.
    pub const fn points(self) -> u32 {
        match self {
            Self::Dot => 10,
            Self::BigDot => 50,
        }
    }
}

/// Where a ghost starts, and where it revives.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct GhostSpawn {
    pub(super) kind: Kind,
    /// Where it begins each round.
    pub(super) start: Cell,
    /// Where its eyes go.
    pub(super) home: Cell,
}

hash_fields! { GhostSpawn: kind, start, home; }

/// The part of a level that never changes during play.
#[derive(Debug, Serialize, Deserialize)]
pub struct Maze {
    /// What each cell is.
    terrain: Grid<Terrain>,
    /// For the house and its doors, the steps to the floor outside.
    depth: Grid<Option<u32>>,
    /// Where Pac-Man begins each round.
    pub(super) start: Cell,
    /// The start and home of each ghost, in reading order.
    pub(super) spawns: Vec<GhostSpawn>,
}

hash_fields! {
    Maze: terrain, start, spawns;
    ignored: depth;
}

impl Maze {
    /// Works out where the house is, and who lives where in it.
    pub(super) fn new(level: &Level) -> Self {
        let symbols = level.symbols();
        let depth = depths(symbols, level.start());
        let mut maze = Self {
            terrain: terrain(symbols, |cell| depth[cell] > Some(0)),
            depth,
            start: level.start(),
            spawns: spawns(symbols),
        };
        maze.assign_homes();
        maze
    }

    /// What each cell of a board of `symbols` is. The board need not be
    /// playable: with no `P`, the first dot tells which floor is outside.
    #[doc(hidden)]
    pub fn terrain_of(symbols: &Grid<char>) -> Grid<Terrain> {
        let first =
            |wanted| symbols.cells_where(move |&it| it == wanted).next();
        let start = first(ENEMY_DOOR)
            .and_then(|_| first(PLAYER).or_else(|| first('.')));
        let Some(start) = start else { return terrain(symbols, |_| false) };
        let depth = depths(symbols, start);
        terrain(symbols, |cell| depth[cell] > Some(0))
    }

    /// The start and the kind of each ghost on a board of `symbols`.
    #[doc(hidden)]
    pub fn ghosts_of(symbols: &Grid<char>) -> Vec<(Cell, Kind)> {
        spawns(symbols).iter().map(|spawn| (spawn.start, spawn.kind)).collect()
    }

    /// What each cell is.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// Whether Pac-Man, or a roaming ghost, may enter `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.terrain[cell] == Terrain::Floor
    }

    /// The steps from `cell` to the floor that Pac-Man walks, through doors.
    pub(super) fn depth(&self, cell: Cell) -> Option<u32> {
        self.depth[cell]
    }

    /// The step from `cell`, in the house or its door, towards the floor
    /// outside.
    pub(super) fn way_out(&self, cell: Cell) -> Option<Direction> {
        let shallower = self.depth(cell)?.checked_sub(1);
        let leads_out = |&way: &Direction| {
            self.depth(self.size().step(cell, way)) == shallower
        };
        Direction::ALL.into_iter().find(leads_out)
    }

    /// Its rows in a level's symbols, with `food` and no actors.
    pub(super) fn rows(&self, food: &Grid<Option<Food>>) -> Vec<String> {
        let symbol = |cell| match (self.terrain[cell], food[cell]) {
            (Terrain::Wall, _) => '#',
            (Terrain::Door, _) => '-',
            (_, Some(Food::Dot)) => '.',
            (_, Some(Food::BigDot)) => 'o',
            (_, None) => ' ',
        };
        Grid::from_fn(self.size(), symbol).rows()
    }

    /// Gives a home in the house, if there is one, to each ghost that starts
    /// outside it: a free cell near the door, or else one to share.
    fn assign_homes(&mut self) {
        let house = self.terrain.cells_where(|&cell| cell == Terrain::House);
        let mut rooms: Vec<Cell> = house.collect();
        rooms.sort_by_key(|&room| self.depth[room]);
        let starts: Vec<Cell> =
            self.spawns.iter().map(|spawn| spawn.start).collect();
        let spare = rooms.iter().filter(|room| !starts.contains(room));
        let outsiders = self
            .spawns
            .iter_mut()
            .filter(|spawn| self.terrain[spawn.start] == Terrain::Floor);
        for (spawn, &room) in outsiders.zip(spare.chain(rooms.iter().cycle())) {
            spawn.home = room;
        }
    }
}

/// The steps from each cell to the floor that Pac-Man can reach from `start`.
fn depths(symbols: &Grid<char>, start: Cell) -> Grid<Option<u32>> {
    let size = symbols.size();
    let is_open = |cell| !matches!(symbols[cell], WALL | ENEMY_DOOR);
    let outside = Paths::flood(size, [start], is_open);
    let floor = outside.cells_where(Option::is_some);
    Paths::flood(size, floor, |cell| symbols[cell] != WALL)
}

/// What each cell is, given which cells are behind a door.
fn terrain(
    symbols: &Grid<char>,
    is_behind_door: impl Fn(Cell) -> bool,
) -> Grid<Terrain> {
    Grid::from_fn(symbols.size(), |cell| match symbols[cell] {
        WALL => Terrain::Wall,
        ENEMY_DOOR => Terrain::Door,
        _ if is_behind_door(cell) => Terrain::House,
        _ => Terrain::Floor,
    })
}

/// The ghosts that a level draws, each at home where it starts.
fn spawns(symbols: &Grid<char>) -> Vec<GhostSpawn> {
    let mut in_turn =
        [Kind::Blinky, Kind::Pinky, Kind::Clyde].into_iter().cycle();
    let spawn = |cell| {
        let kind = match symbols[cell] {
            'G' => in_turn.next()?,
            '1' => Kind::Blinky,
            '2' => Kind::Pinky,
            '3' => Kind::Clyde,
            '4' => Kind::Inky,
            _ => return None,
        };
        Some(GhostSpawn { kind, start: cell, home: cell })
    };
    symbols.size().cells().filter_map(spawn).collect()
}
