//! Finds the rooms between a house's walls, to give each one floor.
//!
//! A room is a connected area of open cells, without the narrow cells that join
//! it to other rooms. Narrow cells take the floor of the nearest room.

use laberinto_rules::board::{Cell, Direction, Grid};

/// The floors that rooms get, in turn.
const FLOORS: [&str; 6] =
    ["wood", "tiles", "carpet", "parquet", "baize", "mosaic"];
/// A gap between walls is a doorway if it is at most this many cells wide.
const MAX_DOORWAY_WIDTH: usize = 3;
/// An area with fewer open cells than this is a junction, not a room.
const MIN_ROOM_CELLS: usize = 12;

/// The name of each cell's floor, in a house with these `walls`.
pub(super) fn floors(walls: &Grid<bool>) -> Grid<&'static str> {
    let mut is_open = Grid::from_fn(walls.size(), |cell| {
        !walls[cell] && !is_narrow(walls, cell)
    });
    let mut floors = walls.map(|_| None);
    let mut laid = Vec::new();
    let mut rooms = Vec::new();
    for cell in walls.size().cells() {
        let room = take_room(&mut is_open, cell);
        if room.len() >= MIN_ROOM_CELLS {
            rooms.push(room);
        }
    }
    for (mut room, floor) in rooms.into_iter().zip(FLOORS.into_iter().cycle()) {
        room.iter().for_each(|&cell| floors[cell] = Some(floor));
        laid.append(&mut room);
    }
    flood_fill(laid, |from, cell| {
        let is_bare = walls.get(cell) == Some(&false) && floors[cell].is_none();
        if is_bare {
            floors[cell] = floors[from];
        }
        is_bare
    });
    floors.map(|floor| floor.unwrap_or(FLOORS[0]))
}

/// Whether `cell` lies in a doorway or a passage.
fn is_narrow(walls: &Grid<bool>, cell: Cell) -> bool {
    let clear = |way| {
        std::iter::successors(Some(cell), |&cell| Some(beside(cell, way)))
            .skip(1)
            .take(MAX_DOORWAY_WIDTH)
            .take_while(|&cell| walls.get(cell) == Some(&false))
            .count()
    };
    [Direction::Left, Direction::Up]
        .into_iter()
        .any(|way| clear(way) + clear(way.opposite()) < MAX_DOORWAY_WIDTH)
}

/// Returns the open cells connected to `first`, and marks them as not open.
fn take_room(is_open: &mut Grid<bool>, first: Cell) -> Vec<Cell> {
    let mut take = |cell| {
        let was_open = is_open.get(cell) == Some(&true);
        if was_open {
            is_open[cell] = false;
        }
        was_open
    };
    let is_room = take(first);
    if !is_room {
        return Vec::new();
    }
    flood_fill(vec![first], |_, cell| take(cell))
}

/// A breadth-first flood fill. It adds to `cells` each neighbour for which
/// `try_enter(from, neighbour)` is true. That function must mark the cells that
/// it accepts, so that it never accepts one twice.
fn flood_fill(
    mut cells: Vec<Cell>,
    mut try_enter: impl FnMut(Cell, Cell) -> bool,
) -> Vec<Cell> {
    let mut done = 0;
    while let Some(&from) = cells.get(done) {
        for way in Direction::ALL {
            let cell = beside(from, way);
            let has_entered = try_enter(from, cell);
            if has_entered {
                cells.push(cell);
            }
        }
        done += 1;
    }
    cells
}

/// The next cell, which may be off the board: no floor goes through a tunnel.
fn beside(cell: Cell, way: Direction) -> Cell {
    let (right, down) = way.vector();
    Cell::new(cell.x + right, cell.y + down)
}

#[cfg(test)]
mod tests {
    use laberinto_rules::tomjerry::Terrain;

    use super::*;
    use crate::tomjerry::plan;

    #[test]
    fn each_room_has_one_floor_which_changes_only_in_the_doorway() {
        let rows = [
            "######################",
            "#P..............#....#",
            "#....................#",
            "#....................#",
            "#...............#....#",
            "#.#####.#########....#",
            "######################",
        ];
        let game = plan::start(&rows.join("\n")).unwrap();
        let walls = game.house().terrain().map(|&it| it == Terrain::Wall);
        let floors = floors(&walls);
        for cell in walls.cells_where(|&wall| !wall).filter(|it| it.x != 16) {
            let floor = if cell.x < 16 { "wood" } else { "tiles" };
            assert_eq!(floors[cell], floor, "{cell:?}");
        }
    }
}
