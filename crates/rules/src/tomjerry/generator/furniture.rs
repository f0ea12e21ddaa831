//! Puts blocks of furniture in the rooms.
//!
//! Every group of blocks has floor all round it, except where it touches a wall
//! of its room, and none stands in front of a doorway. So furniture never cuts
//! off any floor.

use super::area::Area;
use super::recipes::{CORRIDOR, Picture, RECIPES, Recipe};
use crate::board::{Cell, Direction, Grid};
use crate::generate::StableRandom;
use crate::level::{FLOOR, WALL};

/// How many cells of floor a room keeps between its back furniture and its
/// front wall. With fewer, the view would take the gap for a doorway.
const MIN_CLEARANCE: i32 = 4;
/// How many places a recipe may drop at random in the order of the recipes.
const RANK_SPREAD: u32 = 9;
/// How often a group for the middle is passed over, out of 100.
const SKIP_PERCENT: u32 = 35;
/// How many cells of a room allow it one more extra piece.
const CELLS_PER_BONUS_EXTRA: i32 = 110;
/// How far apart the pieces in a corridor are.
const CORRIDOR_SPACING: usize = 7;

/// Furnishes the rooms of one house, so that it gets many kinds of room.
pub(super) struct Furnisher<'a> {
    symbols: &'a mut Grid<char>,
    random: &'a mut StableRandom,
    /// The most extra pieces in a small room.
    max_extras: usize,
    /// How many rooms each recipe has furnished.
    uses: [u32; RECIPES.len()],
}

/// The free-standing furniture of a room.
#[derive(Default)]
pub(super) struct Furniture {
    /// The cells of the group in the middle.
    pub(super) middle: Vec<Cell>,
    /// The cells of the other pieces.
    pub(super) extras: Vec<Cell>,
}

impl<'a> Furnisher<'a> {
    /// Prepares to furnish the house of `symbols`, whose doorways are open.
    pub(super) fn new(
        symbols: &'a mut Grid<char>,
        random: &'a mut StableRandom,
        max_extras: usize,
    ) -> Self {
        Self { symbols, random, max_extras, uses: [0; RECIPES.len()] }
    }

    /// Furnishes `room` by the least used recipe that fits in it.
    pub(super) fn furnish(&mut self, room: Area) -> Furniture {
        let mut order: Vec<(u32, u32, usize)> = (0..RECIPES.len())
            .filter(|&it| room.width * room.height <= RECIPES[it].max_cells)
            .map(|it| {
                (self.uses[it], it as u32 + self.random.below(RANK_SPREAD), it)
            })
            .collect();
        order.sort();
        for (.., number) in order {
            if let Some(furniture) = self.follow(&RECIPES[number], room) {
                self.uses[number] += 1;
                return furniture;
            }
        }
        Furniture::default()
    }

    /// Puts a few pieces along the back wall of a `corridor`, if it runs across
    /// the board.
    pub(super) fn furnish_corridor(&mut self, corridor: Area) {
        let columns = corridor.x + 3..corridor.right() - 4;
        for x in columns.step_by(CORRIDOR_SPACING) {
            let group = self.random.pick(&CORRIDOR);
            let cells = back_cells(group, Cell::new(x, corridor.y), false);
            if self.fits(&cells, corridor) {
                self.put(&cells, WALL);
            }
        }
    }

    /// Furnishes `room` by `recipe`. If its main group or its middle does not
    /// fit, the room is left empty and the result is `None`.
    fn follow(&mut self, recipe: &Recipe, room: Area) -> Option<Furniture> {
        let mut mains = recipe.main.iter();
        let main = mains.find_map(|group| self.put_at_back(group, room))?;
        let spare = recipe.middle.len().saturating_sub(2);
        let (others, last) = recipe.middle.split_at(spare);
        let kept = others.iter().filter(|_| !self.random.chance(SKIP_PERCENT));
        let mut middles = Vec::from_iter(kept.chain(last)).into_iter();
        let Some(middle) = middles.find_map(|it| self.put_in_middle(it, room))
        else {
            self.put(&main, FLOOR);
            return None;
        };
        for group in recipe.back {
            self.put_at_back(group, room);
        }
        let bonus = room.width * room.height / CELLS_PER_BONUS_EXTRA;
        let most = self.max_extras + bonus as usize;
        let extras =
            recipe.extras.iter().filter_map(|&it| self.put_aside(it, room));
        Some(Furniture {
            middle,
            extras: extras.take(most).flatten().collect(),
        })
    }

