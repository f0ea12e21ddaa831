//! The ground of a stage: walls, what they hide, bombs, flames and tiles.

use serde::{Deserialize, Serialize};

use super::blast::{Flame, Strike};
use super::floor::{Floors, HEDGE};
use super::hidden::hides_something;
use super::legend::{SOFT, STEEL};
use super::{Bomb, Bomber, Event, Flight, Floor, Terrain, Tile, Wall};
use crate::Timer;
use crate::board::{Cell, Direction, Grid, Paths, Size};
use crate::checksum::hash_fields;
use crate::game::preallocated;
use crate::level::WALL;

/// How long a tile waits to be taken.
pub const TILE_TIME: Timer = Timer::seconds(5);
/// Enough flames for four bombers to set off four bombs of range 3 each.
const PREALLOCATED_FLAMES: usize = 256;

/// A tile that lies uncovered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pickup {
    /// Where it lies.
    pub cell: Cell,
    /// The kind of tile.
    pub tile: Tile,
    /// The time until it vanishes. In a battle it does not count down.
    pub life: Timer,
}

hash_fields! { Pickup: cell, tile, life; }

/// Everything on the board that does not walk.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Field {
    /// What fills each cell. Change it through [`Field::set`].
    terrain: Grid<Terrain>,
    /// The level symbol of each wall that still hides something, in reading
    /// order.
    pub(super) hidden: Vec<(Cell, char)>,
    /// The bombs, oldest first.
    pub(super) bombs: Vec<Bomb>,
    /// The flames, oldest first. Where explosions overlap, each has its own.
    pub(super) flames: Vec<Flame>,
    /// The tiles that lie uncovered.
    pub(super) pickups: Vec<Pickup>,
    /// The doors that lie uncovered.
    pub(super) doors: Vec<Cell>,
    /// How many explosions there have been. It is used to number them.
    pub(super) explosions: u32,
    /// The bombs in the air.
    pub(super) flights: Vec<Flight>,
    /// What each cell's floor does. It follows from the level.
    floors: Floors,
    /// The pursuers' searches for the player: round walls, and through them.
    paths: [Paths; 2],
    /// A reusable buffer, which is empty between explosions.
    #[serde(skip)]
    pub(super) strikes: Vec<Strike>,
    /// A reusable buffer for the index of each moving bomb that asks for a
    /// cell, and that cell. It is empty between moves.
    #[serde(skip)]
    pub(super) claims: Vec<(usize, Cell)>,
    /// The cells that have been added to the border.
    pub(super) sealed: Grid<bool>,
}

hash_fields! {
    Field: terrain, hidden, bombs, flames, pickups, doors, explosions;
    when_used: "flights" => flights;
    ignored: floors, paths, strikes, claims, sealed;
}

impl Field {
    /// The field that a level's `symbols` draw.
    pub(super) fn new(symbols: &Grid<char>) -> Self {
        Self {
            terrain: symbols.map(|&symbol| Terrain::from_symbol(symbol)),
            hidden: symbols
                .cells_where(|&symbol| hides_something(symbol))
                .map(|cell| (cell, symbols[cell]))
                .collect(),
            bombs: preallocated(),
            flames: Vec::with_capacity(PREALLOCATED_FLAMES),
            pickups: preallocated(),
            doors: preallocated(),
            explosions: 0,
            flights: preallocated(),
            floors: Floors::new(symbols),
            paths: [(); 2].map(|()| Paths::preallocated(symbols.size())),
            strikes: preallocated(),
            claims: preallocated(),
            sealed: symbols.map(|_| false),
        }
    }

    /// What fills each cell.
    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// What the floor of `cell` does.
    pub fn floor(&self, cell: Cell) -> Floor {
        self.floors.at(cell)
    }

    /// Whether no floor on it does anything.
    #[doc(hidden)]
    pub fn has_plain_floors(&self) -> bool {
        self.floors.are_plain()
    }

    /// Whether a hedge stands on `cell`.
    pub fn is_hedge(&self, cell: Cell) -> bool {
        self.terrain[cell] == Terrain::Wall(Wall::Soft)
            && self.floor(cell) == Floor::Roots
    }

    /// Whether an enemy may enter `cell`.
    pub fn admits_enemy(&self, cell: Cell, crosses_walls: bool) -> bool {
        self.floors.admit_enemy(cell, self.terrain[cell], crosses_walls)
    }

    /// Where a warp hole on `cell` leads. A bomb or a wall on the other hole
    /// closes it.
    pub fn hole_exit(&self, cell: Cell) -> Option<Cell> {
        let Floor::Hole(exit) = self.floor(cell) else { return None };
        (self.terrain[exit] == Terrain::Floor).then_some(exit)
    }

    /// The bombs on the ground, oldest first.
    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    /// The flames, oldest first. A cell has one for each explosion over it.
    pub fn flames(&self) -> &[Flame] {
        &self.flames
    }

    /// The tiles that lie uncovered.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// The doors that lie uncovered. A level may have more than one.
    pub fn doors(&self) -> &[Cell] {
        &self.doors
    }

    /// Whether a flame is on `cell`.
    pub fn is_burning(&self, cell: Cell) -> bool {
        self.flames.iter().any(|flame| flame.cell == cell)
    }

