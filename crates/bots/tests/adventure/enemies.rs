//! The enemies' skills.

use laberinto_rules::bomberman::Event;

use crate::{clears_unhurt, count, level};

/// Clears a lattice with one `enemy` in it on a few seeds. Returns how many
/// `wanted` events there were.
fn hunt(enemy: char, wanted: fn(&Event) -> bool) -> usize {
    let setup = level(&format!(
        "bombs = 2
        range = 2
        ###########
        #P        #
        # # # # # #
        #         #
        # # # # # #
        #        {enemy}#
        ###########"
    ));
    let play =
        |seed| count(&clears_unhurt(&setup.clone().seeded(seed)), wanted);
    (0..3).map(play).sum()
}

#[test]
fn it_kills_a_caterpillar_although_that_eats_its_bombs() {
    assert!(hunt('8', |it| matches!(it, Event::BombEaten(_))) > 0);
}

#[test]
fn it_keeps_clear_of_a_locust_that_hops() {
    assert!(hunt('9', |it| matches!(it, Event::Hopped(_))) > 0);
}

#[test]
fn it_kills_a_snowball_and_both_its_flakes() {
    assert_eq!(hunt('0', |it| matches!(it, Event::Killed(..))), 3 * 3);
}

#[test]
fn it_kills_a_tank_and_the_cog_inside() {
    assert_eq!(hunt('J', |it| matches!(it, Event::Killed(..))), 3 * 2);
}

#[test]
fn it_kills_an_imp_and_avoids_its_bombs() {
    assert_eq!(hunt('U', |it| matches!(it, Event::Killed(..))), 3);
}

#[test]
fn it_kills_an_enemy_that_pursues_it() {
    assert_eq!(hunt('4', |it| matches!(it, Event::Killed(..))), 3);
}
