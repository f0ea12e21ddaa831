//! The medals of a level, and the par time that the gold one asks for.
//!
//! A par time follows from the board alone. It is the time to walk to every
//! target, always to the nearest one next, with an allowance for what cannot be
//! walked past, such as soft walls and enemies.

use laberinto_play::Session;
use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::Story;
use laberinto_rules::level::Draft;
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Outcome, Setup, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use super::Mode;

/// Every par time is a multiple of this, which is five seconds.
const PAR_STEP: u32 = 5 * TICKS_PER_SECOND;

/// A medal for a level, from the least to the best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Medal {
    /// The level was cleared.
    Bronze,
    /// It was cleared with no life lost.
    Silver,
    /// It was cleared with no life lost, and within its par time.
    Gold,
}

impl Medal {
    /// All the medals, the least first.
    pub(crate) const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The last part of the names of its sprites and its texts.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    /// The medal for a level that has just been cleared.
    const fn for_clearing(has_lost_life: bool, is_within_par: bool) -> Self {
        match (has_lost_life, is_within_par) {
            (true, _) => Self::Bronze,
            (false, false) => Self::Silver,
            (false, true) => Self::Gold,
        }
    }
}

/// How one mode's par times are worked out.
struct ParRule {
    /// The names of the game and the mode.
    mode: (&'static str, &'static str),
    /// The symbols that the player must get to.
    targets: &'static str,
    /// The ticks allowed for each step. They include time to dodge.
    ticks_per_step: u32,
    /// Sets of symbols, with the ticks allowed for each cell that has one.
    allowances: &'static [(&'static str, u32)],
    /// Whether a cleared level starts again as the next stage.
    repeats: bool,
}

/// The rule for Pac-Man's standard mode.
const PACMAN: ParRule = ParRule {
    mode: (Standard::NAME, Standard::MODE),
    targets: ".O",
    ticks_per_step: 12,
    allowances: &[("G1234", 120)],
    repeats: false,
};

/// The rule of each mode that has a score, and no par times of its own.
const PAR_RULES: [ParRule; 4] = [
    PACMAN,
    ParRule {
        mode: (Arcade::NAME, Arcade::MODE),
        ticks_per_step: 14,
        repeats: true,
        ..PACMAN
    },
    ParRule {
        mode: (Chase::NAME, Chase::MODE),
        ticks_per_step: 13,
        allowances: &[],
        ..PACMAN
    },
    ParRule {
        mode: (Story::NAME, Story::MODE),
        targets: "1234567X",
        ticks_per_step: 20,
        allowances: &[("1234567", 420), ("*SBRWFIDM", 60), ("X", 300)],
        repeats: false,
    },
];

impl Mode {
    /// The par time of the level of `setup`, in ticks. A match between players
    /// has none.
    pub(crate) fn par(&self, setup: &Setup) -> Option<u32> {
        if let Some(journey) = self.journey {
            return Some((journey.briefing)(setup).par);
        }
        let rule = self.par_rule()?;
        let level = setup.level.as_ref()?;
        let steps = route_length(Draft::from(level).symbols, rule.targets);
        let allowances = rule.allowances.iter();
        let allowed: u32 = allowances
            .map(|&(symbols, ticks)| level.count(symbols) as u32 * ticks)
            .sum();
        let ticks = steps * rule.ticks_per_step + allowed + PAR_STEP;
        Some(ticks.next_multiple_of(PAR_STEP))
    }

    /// The medal that `session` has won, if its last step cleared its level. It
    /// must not have cleared it before.
    pub(crate) fn medal_won(
        &self,
        session: &Session,
        has_lost_life: bool,
    ) -> Option<Medal> {
        if let Some(journey) = self.journey {
            let (_, [_, is_fast, is_unhurt]) =
                (journey.cleared)(session.game())?;
            return Some(Medal::for_clearing(!is_unhurt, is_fast));
        }
        let status = session.status();
        let is_cleared = status.outcome == Outcome::Won
            || self.par_rule()?.repeats && status.stage > 1;
        let par = is_cleared.then(|| self.par(session.setup()))??;
        // Clocks show whole seconds, so a part of one does not count.
        let is_fast = status.tick < par + TICKS_PER_SECOND;
        Some(Medal::for_clearing(has_lost_life, is_fast))
    }

    /// How its par times are worked out, if they are.
    fn par_rule(&self) -> Option<&'static ParRule> {
        PAR_RULES.iter().find(|rule| rule.mode == (self.game, self.name))
    }
}

/// How many steps lead from the player's start to each of the `targets` that he
/// can reach, if he always goes to the nearest one.
fn route_length(mut symbols: Grid<char>, targets: &str) -> u32 {
    let mut place = symbols.cells_where(|&symbol| symbol == 'P').next();
    // Each search marks cells with its own number, so none has to clear them.
    let mut marks = symbols.map(|_| 0);
    let (mut length, mut search) = (0, 0);
    while let Some(start) = place {
        symbols[start] = ' ';
        search += 1;
        let is_new =
            |cell| std::mem::replace(&mut marks[cell], search) < search;
        let found = nearest(&symbols, start, targets, is_new);
        length += found.map_or(0, |(_, steps)| steps);
        place = found.map(|(cell, _)| cell);
    }
    length
}

/// The target that is nearest to `start`, and the steps to it. `is_new` says
/// whether this search comes to a cell for the first time.
fn nearest(
    symbols: &Grid<char>,
    start: Cell,
    targets: &str,
    mut is_new: impl FnMut(Cell) -> bool,
) -> Option<(Cell, u32)> {
    let (size, mut ring, mut steps) = (symbols.size(), vec![start], 0);
    while !ring.is_empty() {
        steps += 1;
        ring = ring
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|way| size.step(cell, way)))
            .filter(|&cell| !matches!(symbols[cell], '#' | '-') && is_new(cell))
            .collect();
        let is_target = |cell: &&Cell| targets.contains(symbols[**cell]);
        if let Some(&cell) = ring.iter().find(is_target) {
            return Some((cell, steps));
        }
    }
    None
}

#[cfg(test)]
mod tests;
