//! Where the corridors run, and how thick the walls between them are.

use std::iter;

use super::Recipe;
use crate::board::{Cell, Grid, Size};
use crate::generate::{Loops, PillarMaze, StableRandom};

/// The cells from the middle of the house to the corridor at each side of it.
pub(super) const RING_HALF_WIDTH: i32 = 4;
/// The cells from the corridor above the house to the one below it.
pub(super) const RING_HEIGHT: i32 = 4;
/// A maze takes the thicknesses of its columns of wall from one of these.
const COLUMN_STYLES: [&[i32]; 4] =
    [&[2], &[1, 2, 2], &[1, 2, 2, 3], &[1, 1, 2]];
/// A maze takes the thicknesses of its rows of wall from one of these.
const ROW_STYLES: [&[i32]; 3] = [&[1], &[1, 1, 2], &[1, 2]];

/// Maps a board to its plan, a grid of pillars in which every wall is one cell
/// thick. The plan's middle column has pillars, and is the mirror's axis.
pub(super) struct Lanes {
    /// For each column of the board, the column of the plan.
    columns: Vec<i32>,
    /// For each row of the board, the row of the plan.
    rows: Vec<i32>,
    /// The board's cell above the door of the house.
    pub(super) doorstep: Cell,
}

impl Lanes {
    /// Random lanes, which leave room for the house and the ring round it.
    pub(super) fn new(recipe: &Recipe, random: &mut StableRandom) -> Self {
        let Size { width, height } = recipe.size;
        let (column_style, row_style): (&[i32], &[i32]) = match recipe.loops {
            Loops::None => (&[1], &[1]),
            _ => (random.pick(&COLUMN_STYLES), random.pick(&ROW_STYLES)),
        };

        let side = split(width / 2 - RING_HALF_WIDTH - 1, column_style, random);
        let middle = random.pick(&[[1, 3, 1], [1, 3, 1], [2, 1, 2]]);
        let columns = side.iter().chain(&middle).chain(side.iter().rev());

        let spare = height - 3 - RING_HEIGHT;
        let above = (spare / 2 + random.within(-1..=1)).clamp(2, spare - 2);
        let mut rows = split(above, row_style, random);
        rows.extend([1, 1]);
        rows.extend(split(spare - above, row_style, random));
        Self {
            columns: plan_indices(columns.copied()),
            rows: plan_indices(rows),
            doorstep: Cell::new(width / 2, above + 1),
        }
    }

    /// The size of the plan.
    pub(super) fn plan_size(&self) -> Size {
        let Size { width, height } = self.board_size();
        let last = self.in_plan(Cell::new(width - 1, height - 1));
        Size { width: last.x + 1, height: last.y + 1 }
    }

    /// The cell of the plan that the board's `cell` is part of.
    pub(super) fn in_plan(&self, cell: Cell) -> Cell {
        Cell::new(self.columns[cell.x as usize], self.rows[cell.y as usize])
    }

    /// The board's cell where Pac-Man starts: on the axis, in the first
    /// corridor under the ring.
    pub(super) fn start(&self) -> Cell {
        let ring_bottom = self.rows[(self.doorstep.y + RING_HEIGHT) as usize];
        let y = self.rows.partition_point(|&row| row < ring_bottom + 2);
        Cell::new(self.doorstep.x, y as i32)
    }

    /// The walls and the floor of the board that `plan` stands for.
    pub(super) fn stretch(&self, plan: &PillarMaze) -> Grid<char> {
        let symbols = plan.symbols();
        Grid::from_fn(self.board_size(), |cell| symbols[self.in_plan(cell)])
    }

    /// The size of the board.
    fn board_size(&self) -> Size {
        let (width, height) = (self.columns.len(), self.rows.len());
        Size { width: width as i32, height: height as i32 }
    }
}

/// How many tunnels fit in the sides of any maze of `size`, with a corridor
/// between each two and at each end.
pub(super) fn room_for_tunnels(size: Size) -> u32 {
    let spare = (size.height - 3 - RING_HEIGHT) as u32;
    spare.div_ceil(3) / 2 + 1
}

/// The thicknesses of walls which, with a corridor after each, take `length`
/// cells. They come from `style`, or are 1 or 2 where that does not fit.
fn split(length: i32, style: &[i32], random: &mut StableRandom) -> Vec<i32> {
    let (mut walls, mut left) = (Vec::new(), length);
    while left > 0 {
        let wanted = random.pick(style);
        let fits = |&wall: &i32| left == wall + 1 || left >= wall + 3;
        let wall = [wanted, 1].into_iter().find(fits).unwrap_or(2);
        walls.push(wall);
        left -= wall + 1;
    }
    random.shuffled(walls)
}

/// For each cell along one side of a board, its index in the plan. The side has
/// these `walls` inside its outer wall, and a corridor between each two.
fn plan_indices(walls: impl IntoIterator<Item = i32>) -> Vec<i32> {
    let inner = walls.into_iter().flat_map(|wall| [wall, 1]);
    let thicknesses = [1, 1].into_iter().chain(inner).chain([1]);
    let cells = |(index, thickness)| iter::repeat_n(index, thickness as usize);
    (0..).zip(thicknesses).flat_map(cells).collect()
}
