//! What the tests share.

use laberinto_learn::episode::{Episode, Pace};
use laberinto_learn::game::Action;
use laberinto_learn::scenario::{LevelSpec, Scenario, ScenarioSpec};
use laberinto_play::{Mode, Seat};
use laberinto_rules::Random;

/// The arguments for a mode, on its built-in board.
pub(crate) fn spec(game: &str, mode: &str) -> ScenarioSpec {
    ScenarioSpec {
        game: game.to_owned(),
        mode: Some(mode.to_owned()),
        ..ScenarioSpec::default()
    }
}

/// A mode on the level file that has this `text`.
pub(crate) fn drawn(game: &str, mode: &str, text: &str) -> Scenario {
    let level = LevelSpec::Text(text.to_owned());
    Scenario::new(&ScenarioSpec { level, ..spec(game, mode) }).unwrap()
}

/// Every mode, on its built-in board.
pub(crate) fn every_scenario() -> impl Iterator<Item = Scenario> {
    let scenario = |mode: &Mode| Scenario::new(&spec(mode.game(), mode.name()));
    Mode::all().iter().map(move |mode| scenario(mode).unwrap())
}

/// An episode with an agent in the first seat.
pub(crate) fn start(scenario: &Scenario, seed: u64) -> Episode {
    Episode::new(scenario, seed, &[Seat::Local], Pace::Cell).unwrap()
}

/// Plays one action of the first seat, and returns how many ticks it took.
pub(crate) fn step(episode: &mut Episode, action: Action) -> u32 {
    let mut ticks = 0;
    episode.act(0, action);
    episode.advance(|_| ticks += 1);
    ticks
}

/// One of the first seat's legal actions.
pub(crate) fn any_legal(episode: &Episode, random: &mut Random) -> Action {
    random.pick(episode.legal_actions(0).iter()).unwrap()
}
