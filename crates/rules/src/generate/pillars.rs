//! A maze that starts as a grid of pillars, which are then joined by walls.
//!
//! ```text
//! #######    #  a pillar, or the outer wall
//! #+-+-+#    +  a junction, which is always open
//! #|#|#|#    -  a gap, and so is |
//! #+-+-+#
//! #######
//! ```
//!
//! Closing a gap joins the walls on its two sides into one piece. If they were
//! one piece already, the new wall would enclose some floor, so that is never
//! done, and all the floor stays connected. Each piece that stands free has one
//! loop round it, so when every pillar is joined to the outer wall, the maze is
//! perfect.

use super::pieces::Pieces;
use super::{StableRandom, Symmetry};
use crate::board::{Cell, Direction, Grid, Size};
use crate::level::{FLOOR, WALL};

/// What the closing of a gap may lead to.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// The most pillars in a piece that stands free.
    pub(crate) max_pillars: u32,
    /// Whether a piece may be joined to the outer wall.
    pub(crate) joins_outer_wall: bool,
    /// Whether a junction may be left with only one way out.
    pub(crate) has_dead_ends: bool,
}

impl Limits {
    /// No limits. Closing every gap that can be closed makes a perfect maze.
    pub(crate) const NONE: Self = Self {
        max_pillars: u32::MAX,
        joins_outer_wall: true,
        has_dead_ends: true,
    };

    /// Pieces of up to `max_pillars` that stand free, and no dead ends.
    pub(crate) const fn free(max_pillars: u32) -> Self {
        Self { max_pillars, joins_outer_wall: false, has_dead_ends: false }
    }
}

/// What a cell of a [`PillarMaze`] is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Wall,
    Open,
    /// It is open, and may not be closed.
    Kept,
}

/// A maze in the making. Every change is also made to its symmetric images.
pub(crate) struct PillarMaze {
    parts: Grid<Part>,
    /// The pieces of wall. Each pillar is an item, and so is each even cell of
    /// the outer wall.
    pieces: Pieces,
    symmetry: Symmetry,
}

impl PillarMaze {
    /// A grid of pillars. Both sides of `size` are odd.
    pub(crate) fn new(size: Size, symmetry: Symmetry) -> Self {
        let is_outer = |cell| size.edges(cell).next().is_some();
        let parts = Grid::from_fn(size, |cell| {
            let is_wall = is_pillar(cell) || is_outer(cell);
            if is_wall { Part::Wall } else { Part::Open }
        });
        let count = (size.width / 2 + 1) * (size.height / 2 + 1);
        let pieces = Pieces::new(count as usize);
        let mut maze = Self { parts, pieces, symmetry };
        for cell in size.cells().filter(|&it| is_pillar(it) && is_outer(it)) {
            maze.pieces.join(0, maze.item(cell));
        }
        maze.pieces.commit();
        maze
    }

    /// Its width and height, in cells.
    pub(crate) fn size(&self) -> Size {
        self.parts.size()
    }

    /// Whether `cell` is a wall.
    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        self.parts[cell] == Part::Wall
    }

    /// The maze as walls and floor.
    pub(crate) fn symbols(&self) -> Grid<char> {
        self.parts.map(|&part| if part == Part::Wall { WALL } else { FLOOR })
    }

    /// The gaps that may still be closed, without their images.
    pub(crate) fn gaps(&self) -> impl Iterator<Item = Cell> {
        let size = self.size();
        size.cells().filter(move |&cell| {
            (cell.x + cell.y) % 2 == 1
                && self.parts[cell] == Part::Open
                && self.symmetry.is_first(cell, size)
        })
    }

    /// How many pillars the piece of `pillar` has. It is `None` for a piece
    /// that is joined to the outer wall.
    pub(crate) fn piece_size(&self, pillar: Cell) -> Option<u32> {
        let item = self.item(pillar);
        let is_free = self.pieces.root(item) != self.pieces.root(0);
        is_free.then(|| self.pieces.size(item))
    }

    /// How many ways lead out of `cell`.
    pub(crate) fn exits(&self, cell: Cell) -> usize {
        let is_open = |&way: &_| !self.is_wall(self.size().step(cell, way));
        Direction::ALL.into_iter().filter(is_open).count()
    }

    /// Keeps `cell` from being closed. A cell of the outer wall is opened.
    pub(crate) fn keep_open(&mut self, cell: Cell) {
        for image in self.symmetry.images(cell, self.size()) {
            self.parts[image] = Part::Kept;
        }
    }

    /// Fills a rectangle that has a pillar at each corner, as one piece. Its
    /// images are not filled.
    pub(crate) fn fill(&mut self, top_left: Cell, bottom_right: Cell) {
        for y in top_left.y..=bottom_right.y {
            for x in top_left.x..=bottom_right.x {
                let cell = Cell::new(x, y);
                self.parts[cell] = Part::Wall;
                if is_pillar(cell) {
                    self.pieces.join(self.item(top_left), self.item(cell));
                }
            }
        }
        self.pieces.commit();
    }

    /// Closes all of `gaps`, or else none, if one would cut off some floor or
    /// pass the `limits`. Returns whether it closed them.
    pub(crate) fn close(&mut self, gaps: &[Cell], limits: Limits) -> bool {
        let (size, symmetry) = (self.size(), self.symmetry);
        let is_open = |&gap: &Cell| self.parts.get(gap) == Some(&Part::Open);
        if !gaps.iter().all(is_open) {
            return false;
        }
        let images = gaps.iter().flat_map(|&gap| symmetry.images(gap, size));
        let is_valid = images
            .clone()
            .all(|gap| self.is_wall(gap) || self.close_one(gap, limits));
        if is_valid {
            self.pieces.commit();
        } else {
            self.pieces.roll_back();
            images.for_each(|gap| self.parts[gap] = Part::Open);
        }
        is_valid
    }

    /// Tries `percent` of the gaps in a random order, and closes those that
    /// are within the `limits`.
    pub(crate) fn close_at_random(
        &mut self,
        percent: u32,
        limits: Limits,
        random: &mut StableRandom,
    ) {
        for gap in random.shuffled(self.gaps()) {
            if random.chance(percent) {
                self.close(&[gap], limits);
            }
        }
    }

    /// Closes one `gap`, and returns whether that was within the `limits`.
    fn close_one(&mut self, gap: Cell, limits: Limits) -> bool {
        self.parts[gap] = Part::Wall;
        let Cell { x, y } = gap;
        let beside = [Cell::new(x - 1, y), Cell::new(x + 1, y)];
        let above_and_below = [Cell::new(x, y - 1), Cell::new(x, y + 1)];
        let ([one, other], junctions) = match x % 2 {
            1 => (beside, above_and_below),
            _ => (above_and_below, beside),
        };
        let has_way_on = |&junction: &Cell| self.exits(junction) >= 2;
        (limits.has_dead_ends || junctions.iter().all(has_way_on))
            && self.pieces.join(self.item(one), self.item(other))
            && self.piece_size(one).map_or(limits.joins_outer_wall, |size| {
                size <= limits.max_pillars
            })
    }

    /// The number of `pillar` among the items of the pieces.
    fn item(&self, pillar: Cell) -> usize {
        (pillar.y / 2 * (self.size().width / 2 + 1) + pillar.x / 2) as usize
    }
}

/// Whether a pillar stands on `cell`, if that is inside the outer wall.
const fn is_pillar(cell: Cell) -> bool {
    cell.x % 2 == 0 && cell.y % 2 == 0
}
