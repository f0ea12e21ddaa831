//! The search that Pac-Man and Jerry share: eat, and keep a way out.
//!
//! About once a cell, the forager asks three questions.
//!
//! 1. How soon could an enemy be on each cell nearby? ([`danger`])
//! 2. Where is the nearest food, however far that is? ([`compass`])
//! 3. Of the walks of the next dozen cells, which eats the most and gets
//!    nearest to that food, for the least risk? ([`route`])
//!
//! It starts on that walk, and asks again long before the end of it. Only the
//! second question looks at more than the cells nearby, so a huge board costs
//! little more than a small one.
//!
//! What differs between the games is a [`Scene`]. Times are in ticks from now.
//! They are floats, but only added, multiplied and divided, which gives the
//! same result on every machine.

mod compass;
mod danger;
mod notes;
mod route;

use laberinto_rules::board::{Body, Cell, Direction, Size};
use laberinto_rules::{Input, TICKS_PER_SECOND};

use compass::Compass;
use danger::Danger;
pub(crate) use danger::Threat;
use route::Planner;

/// The fewest ticks between two plans, so that it never shakes on the spot.
const MIN_PLAN_TICKS: u32 = 4;
/// The most ticks between two plans.
const MAX_PLAN_TICKS: u32 = 9;

/// A bot's sight, translated into what the search needs.
pub(crate) trait Scene {
    /// The size of the board.
    fn size(&self) -> Size;

    /// Where the player is.
    fn player(&self) -> &Body;

    /// The ticks that the player takes to cross a cell.
    fn pace(&self) -> f32;

    /// Whether the player may enter `cell`.
    fn is_open(&self, cell: Cell) -> bool;

    /// Whether an enemy may enter `cell`.
    fn admits_enemy(&self, cell: Cell) -> bool;

    /// What the food on `cell` is worth: normally 1, less if it is better left
    /// for later, and 0 if there is none.
    fn worth(&self, cell: Cell) -> f32;

    /// The enemies to keep away from.
    fn threats(&self) -> impl Iterator<Item = Threat>;

    /// For how many ticks no enemy can do any harm.
    fn safe_time(&self) -> f32;

    /// How many ways the player has out of `cell`.
    fn exits(&self, cell: Cell) -> usize {
        let sides = Direction::ALL.map(|way| self.size().step(cell, way));
        sides.into_iter().filter(|&side| self.is_open(side)).count()
    }

    /// Whether eating what is on `cell` makes the enemies harmless.
    fn protects(&self, _cell: Cell) -> bool {
        false
    }

    /// A cell to go to instead of the nearest food.
    fn target(&self) -> Option<Cell> {
        None
    }
}

/// The ticks to cross a cell at `speed`, in tenths of a cell a second.
pub(crate) const fn pace(speed: u32) -> f32 {
    (10 * TICKS_PER_SECOND) as f32 / speed as f32
}

/// Plans walks, and follows them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forager {
    danger: Danger,
    /// The way to food that is out of the planner's range.
    compass: Compass,
    planner: Planner,
    /// Each cell of the walk and the way out of it, in reverse order.
    walk: Vec<(Cell, Direction)>,
    /// The ticks since the walk was planned.
    walked: u32,
}

impl Forager {
    /// The key to hold for the next tick.
    pub(crate) fn choose(&mut self, scene: &impl Scene) -> Input {
        let here = scene.player().cell;
        self.walked += 1;
        let has_moved = self.walk.last().is_some_and(|step| step.0 != here);
        if has_moved {
            self.walk.pop();
        }
        let is_lost = self.walk.last().is_none_or(|step| step.0 != here);
        let interval = if has_moved { MIN_PLAN_TICKS } else { MAX_PLAN_TICKS };
        if is_lost || self.walked >= interval {
            self.danger.update(scene);
            self.compass.aim(scene);
            self.walk =
                self.planner.plan(scene, &self.danger, &mut self.compass);
            self.walked = 0;
        }
        self.walk.last().map_or(Input::NONE, |step| Input::NONE.holding(step.1))
    }
}
