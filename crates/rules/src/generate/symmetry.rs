//! The ways in which a board can be the same as its own image.

use crate::board::{Cell, Direction, Size};

/// Which cells of a board must be alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    /// Each cell is free.
    None,
    /// The right half mirrors the left.
    Mirror,
    /// The board is the same upside down.
    HalfTurn,
    /// Each quarter mirrors its two neighbours.
    TwoMirrors,
    /// A square board has two mirrors, and is mirrored in its diagonals too.
    FourMirrors,
}

/// One way to lay a board on itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    /// Whether rows become columns. This is done first.
    transposes: bool,
    /// Whether left becomes right.
    flips_x: bool,
    /// Whether up becomes down.
    flips_y: bool,
}

impl Symmetry {
    /// The transforms that leave such a board as it is. The first moves
    /// nothing.
    pub(crate) fn transforms(self) -> impl Iterator<Item = Transform> + Clone {
        let all_bits: &[u8] = match self {
            Self::None => &[0],
            Self::Mirror => &[0, 1],
            Self::HalfTurn => &[0, 3],
            Self::TwoMirrors => &[0, 3, 1, 2],
            Self::FourMirrors => &[0, 3, 1, 2, 4, 7, 5, 6],
        };
        all_bits.iter().map(|bits| Transform {
            flips_x: bits & 1 != 0,
            flips_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// `cell`, and the cells that must be like it. One on an axis comes twice.
    pub(crate) fn images(
        self,
        cell: Cell,
        size: Size,
    ) -> impl Iterator<Item = Cell> + Clone {
        self.transforms().map(move |transform| transform.cell(cell, size))
    }

    /// Whether `cell` comes before its other images in reading order.
    pub(crate) fn is_first(self, cell: Cell, size: Size) -> bool {
        self.images(cell, size).all(|it| size.index(it) >= size.index(cell))
    }
}

impl Transform {
    /// Where `cell` goes, on a board of `size`.
    pub(crate) const fn cell(self, cell: Cell, size: Size) -> Cell {
        let (x, y) =
            if self.transposes { (cell.y, cell.x) } else { (cell.x, cell.y) };
        Cell::new(
            if self.flips_x { size.width - 1 - x } else { x },
            if self.flips_y { size.height - 1 - y } else { y },
        )
    }

    /// What `direction` becomes.
    pub(crate) const fn direction(self, direction: Direction) -> Direction {
        let turned = match direction {
            _ if !self.transposes => direction,
            Direction::Up => Direction::Left,
            Direction::Left => Direction::Up,
            Direction::Down => Direction::Right,
            Direction::Right => Direction::Down,
        };
        let flips =
            if turned.is_vertical() { self.flips_y } else { self.flips_x };
        if flips { turned.opposite() } else { turned }
    }
}
