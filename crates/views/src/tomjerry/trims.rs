//! Papers the walls of a house that has no plan, and hangs things on them.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};

use super::furnish::Placed;
use super::kinds::RoomKind;
use super::plan::{Fitting, Layer};
use super::regions::cells;
use super::rooms::{Room, Rooms, Shape};
use super::{ART, SIDE};
use crate::scene::cell_hash;

/// How many cells of bare wall there are between two trims, at least.
const TRIM_GAP: i32 = 2;
/// The windows of a back wall that faces the outside.
const WINDOWS: [&str; 2] = ["window.narrow", "window.wide"];
/// The window of a side wall.
const PANE: &str = "pane";
/// The front door, which is barred.
const DOOR: &str = "door";
/// Jerry's hole, which is boarded up.
const HOLE: &str = "hole";
/// The kinds of room that may have the front door.
const ENTRANCES: [&str; 2] = ["hall", "passage"];

/// The trims that belong over these `pieces`, in this `kind` of room.
pub(super) fn over_pieces<'a>(
    kind: &'a RoomKind,
    pieces: &'a [Placed],
) -> impl Iterator<Item = Fitting> + 'a {
    pieces.iter().filter_map(|&(piece, area)| {
        let pair = kind.trims_over.iter().find(|it| it.0 == piece.name)?;
        let above = trim(pair.1, Cell::new(area.x, area.y - 1));
        let area = above.area.moved((area.width - above.area.width) / 2, 0);
        (area.y == 0 || !WINDOWS.contains(&above.name))
            .then_some(Fitting { area, ..above })
    })
}

/// The wallpaper and the trims of `rooms`, which are of these `kinds`. The
/// trims that are `wanted` are hung first, and Jerry's hole is near his
/// `start`.
pub(super) fn decorate(
    rooms: &Rooms,
    kinds: &[&RoomKind],
    blocked: &Grid<bool>,
    wanted: Vec<Fitting>,
    start: Option<Cell>,
) -> Vec<Fitting> {
    let is_bare = rooms.indices.map(Option::is_none);
    let mut walls = Walls { is_bare, hung: Vec::new() };
    for trim in wanted {
        walls.hang(trim);
    }
    let faces = back_walls(rooms);
    for &(face, index) in &faces {
        walls.hang_along(face, kinds[index as usize]);
    }
    for (room, kind) in rooms.all.iter().zip(kinds) {
        walls.open_to_outside(room, kind, rooms);
    }
    let holes = faces.iter().flat_map(|face| cells(face.0)).filter(|&cell| {
        walls.is_bare[cell] && !blocked[Cell::new(cell.x, cell.y + 1)]
    });
    let hole =
        start.and_then(|start| holes.min_by_key(|it| it.distance(start)));
    let papers = faces.iter().map(|&(area, index)| Fitting {
        layer: Layer::Paper,
        name: kinds[index as usize].paper,
        area,
    });
    papers.chain(walls.hung).chain(hole.map(|it| trim(HOLE, it))).collect()
}

/// Each stretch of wall that has one room in front of it, with that room's
/// index.
fn back_walls(rooms: &Rooms) -> Vec<(Rect, u32)> {
    let mut faces: Vec<(Rect, u32)> = Vec::new();
    for Cell { x, y } in rooms.indices.cells_where(Option::is_none) {
        let Some(index) = rooms.index_at(Cell::new(x, y + 1)) else { continue };
        match faces.last_mut() {
            _ if rooms.all[index as usize].shape == Shape::Doorway => {}
            Some((face, room))
                if (face.right(), face.y, *room) == (x, y, index) =>
            {
                face.width += 1
            }
            _ => faces.push((Rect::new(x, y, 1, 1), index)),
        }
    }
    faces
}

/// The trim called `name`, with its top left corner on `cell`.
pub(super) fn trim(name: &'static str, cell: Cell) -> Fitting {
    let sprite = ART.still(&format!("trim.{name}"));
    let (width, height) = (sprite.width() / SIDE, sprite.height() / SIDE);
    let area = Rect::new(cell.x, cell.y, width, height);
    Fitting { layer: Layer::Trim, name, area }
}

/// The walls of a house, while things are being hung on them.
struct Walls {
    /// Whether each cell is a wall with nothing on it.
    is_bare: Grid<bool>,
    hung: Vec<Fitting>,
}

impl Walls {
    /// Whether all of `area` is wall with nothing on it.
    fn has_room(&self, area: Rect) -> bool {
        cells(area).all(|cell| self.is_bare.get(cell) == Some(&true))
    }

    /// Hangs `trim`, if there is room for it.
    fn hang(&mut self, trim: Fitting) {
        if self.has_room(trim.area) {
            cells(trim.area).for_each(|cell| self.is_bare[cell] = false);
            self.hung.push(trim);
        }
    }

    /// Hangs the trims of a `kind` of room in turn, along a `face` of wall. On
    /// an outer wall, every second one is a window.
    fn hang_along(&mut self, face: Rect, kind: &RoomKind) {
        let hash = cell_hash(Cell::new(face.x, face.y)) as usize;
        let (mut x, mut turn) = (face.x + 1, 0);
        while x < face.right() - 1 {
            let name = match face.y {
                0 if turn % 2 == 0 => WINDOWS[hash % WINDOWS.len()],
                0 => kind.trims[(hash + turn / 2) % kind.trims.len()],
                _ => kind.trims[(hash + turn) % kind.trims.len()],
            };
            let next = trim(name, Cell::new(x, face.y));
            let spaced =
                Rect { x: x - 1, width: next.area.width + 2, ..next.area };
            if spaced.right() <= face.right() && self.has_room(spaced) {
                self.hang(next);
                // A room with few trims has them further apart.
                let gap = TRIM_GAP + 4 / kind.trims.len() as i32;
                (x, turn) = (next.area.right() + gap, turn + 1);
            } else {
                x += 1;
            }
        }
    }

    /// Puts a window in each outer side wall of `room`. If its `kind` is an
    /// entrance, it also puts a door in its outer front wall.
    fn open_to_outside(&mut self, room: &Room, kind: &RoomKind, rooms: &Rooms) {
        let (area, size) = (room.area, rooms.indices.size());
        if room.shape == Shape::Doorway {
            return;
        }
        let Rect { x, y, .. } = area.centred(2, 2);
        for side in [area.x - 1, area.right()] {
            if side == 0 || side == size.width - 1 {
                self.hang(trim(PANE, Cell::new(side, y)));
            }
        }
        if area.bottom() == size.height - 1 && ENTRANCES.contains(&kind.name) {
            self.hang(trim(DOOR, Cell::new(x, area.bottom())));
        }
    }
}
