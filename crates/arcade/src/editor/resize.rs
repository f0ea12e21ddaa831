//! Changes the size of a board, and keeps its outer wall round it.

use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::{FLOOR, WALL};

/// The fewest rows or columns that the editor leaves: a wall on each side of a
/// corridor.
pub(crate) const MIN_SIDE: i32 = 3;

/// The edges at which a board grows or shrinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edges {
    /// The right edge and the bottom edge.
    RightAndBottom,
    /// The left edge and the top edge.
    LeftAndTop,
    /// All four, so that the drawing stays in the middle.
    All,
}

/// One of the two directions of a board that is being resized.
struct Axis {
    /// The old length, in cells.
    old: i32,
    /// The new length.
    new: i32,
    /// How far the drawing moves.
    shift: i32,
    /// Whether both ends are outer walls, which stay at the ends.
    is_walled: bool,
}

impl Axis {
    /// The axis that goes from the length `old` to `new` at these `edges`.
    const fn new(old: i32, new: i32, edges: Edges, is_walled: bool) -> Self {
        let shift = match edges {
            Edges::RightAndBottom => 0,
            Edges::LeftAndTop => new - old,
            Edges::All => (new - old) / 2,
        };
        Self { old, new, shift, is_walled }
    }

    /// Whether the new position `at` is in an outer wall.
    const fn is_wall(&self, at: i32) -> bool {
        self.is_walled && (at == 0 || at == self.new - 1)
    }

    /// The old position that moves to `at`, or `None` if `at` is new.
    fn source(&self, at: i32) -> Option<i32> {
        if self.is_wall(at) {
            return Some(if at == 0 { 0 } else { self.old - 1 });
        }
        let margin = i32::from(self.is_walled);
        let source = at - self.shift;
        (margin..self.old - margin).contains(&source).then_some(source)
    }
}

/// `board` at another `size`. New cells are floor. An outer wall moves with its
/// edge, tunnels included.
pub(crate) fn resized(
    board: &Grid<char>,
    size: Size,
    edges: Edges,
) -> Grid<char> {
    let old = board.size();
    let is_mostly_wall = |length: i32, cell: &dyn Fn(i32) -> Cell| {
        let walls = (0..length).filter(|&at| board[cell(at)] == WALL).count();
        2 * walls as i32 > length
    };
    let has_column = |x| is_mostly_wall(old.height, &|y| Cell::new(x, y));
    let has_row = |y| is_mostly_wall(old.width, &|x| Cell::new(x, y));
    let has_sides = has_column(0) && has_column(old.width - 1);
    let has_ends = has_row(0) && has_row(old.height - 1);
    let across = Axis::new(old.width, size.width, edges, has_sides);
    let down = Axis::new(old.height, size.height, edges, has_ends);
    Grid::from_fn(size, |Cell { x, y }| {
        match (across.source(x), down.source(y)) {
            (Some(x), Some(y)) => board[Cell::new(x, y)],
            _ if across.is_wall(x) || down.is_wall(y) => WALL,
            _ => FLOOR,
        }
    })
}
