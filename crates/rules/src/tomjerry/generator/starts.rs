//! Places Jerry, and the baskets where the Toms come in.

use crate::board::{Cell, Direction, Grid};
use crate::generate::StableRandom;
use crate::level::{PLAYER, WALL};

/// The symbol of a basket.
pub(super) const BASKET: char = 'G';
/// A basket is at least this many cells from Jerry's start.
const MIN_BASKET_DISTANCE: i32 = 4;
/// A corner is used only if it is this many cells from Jerry and the baskets.
const MIN_CORNER_GAP: i32 = 6;
/// Both walls of a corner are clear of furniture for this many cells.
const CORNER_LENGTH: i32 = 2;
/// How many cells further Jerry's start may be, to avoid one wall beside it.
const WALL_COST: i32 = 3;

/// Puts Jerry near the middle, clear of the walls if he can be, and returns his
/// cell.
pub(super) fn place_jerry(symbols: &mut Grid<char>) -> Cell {
    let size = symbols.size();
    let middle = Cell::new(size.width / 2, size.height / 2);
    let cost = |&cell: &Cell| {
        let is_wall = |&way: &Direction| symbols[size.step(cell, way)] == WALL;
        let walls = Direction::ALL.into_iter().filter(is_wall).count() as i32;
        cell.distance(middle) + WALL_COST * walls
    };
    let floor = symbols.cells_where(|&symbol| symbol != WALL);
    let start = floor.min_by_key(cost).unwrap_or(middle);
    symbols[start] = PLAYER;
    start
}

/// Puts `count` baskets in corners, each as far as it can be from Jerry's
/// `start` and from the others. If corners run out, any floor will do.
pub(super) fn place_baskets(
    symbols: &mut Grid<char>,
    start: Cell,
    count: u32,
    random: &mut StableRandom,
) {
    let mut taken = vec![start];
    for (needs_corner, min_gap) in [(true, MIN_CORNER_GAP), (false, 1)] {
        if taken.len() > count as usize {
            break;
        }
        let cells = symbols.cells_where(|&it| it != WALL).filter(|&cell| {
            cell.distance(start) >= MIN_BASKET_DISTANCE
                && (!needs_corner || is_corner(symbols, cell))
        });
        // Each place has its distance from the nearest cell that is taken.
        let gap = |cell| taken.iter().map(|it| it.distance(cell)).min();
        let mut places = random.shuffled(cells.map(|cell| (gap(cell), cell)));
        while taken.len() <= count as usize
            && let Some(&(gap, basket)) = places.iter().max_by_key(|it| it.0)
            && gap >= Some(min_gap)
        {
            symbols[basket] = BASKET;
            taken.push(basket);
            for (gap, cell) in &mut places {
                *gap = Some(cell.distance(basket)).min(*gap);
            }
        }
    }
}

/// Whether two straight walls meet beside `cell`, which is inside the outer
/// wall.
fn is_corner(symbols: &Grid<char>, Cell { x, y }: Cell) -> bool {
    let is_wall = |x, y| symbols.get(Cell::new(x, y)) == Some(&WALL);
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().any(|(right, down)| {
        // Only the outer back wall counts, as others may be furniture.
        (down == 1 || y == 1)
            && (0..CORNER_LENGTH).all(|far| {
                let (along_x, along_y) = (x - right * far, y - down * far);
                is_wall(x + right, along_y)
                    && is_wall(along_x, y + down)
                    && !is_wall(x, along_y)
                    && !is_wall(along_x, y)
            })
    })
}
