//! What a `Late` bot sees, and when.
#![cfg(test)]

use std::sync::mpsc::{Sender, channel};

use laberinto_bots::{Bot, Late};
use laberinto_rules::board::Direction;
use laberinto_rules::level::Level;
use laberinto_rules::pacman::{Sight, Standard};
use laberinto_rules::{Game, Input, Setup};

const CORRIDOR: &str = "\
################################
#1..........P..................#
################################";
const TICKS: usize = 90;

/// Runs right, and tells what it was shown.
struct Witness(Sender<Sight>);

impl Bot for Witness {
    type Game = Standard;

    fn choose(&mut self, sight: &Sight) -> Input {
        self.0.send(sight.clone()).unwrap();
        Input::NONE.holding(Direction::Right)
    }
}

/// For each tick, how things stood and what a bot `delay` late was shown.
fn truth_and_belief(delay: usize) -> (Vec<Sight>, Vec<Sight>) {
    let reading = Level::read(CORRIDOR.as_bytes(), Standard::LEGEND).unwrap();
    let mut game = Standard::new(&Setup::default().on(reading.level)).unwrap();
    let (sender, shown) = channel();
    let mut bot = Late::new(Witness(sender), delay);
    let mut truth = Vec::new();
    for _ in 0..TICKS {
        truth.push(game.sight());
        game.step(&[bot.choose(&game.sight())]);
    }
    (truth, shown.try_iter().collect())
}

#[test]
fn an_enemy_is_seen_to_move_exactly_as_late_as_asked() {
    for delay in [0, 1, 15] {
        let (truth, belief) = truth_and_belief(delay);
        let ghost = |sight: &Sight| sight.ghosts[0].body;
        for tick in 1..TICKS {
            assert_ne!(ghost(&truth[tick]), ghost(&truth[tick - 1]));
            let then = tick.saturating_sub(delay);
            assert_eq!(ghost(&belief[tick]), ghost(&truth[then]));
            assert_eq!(belief[tick].age as usize, tick - then);
        }
    }
}

#[test]
fn its_own_moves_and_meals_are_seen_at_once() {
    let (truth, belief) = truth_and_belief(15);
    assert_ne!(truth[0].food, truth[TICKS - 1].food);
    for tick in 0..TICKS {
        assert_eq!(belief[tick].hero(), truth[tick].hero());
        assert_eq!(belief[tick].food, truth[tick].food);
    }
}
