//! Power tiles: their coming and going, and what each gives.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Kind, Tile};

use super::{BLAST, BLAST_OVER, Bomberman};

const TILE: Cell = Cell::new(2, 1);

/// After taking `count` of the tile `symbol`, with room to run to the left.
fn taking(symbol: &str, count: usize) -> Bomberman {
    let row = format!("#      P{}#", symbol.repeat(count));
    let mut play = Bomberman::corridor("shield = 20", &row);
    play.keys(&format!("{BLAST_OVER} right:15 ").repeat(count));
    play
}

#[test]
fn a_tile_appears_when_the_flame_on_its_wall_is_out() {
    let mut play = Bomberman::corridor("", "#PB#");
    play.keys(BLAST);
    assert_eq!(play.field().pickups(), []);
    assert_eq!(play.wait_for(Event::TileAppeared(TILE)), 30);
    play.assert_row("# !#");
    assert_eq!(play.kinds(), []);
}

#[test]
fn a_tile_vanishes_300_ticks_after_it_appears() {
    let mut play = Bomberman::corridor("", "#PB#");
    play.keys(BLAST_OVER);
    assert_eq!(play.field().pickups()[0].life.left(), 300);
    assert_eq!(play.wait_for(Event::TileVanished(TILE)), 300);
    play.assert_row("#  #");
    play.keys("right:15");
    assert_eq!((play.kit().bombs, play.kinds()), (1, vec![]));
}

#[test]
fn a_tile_is_taken_once_by_touch_up_to_its_last_tick() {
    let mut play = Bomberman::corridor("", "#PB#");
    play.keys(&format!("{BLAST_OVER} right:7 wait:291 right"));
    assert_eq!(play.count(Event::TileTaken(TILE, Tile::Bomb)), 1);
    play.keys("left:15 right:15");
    play.assert_row("#  #");
    assert_eq!(play.kit().bombs, 2);
}

#[test]
fn each_speed_tile_adds_half_a_cell_a_second_up_to_six() {
    for (count, speed) in (1..).zip([4.5, 5.0, 5.5, 6.0, 6.0]) {
        let mut play = taking("S", count);
        assert_eq!(play.speed("left", Bomberman::bomber), speed);
    }
}

#[test]
fn each_bomb_tile_adds_a_bomb_up_to_ten() {
    for (count, bombs) in [(1, 2), (2, 3), (9, 10), (10, 10)] {
        assert_eq!(taking("B", count).kit().bombs, bombs);
    }
    let mut play = taking("B", 1);
    play.keys(&"space+left:15 ".repeat(3));
    assert_eq!(play.bomb_cells().len(), 2);
}

#[test]
fn each_range_tile_adds_a_cell_up_to_ten() {
    for (count, arm) in [(1, 2), (2, 3), (9, 10), (10, 10)] {
        let mut play = taking("R", count);
        play.keys(BLAST);
        assert_eq!(play.field().flames().len(), 1 + arm);
    }
}

#[test]
fn a_pickup_adds_one_freeze_or_shield_and_five_detonators_or_megas() {
    // Each wall costs the test a shield.
    assert_eq!(taking("F", 2).store(), [11, 18, 0, 0]);
    assert_eq!(taking("I", 2).store(), [9, 20, 0, 0]);
    assert_eq!(taking("D", 2).store(), [9, 18, 10, 0]);
    assert_eq!(taking("M", 2).store(), [9, 18, 0, 10]);
}

#[test]
fn wall_pass_crosses_soft_and_steel_walls_but_not_hard_ones() {
    let mut play = Bomberman::corridor("", "#PW*+B # #");
    play.keys(&format!("{BLAST_OVER} right:120"));
    assert_eq!((play.bomber_cell(), play.kit().bombs), ((6, 1), 1));
    play.assert_row("#  *+B # #");
}

#[test]
fn wall_pass_crosses_bombs_and_stands_on_them() {
    let mut play = Bomberman::corridor("wallpass = 1", "# P #");
    play.keys("space right:15 left:15 wait:30");
    assert_eq!(play.bomber_cell(), (2, 1));
    play.keys("left:15");
    assert_eq!(play.bomber_cell(), (1, 1));
}

#[test]
fn no_bomb_is_laid_inside_a_wall() {
    let mut play = Bomberman::corridor("wallpass = 1", "#P*+ #");
    play.keys(&"right:15 space ".repeat(3));
    play.assert_row("# *+o#");
}

#[test]
fn he_dies_with_the_soft_wall_that_he_stands_in() {
    let mut play = Bomberman::corridor("wallpass = 1", "#P*#");
    play.keys("space right:120");
    assert_eq!(play.lives(), 2);
}

#[test]
fn a_blast_ends_at_a_tile_destroys_it_and_lets_out_five_ghosts() {
    let mut play = Bomberman::corridor("range = 3", "#PB *#");
    play.keys(&format!("{BLAST_OVER} {BLAST}"));
    play.assert_row("#~~ *#");
    assert_eq!(play.count(Event::EnemyCame(TILE, Kind::Ghost)), 5);
    play.keys("wait:30");
    play.assert_row("#   *#");
    assert_eq!((play.kinds(), play.score()), (vec![Kind::Ghost; 5], 0));
}

#[test]
fn a_bombed_capsule_lets_out_ghosts_too_and_a_chain_only_once() {
    let mut play = Bomberman::corridor("bombs = 2\nrange = 3", "#FP #");
    play.keys(&format!("{BLAST_OVER} space right:15 space wait:150"));
    assert_eq!(play.kinds(), [Kind::Ghost; 5]);
}

#[test]
fn a_second_blast_on_a_falling_wall_spares_its_tile() {
    let mut play = Bomberman::corridor("", "#PB#");
    play.keys(&format!("{BLAST} wait:10 space wait:30"));
    play.assert_row("# !#");
    assert_eq!(play.kinds(), []);
}
