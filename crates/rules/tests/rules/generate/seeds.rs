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
        ("", 0x2680_9f32_5430_2152),
        ("45x26 difficulty=hard loops=few", 0x42e1_dd29_e7fb_9d36),
        ("15x11 loops=many tunnels=2", 0xe145_0507_e46d_0081),
        ("loops=none dots=one", 0xc19a_2c77_5125_6bdf),
    ]);
}

#[test]
fn the_arcade_mazes_never_change() {
    assert_unchanged::<Arcade>(&[
        ("", 0x1049_49de_b909_6926),
        ("difficulty=easy enemies=9", 0x8bd2_05f1_1820_03d1),
    ]);
}

#[test]
fn the_levels_of_the_story_never_change() {
    assert_unchanged::<Story>(&[
        ("", 0xcaa8_c973_2743_b186),
        ("35x21 difficulty=hard loops=few", 0x7bcf_a4de_0e7d_7ac6),
        ("11x9 difficulty=easy loops=many", 0x1301_c8e8_7eb9_77d5),
        ("loops=none", 0x7f57_4b45_7e46_3dd5),
    ]);
}

#[test]
fn the_stages_of_the_adventure_never_change() {
    assert_unchanged::<Adventure>(&[
        ("", 0x5b7e_36bd_5e95_7dda),
        ("35x21 difficulty=hard", 0x76c3_65a2_243e_a80b),
        ("15x11 difficulty=easy loops=none", 0x8648_a7dd_eccd_9ad3),
        ("goal=boss", 0xed06_22eb_dc43_5c5b),
    ]);
}

#[test]
fn the_arenas_never_change() {
    assert_unchanged::<Battle>(&[
        ("", 0x8a68_b2f0_ba23_3ab7),
        ("starts=2 loops=few", 0x8a28_1b9d_d62c_2593),
        ("starts=8 soft-walls=many", 0x4def_43dd_bf8c_eeb2),
        ("19x19 starts=7 soft-walls=few", 0x0ee3_4f80_b959_fe53),
    ]);
}
