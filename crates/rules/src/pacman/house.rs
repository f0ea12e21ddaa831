//! The ghost house: who may leave it, and who may revive in it.
//!
//! Only one ghost moves in the house at a time, and it is the one nearest the
//! door, so nobody is ever in its way.

use super::{Event, Ghost, Maze, Phase, Round, traffic};
use crate::Timer;

/// The time until the first ghost leaves, and from each ghost to the next.
pub(super) const INTERVAL: Timer = Timer::seconds(1);

impl Round {
    /// Sends out the next ghost, if it is time and the last one is out.
    pub(super) fn release_ghost(&mut self, maze: &Maze) {
        self.next_release.count_down();
        if self.next_release.is_running() || self.is_door_busy() {
            return;
        }
        let waiting = self
            .ghosts
            .iter_mut()
            .filter(|ghost| ghost.phase == Phase::Waiting);
        if let Some(ghost) =
            waiting.min_by_key(|ghost| maze.depth(ghost.body.cell))
        {
            ghost.phase = Phase::Leaving;
            self.next_release = INTERVAL;
        }
    }

    /// Revives the eyes that have rested, once the blue time is over.
    pub(super) fn revive_ghosts(
        &mut self,
        maze: &Maze,
        events: &mut Vec<Event>,
    ) {
        for number in 0..self.ghosts.len() {
            let Phase::Resting(rest) = &mut self.ghosts[number].phase else {
                continue;
            };
            rest.count_down();
            if !rest.is_running()
                && !self.blue.is_running()
                && self.has_room_for(&self.ghosts[number], maze)
            {
                self.ghosts[number].revive(maze);
                events.push(Event::Revived { ghost: number });
            }
        }
    }

    /// Whether `eyes` could grow a body without touching or blocking anybody.
    fn has_room_for(&self, eyes: &Ghost, maze: &Maze) -> bool {
        let ghosts = self.ghosts.iter().filter(|ghost| !ghost.is_eyes());
        let mut bodies = ghosts.map(|ghost| &ghost.body).chain([self.hero()]);
        let would_block = !maze.is_floor(eyes.body.cell) && self.is_door_busy();
        !would_block
            && !bodies.any(|body| traffic::touch(body, &eyes.body, maze.size()))
    }

    /// Whether a ghost is on its way out.
    fn is_door_busy(&self) -> bool {
        self.ghosts.iter().any(|ghost| ghost.phase == Phase::Leaving)
    }
}
