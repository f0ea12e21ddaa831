//! A seed gives the same level on every platform and in every later release.
//!
//! Never change a checksum here to make a test pass. People keep and share
//! seeds, and the maze of the day is one.

use std::hash::Hasher;

use fnv::FnvHasher;
use laberinto_rules::Game;
use laberinto_rules::bomberman::Story;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::pacman::Standard;
use laberinto_rules::pacman::arcade::Arcade;

use super::try_level;

/// Checks the levels of each request against its checksum, which is the FNV-1a
/// hash of the files of 21 seeds.
#[track_caller]
fn assert_unchanged<G: Game>(pinned: &[(&str, u64)]) {
    let checksum = |request| {
        let mut hasher = FnvHasher::default();
        for seed in (0..20).chain([u64::MAX]) {
            let level = try_level::<G>(seed, request).unwrap();
            hasher.write(level.to_string().as_bytes());
        }
        (request, hasher.finish())
    };
    let found = Vec::from_iter(pinned.iter().map(|row| checksum(row.0)));
    assert!(found == pinned, "the levels have changed: {found:x?}");
}

#[test]
fn the_standard_mazes_never_change() {
    assert_unchanged::<Standard>(&[
        ("", 0),
        ("45x26 difficulty=hard loops=few", 0),
        ("15x11 loops=many tunnels=2", 0),
        ("loops=none dots=one", 0),
    ]);
}

#[test]
fn the_arcade_mazes_never_change() {
    assert_unchanged::<Arcade>(&[("", 0), ("difficulty=easy enemies=9", 0)]);
}

#[test]
fn the_levels_of_the_story_never_change() {
    assert_unchanged::<Story>(&[
        ("", 0),
        ("35x21 difficulty=hard loops=few", 0),
        ("11x9 difficulty=easy loops=many", 0),
        ("loops=none", 0),
    ]);
}

#[test]
fn the_stages_of_the_adventure_never_change() {
    assert_unchanged::<Adventure>(&[
        ("", 0),
        ("35x21 difficulty=hard", 0),
        ("15x11 difficulty=easy loops=none", 0),
        ("goal=boss", 0),
    ]);
}

#[test]
fn the_arenas_never_change() {
    assert_unchanged::<Battle>(&[
        ("", 0),
        ("starts=2 loops=few", 0),
        ("starts=8 soft-walls=many", 0),
        ("19x19 starts=7 soft-walls=few", 0),
    ]);
}
