//! What the option `items=party` adds: a second bomb from the start, more tiles
//! under the soft walls, and the tiles that the dead leave behind.

use super::{Bomber, Event, Round};
use crate::board::Cell;
use crate::bomberman::{self, Floor, Kit, Pickup, TILE_TIME, Tile};

/// The level symbols of the party's tiles. They are hidden in this order, again
/// and again, in each quarter of the board.
const TILES: &str = "KHCNLKBRH";
/// How many new kinds of tile there are. They come first in [`TILES`].
const KINDS: usize = 5;
/// One of this many plain soft walls hides one of the party's tiles.
const WALLS_PER_TILE: usize = 4;
/// Every bomber starts with at least this many bombs.
const MIN_BOMBS: u32 = 2;

/// Adds what a party gives to the starting `kit` of a level. With two bombs, a
/// bomber digs his way out sooner, and can set a trap as soon as he meets a
/// rival.
pub(super) fn equip(kit: &mut Kit) {
    kit.bombs = kit.bombs.max(MIN_BOMBS);
}

/// The level symbols of the party's tiles for a quarter with this many `walls`.
/// A small quarter has one of each kind, if half its walls are enough for that.
pub(super) fn tiles(walls: usize) -> impl Iterator<Item = char> {
    let one_of_each = KINDS.min(walls / 2);
    TILES.chars().cycle().take(one_of_each.max(walls / WALLS_PER_TILE))
}

impl Round {
    /// Scatters over the board the tiles that were gathered by the bombers who
    /// died in this tick, whose deaths are in `events`.
    ///
    /// They are dealt kind by kind, so the bombers' numbers do not decide what
    /// lands where.
    pub(super) fn scatter_tiles(&mut self, events: &mut Vec<Event>) {
        let mut random = self.tick_random().at(Cell::default());
        for tile in Tile::all() {
            for index in 0..events.len() {
                let Event::Died { bomber, .. } = events[index] else {
                    continue;
                };
                let Bomber { body, kit, .. } = self.bombers[bomber];
                for _ in self.start_kit.count(tile)..kit.count(tile) {
                    let cells = self.field.size().cells();
                    let room = cells.filter(|&cell| self.has_room_at(cell));
                    let Some(to) = random.pick(room) else { return };
                    let pickup = Pickup { cell: to, tile, life: TILE_TIME };
                    self.field.pickups.push(pickup);
                    events.push(Event::Field(
                        bomberman::Event::TileScattered { from: body.cell, to },
                    ));
                }
            }
        }
    }

    /// Whether a scattered tile may land on `cell`. It would block a conveyor,
    /// an arrow or a warp hole.
    fn has_room_at(&self, cell: Cell) -> bool {
        self.field.is_free(cell, &self.bombers)
            && matches!(self.field.floor(cell), Floor::Plain | Floor::Ice)
            && !self.field.is_burning(cell)
    }
}
