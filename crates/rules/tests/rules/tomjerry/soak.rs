//! Long games under a referee. A failure prints its seed and its board.
//!
//! `SOAK=100 cargo test -p laberinto-rules soak` plays a hundred times as many.

use laberinto_bots::Masher;
use laberinto_rules::board::{Body, CELL, Direction};
use laberinto_rules::tomjerry::{Chase, Event, Mood, Round};
use laberinto_rules::{Game, Outcome, Setup};

use super::{TomJerry, setup, with_larder};
use crate::mazes;
use crate::support::{SECOND, gap, seeds};

/// The longest that one game is played.
const TICKS: usize = 90 * SECOND as usize;

/// Follows one game, and panics at the first fault.
struct Referee {
    /// The life being played, a tick ago.
    before: Round,
    /// For each Tom, whether he may overlap Jerry and do no harm.
    excused: [bool; 6],
    /// The highest score so far.
    best: u32,
}

impl Referee {
    /// Judges the tick that `game` has just played.
    fn check(&mut self, game: &TomJerry) {
        let lost = game.ended_round().filter(|_| game.was_just_caught());
        let played = lost.unwrap_or(game.round());
        self.best = self.best.max(played.eaten());
        assert_eq!(game.record().score, self.best);
        check_figures(game);
        check_walls(game, played);
        self.check_entrances(game, played);
        if game.outcome() != Outcome::Won {
            self.check_contact(game, played);
        }
        self.before = game.round().clone();
        if lost.is_some() {
            self.excused = [false; 6];
        }
    }

    /// In the game's own house, no Tom appears anywhere near Jerry.
    fn check_entrances(&self, game: &Chase, played: &Round) {
        for tom in &played.toms()[self.before.toms().len()..] {
            assert!(game.house().baskets().contains(&tom.body.cell));
            let cells = tom.body.cell.distance(played.jerry().cell);
            assert!(cells >= 10 || !game.house().is_own(), "{tom:?} is near");
        }
    }

    /// Whoever shares or swaps a cell with Jerry has an excuse or takes a
    /// life, and whoever takes one has no excuse.
    fn check_contact(&mut self, game: &TomJerry, played: &Round) {
        let jerry = played.jerry();
        let is_invisible = self.before.level() == 3 || played.level() == 3;
        for (number, tom) in played.toms().iter().enumerate() {
            let shares = tom.body.cell == jerry.cell;
            let overlaps =
                shares || gap(&tom.body, jerry, game.house().size()) < CELL;
            let excused = &mut self.excused[number];
            *excused |= is_invisible || tom.mood == Mood::Entering;
            *excused &= overlaps;
            let swaps = self.before.toms().get(number).is_some_and(|before| {
                (before.body.cell, tom.body.cell)
                    == (jerry.cell, self.before.jerry().cell)
            });
            if game.events().contains(&Event::Caught(number)) {
                assert!(overlaps && !*excused, "{tom:?} caught him unfairly");
            } else if !*excused && !game.was_just_caught() {
                assert!(!shares && !swaps, "{tom:?} met him harmlessly");
            }
        }
    }
}

/// The score is the cheese that is missing, and all else follows from it.
fn check_figures(game: &TomJerry) {
    let left = game.round().cheese().cells_where(|&cheese| cheese).count();
    let eaten = game.house().cheeses() - left as u32;
    let level = (1 + eaten / 100).min(4);
    let toms = [2, 4, 4, 6][level as usize - 1];
    assert_eq!(game.figures(), (eaten, level, game.status().lives, toms));
    assert_eq!(game.outcome() == Outcome::Won, left == 0);
    assert_eq!(game.outcome() == Outcome::Lost, game.status().lives == 0);
}

/// Nobody is in a wall, or leans into one.
fn check_walls(game: &Chase, round: &Round) {
    let house = game.house();
    let cells = |body: &Body| {
        Direction::ALL.map(|way| match body.along(way) {
            1.. => house.size().step(body.cell, way),
            _ => body.cell,
        })
    };
    for cell in cells(round.jerry()) {
        assert!(house.admits_jerry(cell), "Jerry is in {cell:?}");
    }
    for cell in round.toms().iter().flat_map(|tom| cells(&tom.body)) {
        assert!(house.admits_tom(cell), "a Tom is in {cell:?}");
    }
}

/// Plays under the referee, with a clone beside the game, and returns all that
/// happened. Chance alone seldom reaches a new level, so on odd seeds Jerry
/// makes for the cheese three seconds out of four.
fn soak(setup: &Setup) -> Vec<Event> {
    let mut play = TomJerry::start(setup);
    let mut referee = Referee {
        before: play.round().clone(),
        excused: [false; 6],
        best: play.score(),
    };
    let mut clone = (*play).clone();
    let mut keys = (0..).zip(Masher::new(setup.seed)).take(TICKS);
    while play.outcome() == Outcome::Playing {
        let Some((tick, mashed)) = keys.next() else { break };
        let is_greedy = setup.seed % 2 == 1 && tick / SECOND % 4 < 3;
        let input = if is_greedy { play.towards_cheese() } else { mashed };
        play.tick(input);
        clone.step(&[input]);
        referee.check(&play);
        if tick % (5 * SECOND) == 0 {
            assert_eq!(clone.checksum(), play.checksum());
            clone = (*play).clone();
        }
    }
    assert_eq!(clone.checksum(), play.checksum());
    play.history
}

/// Soaks each of `count` seeds on the level file that `board` makes of it, if
/// any, from a stage that it picks. Every level must be reached by some game.
fn soak_all(count: u64, board: fn(u64) -> Option<String>) {
    let mut history = Vec::new();
    for seed in seeds(count) {
        let file = board(seed);
        let first = file.as_deref().map(setup).unwrap_or_default().seeded(seed);
        let stage = 1 + (seed / 2 % 4) as u32;
        let last = Chase::new(&first.clone().at_stage(stage))
            .map_or_else(|refusal| refusal.last, |_| stage);
        let game = std::panic::catch_unwind(|| soak(&first.at_stage(last)));
        let place = file.as_deref().unwrap_or("the house");
        let Ok(mut events) = game else { panic!("seed {seed}, in\n{place}") };
        events
            .retain(|event| !matches!(event, Event::Ate(_) | Event::Felt(..)));
        history.append(&mut events);
    }
    for event in [2, 3, 4].map(Event::LevelReached) {
        assert!(history.contains(&event), "no {event:?}");
    }
    assert!(history.contains(&Event::Caught(0)));
}

#[test]
fn random_play_breaks_no_rule_in_the_house_from_any_stage() {
    soak_all(40, |_| None);
}

#[test]
fn random_play_breaks_no_rule_on_generated_boards() {
    soak_all(80, |seed| {
        let maze = mazes::generate(seed);
        if seed % 5 > 0 {
            return Some(maze);
        }
        // No maze holds enough cheese for level 4, so some get a larder.
        let mut rows: Vec<String> =
            maze.lines().skip(1).map(From::from).collect();
        rows[1].replace_range(..1, ".");
        Some(with_larder(&rows.join("\n")))
    });
}
