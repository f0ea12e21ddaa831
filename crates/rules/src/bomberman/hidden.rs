//! Draws again what the walls hide, for a game that is resampled.
//!
//! The work is done on a board of level symbols, which is often the one that
//! the next round starts from. The field tells which of its walls a player has
//! looked under. No result depends on what the other walls hid before.

use super::legend::{DOOR, SOFT};
use super::{Field, Terrain, Tile, Wall};
use crate::Random;
use crate::board::{Cell, Grid, Paths};
use crate::level::{PLAYER, WALL};

/// The tiles that are guessed for a level file. Every mode has these three.
const GUESSED_TILES: [char; 3] = ['B', 'R', 'S'];
/// One of this many walls of a level file is guessed to hide a tile.
const WALLS_PER_TILE: u32 = 6;

/// Whether a level's `symbol` is a soft wall with a door or a tile under it.
pub(super) fn hides_something(symbol: char) -> bool {
    symbol == DOOR || Tile::from_symbol(symbol).is_some()
}

impl Field {
    /// Whether no player has seen under the wall on `cell`. A door shows when
    /// its wall begins to burn, but a tile only when the flame is out. A
    /// closing wall shows nothing of what it lands on.
    pub(super) fn is_unopened(&self, cell: Cell) -> bool {
        match self.terrain()[cell] {
            Terrain::Wall(Wall::Soft) => true,
            Terrain::Burning(Wall::Soft) => !self.doors.contains(&cell),
            _ => self.sealed[cell],
        }
    }

    /// Makes its unopened walls hide what those of `board` do.
    pub(super) fn hide_as_in(&mut self, board: &Grid<char>) {
        let cells = self.unopened(board, hides_something);
        self.hidden = cells.iter().map(|&cell| (cell, board[cell])).collect();
    }

    /// Guesses what the unopened walls of a level file's `board` hide. A player
    /// cannot know how many tiles it has, nor of which kinds.
    pub(super) fn redraw_level(
        &self,
        board: &mut Grid<char>,
        do_doors_glint: bool,
        random: &mut Random,
    ) {
        let is_tile = |symbol| Tile::from_symbol(symbol).is_some();
        for cell in self.unopened(board, is_tile) {
            board[cell] = SOFT;
        }
        if !do_doors_glint {
            self.move_door(board, random);
        }
        for cell in self.unopened(board, |symbol| symbol == SOFT) {
            if random.below(WALLS_PER_TILE) == 0 {
                board[cell] =
                    random.pick(GUESSED_TILES.into_iter()).unwrap_or(SOFT);
            }
        }
    }

    /// Takes the hidden doors out of `board`. Unless a door has been found, it
    /// puts one under a random wall, which a player can get to if any is so.
    pub(super) fn move_door(
        &self,
        board: &mut Grid<char>,
        random: &mut Random,
    ) {
        let doors = self.unopened(board, |symbol| symbol == DOOR);
        doors.iter().for_each(|&cell| board[cell] = SOFT);
        if doors.is_empty() || !self.doors.is_empty() {
            return;
        }
        let mut walls = self.unopened(board, |symbol| symbol == SOFT);
        walls.retain(|&cell| self.terrain()[cell] == Terrain::Wall(Wall::Soft));
        let starts = board.cells_where(|&symbol| symbol == PLAYER);
        let reach = Paths::flood(board.size(), starts, |it| board[it] != WALL);
        let near = walls.iter().filter(|&&cell| reach[cell].is_some());
        if let Some(&cell) =
            random.pick(near).or_else(|| random.pick(walls.iter()))
        {
            board[cell] = DOOR;
        }
    }

    /// Puts each of `tiles` under a random unopened wall of `board` that has
    /// nothing under it yet.
    pub(super) fn deal(
        &self,
        board: &mut Grid<char>,
        tiles: impl IntoIterator<Item = char>,
        random: &mut Random,
    ) {
        let mut walls = self.unopened(board, |symbol| symbol == SOFT);
        random.shuffle(&mut walls);
        for (cell, tile) in walls.into_iter().zip(tiles) {
            board[cell] = tile;
        }
    }

    /// The unopened walls whose symbol in `board` passes `test`, in reading
    /// order.
    fn unopened(
        &self,
        board: &Grid<char>,
        test: impl Fn(char) -> bool,
    ) -> Vec<Cell> {
        let passes = |&cell: &Cell| self.is_unopened(cell) && test(board[cell]);
        board.size().cells().filter(passes).collect()
    }
}