    /// Whether `cell` is floor with no bomb, door or tile on it.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.terrain[cell] == Terrain::Floor
            && !self.doors.contains(&cell)
            && !self.pickups.iter().any(|pickup| pickup.cell == cell)
    }

    /// Whether `cell` is bare, and none of the living `bombers` is on it.
    pub(super) fn is_free(&self, cell: Cell, bombers: &[Bomber]) -> bool {
        self.is_bare(cell) && !bombers.iter().any(|bomber| bomber.is_on(cell))
    }

    /// About how many bytes a clone of it allocates.
    pub(super) fn heap_size(&self) -> usize {
        self.terrain.heap_size()
            + self.sealed.heap_size()
            + size_of_val(self.hidden.as_slice())
            + size_of_val(self.doors.as_slice())
    }

    /// The board in level symbols, with a letter for all that is still hidden.
    pub(super) fn symbols(&self) -> Grid<char> {
        let mut symbols =
            Grid::from_fn(self.size(), |cell| match self.terrain[cell] {
                Terrain::Wall(Wall::Hard) => WALL,
                Terrain::Wall(Wall::Steel(_)) => STEEL,
                _ if self.is_hedge(cell) => HEDGE,
                Terrain::Wall(Wall::Soft) => SOFT,
                _ => self.floors.symbol(cell),
            });
        for &(cell, symbol) in &self.hidden {
            if symbols[cell] == SOFT {
                symbols[cell] = symbol;
            }
        }
        symbols
    }

    /// Changes what fills a cell, and clears the pursuers' cached searches.
    pub(super) fn set(&mut self, cell: Cell, terrain: Terrain) {
        self.terrain[cell] = terrain;
        self.paths.iter_mut().for_each(Paths::forget);
    }

    /// Whether a hard wall on `cell` stands even against a mega bomb.
    pub(super) fn is_border(&self, cell: Cell) -> bool {
        self.size().edges(cell).next().is_some() || self.sealed[cell]
    }

    /// Makes `cell` part of the border, and destroys everything on it.
    pub(super) fn seal(&mut self, cell: Cell) {
        self.set(cell, Terrain::Wall(Wall::Hard));
        self.sealed[cell] = true;
        self.bombs.retain(|bomb| bomb.cell != cell);
        self.flames.retain(|flame| flame.cell != cell);
        self.remove_tile(cell);
    }

    /// Removes and returns the tile that lies on `cell`, if any.
    pub(super) fn remove_tile(&mut self, cell: Cell) -> Option<Tile> {
        let index =
            self.pickups.iter().position(|pickup| pickup.cell == cell)?;
        Some(self.pickups.remove(index).tile)
    }

    /// Removes and returns what the wall on `cell` hid, if `wanted` accepts its
    /// symbol.
    pub(super) fn uncover<T>(
        &mut self,
        cell: Cell,
        wanted: impl Fn(char) -> Option<T>,
    ) -> Option<T> {
        let index = self.hidden.iter().position(|hidden| hidden.0 == cell)?;
        let found = wanted(self.hidden[index].1)?;
        self.hidden.remove(index);
        Some(found)
    }

    /// An enemy's first step on the shortest path to `goal`.
    pub(super) fn way_to(
        &mut self,
        from: Cell,
        goal: Cell,
        crosses_walls: bool,
    ) -> Option<Direction> {
        let Self { terrain, floors, paths, .. } = self;
        let is_open =
            |cell| floors.admit_enemy(cell, terrain[cell], crosses_walls);
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| is_open(terrain.size().step(from, way)));
        paths[usize::from(crosses_walls)].best_way(from, ways, goal, is_open)
    }

    /// Lets a tick pass for the tiles, the fuses and the flames.
    pub(super) fn age(&mut self, events: &mut Vec<Event>) {
        self.pickups.retain_mut(|pickup| {
            let expired = pickup.life.count_down();
            events.extend(expired.then_some(Event::TileVanished(pickup.cell)));
            !expired
        });
        self.burn(events);
    }

    /// Lets a tick pass for the fuses and the flames.
    pub(super) fn burn(&mut self, events: &mut Vec<Event>) {
        self.all_bombs_mut().for_each(Bomb::burn);
        for flame in &mut self.flames {
            flame.life.count_down();
        }
        // All flames last equally long, so those that are out come first.
        if self.flames.first().is_some_and(|flame| !flame.life.is_running()) {
            self.remove_spent_flames(events);
        }
    }

    /// Removes the flames that are out, and the walls that they have broken.
    #[cold]
    fn remove_spent_flames(&mut self, events: &mut Vec<Event>) {
        let out = self.flames.partition_point(|flame| !flame.life.is_running());
        for index in 0..out {
            let cell = self.flames[index].cell;
            if !self.flames[out..].iter().any(|flame| flame.cell == cell) {
                self.clear_ashes(cell, events);
            }
        }
        self.flames.drain(..out);
    }

    /// Removes a broken wall whose last flame is out, and uncovers its tile.
    fn clear_ashes(&mut self, cell: Cell, events: &mut Vec<Event>) {
        if let Terrain::Burning(_) = self.terrain[cell] {
            self.set(cell, Terrain::Floor);
            if let Some(tile) = self.uncover(cell, Tile::from_symbol) {
                self.pickups.push(Pickup { cell, tile, life: TILE_TIME });
                events.push(Event::TileAppeared(cell));
            }
        }
    }
}
