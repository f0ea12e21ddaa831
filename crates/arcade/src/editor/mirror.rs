//! Mirror symmetry: what is drawn on one side appears on the other too.

use laberinto_rules::board::{Cell, Size};

/// The pairs of symbols that point left and right.
const HORIZONTAL_PAIRS: [[char; 2]; 2] = [['<', '>'], ['(', ')']];
/// The pairs of symbols that point up and down.
const VERTICAL_PAIRS: [[char; 2]; 2] = [['^', 'V'], ['A', 'Y']];

/// The axes across which strokes are repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    /// Strokes are not repeated.
    #[default]
    Off,
    /// The left half and the right half match.
    LeftRight,
    /// The top half and the bottom half match.
    TopBottom,
    /// All four quarters match.
    Both,
}

impl Mirror {
    /// The setting that follows this one, in a cycle of all four.
    pub(crate) const fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::Off,
        }
    }

    /// Whether the left half and the right half match.
    pub(crate) const fn is_left_right(self) -> bool {
        matches!(self, Self::LeftRight | Self::Both)
    }

    /// Whether the top half and the bottom half match.
    pub(crate) const fn is_top_bottom(self) -> bool {
        matches!(self, Self::TopBottom | Self::Both)
    }

    /// `symbol` on `cell`, and then its reflections on a board of this `size`.
    /// A cell on an axis is not its own reflection.
    pub(crate) fn images(
        self,
        cell: Cell,
        symbol: char,
        size: Size,
    ) -> Vec<(Cell, char)> {
        let mut images = vec![(cell, symbol)];
        let (x, y) = (size.width - 1 - cell.x, size.height - 1 - cell.y);
        if self.is_left_right() && x != cell.x {
            let turned = opposite(symbol, HORIZONTAL_PAIRS);
            images.push((Cell { x, ..cell }, turned));
        }
        if self.is_top_bottom() && y != cell.y {
            for (cell, symbol) in images.clone() {
                let turned = opposite(symbol, VERTICAL_PAIRS);
                images.push((Cell { y, ..cell }, turned));
            }
        }
        images
    }
}

/// The partner of `symbol` in one of the `pairs`, or else `symbol` itself.
fn opposite(symbol: char, pairs: [[char; 2]; 2]) -> char {
    match pairs.into_iter().find(|pair| pair.contains(&symbol)) {
        Some([first, second]) if symbol == first => second,
        Some([first, _]) => first,
        None => symbol,
    }
}
