//! The things that the adventure's goals need: chicks and beacons.

use super::board::{Board, Rectangle, is_junction, take_remote};
use crate::board::{Cell, Size};
use crate::bomberman::legend::{BEACON, CHICK, DOOR, SOFT};
use crate::generate::StableRandom;

/// Puts the door near the starts, and `count` chicks far from it and from each
/// other.
pub(super) fn add_chicks(
    board: &mut Board,
    count: usize,
    random: &mut StableRandom,
) {
    let steps = board.steps_from_starts();
    let mut junctions = board.free_cells(random);
    junctions.retain(|&cell| is_junction(cell));
    let Some(&door) = junctions.iter().min_by_key(|&&cell| steps[cell]) else {
        return;
    };
    board.put(door, DOOR);
    junctions.retain(|&cell| cell.distance(door) > 4);
    let mut taken = vec![door];
    for _ in 0..count {
        let nest = take_remote(&mut junctions, &taken);
        taken.extend(nest);
    }
    taken[1..].iter().for_each(|&nest| board.put(nest, CHICK));
}

/// Beacons that one chain of bombs can light, with a range of two cells.
#[derive(Default)]
pub(super) struct Chain {
    beacons: Vec<Cell>,
    /// The cells of the bombs and of their flames, which get no hard wall.
    pub(super) lines: Vec<Cell>,
}

impl Chain {
    /// Beacons round a line of this many `bombs`, which lie on neighbouring
    /// junctions away from the left side of a board of `size`.
    pub(super) fn new(
        bombs: i32,
        size: Size,
        random: &mut StableRandom,
    ) -> Self {
        let area = Rectangle { left: 7, ..Rectangle::inside(size, 3) };
        let (right, down) = random.pick(&[(1, 0), (0, 1)]);
        let length = 2 * (bombs - 1);
        let line = area.random_part((right * length, down * length), random);
        let cell = |along: i32, aside: i32| {
            Cell::new(
                line.left + right * along + down * aside,
                line.top + down * along + right * aside,
            )
        };
        let mut chain = Self {
            beacons: vec![cell(length + 2, 0)],
            lines: (-2..length + 2).map(|along| cell(along, 0)).collect(),
        };
        for along in (0..=length).step_by(2) {
            let sides: &[i32] = random.pick(&[&[-1][..], &[1], &[-1, 1]]);
            for side in sides {
                chain.lines.push(cell(along, *side));
                chain.beacons.push(cell(along, 2 * side));
            }
        }
        chain
    }

    /// Puts the beacons on `board`, with soft walls in the way of the flames.
    pub(super) fn add_to(&self, board: &mut Board) {
        self.beacons.iter().for_each(|&cell| board.put(cell, BEACON));
        for &cell in &self.lines {
            match is_junction(cell) {
                true => board.reserve(cell),
                false => board.put(cell, SOFT),
            }
        }
    }
}
