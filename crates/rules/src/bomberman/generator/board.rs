//! A board that is being filled.

use crate::board::{Cell, Direction, Grid, Paths, Size};
use crate::bomberman::legend::{SOFT, STEEL};
use crate::generate::{StableRandom, Symmetry};
use crate::level::{FLOOR, PLAYER, WALL};

/// Marks floor that must stay bare while the rest is filled.
const RESERVED: char = '.';

/// The symbols of a level, and the symmetry that each change keeps.
pub(super) struct Board {
    /// What each cell holds so far.
    pub(super) symbols: Grid<char>,
    /// A change to a cell is also made to its images in this.
    pub(super) symmetry: Symmetry,
    /// Whether it is a perfect maze, in which no second way may be opened.
    pub(super) is_perfect: bool,
}

/// A rectangle of cells, with its edges.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Board {
    /// Its width and height, in cells.
    pub(super) fn size(&self) -> Size {
        self.symbols.size()
    }

    /// Whether `cell` is on the board, and is floor that nothing has taken.
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.symbols.get(cell) == Some(&FLOOR)
    }

    /// Whether `cell` is free, or is a wall between two pillars that may be
    /// taken out.
    pub(super) fn is_clearable(&self, cell: Cell) -> bool {
        let is_gap = (cell.x + cell.y) % 2 == 1
            && self.size().edges(cell).next().is_none();
        let is_wall = matches!(self.symbols[cell], WALL | STEEL);
        self.is_free(cell) || is_gap && is_wall && !self.is_perfect
    }

    /// Puts `symbol` on `cell` and its images, whatever they hold.
    pub(super) fn put(&mut self, cell: Cell, symbol: char) {
        for image in self.symmetry.images(cell, self.size()) {
            self.symbols[image] = symbol;
        }
    }

    /// Puts `symbol` on those of `cell` and its images that are free.
    pub(super) fn put_if_free(&mut self, cell: Cell, symbol: char) {
        for image in self.symmetry.images(cell, self.size()) {
            if self.is_free(image) {
                self.symbols[image] = symbol;
            }
        }
    }

    /// Keeps `cell` and its images bare, if they are free.
    pub(super) fn reserve(&mut self, cell: Cell) {
        self.put_if_free(cell, RESERVED);
    }

    /// The free cells, without their images, in a random order.
    pub(super) fn free_cells(&self, random: &mut StableRandom) -> Vec<Cell> {
        let free = self.symbols.cells_where(|&symbol| symbol == FLOOR);
        random.shuffled(
            free.filter(|&it| self.symmetry.is_first(it, self.size())),
        )
    }

    /// The steps from the nearest start to each cell, through any wall but a
    /// hard one. A hard wall has 0.
    pub(super) fn steps_from_starts(&self) -> Grid<u32> {
        let starts = self.symbols.cells_where(|&symbol| symbol == PLAYER);
        Paths::flood(self.size(), starts, |cell| self.symbols[cell] != WALL)
            .map(|steps| steps.unwrap_or(0))
    }

    /// Puts soft walls on `percent` of the free cells, and returns those cells
    /// in a random order. They touch each other only if they must.
    pub(super) fn add_soft_walls(
        &mut self,
        percent: u32,
        random: &mut StableRandom,
    ) -> Vec<Cell> {
        let (size, cells) = (self.size(), self.free_cells(random));
        let count = (cells.len() * percent as usize).div_ceil(100);
        let mut walls = Vec::new();
        for max_neighbours in [0, 1, 4] {
            for &cell in &cells {
                let is_soft =
                    |&way: &_| self.symbols[size.step(cell, way)] == SOFT;
                let neighbours = Direction::ALL.into_iter().filter(is_soft);
                if walls.len() < count
                    && self.is_free(cell)
                    && neighbours.count() <= max_neighbours
                {
                    self.put(cell, SOFT);
                    walls.push(cell);
                }
            }
        }
        random.shuffled(walls)
    }

    /// Hides `count` tiles under the first of `walls`. They are taken from
    /// `tiles` in turn.
    pub(super) fn hide_tiles(
        &mut self,
        walls: &[Cell],
        tiles: &str,
        count: u32,
    ) {
        let tiles = tiles.chars().cycle().take(count as usize);
        walls.iter().zip(tiles).for_each(|(&wall, tile)| self.put(wall, tile));
    }

    /// The symbols of the finished level.
    pub(super) fn finish(self) -> Grid<char> {
        self.symbols.map(|&it| if it == RESERVED { FLOOR } else { it })
    }
}

impl Rectangle {
    /// The cells that are at least `margin` from every edge of a board.
    pub(super) const fn inside(size: Size, margin: i32) -> Self {
        Self {
            left: margin,
            top: margin,
            right: size.width - 1 - margin,
            bottom: size.height - 1 - margin,
        }
    }

    /// A random rectangle in this one, whose edges are up to `across` and
    /// `down` apart. Its edges are an even number of cells from this one's.
    pub(super) fn random_part(
        self,
        (across, down): (i32, i32),
        random: &mut StableRandom,
    ) -> Self {
        let mut span = |first: i32, last: i32, length: i32| {
            let length = length.min(last - first);
            let start =
                first + 2 * random.within(0..=(last - first - length) / 2);
            (start, start + length)
        };
        let (left, right) = span(self.left, self.right, across);
        let (top, bottom) = span(self.top, self.bottom, down);
        Self { left, top, right, bottom }
    }

    /// Its cells, in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row =
            move |y| (self.left..=self.right).map(move |x| Cell::new(x, y));
        (self.top..=self.bottom).flat_map(row)
    }

    /// The cells of its edge, each with the way on round it, clockwise. For a
    /// single row that is always right, and for a single column down.
    pub(super) fn outline(
        self,
    ) -> impl Iterator<Item = (Cell, Direction)> + Clone {
        let Self { left, top, right, bottom } = self;
        self.cells().filter_map(move |cell @ Cell { x, y }| {
            let way = if y == top && (x < right || top == bottom) {
                Direction::Right
            } else if x == right && (y < bottom || left == right) {
                Direction::Down
            } else if y == bottom && x > left {
                Direction::Left
            } else if x == left {
                Direction::Up
            } else {
                return None;
            };
            Some((cell, way))
        })
    }

    /// Whether `cell` is one of its four corners.
    pub(super) const fn has_corner(self, Cell { x, y }: Cell) -> bool {
        (x == self.left || x == self.right)
            && (y == self.top || y == self.bottom)
    }
}

/// Whether `cell` is where a row and a column of corridor cross. No hard wall
/// ever stands there.
pub(super) const fn is_junction(cell: Cell) -> bool {
    cell.x % 2 == 1 && cell.y % 2 == 1
}

/// Takes from the last few `candidates` the one that is farthest from all of
/// `others`. That is far enough, and is not always a corner.
pub(super) fn take_remote(
    candidates: &mut Vec<Cell>,
    others: &[Cell],
) -> Option<Cell> {
    let remoteness = |&index: &usize| {
        others.iter().map(|other| other.distance(candidates[index])).min()
    };
    let index = (0..candidates.len()).rev().take(6).max_by_key(remoteness)?;
    Some(candidates.swap_remove(index))
}
