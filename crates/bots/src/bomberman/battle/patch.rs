//! Sets of cells as rows of bits, so that a search takes a step from all of its
//! cells at once.

use std::ops::{BitAnd, BitOr, Sub};

use laberinto_rules::board::{Cell, Direction, Size};

/// The size of the largest window. A built-in arena fits whole.
const MAX_SIZE: Size = Size { width: u32::BITS as i32, height: 16 };

/// Some of the cells of a [`Window`]. `|`, `&` and `-` are the union, the
/// intersection and the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Patch([u32; MAX_SIZE.height as usize]);

impl Patch {
    /// Whether it has no cell.
    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether the two share a cell.
    pub(super) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Its cells that are not `unwanted`, or all of them if that leaves none.
    pub(super) fn avoiding(self, unwanted: Self) -> Self {
        let rest = self - unwanted;
        if rest.is_empty() { self } else { rest }
    }

    /// A number that differs from one patch to nearly any other.
    pub(super) fn fingerprint(self) -> u64 {
        let mix = |sum: u64, &row| sum.rotate_left(11) ^ u64::from(row);
        self.0.iter().fold(0, mix)
    }

    /// Combines each of its rows with the same row of `other`.
    #[inline]
    fn join(mut self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        for (row, other) in self.0.iter_mut().zip(other.0) {
            *row = join(*row, other);
        }
        self
    }
}

impl BitOr for Patch {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.join(other, u32::bitor)
    }
}

impl BitAnd for Patch {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.join(other, u32::bitand)
    }
}

impl Sub for Patch {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.join(other, |row, other| row & !other)
    }
}

/// The part of the board that the bot thinks about: all of a small one, and
/// what lies round it on a large one.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The size of the whole board.
    board: Size,
    /// The size of the window.
    size: Size,
    /// Its top left cell. From there it may run on over the board's edges.
    corner: Cell,
}

impl Window {
    /// A window on a `board` of that size. Along each axis on which the board
    /// is too long for it, it is centred on `middle`.
    pub(super) fn around(middle: Cell, board: Size) -> Self {
        let span = |middle: i32, length: i32, most: i32| {
            if length <= most {
                (0, length)
            } else {
                ((middle - most / 2).rem_euclid(length), most)
            }
        };
        let (x, width) = span(middle.x, board.width, MAX_SIZE.width);
        let (y, height) = span(middle.y, board.height, MAX_SIZE.height);
        Self { board, size: Size { width, height }, corner: Cell::new(x, y) }
    }

    /// The row of `cell` and its bit, if it is in the window.
    #[inline]
    fn find(&self, cell: Cell) -> Option<(usize, u32)> {
        let onwards = |gap, length| if gap < 0 { gap + length } else { gap };
        let x = onwards(cell.x - self.corner.x, self.board.width);
        let y = onwards(cell.y - self.corner.y, self.board.height);
        self.size.contains(Cell::new(x, y)).then(|| (y as usize, 1 << x))
    }

    /// The cell of the board that is at `x` and `y` in the window.
    #[inline]
    fn cell(&self, x: i32, y: i32) -> Cell {
        let round = |sum, length| if sum < length { sum } else { sum - length };
        Cell::new(
            round(self.corner.x + x, self.board.width),
            round(self.corner.y + y, self.board.height),
        )
    }

    /// Those of `cells` that are in the window.
    pub(super) fn patch(&self, cells: impl IntoIterator<Item = Cell>) -> Patch {
        let mut patch = Patch::default();
        cells.into_iter().for_each(|cell| self.add(&mut patch, cell));
        patch
    }

    /// Its cells, each in the patch whose number `sort` gives it, if any.
    pub(super) fn sorted<const N: usize>(
        &self,
        sort: impl Fn(Cell) -> Option<usize>,
    ) -> [Patch; N] {
        let mut patches = [Patch::default(); N];
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                if let Some(number) = sort(self.cell(x, y)) {
                    patches[number].0[y as usize] |= 1 << x;
                }
            }
        }
        patches
    }

    /// Puts `cell` into `patch`, if it is in the window.
    #[inline]
    pub(super) fn add(&self, patch: &mut Patch, cell: Cell) {
        if let Some((row, bit)) = self.find(cell) {
            patch.0[row] |= bit;
        }
    }

    /// Whether `cell` is in `patch`.
    #[inline]
    pub(super) fn has(&self, patch: &Patch, cell: Cell) -> bool {
        self.find(cell).is_some_and(|(row, bit)| patch.0[row] & bit != 0)
    }

    /// The cells of `patch`.
    pub(super) fn cells(&self, patch: Patch) -> impl Iterator<Item = Cell> {
        let is_in = move |at: &Cell| patch.0[at.y as usize] >> at.x & 1 == 1;
        self.size.cells().filter(is_in).map(|at| self.cell(at.x, at.y))
    }

    /// `patch` and all that is a step from it, through tunnels too. It may
    /// spill over the window's rim, so cut it down with `&`.
    #[inline]
    pub(super) fn spread(&self, Patch(rows): Patch) -> Patch {
        let right = (self.size.width - 1) as u32 % u32::BITS;
        let joined = u32::from(self.size.width == self.board.width);
        let mut wider = rows;
        for row in &mut wider {
            let tunnels = *row >> right & joined | (*row & joined) << right;
            *row |= *row << 1 | *row >> 1 | tunnels;
        }
        let (mut up, mut down) = (Patch::default(), Patch::default());
        let last = rows.len() - 1;
        up.0[..last].copy_from_slice(&rows[1..]);
        down.0[1..].copy_from_slice(&rows[..last]);
        if self.size.height == self.board.height {
            let bottom = self.size.height as usize - 1;
            (down.0[0], up.0[bottom]) = (rows[bottom], rows[0]);
        }
        Patch(wider) | up | down
    }

    /// `patch` moved one step in that direction. Like [`Window::spread`], it
    /// goes through tunnels and may spill over the rim.
    #[inline]
    pub(super) fn shift(&self, Patch(rows): Patch, way: Direction) -> Patch {
        let right = (self.size.width - 1) as u32;
        let (bottom, last) = (self.size.height as usize - 1, rows.len() - 1);
        let across = u32::from(self.size.width == self.board.width);
        let down = self.size.height == self.board.height;
        let mut moved = [0; MAX_SIZE.height as usize];
        match way {
            Direction::Left => {
                moved = rows.map(|row| row >> 1 | (row & across) << right);
            }
            Direction::Right => {
                moved = rows.map(|row| row << 1 | row >> right & across);
            }
            Direction::Up => {
                moved[..last].copy_from_slice(&rows[1..]);
                moved[bottom] = if down { rows[0] } else { 0 };
            }
            Direction::Down => {
                moved[1..].copy_from_slice(&rows[..last]);
                moved[0] = if down { rows[bottom] } else { 0 };
            }
        }
        Patch(moved)
    }
}
