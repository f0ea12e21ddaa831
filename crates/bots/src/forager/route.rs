//! The best walk of the next few cells.
//!
//! Walks grow a step at a time. There are far too many to try them all, so
//! among those that enter the same cell the same way at the same step, only the
//! best is extended. A walk gains by eating and by getting nearer to the
//! compass's goal. It loses by turning, and by being where an enemy could be by
//! then. Later steps count for less, because they are less certain, and will be
//! planned again.

use laberinto_rules::board::{Cell, Direction};

use super::Scene;
use super::compass::Compass;
use super::danger::{Danger, cells_to_edge};
use super::notes::Notes;

/// How many cells long a walk is.
pub(super) const STEPS: usize = 12;
/// The weight of each step's gain, relative to that of the step before.
const GAIN_FADE: f32 = 0.8;
/// The factor by which the weight of a risk falls in the time of one cell.
const RISK_FADE: f32 = 0.7;
/// The gain of getting a step nearer to the goal. Plain food is worth 1.
const PULL: f32 = 0.6;
/// The gain of getting a step nearer to the goal, if that is the scene's
/// target.
const TARGET_PULL: f32 = 3.0;
/// The cost of a turn, which favours long, straight runs.
const TURN: f32 = 0.05;
/// The cost of turning back, which keeps the bot from going back and forth.
const TURN_BACK: f32 = 0.9;
/// The time that a cell takes when its corner is cut, relative to going
/// straight.
const CORNER: f32 = 0.7;
/// The cost of entering a cell just as an enemy could.
const RISK_COST: f32 = 150.0;
/// With a lead of this many cells over every enemy, there is no risk.
const SAFE_LEAD: f32 = 1.75;
/// The largest shortfall that counts, as a share of the safe lead. It limits
/// the risk of one cell.
const MAX_SHORTFALL: f32 = 1.5;

/// The last step of a walk, and the totals of the whole walk.
#[derive(Clone, Copy, Debug)]
struct Step {
    /// The cell entered.
    cell: Cell,
    /// The direction in which the cell was entered.
    way: Option<Direction>,
    /// When the cell was entered.
    time: f32,
    /// The index of the previous step in [`Planner::steps`].
    before: Option<usize>,
    /// The gains minus the costs.
    value: f32,
    /// The fewest steps that the walk has been from the goal.
    nearest: u32,
    /// The time until which no enemy can do harm.
    safe_time: f32,
    /// The weight of a gain, this far along the walk.
    gain_weight: f32,
    /// The weight of a risk, this far along the walk.
    risk_weight: f32,
}

/// Finds the best walk. It keeps only working space between plans.
#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    /// The steps of all the walks, those of shorter walks first.
    steps: Vec<Step>,
    /// For each cell and way into it, the best of the longest walks so far.
    best: Notes<[Option<usize>; 4]>,
}

impl Planner {
    /// Each cell of the best walk and the way out of it, in reverse order.
    pub(super) fn plan(
        &mut self,
        scene: &impl Scene,
        danger: &Danger,
        compass: &mut Compass,
    ) -> Vec<(Cell, Direction)> {
        self.begin(scene, compass);
        let pull = if scene.target().is_some() { TARGET_PULL } else { PULL };
        let mut longest = 0..1;
        for _ in 0..STEPS {
            self.best.reset(scene.size());
            for from in longest.clone() {
                for way in Direction::ALL {
                    if let Some(mut step) = self.step(from, way, scene) {
                        self.reward(&mut step, pull, scene, compass);
                        step.value -=
                            step.risk_weight * risk(&step, scene, danger);
                        self.offer(step, way);
                    }
                }
            }
            longest = longest.end..self.steps.len();
        }
        let ends = self.steps[longest].iter();
        let best = ends.max_by(|one, other| one.value.total_cmp(&other.value));
        let exit =
            |step: &Step| Some((self.steps[step.before?].cell, step.way?));
        best.into_iter()
            .flat_map(|end| self.walk(end))
            .filter_map(exit)
            .collect()
    }

