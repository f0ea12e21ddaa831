//! The par time of a level, which follows from its board alone.
//!
//! It is the time to walk to every target, always to the nearest one next, with
//! time to break the walls on the way and to deal with each enemy. It is well
//! above what the bot needs, since a person reacts more slowly.

use std::collections::VecDeque;

use laberinto_rules::board::{Cell, Direction, Grid};
use laberinto_rules::bomberman::Story;
use laberinto_rules::level::{Draft, FLOOR, Legend, Level, PLAYER, WALL};
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, TICKS_PER_SECOND};

use super::levels::setting;

/// Every par time is a multiple of this, which is five seconds.
const ROUNDING: u32 = 5 * TICKS_PER_SECOND;
/// The symbol of a door that only the player's enemies pass.
const ENEMY_DOOR: char = '-';
/// The key of a level's time limit.
const TIME_KEY: &str = "time";

/// Sets of symbols, each with a number of ticks.
type Times = &'static [(&'static str, u32)];

/// How one mode's par times are worked out.
pub(super) struct ParRule {
    /// The names of the game and the mode.
    mode: (&'static str, &'static str),
    legend: &'static Legend,
    /// The symbols that the player must get to.
    targets: &'static str,
    /// The ticks allowed for each step. They include time to dodge.
    ticks_per_step: u32,
    /// The ticks that it takes to break each kind of wall on the way.
    walls: Times,
    /// The ticks allowed for each cell of the board that has such a symbol.
    allowances: Times,
    /// Whether a cleared level starts again as the next stage.
    pub(super) repeats: bool,
}

/// The rule for Pac-Man's standard mode.
const PACMAN: ParRule = ParRule {
    mode: (Standard::NAME, Standard::MODE),
    legend: Standard::LEGEND,
    targets: ".O",
    ticks_per_step: 13,
    walls: &[],
    allowances: &[("G1234", 120)],
    repeats: false,
};

/// The rule of each mode that has a score, and no par times of its own.
static RULES: [ParRule; 4] = [
    PACMAN,
    ParRule {
        mode: (Arcade::NAME, Arcade::MODE),
        legend: Arcade::LEGEND,
        ticks_per_step: 16,
        repeats: true,
        ..PACMAN
    },
    ParRule {
        mode: (Chase::NAME, Chase::MODE),
        legend: Chase::LEGEND,
        allowances: &[],
        ..PACMAN
    },
    ParRule {
        mode: (Story::NAME, Story::MODE),
        legend: Story::LEGEND,
        targets: "1234567X",
        ticks_per_step: 18,
        walls: &[("*XSBRWFIDM", 210), ("+", 630)],
        // Any soft wall may hide the door, so some are broken for nothing.
        allowances: &[("1234567", 420), ("*", 18)],
        repeats: false,
    },
];

/// The memory of a breadth-first search. A large board needs one search for
/// each of many thousands of dots, so they all share it.
struct Search {
    /// How many searches there have been.
    number: u32,
    /// The last search that came to each cell.
    marks: Grid<u32>,
    /// The cells to go on from, each with the ticks that it took to get there.
    queue: VecDeque<(Cell, u32)>,
}

