//! What a player cannot see changes no observation.

use laberinto_rules::Random;

use super::{Seen, see};
use crate::script::{begin, play, scenario, without_bots};
use crate::support::{any_legal, every_scenario, step};

#[test]
fn what_the_walls_hide_is_not_seen() {
    let modes = ["bomberman", "bomberman adventure", "bomberman battle"];
    for mode in modes {
        let last = if mode.ends_with("battle") { "P" } else { "1" };
        let seen = |walls| {
            let board = format!(
                "##########|#P  {walls}#|# ######{last}#|#  #######|##########"
            );
            let mut episode = begin(mode, &board, &[]);
            play(&mut episode, "rbld");
            see(&episode)
        };
        assert_eq!(seen("XB***"), seen("S**RX"), "{mode}");
    }
}

#[test]
fn the_door_is_seen_once_it_glints() {
    let glints = |board| see(&begin("bomberman", board, &[])).cells("glint");
    assert_eq!(glints("#######|#P *X1#|#######"), []);
    assert_eq!(glints("#######|#P *X #|#######"), [(4, 1, 255)]);
}

#[test]
fn the_seed_is_not_seen() {
    for mode in ["pacman", "pacman arcade", "tomjerry"] {
        let scenario = scenario(mode, "", &[]);
        let seen = |seed| see(&without_bots(&scenario, seed));
        assert_eq!(seen(1), seen(2));
    }
}

#[test]
fn a_game_whose_secrets_are_drawn_again_looks_the_same() {
    for scenario in every_scenario() {
        let (mut episode, random) =
            (without_bots(&scenario, 3), &mut Random::new(4));
        for seed in 100..140 {
            for _ in 0..2 {
                let action = any_legal(&episode, random);
                step(&mut episode, action);
            }
            let session = episode.session();
            let other = session.resample(seed);
            if !episode.is_over() {
                assert_ne!(other.checksum(), session.checksum());
                assert!(Seen::of(&other, 0) == Seen::of(session, 0));
            }
        }
    }
}