    /// Starts with the walk of no steps, where the player is.
    fn begin(&mut self, scene: &impl Scene, compass: &mut Compass) {
        let player = scene.player();
        self.steps.clear();
        self.steps.push(Step {
            cell: player.cell,
            way: player.heading,
            time: 0.0,
            before: None,
            value: 0.0,
            gain_weight: 1.0 / GAIN_FADE,
            risk_weight: RISK_COST,
            nearest: compass.steps(player.cell, scene),
            safe_time: scene.safe_time(),
        });
    }

    /// Extends the walk that ends at `from` by one step, if `way` is open. Only
    /// a first step may turn back, except at a dead end: walking back and forth
    /// would make a trap look further away than it is.
    fn step(
        &self,
        from: usize,
        way: Direction,
        scene: &impl Scene,
    ) -> Option<Step> {
        let last = self.steps[from];
        let cell = scene.size().step(last.cell, way);
        let cells = match last.way {
            _ if !scene.is_open(cell) => return None,
            _ if from == 0 => cells_to_edge(scene.player(), way).max(0.5),
            Some(heading) if heading == way => 1.0,
            Some(heading) if heading != way.opposite() => CORNER,
            _ if scene.exits(last.cell) == 1 => 1.0,
            _ => return None,
        };
        Some(Step {
            cell,
            way: Some(way),
            time: last.time + cells * scene.pace(),
            before: Some(from),
            gain_weight: last.gain_weight * GAIN_FADE,
            risk_weight: last.risk_weight * (1.0 - cells * (1.0 - RISK_FADE)),
            safe_time: if scene.protects(cell) {
                f32::MAX
            } else {
                last.safe_time
            },
            ..last
        })
    }

    /// Adds what `step` eats and its progress, minus the cost of its turn.
    fn reward(
        &self,
        step: &mut Step,
        pull: f32,
        scene: &impl Scene,
        compass: &mut Compass,
    ) {
        let mut earlier = self.walk(step).skip(1).peekable();
        let turn = match earlier.peek().and_then(|last| last.way) {
            heading if heading == step.way => 0.0,
            Some(heading) if Some(heading.opposite()) == step.way => TURN_BACK,
            _ => TURN,
        };
        let worth = scene.worth(step.cell);
        let eats = worth > 0.0 && earlier.all(|old| old.cell != step.cell);
        drop(earlier);
        step.value +=
            step.gain_weight * (if eats { worth } else { 0.0 } - turn);
        if step.nearest > 0 && compass.steps(step.cell, scene) < step.nearest {
            step.nearest -= 1;
            step.value += step.gain_weight * pull;
        }
    }

    /// Keeps `step`, which goes `way`, unless a better walk has the same end.
    fn offer(&mut self, step: Step, way: Direction) {
        match &mut self.best.entry(step.cell, [None; 4])[way as usize] {
            Some(rival) if self.steps[*rival].value >= step.value => {}
            Some(rival) => self.steps[*rival] = step,
            vacant => {
                *vacant = Some(self.steps.len());
                self.steps.push(step);
            }
        }
    }

    /// The steps of the walk that ends with `end`, from there backwards.
    fn walk<'a>(&'a self, end: &'a Step) -> impl Iterator<Item = &'a Step> {
        std::iter::successors(Some(end), |step| Some(&self.steps[step.before?]))
    }
}

/// How risky `step` is: 0 with a safe lead over every enemy, and 1 with none.
fn risk(step: &Step, scene: &impl Scene, danger: &Danger) -> f32 {
    let Some(arrival) = danger.arrival(step.cell) else { return 0.0 };
    let harm = if step.safe_time > 0.0 {
        arrival.max(step.safe_time)
    } else {
        arrival
    };
    let lead = (harm - step.time) / scene.pace();
    let shortfall = (1.0 - lead / SAFE_LEAD).clamp(0.0, MAX_SHORTFALL);
    shortfall * shortfall
}
