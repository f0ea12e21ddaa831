//! Plays scripts of actions on small drawn boards.

use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::game::Action;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::{Seat, Session};

use crate::support::spec;

/// A mode, such as `bomberman battle`, on a board whose rows are separated by
/// `|`. Each of the `options` is `KEY=VALUE`, and one may be `players`.
pub(crate) fn scenario(mode: &str, board: &str, options: &[&str]) -> Scenario {
    let (game, mode) = mode.split_once(' ').unwrap_or((mode, "standard"));
    let level = match board {
        "" => LevelSpec::BuiltIn,
        _ => LevelSpec::Text(board.replace('|', "\n")),
    };
    let mut spec = ScenarioSpec { level, ..spec(game, mode) };
    for option in options {
        match option.split_once('=').unwrap() {
            ("players", count) => spec.players = count.parse().ok(),
            ("stage", number) => spec.stage = number.parse().ok(),
            (key, value) => drop(spec.options.insert(key.into(), value.into())),
        }
    }
    Scenario::new(&spec).unwrap()
}

/// An episode with an agent in every seat, so that no bot plays.
pub(crate) fn without_bots(scenario: &Scenario, seed: u64) -> Episode {
    let seats = vec![Seat::Local; scenario.players()];
    Episode::new(scenario, seed, &seats, Pace::Cell).unwrap()
}

/// An episode without bots, on a board as [`scenario`] reads it.
pub(crate) fn begin(mode: &str, board: &str, options: &[&str]) -> Episode {
    without_bots(&scenario(mode, board, options), 0)
}

/// Plays the `script` of the agent in `seat`, and shows each tick to `on_tick`.
/// Its letters are `u`, `l`, `d` and `r` to walk, `b` for a bomb, `x` to
/// detonate, `t` to arm a detonator, `s` for a shield, and `.` to wait.
pub(crate) fn follow(
    episode: &mut Episode,
    seat: usize,
    script: &str,
    mut on_tick: impl FnMut(&Session),
) {
    for letter in script.chars() {
        episode.act(seat, Action::ALL[".uldrbxfstm".find(letter).unwrap()]);
        episode.advance(&mut on_tick);
    }
}

/// Plays the first seat's `script`, as [`follow`] reads it.
pub(crate) fn play(episode: &mut Episode, script: &str) {
    follow(episode, 0, script, |_| {});
}