impl ParRule {
    /// The rule for a `mode` of a `game`, if it has one.
    pub(super) fn of(game: &str, mode: &str) -> Option<&'static Self> {
        RULES.iter().find(|rule| rule.mode == (game, mode))
    }

    /// The par time of `level`, in ticks.
    pub(super) fn ticks(&self, level: &Level) -> u32 {
        let mut draft = Draft::from(level);
        let mut ticks = self.walk(&mut draft.symbols);
        for &(symbols, each) in self.allowances {
            ticks = ticks.saturating_add(level.count(symbols) as u32 * each);
        }
        // An enemy that is walled off may only go when the time runs out.
        let is_target = |&symbol: &char| self.targets.contains(symbol);
        if draft.symbols.cells_where(is_target).next().is_some() {
            ticks = ticks.saturating_add(self.time_limit(&draft));
        }
        (ticks.min(u32::MAX / 2) + ROUNDING).next_multiple_of(ROUNDING)
    }

    /// Removes each target that the player can reach from `symbols`, always the
    /// nearest one next. Returns the ticks that this takes.
    fn walk(&self, symbols: &mut Grid<char>) -> u32 {
        let mut place = symbols.cells_where(|&symbol| symbol == PLAYER).next();
        let mut search = Search {
            number: 0,
            marks: symbols.map(|_| 0),
            queue: VecDeque::new(),
        };
        let mut ticks = 0_u32;
        while let Some(start) = place {
            symbols[start] = FLOOR;
            let found = self.nearest(symbols, start, &mut search);
            ticks = ticks.saturating_add(found.map_or(0, |found| found.1));
            place = found.map(|found| found.0);
        }
        ticks
    }

    /// The target that is the fewest steps from `start`, and the ticks to it.
    fn nearest(
        &self,
        symbols: &Grid<char>,
        start: Cell,
        Search { number, marks, queue }: &mut Search,
    ) -> Option<(Cell, u32)> {
        *number += 1;
        queue.clear();
        queue.push_back((start, 0));
        while let Some((from, ticks)) = queue.pop_front() {
            for way in Direction::ALL {
                let cell = symbols.size().step(from, way);
                let symbol = symbols[cell];
                if matches!(symbol, WALL | ENEMY_DOOR) || marks[cell] == *number
                {
                    continue;
                }
                let step = (cell, ticks + self.step_onto(symbol));
                if symbol != FLOOR && self.targets.contains(symbol) {
                    return Some(step);
                }
                marks[cell] = *number;
                queue.push_back(step);
            }
        }
        None
    }

    /// The ticks allowed for a step onto a cell with this `symbol`.
    fn step_onto(&self, symbol: char) -> u32 {
        let wall = self.walls.iter().find(|wall| wall.0.contains(symbol));
        self.ticks_per_step + wall.map_or(0, |wall| wall.1)
    }

    /// The time limit of `draft` in ticks, or 0 if its mode has none.
    fn time_limit(&self, draft: &Draft) -> u32 {
        setting(draft, self.legend, TIME_KEY).unwrap_or(0) * TICKS_PER_SECOND
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The steps of the walk over the dots of the Pac-Man level in `text`.
    fn steps(text: &str) -> u32 {
        let mut draft = Draft::read(text.as_bytes(), PACMAN.legend).unwrap().0;
        PACMAN.walk(&mut draft.symbols) / PACMAN.ticks_per_step
    }

    /// The par time of the story's level in `text`, in seconds.
    fn story_par(text: &str) -> u32 {
        let rule = ParRule::of(Story::NAME, Story::MODE).unwrap();
        let level = Level::read(text.as_bytes(), rule.legend).unwrap().level;
        rule.ticks(&level) / TICKS_PER_SECOND
    }

    #[test]
    fn a_walk_goes_to_the_nearest_target_round_walls_and_through_tunnels() {
        assert_eq!(steps("########\n#. P  .#\n########"), 2 + 5);
        assert_eq!(steps("#####\n#P#.#\n#   #\n#####"), 4);
        assert_eq!(steps("#####\n#P-.#\n#   #\n#####"), 4);
        assert_eq!(steps("########\n_P    ._\n########"), 3);
    }

    #[test]
    fn each_wall_in_the_way_adds_more_than_its_bombs_take() {
        let par =
            |walls: &str| story_par(&format!("#P  {}X#", walls.repeat(20)));
        assert!(par("*") >= par(" ") + 20 * 3);
        assert!(par("+") >= par(" ") + 20 * 9);
    }

    #[test]
    fn an_enemy_that_is_walled_off_adds_the_time_limit() {
        assert!(story_par("#P  X 1#") < 30);
        assert!(story_par("#P  X#1#") > 180);
        assert!((90..120).contains(&story_par("time = 90\n#P  X#1#")));
    }
}
