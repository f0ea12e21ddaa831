//! Plays any game from a drawn board and a script of keys.

use std::ops::{Deref, Range};

use laberinto_bots::Script;
use laberinto_rules::board::{Body, CELL, Size};
use laberinto_rules::level::{Cause, Level};
use laberinto_rules::{
    Game, Input, Outcome, Report, Restorable, Setup, TICKS_PER_SECOND,
};
use serde_json::Value;

/// A second, in ticks.
pub(crate) const SECOND: u32 = TICKS_PER_SECOND;
/// How long [`Play::wait_until`] waits before it fails the test.
const MAX_WAIT: u32 = 120 * SECOND;

/// A game under test. It dereferences to the game, for its accessors.
pub(crate) struct Play<G: Game> {
    game: G,
    seed: u64,
    /// Every event since the start.
    pub(crate) history: Vec<G::Event>,
}

impl<G: Game<Event: Clone>> Play<G> {
    /// Starts a game on `drawing`, a level file that may be indented.
    pub(crate) fn on(drawing: &str) -> Self {
        Self::seeded(drawing, 0)
    }

    /// Starts on `drawing`, with a seed of the test's choice.
    pub(crate) fn seeded(drawing: &str, seed: u64) -> Self {
        let file = unindent(drawing);
        let reading = Level::read(file.as_bytes(), G::LEGEND).unwrap();
        // Many tests of a battle wall a rival off, to keep the round going.
        let mut causes = reading.warnings.iter().map(|it| &it.cause);
        let slip =
            causes.find(|it| **it != Cause::StartWalledOff && !it.is_tidying());
        assert_eq!(slip, None, "in\n{file}");
        Self::start(&Setup::default().on(reading.level).seeded(seed))
    }

    /// Starts a game on its own board.
    pub(crate) fn built_in(seed: u64) -> Self {
        Self::start(&Setup::default().seeded(seed))
    }

    pub(crate) fn start(setup: &Setup) -> Self {
        let game = G::new(setup).unwrap();
        Self { game, seed: setup.seed, history: Vec::new() }
    }

    /// Plays one tick.
    pub(crate) fn tick(&mut self, input: Input) {
        self.tick_all(&[input]);
    }

    /// Plays one tick, with an input for each player.
    pub(crate) fn tick_all(&mut self, inputs: &[Input]) {
        self.game.step(inputs);
        self.history.extend_from_slice(self.game.events());
    }

    /// Plays a [`Script`], such as `right:30 wait:10`.
    pub(crate) fn keys(&mut self, script: &str) {
        let script: Script = script.parse().unwrap();
        script.inputs().for_each(|input| self.tick(input));
    }

    /// Plays a script for each player, side by side, to the end of the longest.
    pub(crate) fn all(&mut self, scripts: &[&str]) {
        let read =
            |text: &&str| text.parse::<Script>().unwrap().inputs().collect();
        let tracks: Vec<Vec<Input>> = scripts.iter().map(read).collect();
        for tick in 0..tracks.iter().map(Vec::len).max().unwrap() {
            let input = |track: &Vec<Input>| {
                track.get(tick).copied().unwrap_or_default()
            };
            self.tick_all(&tracks.iter().map(input).collect::<Vec<_>>());
        }
    }

    /// Touches no key until `done`, and says how many ticks that took.
    #[track_caller]
    pub(crate) fn wait_until(
        &mut self,
        mut done: impl FnMut(&Self) -> bool,
    ) -> u32 {
        for ticks in 0..MAX_WAIT {
            if done(self) {
                return ticks;
            }
            self.tick(Input::NONE);
        }
        panic!("it never happened: {:#}", self.report());
    }

    /// Touches no key until a tick brings `event`, and says how many it took.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, event: G::Event) -> u32
    where
        G::Event: PartialEq,
    {
        self.tick(Input::NONE);
        1 + self.wait_until(|play| play.events().contains(&event))
    }

    pub(crate) fn score(&self) -> u32 {
        self.status().score
    }

    pub(crate) fn lives(&self) -> u32 {
        self.status().lives
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.status().outcome
    }

    /// The state as `laberinto sim` prints it.
    pub(crate) fn report(&self) -> Value {
        serde_json::to_value(Report::new(&self.game, self.seed)).unwrap()
    }

    /// One field of each enemy in the report: `kind` or `state`.
    pub(crate) fn enemies(&self, field: &str) -> Vec<String> {
        let report = self.report();
        let enemies = report["enemies"].as_array().unwrap().iter();
        enemies.map(|enemy| enemy[field].as_str().unwrap().into()).collect()
    }

    /// The rows of the report's board.
    pub(crate) fn rows(&self) -> Vec<String> {
        serde_json::from_value(self.report()["board"].take()).unwrap()
    }

    /// Checks the board, with a `P` on each player and no enemies.
    #[track_caller]
    pub(crate) fn assert_shows(&self, drawing: &str) {
        let mut rows = self.rows();
        for player in self.report()["players"].as_array().unwrap() {
            let at = |axis: &str| player[axis].as_u64().unwrap() as usize;
            rows[at("y")].replace_range(at("x")..=at("x"), "P");
        }
        let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        let (shown, expected) = (rows.join("\n"), unindent(drawing));
        assert!(shown == expected, "expected\n{expected}\nbut saw\n{shown}");
    }
}

impl<G: Restorable> Play<G> {
    /// Goes on with a resampled game.
    pub(crate) fn resample(&mut self, seed: u64) {
        self.game.resample(seed);
    }
}

/// Whether a soak of `seed` goes on with a resampled game after `tick`, so that
/// such games are refereed too.
pub(crate) fn is_resampled(seed: u64, tick: u32) -> bool {
    seed % 4 == 3 && tick.is_multiple_of(97)
}

impl<G: Game> Deref for Play<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

/// A level file with `settings`, and one `row` with walls above and below.
pub(crate) fn corridor(settings: &str, row: &str) -> String {
    let walls = "#".repeat(row.len());
    format!("{settings}\n{walls}\n{row}\n{walls}")
}

/// The setup of a level `file` of the mode `G`, whatever its warnings.
pub(crate) fn setup_on<G: Game>(file: &str) -> Setup {
    let reading = Level::read(file.as_bytes(), G::LEGEND).unwrap();
    Setup::default().on(reading.level)
}

/// A drawing without the blank lines round it and the margin to its left.
pub(crate) fn unindent(drawing: &str) -> String {
    let lines = drawing.trim_start_matches('\n').trim_end().lines();
    let margins = lines.clone().filter_map(|line| line.find(|at| at != ' '));
    let margin = margins.min().unwrap_or(0);
    let lines = lines.map(|line| line.get(margin..).unwrap_or(""));
    lines.collect::<Vec<_>>().join("\n")
}

/// This many seeds, times the `SOAK` variable.
pub(crate) fn seeds(count: u64) -> Range<u64> {
    let times = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    0..count * times
}

/// A referee's result: nothing, or the rule that was broken.
pub(crate) type Verdict = Result<(), &'static str>;

/// Fails with `fault` unless a rule `holds`.
pub(crate) fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// The way between two centres, across plus down, on a board that wraps.
pub(crate) fn gap(one: &Body, other: &Body, size: Size) -> i32 {
    let around = |from: i32, to: i32, cells: i32| {
        let onwards = (to - from).rem_euclid(cells * CELL);
        onwards.min(cells * CELL - onwards)
    };
    let (from, to) = (one.position(), other.position());
    around(from.0, to.0, size.width) + around(from.1, to.1, size.height)
}
