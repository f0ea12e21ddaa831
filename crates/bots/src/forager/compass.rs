//! A distant goal, so that a walk with no food on it still has a direction.

use laberinto_rules::board::{Cell, Direction, Paths, Size};

use super::Scene;
use super::notes::Notes;

/// A goal counts as far away from this many steps.
const FAR: u32 = 20;
/// How many cells are searched for good food before any food is accepted.
const GOOD_FOOD_SEARCH_CELLS: usize = 300;

/// Points to the scene's target, or else to the nearest food.
#[derive(Clone, Debug, Default)]
pub(super) struct Compass {
    /// The size of the board that the compass was last used on.
    size: Option<Size>,
    /// The steps that were left to the goal after the last [`Compass::aim`].
    left: u32,
    /// The goal, if there is any target or food left.
    goal: Option<Cell>,
    /// The search that spreads out from the goal.
    paths: Option<Paths>,
    /// The cells that the search for food has visited.
    seen: Notes<()>,
}

impl Compass {
    /// Chooses the goal. Food that is far away stays the goal while the player
    /// gets nearer to it, because searching that far again would be slow.
    pub(super) fn aim(&mut self, scene: &impl Scene) {
        if self.size != Some(scene.size()) {
            self.size = Some(scene.size());
            (self.goal, self.paths) = (None, None);
        }
        let here = scene.player().cell;
        let kept = self.goal.filter(|&goal| scene.worth(goal) > 0.0);
        let is_on_course = (FAR..=self.left).contains(&self.steps(here, scene));
        let goal = scene.target().or(kept.filter(|_| is_on_course));
        self.goal = goal.or_else(|| self.nearest_food(scene));
        self.left = self.steps(here, scene);
    }

    /// The steps from `cell` to the goal, or 0 if there is no goal or no path.
    pub(super) fn steps(&mut self, cell: Cell, scene: &impl Scene) -> u32 {
        let paths = self.paths.get_or_insert_with(|| Paths::new(scene.size()));
        let to = |goal| paths.steps(cell, goal, |cell| scene.is_open(cell));
        self.goal.and_then(to).unwrap_or(0)
    }

    /// The nearest food. Food of little worth is skipped if there is better
    /// food nearby.
    fn nearest_food(&mut self, scene: &impl Scene) -> Option<Cell> {
        self.seen.reset(scene.size());
        self.seen.entry(scene.player().cell, ());
        let (mut explored, mut fallback) = (0, None);
        while let Some((cell, ())) = self.seen.nth(explored)
            && (fallback.is_none() || explored < GOOD_FOOD_SEARCH_CELLS)
        {
            match scene.worth(cell) {
                1.0.. => return Some(cell),
                0.0 => {}
                _ => fallback = fallback.or(Some(cell)),
            }
            for way in Direction::ALL {
                let next = scene.size().step(cell, way);
                if scene.is_open(next) {
                    self.seen.entry(next, ());
                }
            }
            explored += 1;
        }
        fallback
    }
}
