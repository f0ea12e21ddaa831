//! The built-in arenas.

use std::collections::BTreeSet;

use laberinto_rules::board::{Paths, Size};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::bomberman::{Terrain, Wall};
use laberinto_rules::{Game, Setup};

use super::{Match, STAY, corridor, setup};

/// Every arena, on a few seeds.
fn openings() -> impl Iterator<Item = Match> {
    let seeds = |stage| (0..8).map(move |seed| arena(stage, seed));
    (1..=Battle::ARENAS).flat_map(seeds)
}

fn arena(stage: u32, seed: u64) -> Match {
    Match::start(&Setup::default().at_stage(stage).seeded(seed))
}

#[test]
fn there_are_at_least_seven_each_with_its_own_name_and_board() {
    let stages = 1..=Battle::ARENAS;
    let names: BTreeSet<_> = stages.clone().map(Battle::arena_name).collect();
    let boards: BTreeSet<_> =
        stages.map(|stage| arena(stage, 0).rows()).collect();
    assert!(names.len() >= 7 && names.len() == boards.len());
    assert_eq!(arena(3, 0).status().stage, 3);
}

#[test]
fn a_stage_that_is_no_arena_is_refused() {
    for stage in [0, Battle::ARENAS + 1] {
        assert!(Battle::new(&Setup::default().at_stage(stage)).is_err());
        assert_eq!(Battle::arena_name(stage), "");
    }
    assert!(Battle::new(&setup(&corridor("", "#PP#")).at_stage(2)).is_err());
}

#[test]
fn the_walls_the_tiles_and_the_closing_are_the_same_in_both_mirrors() {
    for play in openings() {
        assert_eq!(play.field().size(), Size { width: 21, height: 13 });
        // A conveyor, an arrow or a hole may lead another way in a mirror.
        let is_directed = |symbol| "^<V>A(Y)@&$?".contains(symbol);
        let rows = play.rows().into_iter();
        let rows =
            Vec::from_iter(rows.map(|row| row.replace(is_directed, "!")));
        assert!(rows.iter().eq(rows.iter().rev()), "{rows:#?}");
        assert!(rows.iter().all(|row| row.chars().eq(row.chars().rev())));
        let landings = play.round().still_to_fall();
        let landings: BTreeSet<_> =
            landings.map(|(cell, ticks)| (cell.x, cell.y, ticks)).collect();
        for &(x, y, ticks) in &landings {
            assert!(landings.contains(&(20 - x, y, ticks)));
            assert!(landings.contains(&(x, 12 - y, ticks)));
        }
    }
}

#[test]
fn each_hides_speed_bombs_and_range() {
    for play in openings() {
        let board = play.rows().concat();
        assert!("SBR".chars().all(|tile| board.contains(tile)), "{board}");
    }
}

#[test]
fn hard_walls_shut_off_no_cell() {
    for play in openings() {
        let (terrain, size) = (play.field().terrain(), play.field().size());
        let is_open = |cell| terrain[cell] != Terrain::Wall(Wall::Hard);
        let steps = Paths::flood(size, [play.bomber(0).body.cell], is_open);
        assert!(
            size.cells().all(|cell| steps[cell].is_some() == is_open(cell))
        );
    }
}

#[test]
fn there_is_room_to_lay_a_first_bomb_and_hide_round_the_corner() {
    for mut play in openings() {
        play.keys("right:15 space left:15 down:15 wait:130");
        assert_eq!(play.deaths(), []);
    }
}

#[test]
fn the_seed_decides_the_field_and_each_round_has_a_new_one() {
    let mut play = arena(1, 0);
    let first = play.rows();
    assert_eq!(arena(1, 0).rows(), first);
    assert_ne!(arena(1, 1).rows(), first);
    play.all(&[STAY; 4]);
    assert_eq!(play.round().number(), 2);
    assert_ne!(play.rows(), first);
}
