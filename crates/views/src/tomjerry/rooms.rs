//! Finds the rooms of a house from its walls, and the furniture in each.
//!
//! A level file does not say which of its blocked cells are furniture. So:
//!
//! 1. The free-standing blocks are furniture, and are set aside.
//! 2. A room is a connected area of wide floor. Doorways are narrow, so they
//!    keep rooms apart.
//! 3. The room fills the rectangle round that floor, back to its wall. The
//!    shallow blocks in that rectangle are furniture too.
//! 4. The narrow floor that is left makes the passages.
//!
//! Each step looks only at a room and the cells next to it, so a change in one
//! room leaves the others as they were.

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Direction, Grid, Size};

use super::blocks::{self, MAX_DOORWAY_WIDTH};
use super::regions::{along, around, bounds, cells, groups};
use crate::scene::cell_hash;

/// Narrow floor with fewer cells than this is a doorway or a recess.
const MIN_PASSAGE_CELLS: usize = 16;
/// How far furniture may reach from the back wall, in cells.
const BACK_DEPTH: i32 = 3;
/// How far furniture may reach from any other wall, in cells.
const SIDE_DEPTH: i32 = 2;
/// The largest width and height of furniture that touches no wall.
const MAX_GROUP_SIZE: (i32, i32) = (6, 4);

/// A room, a passage or a doorway.
#[derive(Debug)]
pub(super) struct Room {
    /// The rectangle round its floor and its furniture.
    pub(super) area: Rect,
    pub(super) shape: Shape,
    /// The rectangles that its furniture fills, in reading order.
    pub(super) blocks: Vec<Rect>,
}

/// What a [`Room`] is, by its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// It has wide floor.
    Wide,
    /// It is narrow and long: a corridor or a maze.
    Passage,
    /// It is narrow and short.
    Doorway,
}

/// The rooms of one house.
pub(super) struct Rooms {
    pub(super) all: Vec<Room>,
    /// The index of the room that each cell is in. Only a wall is in none.
    pub(super) indices: Grid<Option<u32>>,
}

impl Rooms {
    /// Finds the rooms of a house with these `blocked` cells.
    pub(super) fn find(blocked: &Grid<bool>) -> Self {
        let mut walls = blocked.clone();
        for block in blocks::free_standing(blocked) {
            cells(block).for_each(|cell| walls[cell] = false);
        }
        let mut rooms = Self { all: Vec::new(), indices: walls.map(|_| None) };
        let rectangular = rooms.add_wide_rooms(&walls);
        for &index in &rectangular {
            rooms.fill_rectangle(index, &walls);
        }
        for &index in &rectangular {
            rooms.add_wall_furniture(index, &walls);
        }
        rooms.add_passages(&walls);
        rooms.add_passage_furniture(&walls);
        let furniture = Grid::from_fn(walls.size(), |cell| {
            blocked[cell] && rooms.indices[cell].is_some()
        });
        for block in blocks::rectangles(furniture) {
            if let Some(index) = rooms.indices[Cell::new(block.x, block.y)] {
                rooms.all[index as usize].blocks.push(block);
            }
        }
        rooms
    }

    /// The index of the room that `cell` is in, which may be off the board.
    pub(super) fn index_at(&self, cell: Cell) -> Option<u32> {
        self.indices.get(cell).copied().flatten()
    }

