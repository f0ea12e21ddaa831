//! Lets a search choose the ghosts' ways, as minimax and expectimax must.

use super::Standard;
use crate::Input;
use crate::board::Direction;

/// The choice of a ghost that has come to the middle of a cell.
#[derive(Clone, Copy, Debug)]
pub struct GhostChoice {
    /// The index of the ghost.
    pub ghost: usize,
    /// For each direction, whether the ghost may take it.
    is_allowed: [bool; 4],
}

impl GhostChoice {
    /// Whether the ghost may go `way`. It may take any open way but the way
    /// back, and that too at a dead end or where its own rule would.
    pub const fn allows(&self, way: Direction) -> bool {
        self.is_allowed[way as usize]
    }
}

impl Standard {
    /// Plays one tick, and calls `choose` for each choice that a ghost makes in
    /// it. A ghost follows its own rule unless `choose` returns a way that its
    /// choice allows.
    ///
    /// The ghost still makes its own choice first, and draws the same random
    /// numbers. So if the two agree, the tick is exactly that of a usual step.
    #[doc(hidden)]
    pub fn step_choosing(
        &mut self,
        input: Input,
        choose: &mut dyn FnMut(GhostChoice) -> Option<Direction>,
    ) {
        let maze = self.maze.clone();
        self.play(input, |ghost, body, own_way| {
            let mut choice = GhostChoice { ghost, is_allowed: [false; 4] };
            let ways = body.ways_on(maze.size(), |cell| maze.is_floor(cell));
            for way in ways.chain([own_way]) {
                choice.is_allowed[way as usize] = true;
            }
            choose(choice).filter(|&way| choice.allows(way)).unwrap_or(own_way)
        });
    }
}
