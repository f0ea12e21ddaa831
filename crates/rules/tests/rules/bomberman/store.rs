//! Freezes and shields, and arming the next bomb.

use laberinto_rules::Game;
use laberinto_rules::bomberman::{Capsule, Charge, Event};

use super::Bomberman;

/// Whether it is remote, and whether it is mega.
fn flags(charge: Charge) -> (bool, bool) {
    (charge.remote, charge.mega)
}

#[test]
fn a_freeze_holds_the_enemies_for_600_ticks() {
    let mut play = Bomberman::corridor("", "#P#7  #");
    play.keys("wait:5");
    let before = play.enemy(0);
    play.keys("1");
    assert_eq!(play.events(), [Event::Used(Capsule::Freeze)]);
    assert_eq!(play.round().freeze().left(), 600);
    assert_eq!(play.wait_until(|play| play.enemy(0) != before), 600);
    assert_eq!(play.store(), [8, 9, 0, 0]);
}

#[test]
fn a_frozen_enemy_still_kills() {
    let mut play = Bomberman::corridor("", "#P1#");
    play.keys("1 right:8");
    assert_eq!(play.lives(), 2);
}

#[test]
fn a_freeze_stops_neither_the_clock_nor_a_fuse() {
    let mut play = Bomberman::corridor("time = 10", "#P#");
    play.keys("1+2+space wait:120");
    assert_eq!(play.exploded(), [(1, 1)]);
    assert_eq!(play.round().clock().left(), 600 - 121);
}

#[test]
fn a_shield_holds_against_an_enemy_for_600_ticks() {
    let mut play = Bomberman::corridor("", "#P1#");
    play.keys("1 1 2");
    assert_eq!(play.round().shield().left(), 600);
    play.keys("right:15");
    assert_eq!(play.wait_for(Event::Died), 600 - 15);
    assert_eq!(play.store(), [7, 8, 0, 0]);
}

#[test]
fn a_shield_holds_against_a_flame_until_it_runs_out() {
    let mut play = Bomberman::corridor("", "#P#");
    play.keys("2 wait:469 space wait:120");
    assert_eq!(play.wait_for(Event::Died), 10);
}

#[test]
fn a_second_capsule_adds_600_ticks_and_no_more() {
    let mut play = Bomberman::corridor("", "#P#");
    play.keys("1+2 wait:99 1+2");
    let left = |play: &Bomberman| {
        (play.round().freeze().left(), play.round().shield().left())
    };
    assert_eq!((left(&play), play.store()), ((1100, 1100), [7, 7, 0, 0]));
    assert_eq!(play.wait_until(|play| left(play) == (0, 0)), 1100);
}

#[test]
fn the_keys_of_an_empty_store_do_nothing() {
    let mut play = Bomberman::corridor("freeze = 0\nshield = 0", "#P#");
    play.keys("1+2+3+4");
    let lacked = Capsule::ALL.iter().copied().map(Event::Lacked);
    assert_eq!(play.events(), lacked.collect::<Vec<_>>());
    let round = play.round();
    assert!(!round.freeze().is_running() && !round.shield().is_running());
    assert_eq!((flags(round.armed()), play.store()), ((false, false), [0; 4]));
}

#[test]
fn keys_3_and_4_arm_and_disarm_at_no_cost() {
    let mut play = Bomberman::corridor("detonator = 1\nmega = 1", "#P#");
    for (key, armed, event) in [
        ("3", (true, false), Event::Used(Capsule::Detonator)),
        ("4", (true, true), Event::Used(Capsule::Mega)),
        ("3", (false, true), Event::Disarmed(Capsule::Detonator)),
        ("4", (false, false), Event::Disarmed(Capsule::Mega)),
    ] {
        play.keys(key);
        assert_eq!(flags(play.round().armed()), armed);
        assert_eq!((play.events(), play.store()), (&[event][..], [9, 9, 1, 1]));
    }
}

#[test]
fn only_the_next_bomb_is_armed_and_the_counts_drop_as_it_is_laid() {
    let settings = "bombs = 2\ndetonator = 5\nmega = 3";
    let mut play = Bomberman::corridor(settings, "#P #");
    play.keys("3 4 space");
    assert_eq!(play.store(), [9, 9, 4, 2]);
    play.keys("right:15 space");
    let charges = play.field().bombs().iter().map(|bomb| flags(bomb.charge));
    assert_eq!(Vec::from_iter(charges), [(true, true), (false, false)]);
    assert_eq!(play.store(), [9, 9, 4, 2]);
}

#[test]
fn a_bomb_that_cannot_be_laid_costs_no_capsule() {
    let mut play = Bomberman::corridor("detonator = 1\nmega = 1", "#P #");
    play.keys("space 3+4 space right:15 space");
    assert_eq!(play.store(), [9, 9, 1, 1]);
    assert_eq!(flags(play.round().armed()), (true, true));
}