    /// Whether `cell` is on the board, and neither floor nor furniture.
    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        self.indices.get(cell) == Some(&None)
    }

    /// Adds a room of these cells, and returns its index.
    fn add(&mut self, floor: &[Cell], shape: Shape) -> u32 {
        let index = self.all.len() as u32;
        floor.iter().for_each(|&cell| self.indices[cell] = Some(index));
        self.all.push(Room { area: bounds(floor), shape, blocks: Vec::new() });
        index
    }

    /// Adds each area of wide floor as a room. Returns the indices of those
    /// that fill at least half of their rectangles.
    fn add_wide_rooms(&mut self, walls: &Grid<bool>) -> Vec<u32> {
        let wide = Grid::from_fn(walls.size(), |cell| {
            is_wide(walls, cell, Direction::Left)
                && is_wide(walls, cell, Direction::Up)
        });
        let mut rectangular = Vec::new();
        for floor in groups(wide) {
            let Rect { width, height, .. } = bounds(&floor);
            let count = floor.len() as i32;
            // The floor is also wide where passages cross, but only just.
            if count >= (MAX_DOORWAY_WIDTH + 1).pow(2)
                && width.min(height) > MAX_DOORWAY_WIDTH
            {
                let index = self.add(&floor, Shape::Wide);
                rectangular
                    .extend((2 * count >= width * height).then_some(index));
            }
        }
        rectangular
    }

    /// Moves the top of a room's rectangle up to its back wall, past the rows
    /// that furniture makes narrow. Then gives it all the floor in there.
    fn fill_rectangle(&mut self, index: u32, walls: &Grid<bool>) {
        let mut area = self.all[index as usize].area;
        for _ in 0..BACK_DEPTH {
            let row = cells(Rect { y: area.y - 1, height: 1, ..area });
            let mut behind = row.clone().map(|it| along(it, Direction::Up, 1));
            let is_back_wall = area.y < 2
                || behind.any(|cell| is_wide(walls, cell, Direction::Left));
            if is_back_wall {
                break;
            }
            area = Rect { y: area.y - 1, height: area.height + 1, ..area };
            if row.clone().all(|cell| walls[cell]) {
                break;
            }
        }
        self.all[index as usize].area = area;
        for cell in cells(area).filter(|&cell| !walls[cell]) {
            self.indices[cell].get_or_insert(index);
        }
    }

    /// Makes furniture of the shallow groups of wall in a room's rectangle,
    /// unless they part it from another room or from the outside.
    fn add_wall_furniture(&mut self, index: u32, walls: &Grid<bool>) {
        let area = self.all[index as usize].area;
        let middle = Rect {
            y: area.y + BACK_DEPTH,
            height: area.height - BACK_DEPTH - SIDE_DEPTH,
            ..area.inset(SIDE_DEPTH)
        };
        let size = Size { width: area.width, height: area.height };
        let on_board = |it: Cell| Cell::new(area.x + it.x, area.y + it.y);
        for group in groups(Grid::from_fn(size, |it| walls[on_board(it)])) {
            let group: Vec<Cell> = group.into_iter().map(on_board).collect();
            let block = bounds(&group);
            let is_shallow =
                group.iter().all(|it| !middle.contains(it.x, it.y));
            let is_small_and_free = block.width <= MAX_GROUP_SIZE.0
                && block.height <= MAX_GROUP_SIZE.1
                && block.intersection(area.inset(1)) == block;
            let is_inside = group.iter().flat_map(|&it| around(it)).all(|it| {
                self.indices.get(it).is_some_and(|found| {
                    found.is_none_or(|other| other == index)
                })
            });
            if is_inside && (is_shallow || is_small_and_free) {
                group.iter().for_each(|&it| self.indices[it] = Some(index));
            }
        }
    }

    /// Adds the floor that is in no room yet, as passages and doorways.
    fn add_passages(&mut self, walls: &Grid<bool>) {
        let is_unclaimed = |cell| !walls[cell] && self.indices[cell].is_none();
        for floor in groups(Grid::from_fn(walls.size(), is_unclaimed)) {
            let is_long = floor.len() >= MIN_PASSAGE_CELLS;
            self.add(
                &floor,
                if is_long { Shape::Passage } else { Shape::Doorway },
            );
        }
    }

    /// Furnishes the passages. A short row against a back wall is furniture,
    /// and so are the ends of half the walls of a maze.
    fn add_passage_furniture(&mut self, walls: &Grid<bool>) {
        for cell in walls.cells_where(|&is_wall| is_wall) {
            let block = blocks::row_at_back(walls, cell).or_else(|| {
                let is_chosen = cell_hash(cell).is_multiple_of(2);
                blocks::wall_end(walls, cell).filter(|_| is_chosen)
            });
            let Some(block) = block else { continue };
            let mut beside = cells(block.inset(-1))
                .filter(|&it| walls.get(it) == Some(&false))
                .map(|it| self.indices[it]);
            let Some(Some(index)) = beside.next() else { continue };
            if beside.all(|other| other == Some(index))
                && self.all[index as usize].shape == Shape::Passage
            {
                cells(block).for_each(|it| self.indices[it] = Some(index));
            }
        }
    }
}

/// Whether `cell` is in a line of floor along `way` that is longer than a
/// doorway is wide.
fn is_wide(walls: &Grid<bool>, cell: Cell, way: Direction) -> bool {
    let is_floor = |steps| walls.get(along(cell, way, steps)) == Some(&false);
    let clear = |sign: i32| {
        (1..=MAX_DOORWAY_WIDTH).take_while(|far| is_floor(sign * far)).count()
    };
    is_floor(0) && clear(1) + clear(-1) >= MAX_DOORWAY_WIDTH as usize
}
