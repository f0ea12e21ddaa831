//! Pierce, line, where the party's tiles are hidden, and the tiles of the dead.

use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::bomberman::{Capsule, Tile};
use laberinto_rules::{Game, Setup};

use super::{Match, STAY, corridor, setup, with_options};

/// Uncovers the tile on the right of a shielded bomber, and steps onto it.
const TAKE: &str = "space wait:150 right:15";

#[test]
fn a_piercing_blast_goes_through_soft_walls_as_far_as_its_range() {
    let mut play = Match::corridor("shield = 1\nrange = 3", "#PN****#P#");
    play.keys(&format!("{TAKE} space wait:150"));
    assert_eq!(play.rows()[1], "#     *# #");
}

#[test]
fn steel_and_hard_walls_still_stop_it() {
    for (row, left) in [("#PN*+*#P#", "#   +*# #"), ("#PN*#*#P#", "#   #*# #")]
    {
        let mut play = Match::corridor("shield = 1\nrange = 5", row);
        play.keys(&format!("{TAKE} space wait:150"));
        assert_eq!(play.rows()[1], left);
    }
}

#[test]
fn it_kills_whoever_hides_behind_a_soft_wall() {
    let mut play = Match::corridor("shield = 1\nrange = 3", "#PN*P#P#");
    play.keys(&format!("{TAKE} wait:400 space left:15 wait:110"));
    assert!(play.deaths().contains(&(1, Some(0))));
}

/// A corridor in which the first bomber stands on the line tile, facing right.
fn with_line(bombs: u32, row: &str) -> Match {
    let mut play =
        Match::corridor(&format!("shield = 1\nbombs = {bombs}"), row);
    play.keys(TAKE);
    play
}

#[test]
fn a_second_press_on_his_own_bomb_lays_the_rest_in_a_row() {
    let mut play = with_line(4, "#PL      #P#");
    play.keys("space");
    assert_eq!(play.bombs(), [(2, 1)]);
    play.keys("space");
    assert_eq!(play.bombs(), [(2, 1), (3, 1), (4, 1), (5, 1)]);
}

#[test]
fn without_the_tile_a_second_press_lays_nothing() {
    let mut play = Match::corridor("bombs = 4", "#P     #P#");
    play.keys("right space space");
    assert_eq!(play.bombs(), [(1, 1)]);
}

#[test]
fn a_row_ends_at_a_wall_or_a_bomber() {
    for row in ["#PL  *  #P#", "#PL  P  #"] {
        let mut play = with_line(9, row);
        play.keys("space space");
        assert_eq!(play.bombs(), [(2, 1), (3, 1), (4, 1)]);
    }
}

#[test]
fn a_press_on_a_rivals_bomb_lays_no_row() {
    let mut play = with_line(4, "#PLP     #");
    play.all(&["wait:16 space", "left:15 space"]);
    assert_eq!(play.bombs(), [(2, 1)]);
}

#[test]
fn where_two_rows_cross_in_one_tick_neither_lays_a_bomb() {
    let mut play = Match::corridor("shield = 1\nbombs = 3", "#PL   LP#");
    let left = TAKE.replace("right", "left");
    play.all(&[&format!("{TAKE} space space"), &format!("{left} space space")]);
    assert_eq!(play.bombs(), [(2, 1), (6, 1), (3, 1), (5, 1)]);
}

#[test]
fn each_bomb_of_a_row_is_paid_for() {
    let keys = "shield = 1\nbombs = 4\nmega = 3";
    let mut play = Match::corridor(keys, "#PL        #P#");
    play.keys(&format!("{TAKE} space space"));
    let megas = play.field().bombs().iter().map(|bomb| bomb.charge.mega);
    assert_eq!(Vec::from_iter(megas), [true, true, false, false]);
    assert_eq!(play.bomber(0).kit.held(Capsule::Mega), 0);
}

#[test]
fn every_arena_hides_each_party_tile_if_it_is_asked_to() {
    for stage in 1..=Battle::ARENAS {
        let board = |options| {
            let setup = with_options(Setup::default().at_stage(stage), options);
            Match::start(&setup).rows().concat()
        };
        let party = board("items=party");
        let kinds = "KHNLC".chars().filter(|&tile| party.contains(tile));
        // The meadow has hardly any wall to hide them under.
        let least = if Battle::arena_name(stage) == "meadow" { 1 } else { 5 };
        assert!(kinds.count() >= least, "{stage}");
        assert!(!board("").contains(['H', 'N', 'L', 'C']), "{stage}");
    }
}

#[test]
fn a_party_starts_with_at_least_two_bombs() {
    let bombs = |options, keys| {
        Match::with(options, &corridor(keys, "#P#P#")).bomber(0).kit.bombs
    };
    assert_eq!(bombs("", ""), 1);
    assert_eq!(bombs("items=party", ""), 2);
    assert_eq!(bombs("items=party", "bombs = 3"), 3);
}

#[test]
fn in_a_level_file_they_are_hidden_only_under_plain_soft_walls() {
    let row = format!("#P{}B+ {}P#", "*".repeat(20), "*".repeat(9));
    let file = format!("{0}\n{row}\n{0}\n{0}", "#".repeat(row.len()));
    let play = Match::start(&with_options(setup(&file), "items=party"));
    let played = &play.rows()[1];
    assert!(played.contains('K'), "{played}");
    for (drawn, played) in row.replace('P', " ").chars().zip(played.chars()) {
        assert!(drawn == played || drawn == '*' && played.is_alphabetic());
    }
}

/// The tiles on the board after a bomber has taken three and blown himself up.
fn left_by_the_dead(options: &str, seed: u64) -> Vec<(i32, Tile)> {
    let file = corridor("shield = 1\nbombs = 2", "#PBKB #P        P#");
    let mut play =
        Match::start(&with_options(setup(&file), options).seeded(seed));
    play.keys(&format!("{TAKE} {TAKE} {TAKE} {STAY}"));
    assert_eq!(play.deaths(), [(0, Some(0))]);
    let tiles = play.field().pickups().iter();
    tiles.map(|pickup| (pickup.cell.x, pickup.tile)).collect()
}

#[test]
fn a_dead_bombers_tiles_scatter_over_free_cells() {
    let tiles = left_by_the_dead("items=party", 0);
    let kinds = Vec::from_iter(tiles.iter().map(|tile| tile.1));
    assert_eq!(kinds, [Tile::Bomb, Tile::Bomb, Tile::Kick]);
    assert!(tiles.iter().all(|tile| matches!(tile.0, 1 | 2 | 8..=15)));
    assert_ne!(left_by_the_dead("items=party", 1), tiles);
}

#[test]
fn with_classic_items_they_are_lost() {
    assert_eq!(left_by_the_dead("", 0), []);
}

#[test]
fn a_sight_does_not_know_the_random_choices_to_come() {
    let seen = |seed| {
        let play = Match::seeded(&corridor("", "#PCP#"), seed);
        format!("{:?}", play.sight_of(0))
    };
    assert_eq!(seen(1), seen(2));
}
