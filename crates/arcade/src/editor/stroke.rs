//! The drawing tools: which cells a pointer's path paints.

use std::iter;

use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::level::FLOOR;

use super::{History, Mirror};

/// A way to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    /// Paints every cell that the pointer passes over.
    Pencil,
    /// Paints a straight line from where the pointer went down.
    Line,
    /// Paints the outline of a rectangle.
    Rectangle,
    /// Paints a rectangle and all that is inside it.
    Block,
    /// Paints a cell, and all the connected cells that have the same symbol.
    Fill,
}

impl Tool {
    /// Whether it draws between two cells.
    pub(crate) const fn is_shape(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Block)
    }
}

/// All that decides what a stroke paints, except for its path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    /// Which cells are painted.
    pub(crate) tool: Tool,
    /// What they get.
    pub(crate) symbol: char,
    /// Where the stroke is repeated.
    pub(crate) mirror: Mirror,
    /// Whether a level has only one such symbol, as with a lone player. It is
    /// then moved to the pointer, whatever the tool and the mirror.
    pub(crate) is_unique: bool,
}

/// A stroke in progress. It is painted on the level at once, so that the player
/// sees it with the game's own art.
pub(crate) struct Stroke {
    /// What it paints.
    pub(crate) brush: Brush,
    /// The cell on which it began.
    pub(crate) from: Cell,
    /// The cell that it has reached.
    pub(crate) to: Cell,
}

impl Stroke {
    /// Begins to paint with `brush` on `cell`, which must be on the board.
    pub(crate) fn begin(
        brush: Brush,
        cell: Cell,
        history: &mut History,
    ) -> Self {
        let stroke = Self { brush, from: cell, to: cell };
        stroke.paint(cell, history);
        stroke
    }

    /// Follows the pointer to `cell`, which must be on the board.
    pub(crate) fn extend(&mut self, cell: Cell, history: &mut History) {
        if cell == self.to {
            return;
        }
        // Only the pencil leaves a trail. The others are painted afresh.
        if self.brush.tool != Tool::Pencil || self.brush.is_unique {
            history.cancel_stroke();
        }
        self.paint(cell, history);
        self.to = cell;
    }

    /// Paints what the pointer's arrival at `cell` calls for.
    fn paint(&self, cell: Cell, history: &mut History) {
        let Brush { tool, symbol, mirror, is_unique } = self.brush;
        let board = &history.draft().symbols;
        if is_unique {
            let old = Vec::from_iter(board.cells_where(|&own| own == symbol));
            for old in old.into_iter().filter(|&old| old != cell) {
                history.paint(old, FLOOR);
            }
            return history.paint(cell, symbol);
        }
        let size = board.size();
        let cells = match tool {
            Tool::Pencil => line(self.to, cell),
            Tool::Line => line(self.from, cell),
            Tool::Rectangle => rectangle(self.from, cell, false),
            Tool::Block => rectangle(self.from, cell, true),
            Tool::Fill => region(board, cell),
        };
        // Where a stroke crosses its own reflection, the stroke wins.
        for &cell in cells.iter().filter(|_| mirror != Mirror::Off) {
            for (image, symbol) in mirror.images(cell, symbol, size) {
                history.paint(image, symbol);
            }
        }
        for cell in cells {
            history.paint(cell, symbol);
        }
    }
}

/// The cells of a straight line. Each shares a side with the next, because
/// nobody in these games moves diagonally.
fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    // This is proportional to a cell's distance from the exact line.
    let error = |cell: &Cell| {
        ((cell.x - from.x) * down - (cell.y - from.y) * across).abs()
    };
    let next = |&Cell { x, y }: &Cell| {
        let sideways = (x != to.x).then(|| Cell::new(x + across.signum(), y));
        let upright = (y != to.y).then(|| Cell::new(x, y + down.signum()));
        sideways.into_iter().chain(upright).min_by_key(error)
    };
    iter::successors(Some(from), next).collect()
}

/// The cells of the rectangle with these two opposite corners.
fn rectangle(one: Cell, other: Cell, is_filled: bool) -> Vec<Cell> {
    let columns = one.x.min(other.x)..=one.x.max(other.x);
    let rows = one.y.min(other.y)..=one.y.max(other.y);
    let is_outline = |cell: &Cell| {
        [one.x, other.x].contains(&cell.x) || [one.y, other.y].contains(&cell.y)
    };
    rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)))
        .filter(|cell| is_filled || is_outline(cell))
        .collect()
}

/// `start`, and every cell with its symbol that is connected to it. A fill does
/// not pass through tunnels.
fn region(board: &Grid<char>, start: Cell) -> Vec<Cell> {
    let mut is_free = board.map(|&symbol| symbol == board[start]);
    is_free[start] = false;
    let (mut cells, mut visited) = (vec![start], 0);
    while let Some(&cell) = cells.get(visited) {
        visited += 1;
        for (right, down) in Direction::ALL.map(Direction::vector) {
            let next = Cell::new(cell.x + right, cell.y + down);
            if is_free.get(next) == Some(&true) {
                is_free[next] = false;
                cells.push(next);
            }
        }
    }
    cells
}
