//! How many enemies a board gets, and where they start.

use super::board::{Board, is_junction, take_remote};
use super::scaled;
use crate::board::{Cell, Direction};
use crate::generate::{ENEMIES, GenerateError, Request, StableRandom};
use crate::level::PLAYER;

/// An enemy starts at least this many steps from every player, if it can.
const SAFE_STEPS: u32 = 9;
/// The same in a straight line, for the enemies that cross walls.
const SAFE_DISTANCE: i32 = 6;
/// A board has room for one enemy in this many cells.
const CELLS_PER_ENEMY: i32 = 16;

/// How many enemies `request` asks for. `usual` has their number for each
/// difficulty, on a board of the usual size.
pub(super) fn count(
    usual: [u32; 3],
    request: &Request,
) -> Result<u32, GenerateError> {
    let size = request.size;
    let room = size.width * size.height / CELLS_PER_ENEMY;
    let auto = scaled(request.by_difficulty(usual), size);
    request.count(&ENEMIES, auto, room as u32)
}

/// Puts `count` enemies on `board`, taken from `kinds` in turn. Each is far
/// from the players and from the others, and has a bare cell to walk into.
pub(super) fn add(
    board: &mut Board,
    kinds: &[char],
    count: u32,
    random: &mut StableRandom,
) {
    let (size, steps) = (board.size(), board.steps_from_starts());
    let starts = Vec::from_iter(board.symbols.cells_where(|&it| it == PLAYER));
    let danger = |cell: Cell| {
        let distances = starts.iter().map(|start| start.distance(cell));
        let distance = distances.min().unwrap_or(0);
        SAFE_STEPS.saturating_sub(steps[cell])
            + (SAFE_DISTANCE - distance).max(0) as u32
    };
    // The safest cells come first and, of those, the junctions.
    let mut groups: [Vec<Cell>; 32] = Default::default();
    for cell in board.free_cells(random) {
        let rank = 2 * danger(cell) + u32::from(!is_junction(cell));
        groups[rank as usize].push(cell);
    }
    let mut cells = Vec::new();
    for mut group in groups {
        while cells.len() < count as usize
            && let Some(cell) = take_remote(&mut group, &cells)
        {
            cells.push(cell);
        }
    }
    for (&cell, &kind) in cells.iter().zip(kinds.iter().cycle()) {
        board.put(cell, kind);
    }
    for cell in cells {
        let beside = Direction::ALL.map(|way| size.step(cell, way));
        let beside = random.shuffled(beside);
        if let Some(room) = beside.into_iter().find(|&it| board.is_free(it)) {
            board.reserve(room);
        }
    }
}
