//! How to write a bot of your own, and have it play.
//!
//! Run it with `cargo run -p laberinto-bots --example own_bot`. This one heads
//! for the nearest dot and goes round any cell close to a ghost. It never
//! looks ahead, so two ghosts can trap it: see whether you can do better.

use laberinto_bots::Bot;
use laberinto_rules::board::{Cell, Direction, Paths};
use laberinto_rules::pacman::{Sight, Standard};
use laberinto_rules::{Game, Input, NoSuchStage, Outcome, Setup};

/// It keeps at least this many cells from every ghost, if it can.
const SAFE_DISTANCE: i32 = 3;
/// A game is given up after ten minutes of play.
const MAX_TICKS: u32 = 36_000;

/// A bot may keep anything it likes between ticks. This one needs nothing.
struct DotEater;

impl Bot for DotEater {
    type Game = Standard;

    fn choose(&mut self, sight: &Sight) -> Input {
        let (size, here) = (sight.maze.size(), sight.hero().cell);
        let room = |cell: Cell| {
            let ghosts = sight.ghosts.iter().map(|ghost| ghost.body.cell);
            let gaps = ghosts.map(|ghost| size.distance(ghost, cell));
            gaps.fold(SAFE_DISTANCE, i32::min)
        };
        let is_safe =
            |cell| sight.maze.is_floor(cell) && room(cell) == SAFE_DISTANCE;
        let dots = sight.food.cells_where(Option::is_some);
        let steps_to_dot = Paths::flood(size, dots, is_safe);

        // Room comes first, and then the fewest steps to a dot.
        Direction::ALL
            .into_iter()
            .map(|way| (way, size.step(here, way)))
            .filter(|&(_, next)| sight.maze.is_floor(next))
            .min_by_key(|&(_, next)| {
                (-room(next), steps_to_dot[next].unwrap_or(u32::MAX))
            })
            .map_or(Input::NONE, |(way, _)| Input::NONE.holding(way))
    }
}

/// Plays five games: look, choose, step, and again.
fn main() -> Result<(), NoSuchStage> {
    for seed in 0..5 {
        let mut game = Standard::new(&Setup::default().seeded(seed))?;
        let mut bot = DotEater;
        let mut status = game.status();
        while status.outcome == Outcome::Playing && status.tick < MAX_TICKS {
            game.step(&[bot.choose(&game.sight())]);
            status = game.status();
        }
        println!("seed {seed}: {:?}, {} points", status.outcome, status.score);
    }
    Ok(())
}
