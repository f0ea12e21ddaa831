//! The themes of the mazes, and which one a maze gets.

use laberinto_media::picture::{Colour, palette};
use laberinto_rules::board::{Cell, Grid};

use crate::scene::cell_hash;

/// What the walls, the props and the floor of a maze are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Theme {
    /// The name of its file of sprites, which their names all start with.
    pub(super) prefix: &'static str,
    /// The colour that is mixed into its dark floor, and how much of it.
    floor_tint: (Colour, u8),
}

/// Clipped hedges on stone terraces.
pub(super) const HEDGE: Theme =
    Theme { prefix: "hedge", floor_tint: (palette::COCOA, 110) };
/// Rows of houses with tiled roofs.
pub(super) const TOWN: Theme =
    Theme { prefix: "town", floor_tint: (palette::SLATE, 30) };
/// Blocks of ice with icicles.
const ICE: Theme = Theme { prefix: "ice", floor_tint: (palette::DEEP, 50) };
/// Blue neon tubes.
pub(super) const NEON: Theme =
    Theme { prefix: "neon", floor_tint: (palette::INK, 40) };
/// Purple castle walls.
const CASTLE: Theme =
    Theme { prefix: "castle", floor_tint: (palette::PLUM, 40) };
/// The copper pipes of an organ.
pub(super) const ORGAN: Theme =
    Theme { prefix: "organ", floor_tint: (palette::NAVY, 24) };

/// Every theme.
const THEMES: [Theme; 6] = [HEDGE, TOWN, ICE, NEON, CASTLE, ORGAN];
/// A modulus that gives each of the six built-in boards a different theme.
const HASH_MODULUS: u32 = 67;

impl Theme {
    /// Chooses a theme from the size and the tunnels of a `board`, whose walls
    /// are the cells equal to `wall`. The inside of the board does not count,
    /// so the theme stays the same while an author draws there.
    pub(super) fn of<T: PartialEq>(board: &Grid<T>, wall: &T) -> Self {
        let size = board.size();
        let (right, bottom) = (size.width - 1, size.height - 1);
        let rows = (0..=bottom).map(|y| (Cell::new(0, y), Cell::new(right, y)));
        let columns =
            (0..=right).map(|x| (Cell::new(x, 0), Cell::new(x, bottom)));
        let tunnels = rows.chain(columns).filter(|&(start, end)| {
            board[start] != *wall && board[end] != *wall
        });
        let hash = cell_hash(Cell::new(size.width, size.height))
            + tunnels.map(|(start, _)| cell_hash(start)).sum::<u32>();
        THEMES[(hash % HASH_MODULUS) as usize % THEMES.len()]
    }

    /// The theme that comes `count` places after this one. The list repeats.
    pub(super) fn after(self, count: u32) -> Self {
        let index = THEMES.iter().position(|&theme| theme == self);
        THEMES[(index.unwrap_or(0) + count as usize) % THEMES.len()]
    }

    /// The colour of the floor, under its pattern.
    pub(super) fn floor_colour(self) -> Colour {
        let (tint, amount) = self.floor_tint;
        palette::NIGHT.mix(tint, amount)
    }
}
