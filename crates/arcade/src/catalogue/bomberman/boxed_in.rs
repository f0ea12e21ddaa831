//! Finds the bombers who must break a wall, and cannot hide from that bomb.
//!
//! Such a level is valid, so only the editor warns of it.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::level::{Draft, FLOOR, Legend, PLAYER, WALL};

use crate::catalogue::levels::setting;

/// The symbols of the walls that a plain bomb breaks.
const BREAKABLE: &str = "*+XSBRWFIDMKHNLCG";
/// The keys that give a bomber another way to survive that bomb.
const ESCAPES: [&str; 3] = ["wallpass", "shield", "punch"];

/// The starts of `draft` that are boxed in, in the mode of `legend`.
pub(super) fn starts(draft: &Draft, legend: &Legend) -> Vec<Cell> {
    if ESCAPES.iter().any(|key| setting(draft, legend, key) > Some(0)) {
        return Vec::new();
    }
    let range = setting(draft, legend, "range").unwrap_or(1) as usize;
    let starts = draft.symbols.cells_where(|&symbol| symbol == PLAYER);
    starts.filter(|&start| is_boxed_in(draft, start, range)).collect()
}

/// Whether all the floor that can be reached from `start` is one straight line,
/// which a blast of this `range` fills, with a breakable wall beside it.
fn is_boxed_in(draft: &Draft, start: Cell, range: usize) -> bool {
    let (mut cells, mut has_breakable_wall) = (vec![start], false);
    let mut visited = 0;
    while let Some(&cell) = cells.get(visited) {
        visited += 1;
        for direction in Direction::ALL {
            let next = draft.symbols.size().step(cell, direction);
            match draft.symbols[next] {
                _ if cells.contains(&next) => {}
                WALL => {}
                FLOOR if cells.len() <= range => cells.push(next),
                wall if BREAKABLE.contains(wall) => has_breakable_wall = true,
                // The floor goes on, or has something that may be a way out.
                _ => return false,
            }
        }
    }
    let is_straight = cells.iter().all(|cell| cell.x == start.x)
        || cells.iter().all(|cell| cell.y == start.y);
    is_straight && has_breakable_wall
}
