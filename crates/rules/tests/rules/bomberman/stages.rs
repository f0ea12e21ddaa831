//! The fifty stages as a whole. The fields themselves are checked beside the
//! code that lays them out, where their recipes can be seen.

use std::collections::BTreeSet;

use laberinto_rules::bomberman::{Kind, STAGES_PER_WORLD, Story};
use laberinto_rules::{Game, Setup};

use super::Bomberman;

/// In tenths: the speeds of the enemies, doubled for those that pursue or cross
/// walls, plus the count of steel walls.
fn complexity(play: &Bomberman) -> usize {
    let menace = |kind| match kind {
        Kind::Balloon => 20,
        Kind::Onion => 25,
        Kind::Barrel => 30,
        Kind::Coin => 2 * 30,
        Kind::Amoeba => 2 * 10,
        Kind::Ghost => 2 * 15,
        Kind::Bear => 40,
        _ => panic!("a stage starts with a {kind:?}"),
    };
    let steel = play.rows().concat().matches('+').count();
    play.kinds().into_iter().map(menace).sum::<usize>() + 10 * steel
}

#[test]
fn there_are_fifty_stages_in_five_worlds() {
    assert_eq!((Story::STAGES, STAGES_PER_WORLD), (50, 10));
    for stage in [0, 51] {
        assert!(Story::new(&Setup::default().at_stage(stage)).is_err());
    }
}

#[test]
fn each_stage_is_more_complex_than_the_last() {
    let of = |stage| complexity(&Bomberman::at_stage(stage, stage.into()));
    for stage in 1..50 {
        assert!(of(stage) < of(stage + 1), "after {stage}");
    }
}

#[test]
fn the_first_ten_stages_show_every_enemy_every_tile_and_steel() {
    for seed in 0..20 {
        let (mut kinds, mut symbols) = (BTreeSet::new(), BTreeSet::new());
        for play in (1..=10).map(|stage| Bomberman::at_stage(stage, seed)) {
            kinds.extend(play.enemies("kind"));
            symbols.extend(play.rows().concat().chars());
        }
        assert_eq!(kinds.len(), 7);
        assert_eq!(String::from_iter(symbols), " #*+BDFIMRSWX");
    }
}

#[test]
fn the_seed_decides_where_the_walls_the_door_and_the_tiles_lie() {
    let board = |seed| Bomberman::built_in(seed).rows().concat();
    assert_eq!(board(1), board(1));
    for symbol in ['X', 'B', 'R', 'S'] {
        let places =
            BTreeSet::from_iter((0..40).map(|seed| board(seed).find(symbol)));
        assert!(places.len() > 20, "{symbol}");
    }
}
