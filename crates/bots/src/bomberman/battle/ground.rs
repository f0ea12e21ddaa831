//! Where a step leads, on floors that act.
//!
//! On plain floor a step leads to the next cell and takes one beat. A step into
//! a warp hole ends on the other hole instead, and a step against a conveyor is
//! slow. The searches ask here, and so need to know nothing about floors.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{Field, Floor};

use super::patch::{Patch, Window};

/// The floors of a window.
pub(super) struct Ground {
    window: Window,
    /// The cells of ice.
    pub(super) ice: Patch,
    /// For each direction, the cells from which a step that way is slow. It is
    /// `None` if there is no conveyor.
    upstream: Option<[Patch; 4]>,
    /// Each pair of warp holes, once.
    holes: Vec<[Cell; 2]>,
}

impl Ground {
    /// The floors of `field` that are in `window`.
    pub(super) fn new(field: &Field, window: Window) -> Self {
        let (ice, holes) = Default::default();
        let mut ground = Self { window, ice, upstream: None, holes };
        if field.has_plain_floors() {
            return ground;
        }
        let [up, left, down, right, ice, holes] =
            window.sorted(|cell| match field.floor(cell) {
                Floor::Conveyor(way) => Some(way as usize),
                Floor::Ice => Some(4),
                Floor::Hole(_) => Some(5),
                _ => None,
            });
        ground.ice = ice;
        if !(up | left | down | right).is_empty() {
            ground.upstream = Some(Direction::ALL.map(|way| {
                let back = way.opposite();
                let against = [up, left, down, right][back as usize];
                against | window.shift(against, back)
            }));
        }
        for hole in window.cells(holes) {
            if let Floor::Hole(exit) = field.floor(hole)
                && !ground.holes.contains(&[exit, hole])
            {
                ground.holes.push([hole, exit]);
            }
        }
        ground
    }

    /// Whether any step is slow.
    pub(super) fn has_conveyors(&self) -> bool {
        self.upstream.is_some()
    }

    /// Those of `cells`, and of all that is one step on, that are `open`.
    pub(super) fn onwards(&self, cells: Patch, open: Patch) -> Patch {
        if self.holes.is_empty() {
            return self.window.spread(cells) & open;
        }
        let next = each_way(|way| self.window.shift(cells, way));
        (cells | self.warp(next, open)) & open
    }

    /// `cells`, and all from which one step over `open` cells leads to them.
    pub(super) fn backwards(&self, cells: Patch, open: Patch) -> Patch {
        if self.holes.is_empty() {
            return self.window.spread(cells);
        }
        let entries = self.warp(cells, open);
        cells | each_way(|way| self.window.shift(entries, way))
    }

    /// All that can be walked to from `start`, over cells that are `open`.
    pub(super) fn flood(&self, mut start: Patch, open: Patch) -> Patch {
        loop {
            let wider = start | self.onwards(start, open);
            if wider == start {
                return start;
            }
            start = wider;
        }
    }

    /// Where one beat can take a bomber from `cells`, over `open` ones.
    pub(super) fn quick_steps_from(&self, cells: Patch, open: Patch) -> Patch {
        match self.upstream {
            None => self.onwards(cells, open),
            Some(slow) => self.steps(open, |way| cells - slow[way as usize]),
        }
    }

    /// Where a slow step can take a bomber from `cells`, over `open` ones.
    pub(super) fn slow_steps_from(&self, cells: Patch, open: Patch) -> Patch {
        let slow = self.upstream.unwrap_or_default();
        self.steps(open, |way| cells & slow[way as usize])
    }

    /// From where one beat can take a bomber to `cells`, over `open` ones.
    #[inline]
    pub(super) fn quick_steps_to(&self, cells: Patch, open: Patch) -> Patch {
        let Some(slow) = &self.upstream else {
            return self.backwards(cells & open, open);
        };
        let entries = self.warp(cells & open, open);
        each_way(|way| {
            self.window.shift(entries, way.opposite()) - slow[way as usize]
        })
    }

    /// From where a slow step can take a bomber to `cells`, over `open` ones.
    pub(super) fn slow_steps_to(&self, cells: Patch, open: Patch) -> Patch {
        let Some(slow) = &self.upstream else { return Patch::default() };
        let entries = self.warp(cells & open, open);
        each_way(|way| {
            self.window.shift(entries, way.opposite()) & slow[way as usize]
        })
    }

    /// The `open` cells where the steps end that go each way from its `starts`.
    fn steps(&self, open: Patch, starts: impl Fn(Direction) -> Patch) -> Patch {
        let next = each_way(|way| self.window.shift(starts(way), way));
        self.warp(next, open) & open
    }

    /// `cells`, with each warp hole swapped for its partner. A pair works only
    /// while both of its holes are `open`.
    fn warp(&self, mut cells: Patch, open: Patch) -> Patch {
        let has = |patch: &Patch, cell| self.window.has(patch, cell);
        for &[one, other] in &self.holes {
            if has(&cells, one) != has(&cells, other)
                && has(&open, one)
                && has(&open, other)
            {
                let pair = self.window.patch([one, other]);
                cells = (cells - pair) | (pair - cells);
            }
        }
        cells
    }
}

/// The union of what `cells` gives for the four directions.
#[inline]
fn each_way(cells: impl Fn(Direction) -> Patch) -> Patch {
    use Direction::{Down, Left, Right, Up};
    cells(Up) | cells(Left) | cells(Down) | cells(Right)
}
