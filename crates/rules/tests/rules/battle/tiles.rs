//! Tiles that wait, and capsules that need no keys.

use laberinto_rules::board::Cell;
use laberinto_rules::bomberman::{Event, Tile};
use laberinto_rules::{Game, Timer};

use super::{Match, STAY};

/// The first bomber uncovers `tile`, at column 4, and goes back to his start.
fn uncovered(tile: char) -> Match {
    let mut play = Match::corridor("", &format!("#P  {tile}  P#"));
    play.keys("right:30 space left:30 wait:120");
    assert_eq!(play.field().pickups().len(), 1);
    play
}

#[test]
fn a_tile_waits_for_as_long_as_it_takes() {
    let mut play = uncovered('R');
    play.all(&["wait", "wait:3000 left:45"]);
    assert_eq!([0, 1].map(|number| play.bomber(number).kit.range), [1, 2]);
}

#[test]
fn two_who_step_on_a_tile_in_one_tick_both_get_it() {
    let mut play = uncovered('B');
    play.all(&["right:45", "left:45"]);
    assert_eq!([0, 1].map(|number| play.bomber(number).kit.bombs), [2, 2]);
    assert_eq!(play.count(Event::TileTaken(Cell::new(4, 1), Tile::Bomb)), 1);
}

#[test]
fn a_blasted_tile_is_gone_and_lets_nothing_out() {
    let mut play = uncovered('S');
    play.keys("right:30 space left:30 wait:120");
    assert_eq!(play.count(Event::TileBurnt(Cell::new(4, 1))), 1);
    assert_eq!(play.field().pickups(), []);
    assert_eq!(play.report()["enemies"], serde_json::json!([]));
}

#[test]
fn a_shield_starts_when_it_is_taken_and_lasts_ten_seconds() {
    let mut play = uncovered('I');
    play.keys("right:38");
    assert_eq!(play.bomber(0).shield, Timer::seconds(10));
    play.keys("wait:460 space wait:138");
    assert_eq!(play.deaths(), []);
    play.keys("wait");
    assert_eq!(play.deaths(), [(0, Some(0))]);
}

#[test]
fn detonators_and_mega_bombs_go_into_the_next_five_bombs() {
    for (tile, is_remote) in [('D', true), ('M', false)] {
        let mut play = Match::corridor("shield = 9", &format!("#P{tile}P#"));
        play.keys(&format!("{STAY} wait:30 right:15"));
        for is_special in [true, true, true, true, true, false] {
            play.keys("space");
            let charge = play.field().bombs()[0].charge;
            assert_eq!(charge.remote, is_special && is_remote);
            assert_eq!(charge.mega, is_special && !is_remote);
            play.keys("d wait:160");
        }
    }
}

#[test]
fn the_capsule_keys_do_nothing() {
    let mut pressed = Match::corridor("detonator = 1\nmega = 1", "#P#P#");
    let mut idle = Match::corridor("detonator = 1\nmega = 1", "#P#P#");
    pressed.keys("1 2 3 4");
    idle.keys("wait:4");
    assert_eq!(pressed.checksum(), idle.checksum());
}
