//! Which world a board is set in.

use std::collections::BTreeSet;

use laberinto_arcade::{Language, SCREEN};

use super::{QUIET, choice, play, playing, starting};
use crate::support::Visit;

/// The pixels of one row of the screen, across the board.
fn row(visit: &mut Visit, y: usize) -> Vec<u32> {
    visit.pixels()[y * SCREEN.width as usize..][..500].to_vec()
}

#[test]
fn the_world_key_picks_the_card() {
    let mut visit = starting(choice("world=3", QUIET), Language::English);
    visit.wait(30);
    assert!(visit.shows("The glacier"));
}

#[test]
fn each_world_has_its_own_ground_and_music() {
    let (mut grounds, mut tunes) = (BTreeSet::new(), BTreeSet::new());
    for world in 1..=5 {
        let mut visit = playing(&format!("world={world}"), QUIET);
        let samples = play(&mut visit, "wait:30").into_iter();
        tunes.insert(samples.map(f32::to_bits).collect::<Vec<_>>());
        grounds.insert(row(&mut visit, 204));
    }
    assert_eq!((grounds.len(), tunes.len()), (5, 5));
}
