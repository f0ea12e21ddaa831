//! What the replays of release 0.1.0 cover.

use std::collections::BTreeSet;

use laberinto_rules::bomberman::battle::{self, Battle};
use laberinto_rules::bomberman::{Capsule, Event, Story};
use laberinto_rules::pacman::{self, arcade};
use laberinto_rules::tomjerry::Chase;
use laberinto_rules::{Game, Outcome};

use super::watch_all;

const RELEASE: &str = "0.1.0";

/// The stages of its own that the replays of `G` start at. One of them must be
/// on a level file, and one must be lost.
fn first_stages<G: Game>() -> Vec<u32> {
    let (mut stages, mut has_level, mut has_loss) =
        (BTreeSet::new(), false, false);
    watch_all::<G>(RELEASE, |setup, game| {
        stages.insert(setup.stage);
        has_level |= setup.level.is_some();
        has_loss |= game.status().outcome == Outcome::Lost;
    });
    assert!(has_level && has_loss, "{} {}", G::NAME, G::MODE);
    stages.into_iter().collect()
}

#[test]
fn the_corpus_has_every_mode_stage_and_arena() {
    assert_eq!(first_stages::<pacman::Standard>(), [1]);
    assert_eq!(first_stages::<arcade::Arcade>(), Vec::from_iter(1..=21));
    assert_eq!(first_stages::<Story>(), Vec::from_iter(1..=50));
    assert_eq!(first_stages::<Battle>(), Vec::from_iter(1..=8));
    assert_eq!(first_stages::<Chase>(), Vec::from_iter(1..=4));
}

#[test]
fn the_corpus_has_every_button_every_bonus_stage_and_hunters() {
    let mut missing = vec![
        Event::Detonated,
        Event::Used(Capsule::Freeze),
        Event::Used(Capsule::Shield),
        Event::Used(Capsule::Detonator),
        Event::Used(Capsule::Mega),
        Event::Tunnelled,
        Event::HuntersCame,
    ];
    let mut bonus_stages = BTreeSet::new();
    watch_all::<Story>(RELEASE, |_, game| {
        missing.retain(|event| !game.events().contains(event));
        if game.round().is_bonus() {
            bonus_stages.insert(game.round().stage());
        }
    });
    assert_eq!(missing, []);
    assert_eq!(bonus_stages, (5..=45).step_by(5).collect());
}

#[test]
fn the_corpus_has_closing_walls_for_two_three_and_four_players() {
    let mut players = BTreeSet::new();
    watch_all::<Battle>(RELEASE, |_, game| {
        let lands = |event| matches!(event, &battle::Event::WallLanded(_));
        if game.events().iter().any(lands) {
            players.insert(game.players());
        }
    });
    assert_eq!(players, [2, 3, 4].into());
}