    /// Puts a `group` at the back wall of `room`, if it fits. A deep group goes
    /// in a corner if it can, and any other in the middle of the wall.
    fn put_at_back(&mut self, group: &str, room: Area) -> Option<Vec<Cell>> {
        let depth = group.bytes().map(|digit| i32::from(digit - b'0')).max()?;
        let (width, is_mirrored) = (group.len() as i32, self.random.chance(50));
        let is_for_corner = width == 1 || group.starts_with("22");
        let columns = room.x..=room.right() - width;
        let mut places = self.random.shuffled(columns);
        places.sort_by_key(|&x| {
            let distance = Area { x, width, ..room }.distance(room);
            if is_for_corner { -distance } else { distance }
        });
        let mut choices = places.into_iter().map(|x| {
            // In a corner, the group's first column is next to the side wall.
            let is_right = 2 * x + width > room.x + room.right();
            let is_mirrored =
                if is_for_corner { is_right } else { is_mirrored };
            back_cells(group, Cell::new(x, room.y), is_mirrored)
        });
        let cells = choices.find(|cells| {
            room.height - depth >= MIN_CLEARANCE && self.fits(cells, room)
        })?;
        self.put(&cells, WALL);
        Some(cells)
    }

    /// Puts the blocks of `picture` as near to the middle of `room` as they
    /// fit. The first row is left for the furniture at the back wall.
    fn put_in_middle(
        &mut self,
        picture: Picture,
        room: Area,
    ) -> Option<Vec<Cell>> {
        let size = (picture[0].len() as i32, picture.len() as i32);
        let floor = Area { y: room.y + 1, height: room.height - 1, ..room };
        let is_mirrored = self.random.chance(50);
        let mut places = self.places(size, floor);
        places.sort_by_key(|place| place.distance(floor));
        let cells_at = |place: Area| -> Vec<Cell> {
            let is_block = |&Cell { x, y }: &Cell| {
                let column = if is_mirrored {
                    place.right() - 1 - x
                } else {
                    x - place.x
                };
                picture[(y - place.y) as usize].as_bytes()[column as usize]
                    == b'#'
            };
            place.cells().filter(is_block).collect()
        };
        let cells =
            places.into_iter().map(cells_at).find(|it| self.fits(it, room))?;
        self.put(&cells, WALL);
        Some(cells)
    }

    /// Puts a free-standing piece of this `size` as far from the middle of
    /// `room` as it fits.
    fn put_aside(&mut self, size: (i32, i32), room: Area) -> Option<Vec<Cell>> {
        let floor = Area { y: room.y + 1, height: room.height - 1, ..room };
        let mut places = self.places(size, floor);
        places.sort_by_key(|place| -place.distance(floor));
        let is_clear = |place: &Area| {
            place.grown(1).cells().all(|cell| self.symbols[cell] == FLOOR)
        };
        let cells: Vec<Cell> =
            places.into_iter().find(is_clear)?.cells().collect();
        self.put(&cells, WALL);
        Some(cells)
    }

    /// Every area of this `size` that is inside the edge of `floor`, in a
    /// random order.
    fn places(
        &mut self,
        (width, height): (i32, i32),
        floor: Area,
    ) -> Vec<Area> {
        let inner = floor.grown(-1);
        let corners = Area {
            width: inner.width - width + 1,
            height: inner.height - height + 1,
            ..inner
        };
        let place = |Cell { x, y }| Area::new(x, y, width, height);
        self.random.shuffled(corners.cells().map(place))
    }

    /// Whether furniture on `cells` would touch no other furniture of `room`,
    /// and stand in front of none of its doorways.
    fn fits(&self, cells: &[Cell], room: Area) -> bool {
        cells.iter().all(|&cell| {
            let beside =
                Direction::ALL.map(|it| self.symbols.size().step(cell, it));
            let mut around = Area::new(cell.x, cell.y, 1, 1).grown(1).cells();
            around.all(|it| !room.contains(it) || self.symbols[it] == FLOOR)
                && beside
                    .iter()
                    .all(|&it| room.contains(it) || self.symbols[it] == WALL)
        })
    }

    /// Writes `symbol` on `cells`.
    fn put(&mut self, cells: &[Cell], symbol: char) {
        cells.iter().for_each(|&cell| self.symbols[cell] = symbol);
    }
}

/// The cells of a `group` for the back wall, whose top left cell is `corner`.
fn back_cells(group: &str, corner: Cell, is_mirrored: bool) -> Vec<Cell> {
    let mut depths: Vec<u8> = group.bytes().map(|digit| digit - b'0').collect();
    if is_mirrored {
        depths.reverse();
    }
    let column =
        |(x, depth): (i32, u8)| Area::new(x, corner.y, 1, depth.into()).cells();
    (corner.x..).zip(depths).flat_map(column).collect()
}
