//! The skull's curses.

use laberinto_rules::Timer;
use laberinto_rules::bomberman::CurseKind::{self, *};
use laberinto_rules::bomberman::Event::Cursed;

use super::{Match, corridor};

/// The first bomber, on column 12, has just taken the skull.
fn after_skull(seed: u64) -> Match {
    let file = corridor("shield = 9\nbombs = 2", "#          PC            P#");
    let mut play = Match::seeded(&file, seed);
    play.keys("space wait:150 right:8");
    play
}

/// The same, with the first seed that gives this `kind` of curse.
fn cursed(kind: CurseKind) -> Match {
    let mut plays = (0..100).map(after_skull);
    plays.find(|play| play.bomber(0).has_curse(kind)).unwrap()
}

/// The column that the first bomber reaches by holding right for a second.
fn column_after_a_second(mut play: Match) -> i32 {
    play.keys("right:60");
    play.cells()[0].0
}

#[test]
fn a_skull_brings_any_of_the_five_curses_for_ten_seconds() {
    for &kind in CurseKind::ALL {
        let mut play = cursed(kind);
        assert_eq!(play.count(Cursed(0, kind)), 1);
        let ticks = play.wait_until(|play| play.bomber(0).curse.is_none());
        assert_eq!(Timer::ticks(ticks), Timer::seconds(10));
    }
}

#[test]
fn slow_fast_and_reversed_change_how_he_walks() {
    let columns = [NoBombs, Slow, Fast, Reversed].map(cursed);
    assert_eq!(columns.map(column_after_a_second), [16, 14, 23, 8]);
}

#[test]
fn his_own_speed_returns_afterwards() {
    let mut play = cursed(Slow);
    play.keys("wait:600");
    assert_eq!(column_after_a_second(play), 16);
}

#[test]
fn with_no_bombs_he_lays_none_until_it_ends() {
    let mut play = cursed(NoBombs);
    play.keys("space wait:598");
    assert_eq!(play.blasts().len(), 1);
    play.keys("space");
    assert_eq!(play.bombs(), [(12, 1)]);
}

#[test]
fn bombs_that_lay_themselves_do_so_whenever_they_can() {
    let mut play = cursed(AutoBombs);
    play.keys("right:60");
    assert_eq!(play.bombs(), [(12, 1), (13, 1)]);
}

#[test]
fn a_touch_passes_a_curse_on_for_the_time_that_it_has_left() {
    let mut play = cursed(NoBombs);
    play.all(&["wait", "left:180"]);
    assert_eq!(play.bomber(1).curse, None);
    play.all(&["wait", "left:20"]);
    assert_eq!(play.bomber(1).curse, play.bomber(0).curse);
    play.keys("wait:400");
    assert_eq!([play.bomber(0).curse, play.bomber(1).curse], [None; 2]);
    assert_eq!(play.count(Cursed(1, NoBombs)), 1);
}
