//! Divides a house into rooms and corridors, and joins them by doorways.
//!
//! The house is cut in two by a wall or by a corridor, and each part is cut
//! again until it is the size of a room. A random spanning tree of doorways
//! joins the rooms, and more doorways add loops.

use super::area::Area;
use crate::board::{Cell, Grid, Size};
use crate::generate::{Pieces, StableRandom};

/// The smallest width and height of a room, without its walls.
pub(super) const MIN_ROOM: Size = Size { width: 7, height: 7 };
/// A room that is wider than this is always cut in two.
const MAX_ROOM_WIDTH: i32 = 16;
/// How wide a corridor is.
const CORRIDOR_WIDTH: i32 = 3;
/// The shortest and the longest corridor.
const CORRIDOR_LENGTHS: (i32, i32) = (15, 60);
/// How often a cut that could be a corridor is one, out of 100.
const CORRIDOR_PERCENT: u32 = 40;
/// A doorway in a side wall keeps this many rows from the back wall if it can,
/// to leave the corner free for furniture.
const BACK_ROWS: i32 = 3;

/// A room or a corridor, without its walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub(super) area: Area,
    pub(super) is_corridor: bool,
}

/// An opening in a wall, or the stretch of wall that could have one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Doorway {
    pub(super) area: Area,
    /// Whether it is in a side wall, which runs down the board.
    pub(super) is_in_side: bool,
    /// The indices of the two rooms that it joins.
    rooms: [usize; 2],
}

/// The rooms and the corridors of a house of this `size`.
pub(super) fn rooms(size: Size, random: &mut StableRandom) -> Vec<Room> {
    let whole = Area::new(0, 0, size.width, size.height).grown(-1);
    let (mut rooms, mut waiting) = (Vec::new(), vec![(whole, true)]);
    while let Some((area, may_have_corridor)) = waiting.pop() {
        let Some(cuts_width) = choose_cut(area, random) else {
            rooms.push(Room { area, is_corridor: false });
            continue;
        };
        // From here on, the cut runs down the area.
        let area = area.transposed_if(!cuts_width);
        let least = if cuts_width { MIN_ROOM.width } else { MIN_ROOM.height };
        let has_corridor = may_have_corridor
            && area.width >= 2 * least + CORRIDOR_WIDTH + 2
            && (CORRIDOR_LENGTHS.0..=CORRIDOR_LENGTHS.1).contains(&area.height)
            && random.chance(CORRIDOR_PERCENT);
        let gap = if has_corridor { CORRIDOR_WIDTH + 2 } else { 1 };
        let spare = area.width - gap - 2 * least;
        // The sum of two draws favours the middle, so few rooms are tiny.
        let extra =
            random.within(0..=spare / 2) + random.within(0..=(spare + 1) / 2);
        let first = Area { width: least + extra, ..area };
        let x = first.right() + gap;
        let second = Area { x, width: area.right() - x, ..area };
        if has_corridor {
            let corridor =
                Area { x: first.right() + 1, width: CORRIDOR_WIDTH, ..area };
            let area = corridor.transposed_if(!cuts_width);
            rooms.push(Room { area, is_corridor: true });
        }
        let may_have_corridor = may_have_corridor && !has_corridor;
        waiting.extend(
            [second, first].map(|part| {
                (part.transposed_if(!cuts_width), may_have_corridor)
            }),
        );
    }
    rooms
}

/// Whether to cut the width of `area` or its height. `None` keeps it whole.
fn choose_cut(area: Area, random: &mut StableRandom) -> Option<bool> {
    let is_wide = area.width > MAX_ROOM_WIDTH
        || area.width > 2 * MIN_ROOM.width && random.chance(50);
    let is_tall = area.height > 2 * MIN_ROOM.height;
    match (is_wide, is_tall) {
        (false, false) => None,
        (true, true) => {
            let (width, height) = (area.width as u32, area.height as u32);
            Some(random.below(width + 2 * height) < width)
        }
        _ => Some(is_wide),
    }
}

/// Doorways that join all the `rooms`. Of the other walls between two rooms,
/// `loop_percent` out of 100 get one too. If `avoids_dead_ends`, so does every
/// wall that gives a room its second doorway.
pub(super) fn doorways(
    rooms: &[Room],
    size: Size,
    (loop_percent, avoids_dead_ends): (u32, bool),
    random: &mut StableRandom,
) -> Vec<Doorway> {
    let (mut walls, others): (Vec<Doorway>, Vec<Doorway>) = (random
        .shuffled(shared_walls(rooms, size))
        .into_iter())
    .partition(|wall| wall.rooms.iter().any(|&it| rooms[it].is_corridor));
    walls.extend(others);
    let mut pieces = Pieces::new(rooms.len());
    let (mut chosen, spare): (Vec<Doorway>, Vec<Doorway>) =
        walls.into_iter().partition(|it| pieces.join(it.rooms[0], it.rooms[1]));
    let mut counts = vec![0; rooms.len()];
    chosen.iter().flat_map(|it| it.rooms).for_each(|room| counts[room] += 1);
    for wall in spare {
        let is_needed =
            avoids_dead_ends && wall.rooms.iter().any(|&it| counts[it] < 2);
        if is_needed || random.chance(loop_percent) {
            wall.rooms.iter().for_each(|&room| counts[room] += 1);
            chosen.push(wall);
        }
    }
    chosen.into_iter().map(|wall| opening(wall, random)).collect()
}

/// Each stretch of wall between two rooms that is long enough for a doorway.
fn shared_walls(rooms: &[Room], size: Size) -> Vec<Doorway> {
    let mut indices = Grid::from_fn(size, |_| None);
    for (index, room) in (0_u32..).zip(rooms) {
        room.area.cells().for_each(|cell| indices[cell] = Some(index));
    }
    let mut walls = Vec::new();
    for (index, room) in rooms.iter().enumerate() {
        for is_in_side in [true, false] {
            let own = room.area.transposed_if(!is_in_side);
            let beyond = Area { x: own.right() + 1, width: 1, ..own };
            let at = |cell: Cell| indices.get(cell).copied().flatten();
            let cells = beyond.transposed_if(!is_in_side).cells();
            let mut neighbours: Vec<u32> = cells.filter_map(at).collect();
            neighbours.dedup();
            for other in neighbours.into_iter().map(|it| it as usize) {
                let next = rooms[other].area.transposed_if(!is_in_side);
                let y = own.y.max(next.y);
                let length = own.bottom().min(next.bottom()) - y;
                let area = Area::new(own.right(), y, 1, length)
                    .transposed_if(!is_in_side);
                if length >= CORRIDOR_WIDTH {
                    let rooms = [index, other];
                    walls.push(Doorway { area, is_in_side, rooms });
                }
            }
        }
    }
    walls
}

/// A doorway in a stretch of `wall`. In a back wall it is near one end, which
/// leaves a long stretch for furniture.
fn opening(wall: Doorway, random: &mut StableRandom) -> Doorway {
    let whole = wall.area.transposed_if(!wall.is_in_side);
    let is_broad = whole.height == 3 || whole.height > 9 && random.chance(25);
    let length = if is_broad { 3 } else { 2 };
    let spare = whole.height - length;
    let offset = match spare {
        0..=2 => (spare + 1) / 2,
        _ if wall.is_in_side => {
            random.within(BACK_ROWS.min(spare - 1)..=spare - 1)
        }
        _ => random.pick(&[1, spare - 1]),
    };
    let area = Area { y: whole.y + offset, height: length, ..whole };
    Doorway { area: area.transposed_if(!wall.is_in_side), ..wall }
}
